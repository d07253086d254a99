"""The rows of an unlisted sheet or JSON file that look like cards, by their headers or by what they hold."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from validator.english.cards import CardTexts
from validator.english.sniffing import example_of_rules
from validator.model.errors import CardlintError
from validator.model.game import Game, SheetSpec
from validator.model.limits import MAX_COST
from validator.sources.sheets.cards import card_rows, open_sheet
from validator.sources.sheets.cells import cell_cost
from validator.sources.sheets.columns import guess_field
from validator.sources.sheets.formats import parse_sheet
from validator.sources.sheets.sheet import NoHeader, header_word
from validator.system.decoding import decode

Cells = dict[str, str]  # of one row, by field
RULES = "rules"  # stands for a cell that reads as rules text, in whichever column
_MOST_READ = 200  # rows; a log of games may have 100,000
_OF_EXPORTS = frozenset(("budget", "spent", "delta"))  # an export is no source of cards
_OF_CARDS = re.compile(
    r"\b(?:cards?|points?|pts|copies|quantity|qty|rarity|power|value|level|effect|ability)\b"
)
_PIPS = re.compile(r"[0-9]{1,2}[A-Z]{1,4}(?: ?\+.*)?|(?:\{\w+\})+")


def sheet_rows(name: str, data: bytes, tab: str | None, reader: CardTexts) -> list[Cells]:
    """It may have the same columns as a sheet that is listed, or a header that says nothing, or none."""
    for maps in dict.fromkeys(tuple(spec.maps) for spec in reader.game.sheets if spec.maps):
        with suppress(CardlintError):
            return _likely(*_by_header(name, data, SheetSpec(name, tab, maps), reader.game), reader)
    with suppress(NoHeader):
        return _likely(*_by_header(name, data, SheetSpec(name, tab), reader.game), reader)
    with suppress(NoHeader):
        return _likely(*_by_place(name, data, tab), reader)
    return []


def _by_header(
    name: str, data: bytes, spec: SheetSpec, game: Game
) -> tuple[list[str], list[tuple[list[str], Cells]]]:
    sheet, columns = open_sheet(name, data, spec)
    rows = card_rows(sheet, columns, False, game)
    return sheet.header.cells, [(row.cells, cells) for row, cells in rows if "name" in cells]


def _by_place(name: str, data: bytes, tab: str | None) -> tuple[list[str], list[tuple[list[str], Cells]]]:
    """The first word of a row is taken for its name. The top row is kept, since it may be a card."""
    sheet = parse_sheet(name, data, tab, lambda cells: min(3, sum(map(bool, cells))), "")
    rows = []
    for row in (sheet.header, *sheet.rows):
        if words := [cell for cell in row.cells if re.search(r"[^\W\d]{2}", cell)]:
            rows.append((row.cells, {"name": words[0]}))
    return sheet.header.cells, rows


def _likely(header: list[str], rows: list[tuple[list[str], Cells]], reader: CardTexts) -> list[Cells]:
    if _OF_EXPORTS.issubset(header):
        return []
    fields = [guess_field(word.split()[-1]) if word else "" for word in map(header_word, header)]
    for number, (row, cells) in enumerate(rows):
        for field, cell in zip(fields, row, strict=False):  # as in "New ATK"
            if field in ("atk", "def") and cell.isdigit():
                cells.setdefault(field, cell)
        if number < _MOST_READ:
            cells |= _by_content([cell for cell in row if cell != cells["name"]], cells, reader)
    costs = [cells["cost"] for _, cells in rows if "cost" in cells]
    if 2 * sum(map(_is_money, costs)) > len(costs):
        return []
    if sure := [cells for _, cells in rows if not cells.keys().isdisjoint(("cost", "atk", RULES))]:
        return sure
    is_about_cards = any(_OF_CARDS.search(header_word(cell)) for cell in header) and "name" in fields
    return [cells for row, cells in rows if is_about_cards and ("text" in cells or any(map(str.isdigit, row)))]


def _by_content(row: list[str], known: Cells, reader: CardTexts) -> Cells:
    found = {}
    for cell in row if "cost" not in known else ():
        if _PIPS.fullmatch(cell) and not isinstance(cell_cost(cell, True, reader.game), str):
            found["cost"] = cell
    if rules := example_of_rules([known["text"]] if "text" in known else row, reader):
        found[RULES] = rules
    return found


def _is_money(cost: str) -> bool:
    if re.fullmatch(r"[0-9]{1,9}", cost):
        return int(cost) > MAX_COST
    return bool(re.search(r"[$€£¥]|[0-9][.,][0-9]*[1-9]", cost))


def json_rows(data: bytes, name: str) -> list[Cells]:
    try:
        return list(_cards_in(json.loads(decode(data, name)), ""))
    except (CardlintError, ValueError, RecursionError) as error:
        if re.search(rb'(?i)"(?:\w*cost|atk|attack)" *:', data):
            raise CardlintError("it is not one valid JSON value", "write its cards as YAML") from error
        return []


def _cards_in(data: Any, name: str) -> Iterator[Cells]:
    """A card may be named by its key."""
    if isinstance(data, dict) and not _OF_EXPORTS.issubset(data):
        cells = {
            guess_field(re.sub("(?<=[a-z])(?=[A-Z])", " ", key)): str(value)
            for key, value in data.items()
            if isinstance(value, str | int)
        }
        if ("cost" in cells or "atk" in cells) and len(cells.keys() - {""}) > 1:
            yield {"name": name} | cells
            return
        for key, value in data.items():
            yield from _cards_in(value, key)
    for item in data if isinstance(data, list) else ():
        yield from _cards_in(item, name)
