"""Showing results, for the commands that share a way to."""

from validator.cli import terminal
from validator.model.finding import Finding
from validator.model.page import Page
from validator.model.report import Report
from validator.model.words import count
from validator.reporters import Style
from validator.reporters.pages import render_page
from validator.reporters.text import render_findings

_MOST_SHOWN = 10


def show(page: Page, format_name: str) -> None:
    terminal.emit(render_page(page, format_name), format_name)


def tell_findings(findings: list[Finding], report: Report) -> None:
    """On stderr, beside a result that they cut short."""
    for text in render_findings(findings[:_MOST_SHOWN], report.sources, Style()):
        terminal.tell(*text.split("\n")[:-1])
    if findings[_MOST_SHOWN:]:
        terminal.tell(f"`cardlint check` shows {count(len(findings) - _MOST_SHOWN, 'more such finding')}.")
