"""The report for a program."""

from validator.report import Report
from validator.reporters import Style
from validator.writers.json import to_json


def render(report: Report, style: Style) -> str:
    return to_json(report.to_dict())
