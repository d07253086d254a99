"""Rows to cards. Every row becomes one: a value that does not fit is kept as typed, for the check to report."""

import re
from typing import Any, NamedTuple

from validator.costs import MagicNotation
from validator.importers.abilities import sort_abilities
from validator.importers.cells import NOTHING, cell_cost, cell_value
from validator.importers.columns import LISTS, STATS
from validator.importers.sheet import Row, Sheet
from validator.loading.field_names import FIELDS
from validator.model.cost import Cost
from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.text.names import fold, slug
from validator.text.wording import count, quote
from validator.writers.yaml import dump_yaml

Data = dict[str, Any]


class CardFile(NamedTuple):
    text: str
    starts: list[int]  # the first line of each row's card


def card_file(
    sheet: Sheet, fields: list[str | None], defaults: dict[str, str], magic: bool, game: Game
) -> CardFile:
    if not sheet.rows:
        raise CardlintError(
            "the sheet has a header and no cards", "check the file, or --sheet", sheet.at(sheet.header)
        )
    rows = [defaults | _cells(row, fields) for row in sheet.rows]
    cards = [
        _card(cells, _cost(cells.get("cost", ""), magic, game, sheet, row), "effects" in fields, game)
        for cells, row in zip(rows, sheet.rows, strict=True)
    ]
    for field, source in (("type", "its having ATK and DEF"), ("color", "its pips")):
        if guessed := sum(
            field in card and field not in cells for card, cells in zip(cards, rows, strict=True)
        ):
            sheet.notices.append(f"for {count(guessed, 'row')} with no {field}, took it from {source}")
    for field in ("type", "color", "cost"):
        if field not in fields and any(field not in card for card in cards):
            sheet.notices.append(f"there is no {field} column; give one with --map, or --default {field}=VALUE")
    head = ""
    if len({card.get("set") for card in cards}) == 1 and "set" in cards[0]:
        head = dump_yaml({"set": cards[0]["set"]})
        cards = [{key: value for key, value in card.items() if key != "set"} for card in cards]
    parts, starts = [head + "cards:\n"], []
    line = parts[0].count("\n") + 1
    for card in cards:
        parts.append(re.sub(r"(?m)^(?=.)", "  ", dump_yaml([card])) + "\n")
        starts.append(line)
        line += parts[-1].count("\n")
    return CardFile("".join(parts).rstrip("\n") + "\n", starts)


def _card(cells: dict[str, str], cost: Cost | str, has_effects_column: bool, game: Game) -> Data:
    card: Data = {field: cell_value(field, cell, game) for field, cell in cells.items()}
    card["cost"] = 0 if cost == Cost() else str(cost)
    if "type" not in card and "atk" in card and "def" in card:
        card["type"] = "creature"
    if "color" not in card and isinstance(cost, Cost) and len(cost.pips) == 1:
        card["color"] = cost.pips[0].color
    # Sheets fill in 0 for a stat that the type does not have.
    for stat, types in (("atk", ("spell", "trap", "block")), ("def", ("spell", "trap"))):
        if card.get(stat) == 0 and card.get("type") in types:
            del card[stat]
    if card.get("id") == slug(card.get("name", "")):
        del card["id"]
    _sort_abilities(card, has_effects_column, game)
    return {key: card[key] for key in (*FIELDS, *card) if card.get(key, "") != ""}


def _sort_abilities(card: Data, has_effects_column: bool, game: Game) -> None:
    """Whichever column they are in, keywords, short effects and prose each go to their own field."""
    sorted_cells = [
        sort_abilities(card.pop(field), field == "keywords", game)
        for field in ("keywords", "effects")
        if isinstance(card.get(field), str) and not card[field].startswith(("[", "{"))
    ]
    if "text" in card and not has_effects_column:
        text = sort_abilities(card["text"], False, game)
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


def _cells(row: Row, fields: list[str | None]) -> dict[str, str]:
    cells: dict[str, str] = {}
    for field, cell in zip(fields, row.cells, strict=False):
        if field == STATS and cell:
            atk, _, defense = (part.strip() for part in cell.partition("/"))
            cells = {key: part for key, part in (("atk", atk), ("def", defense)) if part.strip("-")} | cells
        elif field and cell:
            cells[field] = f"{cells[field]}; {cell}" if field in LISTS and field in cells else cell
    return cells


def _cost(text: str, magic: bool, game: Game, sheet: Sheet, row: Row) -> Cost | str:
    try:
        return cell_cost(text, magic, game)
    except MagicNotation as error:
        raise CardlintError(
            f"the costs are ambiguous: {quote(text)} in row {row.number} is in Magic's notation,"
            " where 2R is 2 any + 1R, not two Red",
            f"if the sheet is in Magic's notation, add --cost-notation magic; if not, {error.hint}",
            sheet.at(row),
        ) from error
