"""A spreadsheet as a header and rows of text, however it was saved."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from validator.model.errors import BadValue, CardlintError
from validator.model.limits import MAX_CELLS
from validator.model.position import Position
from validator.text.names import fold
from validator.text.wording import listing

_BLANKS = frozenset(("", "-", "–", "—"))
_TITLE_ROWS = 50
_MOST_SHOWN = 50


class Literal(str):
    """A cell marked as text. Its dash is a dash, and its brackets are brackets."""


class Broken(str):
    """A workbook's cell that has no value: an error, or a formula with no saved result."""

    message: str
    hint: str

    @classmethod
    def error(cls, place: str, value: str) -> "Broken":
        cell = cls(value)
        cell.message, cell.hint = f"the cell {place} holds the error {value}", "mend its formula"
        return cell

    @classmethod
    def formula(cls, place: str) -> "Broken":
        cell = cls("#FORMULA")
        cell.message = f"the cell {place} has a formula with no saved result"
        cell.hint = "open the workbook in a spreadsheet program, and save it"
        return cell


class NoHeader(CardlintError):
    pass


class Row(NamedTuple):
    number: int  # as a spreadsheet program shows it
    cells: list[str]
    line: int = 0  # where it starts in a text file, if a cell above it has line breaks
    last_line: int = 0


class Sheet(NamedTuple):
    file: str
    header: Row
    rows: list[Row]
    notices: list[str]  # of rows and sheets that were not read, and the like
    guesses: list[str]  # of how the columns were understood
    text: str = ""  # a workbook has none
    delimiter: str = ""
    tab: str = ""
    titles: Sequence[Row] = ()  # the rows above the header

    def at(self, row: Row, column: int = 0) -> Position:
        return Position(self.file, row.line or row.number, column + 1)

    def overflow(self, row: Row) -> BadValue | None:
        """The fault of a row that has more cells than the header."""
        width = len(self.header.cells)
        if not any(row.cells[width:]):
            return None
        message = f"row {row.number} has {len(row.cells)} cells, and the header has {width}"
        return BadValue(
            message, f"put quotes around any cell that has a {self.delimiter!r} in it", self.at(row)
        )

    def refuse_overflow(self) -> None:
        if faults := list(filter(None, map(self.overflow, self.rows))):
            first, *others = faults
            lines = [f"{fault.position}: {fault.message}" for fault in others[:_MOST_SHOWN]]
            if others[_MOST_SHOWN:]:
                lines.append(f"and {len(others) - _MOST_SHOWN:,} more")
            raise CardlintError(first.message, first.hint, first.position, tuple(lines))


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
        if rows[_TITLE_ROWS:]:
            wanted = f"the header must be within the first {_TITLE_ROWS} rows that are not blank, and {wanted}"
        raise NoHeader("no row of this sheet looks like its header", wanted, Position(file))
    header = rows[index]
    guesses: list[str] = []
    if index:  # a row of several cells may be a card
        is_title = all(sum(map(bool, row.cells)) < 3 for row in rows[:index])
        (guesses if is_title else notices).append(
            f"the header is row {header.number}; what is above it is read as a title"
            + ("" if is_title else f", and left out: {listing(f'row {row.number}' for row in rows[:index])}")
        )
    body = []
    for row in rows[index + 1 :]:
        cells = ["" if cell in _BLANKS and not isinstance(cell, Literal) else cell for cell in row.cells]
        if row.cells == header.cells:
            notices.append(f"row {row.number} repeats the header")
        elif any(cells) and [cell for cell in cells if cell] != ["```"]:  # as pasted from a chat
            body.append(row._replace(cells=cells + [""] * (len(header.cells) - len(cells))))
    return Sheet(file, header, body, notices, guesses, titles=rows[:index])
