"""The report for a program."""

from validator.model.records import to_json
from validator.model.report import Report
from validator.reporters import Style


def render(report: Report, style: Style) -> str:
    return to_json(report.to_dict())
