"""A spreadsheet as a header and rows of text, however it was saved."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from validator.model.errors import CardlintError
from validator.model.limits import MAX_CELLS
from validator.model.position import Position
from validator.text.names import fold

_BLANKS = frozenset(("", "-", "–", "—"))
_TITLE_ROWS = 50


class Literal(str):
    """A cell marked as text. Its dash is a dash, and its brackets are brackets."""


class Row(NamedTuple):
    number: int  # as a spreadsheet program shows it
    cells: list[str]


class Sheet(NamedTuple):
    file: str
    header: Row
    rows: list[Row]
    notices: list[str]

    def at(self, row: Row, column: int = 0) -> Position:
        return Position(self.file, row.number, column + 1)


# How well a row would do as the header: 0 if it would not.
HeaderScore = Callable[[list[str]], int]


def header_word(cell: str) -> str:
    return " ".join(fold(cell).replace("(s)", "s").replace("_", " ").replace("-", " ").strip(" :*.").split())


def best_header(rows: list[Row], score: HeaderScore) -> tuple[int, int]:
    """The score and the index of the likeliest header. Rows above it are titles."""
    scores = [score(row.cells) for row in rows[:_TITLE_ROWS]] or [0]
    return max(scores), scores.index(max(scores))


def check_cells(cells: int, file: str) -> None:
    if cells > MAX_CELLS:
        raise CardlintError(f"the sheet is over the limit of {MAX_CELLS:,} cells", "split it", Position(file))


def filled(rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if any(row.cells)]


def make_sheet(file: str, rows: list[Row], score: HeaderScore, wanted: str, notices: list[str]) -> Sheet:
    best, index = best_header(rows, score)
    if not best:
        raise CardlintError("no row of this sheet looks like its header", wanted, Position(file))
    header = rows[index]
    if index:
        notices.append(f"the header is row {header.number}; what is above it is read as a title")
    body = []
    for row in rows[index + 1 :]:
        cells = ["" if cell in _BLANKS and not isinstance(cell, Literal) else cell for cell in row.cells]
        if row.cells == header.cells:
            notices.append(f"row {row.number} repeats the header")
        elif any(cells) and [cell for cell in cells if cell] != ["```"]:  # as pasted from a chat
            body.append(Row(row.number, cells + [""] * (len(header.cells) - len(cells))))
    return Sheet(file, header, body, notices)
