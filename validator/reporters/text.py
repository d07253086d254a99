"""The report for a person at a terminal."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from validator.model.finding import Finding
from validator.report import Report
from validator.reporters import Style
from validator.reporters.summary import summary
from validator.text.wording import printable, split_lines

_CODES = {"error": "1;31", "warning": "1;33", "place": "1", "gutter": "2", "hint": "36", "pass": "1;32"}
_EXCERPT = 120


def render(report: Report, style: Style) -> str:
    verdict = "pass" if report.passed(style.strict) else "error"
    closing = _paint(summary(report, style), verdict, style)
    return "".join(render_findings(report.findings, report.sources, style)) + closing + "\n"


def render_findings(findings: Iterable[Finding], sources: Mapping[str, str], style: Style) -> Iterator[str]:
    lines_of = lru_cache(maxsize=2)(lambda file: split_lines(sources.get(file, "")))
    for finding in findings:
        place = _paint(f"{finding.position}:", "place", style)
        kind = _paint(f"{finding.severity}[{finding.rule}]", finding.severity, style)
        out = [f"{place} {kind} {printable(finding.message)}"]
        gutter = f"{finding.line:>5} "
        source = lines_of(finding.file)
        if finding.line <= len(source) and (excerpt := _excerpt(source[finding.line - 1], finding.column)):
            out.append(f"{_paint(gutter + '|', 'gutter', style)} {excerpt}")
        lead = " " * len(gutter) + _paint("=", "gutter", style)
        out += [f"{lead} {printable(note)}" for note in finding.notes]
        out.append(f"{lead} {_paint('hint:', 'hint', style)} {printable(finding.hint)}")
        yield "\n".join(out) + "\n\n"


def _excerpt(line: str, column: int) -> str:
    start = max(0, column - _EXCERPT // 2) if column > _EXCERPT - 20 else 0
    part = printable(line[start : start + _EXCERPT].rstrip())
    return ("..." if start else "") + part + ("..." if len(line) > start + _EXCERPT else "")


def _paint(text: str, role: str, style: Style) -> str:
    return f"\x1b[{_CODES[role]}m{printable(text)}\x1b[0m" if style.color else printable(text)
