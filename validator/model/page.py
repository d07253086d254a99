"""What a command other than `check` has to show, before it becomes text, Markdown or HTML."""

from collections.abc import Sequence
from typing import NamedTuple


class Heading(NamedTuple):
    text: str


class Table(NamedTuple):
    """Every cell is text. A header that starts with `>` marks a column that is aligned to the right."""

    headers: Sequence[str]
    rows: Sequence[Sequence[str]]

    @property
    def titles(self) -> list[str]:
        return [header.removeprefix(">") for header in self.headers]

    @property
    def right(self) -> list[bool]:
        return [header.startswith(">") for header in self.headers]


class Drawing(NamedTuple):
    """Lines whose spacing matters."""

    lines: Sequence[str]


Block = str | Heading | Table | Drawing


Page = list[Block]
