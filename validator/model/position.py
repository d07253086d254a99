"""Where things were written."""

from typing import NamedTuple, Protocol


class Position(NamedTuple):
    """A place in a file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Origin(Protocol):
    """The piece of a file that a record was read from."""

    @property
    def file(self) -> str: ...

    def at(self, *path: str | int) -> Position:
        """Where the value at `path` starts, or else the nearest value that holds it."""

    def content(self) -> str:
        """What was written, whatever its layout and place. It changes when the record is edited."""
