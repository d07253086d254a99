"""Where things were written."""

from typing import Literal, NamedTuple, Protocol

# How a value got to its record, if it was not written there. Editing such a value would edit other records.
Via = Literal["", "alias", "merge"]


class Position(NamedTuple):
    """A span of a file. Lines and columns count from 1, and the end is just past its last character."""

    file: str
    line: int = 1
    column: int = 1
    end_line: int = 0  # 0 if only the start is known
    end_column: int = 0
    via: Via = ""
    cell: str = ""  # in a sheet, as in: row 5, column "Attack"

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    @property
    def start(self) -> tuple[str, int, int]:
        return self.file, self.line, self.column


class Origin(Protocol):
    """The piece of a file that a record was read from. It is equal only to itself, so it can be a key."""

    @property
    def file(self) -> str: ...

    def at(self, *path: str | int) -> Position:
        """The span of the value at `path`, or else the nearest value that holds it."""

    def content(self) -> str:
        """What was written, whatever its layout and place. It changes when the record is edited."""
