"""A playtest log: a row for each game, with its two decks and its winner."""

import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from validator.model.errors import BadValue, CardlintError
from validator.sources.sheets.sheet import Row, Sheet, header_word
from validator.text.names import closest, fold, loose
from validator.text.wording import listing, quote

_SIDE = r"(?:deck ?list|deck|list|player|side|p)"
_HEADERS = {
    "a": rf"(?:{_SIDE} ?[a1]|[a1]|(?:deck|player) one)(?:'s)?(?: deck)?|(?:first|my|our|your|home) deck|deck",
    "b": rf"(?:{_SIDE} ?[b2]|[b2]|(?:deck|player) two)(?:'s)?(?: deck)?|(?:second|their|other|enemy|away) deck"
    r"|(?:opponent|opp|vs|versus|against)(?:'s)?(?: deck)?",
    "winner": r"winner|winning (?:deck|side|player)|winner deck|(?:who )?won(?: by)?|win|victor|result|outcome",
    "first": r"(?:who )?(?:went|goes|played|plays|going) first|first(?: player| turn| to play)?|on the play"
    r"|start(?:ed|er|ing player|ing deck)",
}
_SIDES = {
    1: re.compile(rf"(?:{_SIDE} ?)?[a1](?: (?:wins?|won))?|1 0"),
    -1: re.compile(rf"(?:{_SIDE} ?)?[b2](?: (?:wins?|won))?|0 1"),
}
# A result from deck A's point of view.
_ANSWERS = {
    **dict.fromkeys(("win", "won", "w", "yes", "y"), 1),
    **dict.fromkeys(("loss", "lost", "lose", "l", "no", "n"), -1),
}
_SCORES = {"1": 1, "true": 1, "0": -1, "false": -1, "0.5": 0, "0,5": 0, "½": 0}
_DRAWS = ("draw", "drawn", "tie", "tied", "d", "½ ½", "1/2 1/2")


class LoggedDeck(NamedTuple):
    name: str
    cards: tuple[str, ...]  # an id for each copy


class LoggedGame(NamedTuple):
    """Decks go by their place in the log's list. A side is 1 for A, -1 for B, and 0 for neither."""

    a: int
    b: int
    winner: int
    first: int


class GameLog(NamedTuple):
    decks: list[LoggedDeck]
    games: list[LoggedGame]
    says_who_is_first: bool
    left_out: int  # rows


# Finds what a cell names, or raises `BadValue`.
DeckFinder = Callable[[str], LoggedDeck]


def _columns(cells: list[str]) -> dict[str, int]:
    """Of "Player 1" and "Deck 1", the deck."""
    words = [loose(header_word(cell)).strip("?# ") for cell in cells]
    columns = {}
    for role, pattern in _HEADERS.items():
        if fitting := [column for column, word in enumerate(words) if re.fullmatch(pattern, word)]:
            wanted = "deck" if role in "ab" else "win"
            columns[role] = next((column for column in fitting if wanted in words[column]), fitting[0])
    return columns


def log_score(cells: list[str]) -> int:
    columns = _columns(cells)
    return len(columns) if {"a", "b", "winner"} <= columns.keys() else 0


def read_log(sheet: Sheet, find_deck: DeckFinder, warn: Callable[[str], None]) -> GameLog:
    columns = _columns(sheet.header.cells)
    players = [_player_column(sheet.header.cells, side, columns[side]) for side in "ab"]
    numbers: dict[LoggedDeck, int] = {}
    games = []
    faults: dict[tuple[str, str], list[Row]] = defaultdict(list)
    scores = _scores(sheet, columns["winner"])
    unknown_first = []
    for row in sheet.rows:
        try:
            if overflow := sheet.overflow(row):
                raise BadValue("there are more cells than headers", overflow.hint)
            cells = [row.cells[columns[side]] for side in "ab"]
            decks = [find_deck(cell) for cell in cells]
            names = [
                (cell, deck.name, "" if player is None else row.cells[player])
                for cell, deck, player in zip(cells, decks, players, strict=True)
            ]
            result = row.cells[columns["winner"]]
            winner = scores[result] if result in scores else _side(result, "winner", names, find_deck)
        except BadValue as error:
            faults[error.message, error.hint].append(row)
            continue
        said_first = row.cells[columns["first"]] if "first" in columns else ""
        try:
            first = _side(said_first, "first player", names, find_deck) if said_first else 0
        except BadValue:
            first = 0
            unknown_first.append(row)
        a, b = (numbers.setdefault(deck, len(numbers)) for deck in decks)
        games.append(LoggedGame(a, b, winner, first))
    for (message, hint), rows in faults.items():
        warn(f"{sheet.at(rows[0])}: left out {_which(rows)}: {message}; {hint}")
    if unknown_first:
        warn(
            f"{sheet.at(unknown_first[0])}: in {_which(unknown_first)}, who went first is taken as unknown;"
            " write A, B or the deck"
        )
    if not games:
        raise CardlintError(
            "the log has no game that can be used",
            "add a row for each game, or mend those named above",
            sheet.at(sheet.header),
        )
    return GameLog(list(numbers), games, any(game.first for game in games), len(sheet.rows) - len(games))


def _which(rows: list[Row]) -> str:
    return f"{'row' if len(rows) == 1 else 'rows'} {listing((str(row.number) for row in rows), most=40)}"


def _scores(sheet: Sheet, column: int) -> dict[str, int]:
    """The sides for a column of 1, 0 and 0.5, or nothing if it is not one."""
    cells = {row.cells[column] for row in sheet.rows} - {""}
    sides = {cell: _SCORES.get(re.sub(r"[.,]0+$", "", cell.lower())) for cell in cells}
    if -1 not in sides.values() or any(re.fullmatch(r"2([.,]0+)?", cell) for cell in cells):
        return {}
    header = sheet.header.cells[column]
    if re.search("winner|victor|who|by", header_word(header)):
        if None in sides.values():
            return {}
        message = f"in the column {quote(header)}, 1 could be the first deck or the second"
        raise CardlintError(
            message,
            "write A or B, or call the column Won if 1 is a win for the first deck",
            sheet.at(sheet.header, column),
        )
    return {cell: side for cell, side in sides.items() if side is not None}


def _player_column(headers: list[str], side: str, deck_column: int) -> int | None:
    """A log may name its players too, and give one of them as the winner."""
    fitting = (
        column for column, header in enumerate(headers) if re.fullmatch(_HEADERS[side], header_word(header))
    )
    return next((column for column in fitting if column != deck_column), None)


def _side(cell: str, role: str, names: list[tuple[str, str, str]], find_deck: DeckFinder) -> int:
    """`names` are what each side may be called."""
    if not cell:
        raise BadValue(f"there is no {role}", "write A, B, the deck or draw")
    word = " ".join(re.sub(r"(?<=[0-9])[.,]0+$", "", cell).lower().replace("_", " ").replace("-", " ").split())
    by_letter = [side for side, pattern in _SIDES.items() if pattern.fullmatch(word)]
    by_name = _named_sides(cell, names)
    if not (by_letter or by_name or word in _DRAWS or word in _ANSWERS):
        with suppress(BadValue):
            by_name = _named_sides(find_deck(cell).name, names)
    if by_letter and by_name and by_letter[0] not in by_name:
        raise BadValue(
            f"the {role} {quote(cell)} is one side's letter and the other's deck", "rename that deck"
        )
    if by_letter or by_name:
        return by_letter[0] if by_letter else sum(by_name)  # in a mirror match, a deck's name picks no side
    if word in _DRAWS or word in _ANSWERS:
        return _ANSWERS.get(word, 0)
    choices = {fold(name): name for side in names for name in side[:2]} | {"draw": "draw"}
    match = closest(cell, tuple(choices))
    hint = f"did you mean {quote(choices[match])}?" if match else "write A, B, one of the row's decks, or draw"
    raise BadValue(f"the {role} {quote(cell)} is neither of that game's decks", hint)


def _named_sides(name: str, names: list[tuple[str, str, str]]) -> list[int]:
    return [side for side, own in zip((1, -1), names, strict=True) if loose(name) in map(loose, own)]
