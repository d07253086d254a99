"""The report for a review comment."""

from validator.model.page import Block, Heading, Table
from validator.output.report import Report
from validator.output.reporters import Style
from validator.output.reporters.pages import markdown_blocks
from validator.output.reporters.summary import review_lines, summary
from validator.text.wording import clip

_MOST_CHANGES = 1000  # so that they leave room for the findings in a step summary


def render(report: Report, style: Style) -> str:
    blocks: list[Block] = [Heading(f"cardlint {'passed' if report.passed(style.strict) else 'failed'}")]
    if signatures := [(clip(text, 600),) for kind, text in report.changes if kind == "signature"]:
        blocks.append(Table(("new signatures",), signatures[:_MOST_CHANGES]))
    blocks += [summary(report, style), *review_lines(report), *(f"Note: {one}." for one in report.notices)]
    if changes := [(kind, clip(text, 300)) for kind, text in report.changes if kind != "signature"]:
        blocks.append(Table(("also changed", "what"), changes[:_MOST_CHANGES]))
    rows = [
        (
            found.severity,
            found.rule,
            f"{found.file}:{found.line}",
            "\n".join([found.message, *found.all_notes]),
            found.hint,
        )
        for found in report.findings
    ]
    if rows:
        blocks.append(Table(("severity", "rule", "where", "why", "what to do"), rows))
    return markdown_blocks(blocks)
