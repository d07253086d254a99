"""Parts of a sheet that are not read, though they look like a card or its rules."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from validator.english.cards import CardTexts
from validator.english.sniffing import GAME_WORDS, example_of_rules
from validator.model.card import TYPES
from validator.model.game import Game
from validator.sources.sheets.cells import NOTHING
from validator.sources.sheets.columns import STATS, Columns, Mapped, guess_field
from validator.sources.sheets.sheet import Row, Sheet, header_word
from validator.text.names import fold
from validator.text.wording import quote

_NUMBER_OR_COST = re.compile(
    r"(?i)[0-9]{1,2}(?:[.,]0+)?|[0-9]{1,2} ?[a-z]{1,3}(?: ?\+.*)?|[0-9]+/[0-9]+|\{.*\}"
)
# Of headers.
_RULES = re.compile(r"\b(?:text|rule|effect|abilit|keyword|sigil|perk|passive|skill|special|trigger|errata)")
_NOT_RULES = re.compile(
    r"flavou?r|lore|quote|note|comment|idea|feedback|design|balance|todo"
    r"|\b(?:art|image|icon|file|path|url|link|font|size|colou?r|sound|id\b)"
)
_VERSION = re.compile(r"errat|printed|oracle|\b(?:old|new|original|previous|revised|updated|draft|v ?[0-9])\b")
_ALIKE, _MOST_COMPARED = 0.65, 50


class Doubt(NamedTuple):
    row: Row
    column: int | None
    message: str
    hint: str


def is_a_version(header: str, cells: list[str], texts: list[str]) -> bool:
    """Whether a column says the rules text over again, as errata do."""
    pairs = [(cell, text) for cell, text in zip(cells, texts, strict=True) if cell and text][:_MOST_COMPARED]
    alike = sum(
        SequenceMatcher(None, cell.lower().split(), text.lower().split()).ratio() > _ALIKE
        for cell, text in pairs
    )
    return any(texts) and (bool(_VERSION.search(header_word(header))) or 2 * alike > len(pairs) > 0)


def sign_of_rules(header: str, cells: list[str], reader: CardTexts) -> str | None:
    """A cell that shows a column to hold abilities: by reading, by its header, or by naming keywords."""
    word, game = header_word(header), reader.game
    worded = [cell for cell in cells if re.search(r"[^\W\d_]{3}", cell) and fold(cell) not in NOTHING]
    if example := example_of_rules(worded, reader):
        return example
    if not worded or _NOT_RULES.search(word):
        return None
    if _RULES.search(word):
        return worded[0]
    names = {name.replace("_", " ") for name in (*game.keywords, *game.mechanics)}
    named = [cell for cell in worded if names & set(re.split(r" *[,;.\n] *", fold(cell)))]
    wordy = [cell for cell in worded if len(GAME_WORDS.findall(cell)) > 1 and len(worded) > 2]
    return next((some[0] for some in (named, wordy) if 2 * len(some) > len(worded)), None)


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
    reader = CardTexts(game)
    texts = rules_texts(sheet, columns)
    for column, (header, fields) in enumerate(zip(sheet.header.cells, columns, strict=True)):
        word = header_word(header)
        if word in mapped or word.startswith("x ") or not fields:
            continue
        is_unread = fields[0].startswith("x-")
        cells = [row.cells[column] for row in sheet.rows]
        if fields == ["notes"] and not any(texts) and (cell := example_of_rules(filter(None, cells), reader)):
            message = (
                f"the column {quote(header)} is taken for notes, but has rules text, such as {quote(cell)}"
            )
            yield Doubt(sheet.header, column, message, f'add --map "{header}=text", or "{header}=notes"')
        numbers = _numbers_by_field(header, cells) if is_unread or guess_field(header) == STATS else {}
        if rival := _rival(sheet, columns, mapped, numbers):
            message = f"the columns {quote(rival)} and {quote(header)} differ, and only the first is read"
            yield Doubt(sheet.header, column, message, f'rename one, or add --map "{header}=skip"')
        elif is_unread and (cell := sign_of_rules(header, cells, reader)):
            message = f"the column {quote(header)} is not read, but has rules text, such as {quote(cell)}"
            hint = f'add --map "{header}=text", or "{header}=skip"'
            if is_a_version(header, cells, texts):
                if all(cell in ("", text) for cell, text in zip(cells, texts, strict=True)):
                    continue
                message = f"the column {quote(header)} is not read, and has another version of the rules text"
                hint = f'copy what is current into the text\'s column, and add --map "{header}=skip"'
            yield Doubt(sheet.header, column, message, hint)


def rules_texts(sheet: Sheet, columns: Columns) -> list[str]:
    """Each row's, from the columns that are read."""
    read = [column for column, fields in enumerate(columns) if {"text", "effects"} & set(fields)]
    return [" ".join(filter(None, (row.cells[column] for column in read))) for row in sheet.rows]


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
