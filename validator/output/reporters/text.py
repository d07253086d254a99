"""The report for a person at a terminal."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from validator.model.finding import Finding
from validator.model.position import Position
from validator.output.report import Report
from validator.output.reporters import Style
from validator.output.reporters.summary import change_lines, review_lines, summary
from validator.text.wording import printable, split_lines

_CODES = {"error": "1;31", "warning": "1;33", "place": "1", "gutter": "2", "hint": "36", "pass": "1;32"}
_EXCERPT = 120


def render(report: Report, style: Style) -> str:
    verdict = "pass" if report.passed(style.strict) else "error"
    closing = _paint(printable(summary(report, style)), verdict, style)
    changes = "".join(f"{printable(line)}\n" for line in (*change_lines(report), *review_lines(report)))
    return "".join(render_findings(report.findings, report.sources, style)) + changes + closing + "\n"


def render_findings(findings: Iterable[Finding], sources: Mapping[str, str], style: Style) -> Iterator[str]:
    lines_of = lru_cache(maxsize=2)(lambda file: split_lines(sources.get(file, "")))
    causes = set()
    for finding in findings:
        place = _paint(printable(f"{finding.position}:"), "place", style)
        kind = _paint(f"{finding.severity}[{finding.rule}]", finding.severity, style)
        out = [f"{place} {kind} {printable(finding.message)}"]
        if finding.cause and (finding.cause, finding.rule) in causes:
            yield f"{out[0]}; see {printable(finding.cause)} above\n\n"
            continue
        causes.add((finding.cause, finding.rule))
        gutter = f"{finding.line:>5} "
        source = lines_of(finding.file)
        line = source[finding.line - 1] if finding.line <= len(source) else ""
        excerpt, underline = _excerpt(line, finding.position)
        if excerpt:
            out.append(f"{_paint(gutter + '|', 'gutter', style)} {excerpt}")
        if excerpt and underline:
            margin = _paint(" " * len(gutter) + "|", "gutter", style)
            out.append(f"{margin} {_paint(underline, finding.severity, style)}")
        lead = " " * len(gutter) + _paint("=", "gutter", style)
        out += [f"{lead} {printable(note)}" for note in finding.all_notes]
        out.append(f"{lead} {_paint('hint:', 'hint', style)} {printable(finding.hint)}")
        yield "\n".join(out) + "\n\n"


def _excerpt(line: str, span: Position) -> tuple[str, str]:
    """The part of a line that is around the span's start, and carets to go under the span."""
    start = max(0, span.column - _EXCERPT // 2) if span.column > _EXCERPT - 20 else 0
    lead, part = "..." if start else "", line[start : start + _EXCERPT].rstrip()
    excerpt = lead + printable(part) + ("..." if len(line) > start + _EXCERPT else "")
    if not span.end_line and span.column == 1:  # the line, or the file, as a whole
        return excerpt, ""
    first = span.column - 1 - start
    last = len(part) if span.end_line > span.line else max(first, span.end_column - 1 - start)
    return excerpt, " " * _width(lead + part[:first]) + "^" * max(1, _width(part[first:last]))


def _width(text: str) -> int:
    shown = printable(text)
    if shown.isascii():
        return len(shown)
    from wcwidth import wcswidth  # slow to import

    width: int = wcswidth(shown)
    return width


def _paint(text: str, role: str, style: Style) -> str:
    return f"\x1b[{_CODES[role]}m{text}\x1b[0m" if style.color else text
