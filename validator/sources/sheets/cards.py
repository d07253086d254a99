"""Rows to cards. A value that does not fit is kept as typed, for the check to report."""

import re
from collections import Counter
from itertools import chain
from typing import Any, NamedTuple

from validator.english.costs import MagicNotation
from validator.model.card import TOKEN, TYPES
from validator.model.cost import Cost
from validator.model.errors import BadValue, CardlintError
from validator.model.game import Game, SheetSpec
from validator.sources.sheets.abilities import sort_abilities
from validator.sources.sheets.cells import NOTHING, cell_cost, cell_value, joined_cost
from validator.sources.sheets.columns import (
    LISTS,
    STATS,
    Columns,
    column_fields,
    header_score,
    parse_defaults,
    parse_map,
)
from validator.sources.sheets.doubts import Doubt, doubts
from validator.sources.sheets.formats import parse_sheet
from validator.sources.sheets.sheet import Broken, Literal, Row, Sheet
from validator.sources.yaml.field_names import FIELDS
from validator.text.names import fold, slug
from validator.text.wording import count, listing, quote

Data = dict[str, Any]
_NO_HEADER = 'it needs a column of names; call it Name, or say which it is with --map "HEADER=name"'
_TOTALS = re.compile(r"(?i)(grand |sub-?)?(totals?|sums?|averages?|count)( cards)?\W*")
_FOR_SHOW = ("art", "flavor", "notes", "tags")
_WORDS = (*_FOR_SHOW, "text", "means", "keywords", "effects", "rarity", "color", "type")
_MONTH = r"(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])\.?"
_DATE = re.compile(
    r"(?i)[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{2,4}(?: [0-9:]+)?|"
    rf"[0-9]{{1,2}}[-./ ]+{_MONTH}|{_MONTH}[- ][0-9]{{1,2}}"
)
TYPES_WITH = {"atk": ("creature",), "def": ("creature", "block")}


class SheetCards(NamedTuple):
    sheet: Sheet
    columns: Columns
    cards: list[tuple[Row, Data]]
    doubts: list[Doubt]


def open_sheet(name: str, data: bytes, spec: SheetSpec) -> tuple[Sheet, Columns]:
    mapped = parse_map(spec.maps)
    sheet = parse_sheet(name, data, spec.tab, lambda cells: header_score(cells, mapped), _NO_HEADER)
    columns = column_fields(sheet, mapped)
    return _without_errors(sheet, columns), columns


def _without_errors(sheet: Sheet, columns: Columns) -> Sheet:
    """An error is a blank in a column that no verdict rests on. A picture in a cell is saved as one."""
    for row in sheet.rows if sheet.tab else ():
        for column, cell in enumerate(row.cells):
            if isinstance(cell, Broken):
                if any(field not in _FOR_SHOW and not field.startswith("x-") for field in columns[column]):
                    raise CardlintError(cell.message, cell.hint, sheet.at(row, column))
                row.cells[column] = ""
    return sheet._replace(rows=[row for row in sheet.rows if any(row.cells)])


def row_fault(row: Row, sheet: Sheet, columns: Columns) -> tuple[BadValue, int | None] | None:
    """What keeps a row from being read, and its column."""
    if overflow := sheet.overflow(row):
        return overflow, None
    for column, fields in enumerate(columns):
        if fields and fields[0] in (STATS, "atk", "def", "cost") and _DATE.fullmatch(cell := row.cells[column]):
            message = f"{quote(cell)} is a date: a spreadsheet program makes one of stats such as 3/4"
            hint = "format the column as text and type it again, or give ATK and DEF a column each"
            return BadValue(message, hint), column
    return None


def sheet_cards(name: str, data: bytes, spec: SheetSpec, game: Game) -> SheetCards:
    defaults = parse_defaults(spec.defaults)
    sheet, columns = open_sheet(name, data, spec)
    rows = card_rows(sheet, columns, "cost" in defaults, game)
    if not rows:
        raise CardlintError(
            "the sheet has a header and no cards", "check the file, or --sheet", sheet.at(sheet.header)
        )
    fields = set(chain(*columns))
    maker = _Maker(sheet, defaults, spec, "effects" in fields, game)
    cards = [(row, maker.card(cells, row)) for row, cells in rows]
    for field, source in (("type", "its stats"), ("color", "its pips")):
        if maker.guessed[field]:
            sheet.guesses.append(
                f"for {count(maker.guessed[field], 'row')} with no {field}, took it from {source}"
            )
    for field in ("type", "color", "cost"):
        if field not in fields and any(field not in card for _, card in cards):
            sheet.notices.append(f"there is no {field} column; give one with --map, or --default {field}=VALUE")
    found = list(doubts(sheet, columns, parse_map(spec.maps), [row for row, _ in rows], game))
    if maker.with_odd_stats:
        names = listing(dict.fromkeys(name for _, name in maker.with_odd_stats), most=4)
        message = f"these have an ATK or DEF that their type lacks, so it is not scored or printed: {names}"
        if spec.odd_stats == "ignore":
            sheet.notices.append(f"by odd_stats: ignore, {message}")
        else:
            hint = (
                "in game.yaml, treat their type as a creature, or say in their text what the numbers do;"
                " if those mean nothing, give this sheet odd_stats: ignore"
            )
            found.append(Doubt(maker.with_odd_stats[0][0], None, message, hint))
    return SheetCards(sheet, columns, cards, found)


def card_rows(
    sheet: Sheet, columns: Columns, names_suffice: bool, game: Game
) -> list[tuple[Row, dict[str, str]]]:
    """Each row's cells by field, without the rows that only divide, number or add up the others."""
    rows, skipped = [], []
    names_suffice = names_suffice or len(columns) == 1
    for row in sheet.rows:
        cells = _cells(row, sheet, columns, game)
        if sheet.overflow(row) or _is_card(cells, row, names_suffice):
            rows.append((row, cells))
        else:
            skipped.append(f"{row.number} ({quote(next(filter(None, row.cells)))})")
    if skipped:
        which = "row" if len(skipped) == 1 else "rows"
        sheet.notices.append(
            f"skipped the {which} {listing(skipped)}: a title, a running number or a total is no card"
        )
    return rows


def _is_card(cells: dict[str, str], row: Row, names_suffice: bool) -> bool:
    known = {
        field for field, cell in cells.items() if field in FIELDS and not (field == "id" and cell.isdigit())
    }
    filled = [cell for cell in row.cells if cell]
    if _TOTALS.fullmatch(filled[0]) and not any(re.search(r"[^\W\d]", cell) for cell in filled[1:]):
        return False
    return (names_suffice and "name" in known) or (len(filled) > 1 and bool(known))


def _cells(row: Row, sheet: Sheet, columns: Columns, game: Game) -> dict[str, str]:
    cells: dict[str, str] = {}
    cost_parts = []
    for fields, header, cell in zip(columns, sheet.header.cells, row.cells, strict=False):
        for field in fields if cell else ():
            if cell == "0" and field in _WORDS and not isinstance(cell, Literal):
                continue  # what a lookup of a blank cell gives
            if field == STATS:
                atk, _, defense = (part.strip() for part in cell.partition("/"))
                cells = {key: part for key, part in (("atk", atk), ("def", defense)) if part.strip("-")} | cells
            elif field == "cost":
                cost_parts.append((header, cell))
            else:
                is_joined = field in cells and field in (*LISTS, "text")
                cells[field] = f"{cells[field]}\n{cell}" if is_joined else cell
    if cost_parts:
        is_joined = len(cost_parts) > 1 or sum("cost" in fields for fields in columns) > 1
        cells["cost"] = joined_cost(cost_parts, game) if is_joined else cost_parts[0][1]
    return cells


class _Maker:
    def __init__(
        self, sheet: Sheet, defaults: dict[str, str], spec: SheetSpec, has_effects: bool, game: Game
    ) -> None:
        self.sheet = sheet
        self.defaults = defaults
        self.spec = spec
        self.has_effects = has_effects
        self.game = game
        self.guessed: Counter[str] = Counter()
        self.with_odd_stats: list[tuple[Row, str]] = []  # and the card's name
        self._costs: dict[str, Cost | str] = {}

    def card(self, own_cells: dict[str, str], row: Row) -> Data:
        game = self.game
        cells = self.defaults | own_cells
        card: Data = {field: cell_value(field, cell, game) for field, cell in cells.items()}
        cost = self._cost(cells.get("cost", ""), row)
        card["cost"] = 0 if cost == Cost() else str(cost)
        if "type" not in own_cells and self._is_creature(card, own_cells):
            card["type"] = "creature"
            self.guessed["type"] += 1
        elif "type" not in own_cells and self._is_block(card, own_cells):
            card["type"] = "block"
            self.guessed["type"] += 1
        if "color" not in own_cells and isinstance(cost, Cost) and len(cost.pips) == 1:
            self.guessed["color"] += card.get("color") != cost.pips[0].color
            card["color"] = cost.pips[0].color
        kind = game.types.get(fold(card.get("type", "")), card.get("type"))
        if kind == TOKEN and not any(character.isalnum() for character in own_cells.get("cost", "")):
            del card["cost"]
        for stat, types in TYPES_WITH.items():
            # Sheets fill in 0 for a stat that the type does not have, and a default is only for those that do.
            if (
                stat in card
                and kind in TYPES
                and kind not in types
                and (card[stat] == 0 or stat not in own_cells or self.spec.odd_stats != "refuse")
            ):
                is_lost = card.pop(stat) != 0 and stat in own_cells
                if is_lost:
                    self.with_odd_stats.append((row, card.get("name", "")))
        if card.get("id") == slug(card.get("name", "")):
            del card["id"]
        _sort_abilities(card, self.has_effects, game)
        return {key: card[key] for key in (*FIELDS, *card) if card.get(key, "") != ""}

    def _is_creature(self, card: Data, own_cells: dict[str, str]) -> bool:
        if "type" not in card:
            return "atk" in card and "def" in card
        kind = self.game.types.get(fold(card["type"]), card["type"])
        return (
            kind != "creature"
            and "atk" in own_cells
            and "def" in own_cells
            and bool(card["atk"] or card["def"])
        )

    def _is_block(self, card: Data, own_cells: dict[str, str]) -> bool:
        """It has only DEF, which a default of spell or trap cannot have."""
        kind = self.game.types.get(fold(card.get("type", "")), card.get("type"))
        is_free = kind is None or (kind in ("spell", "trap") and self.spec.odd_stats == "refuse")
        return is_free and "def" in own_cells and bool(card["def"]) and not card.get("atk")

    def _cost(self, text: str, row: Row) -> Cost | str:
        try:
            if text not in self._costs:
                self._costs[text] = cell_cost(text, self.spec.magic, self.game)
            return self._costs[text]
        except MagicNotation as error:
            raise CardlintError(
                f"the costs are ambiguous: {quote(text)} in row {row.number} is in Magic's notation,"
                " where 2R is 2 any + 1R, not two Red",
                f"if the sheet is in Magic's notation, add --cost-notation magic; if not, {error.hint}",
                self.sheet.at(row),
            ) from error


def _sort_abilities(card: Data, has_effects_column: bool, game: Game) -> None:
    """Whichever column they are in, keywords, short effects and prose each go to their own field."""
    sorted_cells = [
        sort_abilities(card.pop(field), field, game)
        for field in ("keywords", "effects")
        if isinstance(card.get(field), str) and not card[field].startswith(("[", "{"))
    ]
    if "text" in card and not has_effects_column:
        text = sort_abilities(card["text"], "text", game)
        if fold(card["text"]) in NOTHING or (text.effects and not text.prose):
            sorted_cells.append(text._replace(prose=""))
            del card["text"]
    for keywords, effects, prose in sorted_cells:
        for field, items in (("keywords", keywords), ("effects", effects)):
            if items and isinstance(card.get(field, []), list):
                card[field] = [*card.get(field, []), *items]
        if prose:
            card["text"] = "\n".join(filter(None, [prose, card.get("text")]))
    for effect in (effect for cell in sorted_cells for effect in cell.effects if "points" in effect):
        effect.setdefault("text", card.get("text", "Custom effect."))
