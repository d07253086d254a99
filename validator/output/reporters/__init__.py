"""Reporters turn a `Report` or a `Page` into text. They print nothing."""

from importlib import import_module
from typing import NamedTuple

from validator.output.report import Report

# Each is a module here, with `render(report, style)`.
FORMATS = ("text", "json", "github", "sarif", "junit", "markdown")


class Style(NamedTuple):
    strict: bool = False
    color: bool = False


def render(report: Report, name: str, style: Style) -> str:
    text: str = import_module(f"{__name__}.{name}").render(report, style)
    return text
