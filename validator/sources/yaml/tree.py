"""YAML as plain data that remembers where it was written. Every scalar is still text."""

import json
from typing import Any

from validator.model.finding import Finding
from validator.model.position import Position, Via

# Counting from 0: the line and column where a value starts, and where it ends; the line of its key, and the
# columns where that starts and ends. A plain tuple, since there is one for every value of every file.
Mark = tuple[int, int, int, int, int, int, int, Via]
TOP: Mark = (0, 0, 0, 0, 0, 0, 0, "")


def reached(mark: Mark, via: Via) -> Mark:
    return (*mark[:-1], via)


class Null(str):
    """An unquoted `null`, `~` or nothing. Only the field knows whether that is a word or an absence."""

    __slots__ = ()


class Map(dict[str, Any]):
    __slots__ = ("flaws", "marks")
    marks: dict[str, Mark]
    flaws: tuple[Finding, ...]  # what the reader found wrong anywhere inside


class Seq(list[Any]):
    __slots__ = ("marks",)
    marks: list[Mark]


class Node:
    """A value and its place: the `Origin` of whatever is built from it."""

    __slots__ = ("data", "file", "mark")

    def __init__(self, file: str, data: Any, mark: Mark = TOP) -> None:
        self.file = file
        self.data = data
        self.mark = mark

    def holding(self, data: Any) -> "Node":
        return Node(self.file, data, self.mark)

    def child(self, *path: str | int) -> "Node":
        """The node at `path`, or the last one on the way there."""
        data, mark = self.data, self.mark
        for step in path:
            try:
                data, inner = data[step], data.marks[step]
            except (LookupError, TypeError, AttributeError):
                break
            mark = reached(inner, mark[-1]) if mark[-1] else inner
        return Node(self.file, data, mark)

    def items(self) -> list["Node"]:
        return [self.child(index) for index in range(len(self.data))]

    def at(self, *path: str | int) -> Position:
        line, column, end_line, end_column, _, _, _, via = self.child(*path).mark if path else self.mark
        return Position(self.file, line + 1, column + 1, end_line + 1, end_column + 1, via)

    def key_at(self, *path: str | int) -> Position:
        _, _, _, _, line, column, end_column, via = self.child(*path).mark
        return Position(self.file, line + 1, column + 1, line + 1, end_column + 1, via)

    def content(self) -> str:
        return json.dumps(self.data, sort_keys=True)


def untyped(data: Any) -> Any:
    """Ordinary Python data, for a value that no schema describes."""
    if isinstance(data, dict):
        return {key: untyped(value) for key, value in data.items()}
    if isinstance(data, list):
        return [untyped(item) for item in data]
    return None if type(data) is Null else data
