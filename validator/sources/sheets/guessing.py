"""Working out how to read a designer's sheet, from its headers and from what its columns hold."""

import re
from contextlib import suppress
from typing import NamedTuple

from validator.english.cards import CardTexts
from validator.model.card import TYPE_NAMES
from validator.model.game import Game, SheetSpec
from validator.sources.sheets.cards import card_rows, open_sheet
from validator.sources.sheets.columns import LISTS, STATS, column_fields, guess_field, header_score, parse_map
from validator.sources.sheets.doubts import is_a_version, rules_texts, sign_of_rules
from validator.sources.sheets.formats import parse_sheet, tabs_of
from validator.sources.sheets.sheet import NoHeader, Sheet, header_word
from validator.sources.yaml.field_names import FIELDS
from validator.text.names import fold
from validator.text.wording import listing, quote

# Parts of a header that hint at a field, in the order in which the fields are looked for.
_HINTS = {
    "name": "name|title",
    "cost": "cost|mana|price|cmc|energy",
    "atk": "atk|attack|power|damage|dmg|str|offen[sc]e",
    "def": r"def|health|\bhp\b|hit ?points|tough|life|armou?r|shield",
    "rarity": "rarity",
    "color": "colou?r|element|faction|class|suit|school|house|clan|affinity",
    "type": "type|kind|category",
    "flavor": "flavou?r|quote|lore",
    "text": "text|rule|effect|abilit|desc|action",
}
_NUMERIC = ("atk", "def")


class Guess(NamedTuple):
    """One sheet's entry for the game file, and its rows by field."""

    spec: SheetSpec
    rows: list[dict[str, str]]
    said: list[str]


def guess_sheets(name: str, data: bytes, tab: str | None, game: Game) -> list[Guess]:
    """Of a workbook, all the sheets that have cards of their own. A deck list or a summary repeats others'."""
    guesses = []
    for title in tabs_of(data) if tab is None else ():
        with suppress(NoHeader):
            guesses.append(_guess(name, data, title, game))
    seen: set[str] = set()
    chosen = []
    for guess in sorted(
        guesses, key=lambda guess: -len({field for row in guess.rows for field in row if field in FIELDS})
    ):
        names = {
            fold(row["name"])
            for row in guess.rows
            if "name" in row and (not seen or {"cost", "atk"} & row.keys())
        }
        if len(names - seen) > len(names) / 2:
            chosen.append(guess)
            seen |= names
    return [guess for guess in guesses if guess in chosen] or [_guess(name, data, tab, game)]


def _score(cells: list[str]) -> int:
    fields = {_hinted(cell) or guess_field(cell) for cell in cells if len(cell) < 40}.intersection(FIELDS)
    return len(fields) if len(fields) > 1 or header_score(cells, {}) else 0


def _hinted(header: str) -> str | None:
    return next((field for field, parts in _HINTS.items() if re.search(parts, header_word(header))), None)


def _guess(name: str, data: bytes, tab: str | None, game: Game) -> Guess:
    sheet = parse_sheet(name, data, tab, _score, "give it a row of headers, such as Name, Type, Cost and Text")
    maps = _with_all_text(sheet, _maps(sheet), game)
    spec = SheetSpec(name, sheet.tab or None, [f"{header}={field}" for header, field in maps])
    sheet, columns = open_sheet(name, data, spec)
    rows = [cells for row, cells in card_rows(sheet, columns, False, game) if not sheet.overflow(row)]
    if not rows:
        sheet.refuse_overflow()
    said = [f"the column {quote(header)} is {field}" for header, field in maps]
    unread = [
        header
        for header, fields in zip(sheet.header.cells, columns, strict=True)
        if header and fields and fields[0].startswith("x-")
    ]
    if unread:
        said.append(f"these columns are kept, and not priced: {listing(unread)}")
    costs = [row.get("cost", "") for row in rows]
    is_mixed = any("any" in fold(cost) for cost in costs)
    if not is_mixed and any(re.fullmatch(r"[0-9]+[A-Z]{2,}", cost) and pip_letters(cost) for cost in costs):
        spec = spec._replace(magic=True)
        said.append("the costs are in Magic's notation, where 2R is 2 any + 1R")
    return Guess(spec, rows, said)


def _maps(sheet: Sheet) -> list[tuple[str, str]]:
    headers = sheet.header.cells
    values = [[row.cells[column] for row in sheet.rows if row.cells[column]] for column in range(len(headers))]
    known = [guess_field(header) for header in headers]
    maps = []
    for field in dict.fromkeys(known):
        # Of two columns for one field, the fuller one is it.
        rivals = [
            column
            for column, own in enumerate(known)
            if own == field and field in FIELDS and field not in LISTS
        ]
        if len(rivals) > 1 and field not in map(header_word, headers):
            maps.append((headers[max(rivals, key=lambda column: len(values[column]))], field))
    found = (
        set(known) | ({"atk", "def"} if STATS in known else set()) | ({"text"} if "effects" in known else set())
    )
    free = [column for column, header in enumerate(headers) if header and not known[column] and values[column]]
    has_pips = "cost" in known and any(pip_letters(cost) for cost in values[known.index("cost")])
    for field in _HINTS:
        fitting = [
            column for column in free if _hinted(headers[column]) == field and _fits(field, values[column])
        ]
        if field == "color" and has_pips:  # then a Class or the like is something else
            fitting = [column for column in fitting if re.search("colo|element", fold(headers[column]))]
        fitting += [column for column in free if _looks_like(field, values[column])]
        if field not in found and fitting:
            maps.append((headers[fitting[0]], field))
            free.remove(fitting[0])
    return maps


def _with_all_text(sheet: Sheet, maps: list[tuple[str, str]], game: Game) -> list[tuple[str, str]]:
    """Rules may be under any header, and spread over several, such as Trigger and Effect."""
    headers, reader = sheet.header.cells, CardTexts(game)
    columns = column_fields(sheet, parse_map([f"{header}={field}" for header, field in maps]))
    texts, unread = rules_texts(sheet, columns), []
    for column, fields in enumerate(columns):
        header, cells = headers[column], [row.cells[column] for row in sheet.rows]
        is_unread = (
            header and fields and fields[0].startswith("x-") and not header_word(header).startswith("x ")
        )
        if is_unread and sign_of_rules(header, cells, reader) and not is_a_version(header, cells, texts):
            unread.append(column)
            texts = [text or cell for text, cell in zip(texts, cells, strict=True)]
    if not unread:
        return maps
    # Its effects are text too if their trigger comes before them.
    read = [
        column
        for column, fields in enumerate(columns)
        if "text" in fields or ("effects" in fields and column > unread[0])
    ]
    return [pair for pair in maps if pair[1] != "text"] + [
        (headers[column], "text") for column in sorted(unread + read)
    ]


def _share(values: list[str], pattern: str) -> float:
    return sum(bool(re.fullmatch(pattern, fold(value))) for value in values) / len(values)


def _fits(field: str, values: list[str]) -> bool:
    numbers = _share(values, r"[0-9]+([.,]0*)?")
    return numbers > 0.5 if field in _NUMERIC else field == "cost" or numbers < 0.5


def _looks_like(field: str, values: list[str]) -> bool:
    """Whatever its header is."""
    if field == "name":
        return len(set(values)) > 0.9 * len(values) and _share(values, r"[^.]{0,40}[^\W\d][^.]{0,40}") > 0.9
    patterns = {"type": "|".join(TYPE_NAMES), "color": "red|green|blue|black|white|fire|water"}
    return field in patterns and _share(values, patterns[field]) > 0.5


def pip_letters(cost: str) -> set[str]:
    runs = re.findall(r"(?<![A-Za-z])[A-WYZ]+(?![A-Za-z])", cost)
    return set("".join(run for run in runs if run not in ("ANY", "FREE", "RED", "GREEN", "BLUE", "BLACK")))
