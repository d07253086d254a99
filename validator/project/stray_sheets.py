"""Sheets and JSON files that are not read, though they look like cards."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from validator.english.cards import CardTexts
from validator.english.printed import printed_text, words_of
from validator.model.card import Card
from validator.model.errors import BadValue, CardlintError
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.position import Position
from validator.model.project import Contents
from validator.project.discovery import exclusion, is_sheet
from validator.project.lookalikes import RULES, Cells, json_rows, sheet_rows
from validator.project.trees import Tree
from validator.sources.sheets.cells import NOTHING, cell_cost
from validator.sources.sheets.formats import tabs_of
from validator.text.names import fold
from validator.text.wording import listing


def stray_sheets(
    names: Mapping[str, str], files: Mapping[str, Contents], tree: Tree, game: Game
) -> Iterator[Finding]:
    """`names` are those of the project's spreadsheets and JSON files, listed or not, by path."""
    known: dict[str, Card | None] = {
        fold(unread.name or ""): None for contents in files.values() for unread in contents.unread
    }
    known |= {fold(key): card for one in files.values() for card in one.cards for key in (card.id, card.name)}
    known = dict.fromkeys(fold(word.replace("_", " ")) for word in (*game.keywords, *game.mechanics)) | known
    excluded, reader = exclusion(game.exclude), CardTexts(game)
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
                    rows = sheet_rows(name, data, tab, reader) if is_sheet(path) else json_rows(data, name)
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
    is_a_list = not any(_has_numbers(row) or RULES in row for row in rows)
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
        f"{way if missing else 'keep one version of each'}, or put {place} under exclude",
        rule="unchecked",
        field=tab or "",
        evidence=" ".join(missing + other),
    )


def _has_numbers(row: Cells) -> bool:
    """Power alone may be a rating."""
    return "cost" in row or ("atk" in row and "def" in row)


def _differs(row: Cells, card: Card | None, game: Game) -> bool:
    if card is None:
        return False
    return _says_otherwise(row, card, game) or (_has_numbers(row) and _has_other_numbers(row, card, game))


def _says_otherwise(row: Cells, card: Card, game: Game) -> bool:
    def words(text: str | None) -> str:
        return f" {' '.join(words_of(text, card.name))} "

    printed = words(printed_text(card, game))
    is_a_copy = card.text and "text" in row and _has_numbers(row)
    if is_a_copy and words(row["text"]) not in (printed, words(card.text)):
        return True
    parts = [row.get(RULES, ""), *re.split("[,;]", row.get("keywords", ""))]
    said = [part for part in parts if fold(part).strip() not in ("", *NOTHING)]
    return any(words(part) not in printed + words(card.means) for part in said)


def _has_other_numbers(row: Cells, card: Card, game: Game) -> bool:
    for field, own in (("atk", card.atk), ("def", card.defense)):
        if row.get(field, "").isdigit() and int(row[field]) != (own or 0):
            return True
    for is_magic in (False, True):
        with suppress(BadValue):
            cost = cell_cost(row.get("cost", ""), is_magic, game)
            if isinstance(cost, str) or cost == card.cost or row["cost"] == str(card.cost.total):
                return False
    return "cost" in row
