"""Showing results, for the commands that share a way to."""

import os
from collections.abc import Mapping

from validator.cli import terminal
from validator.model.errors import CardlintError
from validator.model.finding import Finding
from validator.model.page import Page
from validator.model.project import Project
from validator.report import Report
from validator.reporters import Style, render
from validator.reporters.pages import render_page
from validator.reporters.text import render_findings
from validator.text.wording import count

_MOST_SHOWN = 10


def show(page: Page, format_name: str) -> None:
    terminal.emit(render_page(page, format_name), format_name)


def show_report(report: Report, format_name: str, strict: bool) -> int:
    """Returns the exit status."""
    style = Style(strict, terminal.use_color())
    terminal.note(report.notices)
    terminal.emit(render(report, format_name, style), format_name)
    if format_name == "github" and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
        from validator.reporters.github import step_summary

        with open(summary, "a", encoding="utf-8") as stream:
            stream.write(step_summary(report, style))
    return 0 if report.passed(strict) else 1


def refuse_lost_cards(project: Project, outcome: str) -> None:
    if lost := project.lost_cards():
        tell_findings(lost, project.sources)
        raise CardlintError(f"{outcome}, since some cards cannot be read", "mend those first")


def tell_findings(findings: list[Finding], sources: Mapping[str, str]) -> None:
    """On stderr, beside a result that they cut short."""
    for text in render_findings(findings[:_MOST_SHOWN], sources, Style()):
        terminal.tell(*text.split("\n")[:-1])
    if findings[_MOST_SHOWN:]:
        terminal.tell(f"`cardlint check` shows {count(len(findings) - _MOST_SHOWN, 'more such finding')}.")
