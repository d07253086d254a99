"""Rows to cards. Every row becomes one: a value that does not fit is kept as typed, for the check to report."""

import json
import re
from contextlib import suppress
from decimal import Decimal
from typing import Any, NamedTuple

from validator.importers.sheet import Literal, Row, Sheet
from validator.loading.costs import MagicNotation, parse_cost
from validator.loading.reader import read_value
from validator.loading.tree import untyped
from validator.loading.vocabulary import FIELDS
from validator.model.card import TYPE_NAMES
from validator.model.cost import Cost
from validator.model.errors import BadValue, CardlintError
from validator.model.game import Game
from validator.model.words import count, fold, quote, slug
from validator.system.yaml_out import Inline, dump_yaml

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
    rows = [
        defaults | {field: cell for field, cell in zip(fields, row.cells, strict=False) if field and cell}
        for row in sheet.rows
    ]
    cards = [
        _card(cells, _cost(cells.get("cost", ""), magic, game, sheet, row), game)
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


def _card(cells: dict[str, str], cost: Cost | str, game: Game) -> Data:
    card: Data = {field: _value(field, cell, game) for field, cell in cells.items()}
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
    if (
        isinstance(card.get("effects"), str)
        and "text" not in card
        and not card["effects"].startswith(("[", "{"))
    ):
        card["text"] = card.pop("effects")
    return {key: card[key] for key in (*FIELDS, *card) if card.get(key, "") != ""}


def _value(field: str, cell: str, game: Game) -> Any:
    text = str(cell)
    match field:
        case "atk" | "def":
            return "" if fold(text) in ("n/a", "na") else _number(text)
        case "type":
            return TYPE_NAMES.get(fold(text), text)
        case "color":
            with suppress(BadValue):
                return game.color(text)
        case "rarity":
            return fold(text)
        case "keywords" | "tags":
            names = _json(text) or [name.strip() for name in re.split("[;,\r\n]", text) if name.strip()]
            return [fold(str(name)) if field == "keywords" else name for name in names]
        case "effects":
            return _short_effects(text, game) or _structure(text) or text
        case "allow":
            return _structure(text) or text
    return _json(text) or text if field.startswith("x-") and not isinstance(cell, Literal) else text


def _number(text: str) -> int | str:
    """`6,0` and `6.00` are 6. `1,000` could be 1 or 1000, so it stays text for the check to refuse."""
    found = re.fullmatch(r"([+-]?[0-9]{1,9})(?:[.,](?:0{0,2}|0{4,}))?", text)
    return int(found[1]) if found else text


def _cost(text: str, magic: bool, game: Game, sheet: Sheet, row: Row) -> Cost | str:
    text = str(_number(text))
    if (
        magic
        and (found := re.fullmatch(r"([0-9]*) ?([A-Za-z]+)", text))
        and fold(found[2]) not in ("free", "any", *game.color_names)
    ):
        # In braces, even a cost that cannot be read today keeps its meaning.
        text = "".join(f"{{{symbol}}}" for symbol in filter(None, [found[1], *found[2].upper()]))
    try:
        return parse_cost(text, game)
    except MagicNotation as error:
        if magic:
            return text
        raise CardlintError(
            f"the costs are ambiguous: {quote(text)} in row {row.number} is in Magic's notation,"
            " where 2R is 2 any + 1R, not two Red",
            f"if the sheet is in Magic's notation, add --cost-notation magic; if not, {error.hint}",
            sheet.at(row),
        ) from error
    except BadValue:
        return text


def _short_effects(text: str, game: Game) -> list[Data] | None:
    """`damage 2 when enter; draw 1`."""
    effects: list[Data] = []
    for part in filter(str.strip, re.split("[;,\n]", fold(text))):
        found = re.fullmatch(r"(.+?)(?: ([0-9]{1,9}))?(?: when (\S+))?", " ".join(part.split()))
        if not found or found[1] not in game.effects:
            return None
        given = {"kind": found[1], "amount": found[2] and int(found[2]), "when": found[3]}
        effects.append(Inline({key: value for key, value in given.items() if value is not None}))
    return effects


def _structure(text: str) -> Any:
    """A cell that holds YAML or JSON, as an export writes effects and waivers."""
    with suppress(BadValue):
        data = untyped(read_value(text, "").data)
        return (
            None
            if isinstance(data, str)
            else _tidy(data, "")
            if isinstance(data, list)
            else dict(_tidy(data or {}, ""))
        )
    return None


def _tidy(data: Any, key: str) -> Any:
    if isinstance(data, dict):
        return Inline({name: _tidy(value, name) for name, value in data.items()})
    if isinstance(data, list):
        return [_tidy(item, "") for item in data]
    if key in ("amount", "points", "up_to") and re.fullmatch(
        r"-?[0-9]{1,18}(\.[0-9]{1,30})?(e-[0-9]{1,2})?", data or ""
    ):
        return Decimal(data)
    return data


def _json(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        if text.startswith(("[", "{")) and _structure(text):
            return json.loads(text)
    return None
