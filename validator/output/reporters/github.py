"""GitHub Actions annotations."""

from functools import cache

from validator.output.report import Report
from validator.output.reporters import Style, markdown
from validator.output.reporters.summary import change_lines, full_message, review_lines, summary
from validator.output.writers.logs import inert
from validator.system.paths import repository_path
from validator.text.wording import printable, visible

# GitHub drops a step summary of more than 1 MiB. The rest is left for other writers in the step.
_SUMMARY_BYTES = 900_000
_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = _MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def render(report: Report, style: Style) -> str:
    lines = []
    path_of = cache(repository_path)
    for finding in report.findings:
        file = visible(path_of(finding.file)).translate(_PROPERTY)
        place = f"file={file},line={finding.line},col={finding.column},title={finding.rule}"
        annotation = f"{finding.severity} {place}::{visible(full_message(finding)).translate(_MESSAGE)}"
        lines.append(f"::{inert(annotation)}")
    lines += [
        inert(printable(line))
        for line in (*change_lines(report), *review_lines(report), summary(report, style))
    ]
    return "\n".join(lines) + "\n"


def step_summary(report: Report, style: Style, bytes_used: int = 0) -> str:
    """The whole report, since GitHub shows only ten annotations of each severity."""
    data = markdown.render(report, style).encode()
    room = max(0, _SUMMARY_BYTES - bytes_used)
    if len(data) <= room:
        return data.decode()
    return data[:room].rpartition(b"\n")[0].decode() + "\n\nThe rest is in this step's log.\n"
