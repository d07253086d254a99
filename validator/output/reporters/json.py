"""The report for a program."""

from validator.output.report import Report
from validator.output.reporters import Style
from validator.output.writers.json import to_json


def render(report: Report, style: Style) -> str:
    return to_json(report.to_dict())
