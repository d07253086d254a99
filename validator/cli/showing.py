"""Showing results, for the commands that share a way to."""

import os
from collections.abc import Callable, Mapping
from typing import TypeVar

from validator.cli import terminal
from validator.model.finding import Finding
from validator.model.page import Page
from validator.output.report import Report
from validator.output.reporters import Style, render
from validator.output.reporters.github import step_summary
from validator.output.reporters.pages import render_page
from validator.output.writers.json import to_json
from validator.output.writers.records import Record
from validator.system.output import Saved

Result = TypeVar("Result")


def show(
    result: Result, page: Callable[[Result], Page], data: Callable[[Result], Record], format_name: str
) -> None:
    text = to_json(data(result)) if format_name == "json" else render_page(page(result), format_name)
    terminal.emit(text, format_name)


def show_saved(saved: Saved) -> None:
    terminal.tell(f"{'Replaced' if saved.replaced else 'Wrote'} {saved.what}.")


def show_report(report: Report, format_name: str, strict: bool) -> int:
    """Returns the exit status."""
    style = Style(strict, terminal.use_color())
    terminal.note(report.notices)
    if format_name == "github":
        from validator.changes.pull_request import on_head_lines  # subprocess is slow to import

        report = on_head_lines(report, os.environ)
    terminal.emit(render(report, format_name, style), format_name)
    if format_name == "junit" and (
        report.findings or report.changes
    ):  # the XML goes to a file, and this to the log
        terminal.tell(*render(report, "text", Style(strict)).splitlines())
    if format_name == "github" and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
        with open(summary, "a", encoding="utf-8") as stream:
            stream.write(step_summary(report, style, stream.tell()))
    return 0 if report.passed(strict) else 1


def exit_if_short(lost: list[Finding], sources: Mapping[str, str]) -> None:
    if lost:
        terminal.tell_findings(lost, sources)
        terminal.tell("cardlint: error: this list is short, since some cards cannot be read")
        raise SystemExit(1)
