"""Keeping a designer's text as text inside Markdown."""

import re

from validator.model.page import Table
from validator.text.wording import visible

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}


def markdown_text(text: str) -> str:
    text = re.sub(r"[\\`*\[\]|~#$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", visible(text))
    text = re.sub("[&<>]", lambda found: _ENTITIES[found[0]], text)
    # An empty comment shows nothing, and keeps GitHub from notifying @someone or making a link.
    text = re.sub(r"(?<=@)(?=\w)|(?<=:)(?=//)|(?<=www)(?=\.)", "<!-- -->", text)
    return re.sub(r"\r\n|[\r\n]", "<br>", text)


def markdown_table(table: Table) -> str:
    def line(cells: list[str]) -> str:
        return f"| {' | '.join(cells)} |"

    rule = line(["---:" if right else "---" for right in table.right])
    head, *rows = (line([markdown_text(text) for text in row]) for row in (table.titles, *table.rows))
    return "\n".join([head, rule, *rows])
