"""Parts of a sheet that are not read, though they look like a card or its rules."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from validator.model.card import TYPES
from validator.model.game import Game
from validator.sources.sheets.columns import STATS, Columns, Mapped, guess_field
from validator.sources.sheets.sheet import Row, Sheet, header_word
from validator.text.wording import quote

if TYPE_CHECKING:
    from validator.english.texts import TextReader

_NUMBER_OR_COST = re.compile(
    r"(?i)[0-9]{1,2}(?:[.,]0+)?|[0-9]{1,2} ?[a-z]{1,3}(?: ?\+.*)?|[0-9]+/[0-9]+|\{.*\}"
)
_GAME_WORDS = re.compile(
    r"(?i)\b(?:when|whenever|turn|damage|draw|discard|destroy|creature|unit|gain|heal|flip|return|token|source)"
)
_MOST_TRIED = 200  # cells of a column


class Doubt(NamedTuple):
    row: Row
    column: int | None
    message: str
    hint: str


class RulesSniffer:
    """Tells a column of rules from one of notes or flavor, by whether the grammar can read a cell of it."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @cached_property
    def _reader(self) -> "TextReader":
        from validator.english.texts import TextReader  # few sheets have such a column

        return TextReader(self.game)

    def example(self, cells: Iterable[str]) -> str | None:
        likely = dict.fromkeys(cell for cell in cells if " " in cell and _GAME_WORDS.search(cell))
        return next(filter(self._is_rules, islice(likely, _MOST_TRIED)), None)

    def _is_rules(self, cell: str) -> bool:
        """It may be a trigger alone, whose effect has another column."""
        texts = (self._reader.read(text, "creature") for text in (cell[:500], f"{cell[:500]}: draw a card"))
        return any(text.abilities and not text.gaps for text in texts)


def doubts(sheet: Sheet, columns: Columns, mapped: Mapped, card_rows: list[Row], game: Game) -> Iterator[Doubt]:
    for row in sheet.titles:
        if _may_be_card(row.cells):
            message = f"row {row.number} is above the header, in row {sheet.header.number}, so it is not read"
            yield Doubt(row, None, message, "keep one header, above all the cards")
    numbers = {row.number for row in card_rows}
    for row in sheet.rows:
        if row.number not in numbers and _may_be_card(re.split(r"[;,|\t]", next(filter(None, row.cells)))):
            message = f"row {row.number} is all in one cell, so it is not read"
            yield Doubt(row, None, message, "split it into columns")
    yield from _unread_columns(sheet, columns, mapped, game)


def _may_be_card(cells: list[str]) -> bool:
    filled = [cell.strip() for cell in cells if cell.strip()]
    numbers = sum(bool(_NUMBER_OR_COST.fullmatch(cell)) for cell in filled)
    has_type = any(header_word(cell) in TYPES for cell in filled)
    return len(filled) > 2 and numbers + has_type > 1 and not any(cell.endswith(":") for cell in filled)


def _unread_columns(sheet: Sheet, columns: Columns, mapped: Mapped, game: Game) -> Iterator[Doubt]:
    sniffer = RulesSniffer(game)
    for column, (header, fields) in enumerate(zip(sheet.header.cells, columns, strict=True)):
        word = header_word(header)
        if word in mapped or word.startswith("x ") or not fields:
            continue
        is_unread = fields[0].startswith("x-")
        cells = [row.cells[column] for row in sheet.rows]
        numbers = _numbers_by_field(header, cells) if is_unread or guess_field(header) == STATS else {}
        if rival := _rival(sheet, columns, mapped, numbers):
            message = f"the columns {quote(rival)} and {quote(header)} differ, and only the first is read"
            yield Doubt(sheet.header, column, message, f'rename one, or add --map "{header}=skip"')
        elif is_unread and game.read_text and (cell := sniffer.example(cells)):
            message = f"the column {quote(header)} is not read, but has rules text, such as {quote(cell)}"
            yield Doubt(sheet.header, column, message, f'add --map "{header}=text", or "{header}=skip"')


def _numbers_by_field(header: str, cells: list[str]) -> dict[str, list[str]]:
    """What a column would give for ATK, DEF or cost, if it were read."""
    field = guess_field(header)
    if field == STATS:
        halves = [cell.partition("/") for cell in cells]
        return {
            "atk": [atk.strip() for atk, _, _ in halves],
            "def": [defense.strip() for _, _, defense in halves],
        }
    return {field: cells} if field in ("atk", "def", "cost") else {}


def _rival(sheet: Sheet, columns: Columns, mapped: Mapped, numbers: dict[str, list[str]]) -> str | None:
    """The header that is read in place of these numbers, if they disagree and the user did not choose."""
    for field, cells in numbers.items():
        other = next((index for index, fields in enumerate(columns) if field in fields), None)
        if other is None or header_word(sheet.header.cells[other]) in mapped:
            continue
        for own, row in zip(cells, sheet.rows, strict=True):
            if own.isdigit() and row.cells[other].isdigit() and own != row.cells[other]:
                return sheet.header.cells[other]
    return None
