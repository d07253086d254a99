"""Sheets and JSON files that are not read, though they look like cards."""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from validator.model.card import Card
from validator.model.errors import BadValue, CardlintError
from validator.model.finding import Finding
from validator.model.game import Game, SheetSpec
from validator.model.position import Position
from validator.model.project import Contents
from validator.output.writers.records import COMPUTED
from validator.project.discovery import exclusion, is_sheet
from validator.project.trees import Tree
from validator.sources.sheets.cards import card_rows, open_sheet
from validator.sources.sheets.cells import cell_cost
from validator.sources.sheets.columns import guess_field
from validator.sources.sheets.formats import tabs_of
from validator.sources.sheets.sheet import NoHeader, header_word
from validator.system.decoding import decode
from validator.text.names import fold
from validator.text.wording import listing

Cells = dict[str, str]  # of one row, by field
_OF_CARDS = re.compile(
    r"\b(?:cards?|points?|pts|copies|quantity|qty|rarity|power|value|level|effect|ability)\b"
)


def stray_sheets(
    names: Mapping[str, str], files: Mapping[str, Contents], tree: Tree, game: Game
) -> Iterator[Finding]:
    """`names` are those of the project's spreadsheets and JSON files, listed or not, by path."""
    known: dict[str, Card | None] = {
        fold(unread.name or ""): None for contents in files.values() for unread in contents.unread
    }
    known |= {fold(key): card for one in files.values() for card in one.cards for key in (card.id, card.name)}
    excluded = exclusion(game.exclude)
    for path, name in names.items():
        if name in files and (files[name].text or not files[name].cards):
            continue  # a CSV that is read, or a workbook whose fault is reported
        if os.path.basename(path).startswith("~$"):
            continue  # Excel's mark that a workbook is open
        try:
            data = tree.read(path, name)
            for tab in _unlisted_tabs(path, data, name in files, game) if is_sheet(path) else [None]:
                place = f"{path}/{tab}" if tab else path
                if not excluded(place):
                    rows = _sheet_rows(name, data, tab, game) if is_sheet(path) else _json_rows(data, name)
                    yield from _findings(name, tab, place, rows, known, game)
        except CardlintError as error:
            message = f"this file is not checked, and may hold cards: {error.message}"
            hint = f"{error.hint}; or in game.yaml, put {path} under exclude"
            yield Finding(Position(name), message, hint, rule="unchecked")


def _unlisted_tabs(path: str, data: bytes, is_read: bool, game: Game) -> Sequence[str | None]:
    """None stands for the whole of a CSV."""
    tabs = tabs_of(data)
    if is_read and len(tabs) < 2:
        return []
    listed = {fold(spec.tab or "") for spec in game.sheets if spec.file == path}
    return [tab for tab in tabs if fold(tab) not in listed] if tabs else [None]


def _findings(
    name: str, tab: str | None, place: str, rows: list[Cells], known: Mapping[str, Card | None], game: Game
) -> Iterator[Finding]:
    missing = [row["name"] for row in rows if fold(row["name"]) not in known]
    other = [row["name"] for row in rows if _differs(row, known.get(fold(row["name"])), game)]
    is_a_list = not any("cost" in row or "atk" in row for row in rows)
    if is_a_list and 2 * len(missing) <= len(rows):
        missing = []  # a deck, or results, with a slip in it
    if not (missing or other):
        return
    what = f"the sheet {tab}" if tab else "this sheet" if is_sheet(name) else "this file"
    has = "cards of its own" if missing else "other versions of these cards"
    way = "in game.yaml, list it under sheets" if is_sheet(name) else "rename it to end in .yaml"
    yield Finding(
        Position(name),
        f"{what} is not checked, and has {has}: {listing(missing or other, most=4)}",
        f"{way if missing else 'delete the copy that is out of date'}, or put {place} under exclude",
        rule="unchecked",
        field=tab or "",
        evidence=" ".join(missing + other),
    )


def _differs(row: Cells, card: Card | None, game: Game) -> bool:
    if card is None:
        return False
    for field, own in (("atk", card.atk), ("def", card.defense)):
        if row.get(field, "").isdigit() and int(row[field]) != (own or 0):
            return True
    if card.text and "text" in row and fold(row["text"]).split() != fold(card.text).split():
        return True
    for is_magic in (False, True):
        with suppress(BadValue):
            cost = cell_cost(row.get("cost", ""), is_magic, game)
            if isinstance(cost, str) or cost == card.cost or row["cost"] == str(card.cost.total):
                return False
    return "cost" in row


def _sheet_rows(name: str, data: bytes, tab: str | None, game: Game) -> list[Cells]:
    """It may have the same columns as a sheet that is listed. An export is no source of cards."""
    for maps in dict.fromkeys(tuple(spec.maps) for spec in game.sheets if spec.maps):
        with suppress(CardlintError):
            return _rows(name, data, SheetSpec(name, tab, maps), game)
    with suppress(NoHeader):
        return _rows(name, data, SheetSpec(name, tab), game)
    return []


def _rows(name: str, data: bytes, spec: SheetSpec, game: Game) -> list[Cells]:
    sheet, columns = open_sheet(name, data, spec)
    if COMPUTED.intersection(sheet.header.cells):
        return []
    rows = [(row, cells) for row, cells in card_rows(sheet, columns, False, game) if "name" in cells]
    if priced := [cells for _, cells in rows if "cost" in cells or "atk" in cells]:
        return priced
    is_about_cards = any(_OF_CARDS.search(header_word(cell)) for cell in sheet.header.cells)
    return [
        cells for row, cells in rows if is_about_cards and ("text" in cells or any(map(str.isdigit, row.cells)))
    ]


def _json_rows(data: bytes, name: str) -> list[Cells]:
    with suppress(BadValue, ValueError, RecursionError):
        return list(_cards_in(json.loads(decode(data, name)), ""))
    return []


def _cards_in(data: Any, key: str) -> Iterator[Cells]:
    """A card may be named by its key."""
    if isinstance(data, dict) and COMPUTED.isdisjoint(data):
        cells = {
            guess_field(field): str(value) for field, value in data.items() if isinstance(value, str | int)
        }
        if ("cost" in cells or "atk" in cells) and len(cells.keys() - {""}) > 1:
            yield {"name": key} | cells
            return
        for field, value in data.items():
            yield from _cards_in(value, field)
    for item in data if isinstance(data, list) else ():
        yield from _cards_in(item, key)
