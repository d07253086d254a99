"""Reading the blanks that are not targets: amounts, stats, costs and names."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from validator.english.book.standard import kind_of
from validator.english.costs import parse_cost
from validator.english.parsing.scan import Filler, Fills, Found, Scan
from validator.model.ability import Modifier, Target
from validator.model.errors import BadValue
from validator.model.game import Game
from validator.model.limits import MAX_STAT

# Stands in a text for an unknown word, to see whether a keyword would fit there.
SOME_KEYWORD = "\ue000"


_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve"
    " thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)


_NUMBERS = {word: value for value, word in enumerate(_NUMBER_WORDS.split())}


_DIGITS = re.compile(f"[0-9]{{1,{len(str(MAX_STAT))}}}")


_LONGEST_COST = 24  # words


def _digits(scan: Scan, start: int) -> Fills:
    return [(int(form), end) for form, end in scan.edges[start].items() if _DIGITS.fullmatch(form)]


def _number(scan: Scan, start: int) -> Fills:
    edges = scan.edges[start]
    for opening, closing in ("()", "{}", "[]"):
        if opening in edges:
            inside = _digits(scan, edges[opening])
            return [(value, scan.edges[end][closing]) for value, end in inside if closing in scan.edges[end]]
    return [(_NUMBERS[form], end) for form, end in edges.items() if form in _NUMBERS] or _digits(scan, start)


def _amount(scan: Scan, start: int) -> Fills:
    return [(1, scan.edges[start]["a"])] if "a" in scan.edges[start] else scan.fill("number", start)


def _least(scan: Scan, start: int) -> Fills:
    return [(value, end) for value, end in scan.fill("number", start) if value]


def starts_amount(form: str) -> bool:
    return form in _NUMBERS or form.isdigit() or form in ("a", "(", "{", "[")


def _signed(scan: Scan, start: int) -> Fills:
    signs = [(sign, scan.edges[start].get(mark)) for mark, sign in (("+", 1), ("-", -1))]
    return [(sign * value, end) for sign, after in signs if after for value, end in _digits(scan, after)]


def _changes(kind: str, scan: Scan, start: int) -> Iterator[tuple[int, int, int]]:
    """ATK, DEF, and the place after them."""
    for found in scan.phrases("bodies", start):
        if found.entry.name.startswith(kind):
            values = [value for _, value in found.values]
            changes = dict(zip(found.entry.name.split()[1:], values * 2, strict=False))
            yield changes.get("atk", 0), changes.get("def", 0), found.end


def _stats(kind: str, sign: int, scan: Scan, start: int) -> Fills:
    """A change of ATK and DEF that goes one way."""
    return [
        ((abs(atk), abs(defense)), end)
        for atk, defense, end in _changes(kind, scan, start)
        if min(atk * sign, defense * sign) >= 0
    ]


def _mixed_stats(scan: Scan, start: int) -> Fills:
    """ "+2/-1": what is added, and what is taken."""
    return [
        (((max(atk, 0), max(defense, 0)), (max(-atk, 0), max(-defense, 0))), end)
        for atk, defense, end in _changes("change", scan, start)
        if atk * defense < 0
    ]


def _cost(scan: Scan, start: int) -> Fills:
    game = scan.lexicon.game
    end = start
    while end < min(scan.end, start + _LONGEST_COST) and _may_be_in_cost(scan.forms[end], game):
        end += 1
    for stop in range(end, start, -1):
        words = [scan.typed(place) for place in range(start, stop) if scan.forms[place] != "energy"]
        text = re.sub(
            r"(?<=\{) | (?=\})", "", " ".join(str(_NUMBERS.get(word.lower(), word)) for word in words)
        )
        with suppress(BadValue):
            return [(parse_cost(text.strip("( )"), game), stop)] if text.count("(") == text.count(")") else []
    return []


def _may_be_in_cost(form: str, game: Game) -> bool:
    is_pips = set(form.upper()) <= {color.letter for color in game.colors.values()}
    is_word = form in ("any", "generic", "energy") or form in _NUMBERS or form in game.color_names
    return is_pips or is_word or form.isdigit() or form in "+{}[]()"


def _named(section: str, scan: Scan, start: int) -> Fills:
    return [(found.entry.name, found.end) for found in scan.phrases(section, start)]


def _owner(scan: Scan, start: int) -> Fills:
    return [(side.removeprefix("none"), end) for side, end in _named("owners", scan, start)]


def _keyword(scan: Scan, start: int) -> Fills:
    if SOME_KEYWORD in scan.edges[start]:
        return [(SOME_KEYWORD, start + 1)]
    return _named("keywords", scan, start)


def _energy_reminder(scan: Scan, start: int) -> Fills:
    keywords = scan.lexicon.game.keywords
    return [
        (found.entry.name, found.end)
        for found in scan.phrases("energy reminders", start)
        if dict(found.values)["number"] == keywords[found.entry.name].energy
    ]


def _measure(scan: Scan, start: int) -> Fills:
    measures = [
        found
        for found in scan.phrases("modifiers", start)
        if kind_of("modifiers", found.entry.name) == "scaling"
    ]
    return [(modifier_of(found, scan, start), found.end) for found in measures]


def modifier_of(found: Found, scan: Scan, start: int) -> Modifier:
    subjects = [value for _, value in found.values if isinstance(value, Target) and value.nouns]
    cards = [subject for subject in subjects if not subject.is_player]
    return Modifier(found.entry.name, scan.said(start, found.end), next(iter(cards + subjects), None))


VALUE_FILLERS = {
    "digits": Filler(_digits, starts=str.isdigit),
    "number": Filler(_number, starts=starts_amount),
    "amount": Filler(_amount, starts=starts_amount),
    "least": Filler(_least, starts=starts_amount),
    "signed": Filler(_signed, starts=lambda form: form in ("+", "-")),
    "plus": Filler(partial(_stats, "change", 1), ("bodies",)),
    "minus": Filler(partial(_stats, "change", -1), ("bodies",)),
    "mixed": Filler(_mixed_stats, ("bodies",)),
    "lost": Filler(_keyword, ("keywords",), lambda form: form == SOME_KEYWORD),
    "points": Filler(partial(_stats, "points", 1), ("bodies",)),
    "cost": Filler(_cost, starts=bool),
    "color": Filler(partial(_named, "colors"), ("colors",)),
    "tribe": Filler(partial(_named, "tribes"), ("tribes",)),
    "owner": Filler(_owner, ("owners",)),
    "keyword": Filler(_keyword, ("keywords",), lambda form: form == SOME_KEYWORD),
    "conduit": Filler(_energy_reminder, ("energy reminders",)),
    "equal": Filler(_measure, starts=lambda form: form in ("equal", "that", "the")),
}
