"""Reading the blanks that are not targets: amounts, stats, costs and names."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from validator.english.costs import parse_cost
from validator.english.drafts import X
from validator.english.parsing.filters import stat_of
from validator.english.parsing.scan import Filler, Fills, Scan
from validator.english.words import NUMBER_WORDS, SOME_KEYWORD, stems_of
from validator.model.ability import COUNTERS, Amount, Count, EventValue, Formula, Stat, Target
from validator.model.errors import BadValue
from validator.model.game import Game
from validator.model.limits import MAX_STAT
from validator.model.walk import product
from validator.text.names import fold

_DIGITS = re.compile(f"[0-9]{{1,{len(str(MAX_STAT))}}}")
_NOT_COUNTERS = frozenset(stems_of("all another any each every more no that the then those and or may can"))
_LONGEST_NAME = 8
_LONGEST_COST = 24  # words


def _digits(scan: Scan, start: int) -> Fills:
    if "x" in scan.edges[start] and "where" in scan.forms:
        return [(X, scan.edges[start]["x"])]
    return [(int(form), end) for form, end in scan.edges[start].items() if _DIGITS.fullmatch(form)]


def _number(scan: Scan, start: int) -> Fills:
    edges = scan.edges[start]
    for opening, closing in ("()", "{}", "[]"):
        if opening in edges:
            inside = _digits(scan, edges[opening])
            return [(value, scan.edges[end][closing]) for value, end in inside if closing in scan.edges[end]]
    return [(NUMBER_WORDS[form], end) for form, end in edges.items() if form in NUMBER_WORDS] or _digits(
        scan, start
    )


def _amount(scan: Scan, start: int) -> Fills:
    return [(1, scan.edges[start]["a"])] if "a" in scan.edges[start] else scan.fill("number", start)


def starts_amount(form: str) -> bool:
    return form in NUMBER_WORDS or form.isdigit() or form in ("a", "x", "(", "{", "[")


def _signed(scan: Scan, start: int) -> Fills:
    signs = [(sign, scan.edges[start].get(mark)) for mark, sign in (("+", 1), ("-", -1))]
    return [(sign * value, end) for sign, after in signs if after for value, end in _digits(scan, after)]


def stats_at(kind: str, scan: Scan, start: int) -> Iterator[tuple[int, int, int]]:
    """ATK, DEF, and the place after them. `kind` is an entry of `bodies`."""
    for found in scan.phrases("bodies", start):
        if found.entry.name == kind:
            fields = found.fields()
            both: int = fields.get("both", 0)
            yield fields.get("atk", both), fields.get("def", both), found.end


def _stats(kind: str, sign: int, scan: Scan, start: int) -> Fills:
    """A change of ATK and DEF that goes one way."""
    return [
        ((abs(atk), abs(defense)), end)
        for atk, defense, end in stats_at(kind, scan, start)
        if min(atk * sign, defense * sign) >= 0
    ]


def _mixed_stats(scan: Scan, start: int) -> Fills:
    """ "+2/-1": what is added, and what is taken."""
    return [
        (((max(atk, 0), max(defense, 0)), (max(-atk, 0), max(-defense, 0))), end)
        for atk, defense, end in stats_at("change", scan, start)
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
            r"(?<=\{) | (?=\})", "", " ".join(str(NUMBER_WORDS.get(word.lower(), word)) for word in words)
        )
        with suppress(BadValue):
            return [(parse_cost(text.strip("( )"), game), stop)] if text.count("(") == text.count(")") else []
    return []


def _may_be_in_cost(form: str, game: Game) -> bool:
    is_pips = set(form.upper()) <= {color.letter for color in game.colors.values()}
    is_word = form in ("any", "generic", "energy") or form in NUMBER_WORDS or form in game.color_names
    return is_pips or is_word or form.isdigit() or form in "+{}[]()"


def _named(section: str, scan: Scan, start: int) -> Fills:
    return [(found.entry.name, found.end) for found in scan.phrases(section, start)]


def _either(section: str, scan: Scan, start: int) -> Fills:
    """ "Red or Blue", "Beasts and Pirates"."""
    fills = []
    for name, end in _named(section, scan, start):
        after = scan.edges[end].get("or") or (_is_plural(scan, end) and scan.edges[end].get("and"))
        others = _named(section, scan, after) if after else []
        fills += [(" or ".join(sorted({name, other})), last) for other, last in others]
        fills.append((name, end))
    return fills


def _is_plural(scan: Scan, end: int) -> bool:
    """Of a name that "and" and another follow: "Beasts and Pirates", or "Red and Green Creatures"."""
    return scan.ends_in_s(end - 1) or scan.ends_in_s(end + 2)


def _quoted_name(scan: Scan, start: int) -> Fills:
    """A name, or the part of it that a family of cards shares."""
    words = scan.forms[start + 1 : start + _LONGEST_NAME + 2] if '"' in scan.edges[start] else []
    length = words.index('"') if '"' in words else 0
    is_name = length and all(scan.is_capital(start + place) for place in (1, length))
    return [(fold(scan.said(start + 1, start + 1 + length)), start + length + 2)] if is_name else []


def _keyword(scan: Scan, start: int) -> Fills:
    if SOME_KEYWORD in scan.edges[start]:
        return [(SOME_KEYWORD, start + 1)]
    return _named("keywords", scan, start)


def _energy_reminder(scan: Scan, start: int) -> Fills:
    """The keyword whose effect these words spell out."""
    keywords = scan.lexicon.game.keywords
    return [
        (name, found.end)
        for found in scan.phrases("reminders", start)
        for name, keyword in keywords.items()
        if found.fields()["number"] == keyword.energy > 1
    ]


def count_of(cards: Target) -> Count:
    """Cards are counted on the board, unless it is what happened to them that counts."""
    has_history = any(one.attribute == "history" for one in cards.filters)
    return Count(cards._replace(zone="board") if cards.zone == "anywhere" and not has_history else cards)


def _measure(scan: Scan, start: int) -> Fills:
    fills: list[tuple[Amount, int]] = []
    for found in scan.phrases("measures", start):
        fields = found.fields()
        if "cards" in fields:
            fills.append((count_of(fields["cards"]), found.end))
        elif "name" in fields:
            fills.append((counters_on(fields["of"], fields["name"]), found.end))
        else:
            name = "_".join((*fields.get("how", ()), fields["attribute"]))
            fills.append((stat_of(name, fields["of"]), found.end))
    return fills


def _formula(scan: Scan, start: int) -> Fills:
    fills = []
    for found in scan.phrases("formulas", start):
        fields = found.fields()
        amount = product(fields.get("times", 1), fields["amount"])
        for more in filter(None, (fields.get("before"), fields.get("after"))):
            amount = Formula("sum", (amount, more))
        fills.append((amount, found.end))
    return fills


def _counter(scan: Scan, start: int) -> Fills:
    """The name of a counter, which may have none. That of a keyword would be no mere name."""
    if end := scan.edges[start].get("counter"):
        return [("", end)]
    is_name = start < scan.end and is_counter_name(scan.forms[start]) and not scan.fill("keyword", start)
    end = is_name and scan.edges[start + 1].get("counter")
    return [(scan.forms[start], end)] if end else []


def is_counter_name(form: str) -> bool:
    return form.isalpha() and not starts_amount(form) and form not in _NOT_COUNTERS


def counters_on(card: Target, name: str) -> Stat:
    return stat_of(f"{name}_{COUNTERS}".lstrip("_"), card)


def _quantity(scan: Scan, start: int) -> Fills:
    return [*scan.fill("measure", start), *scan.fill("number", start)]


def _equal(scan: Scan, start: int) -> Fills:
    return [(found.fields().get("amount", EventValue()), found.end) for found in scan.phrases("equals", start)]


VALUE_FILLERS = {
    "digits": Filler(_digits, starts=lambda form: form.isdigit() or form == "x"),
    "number": Filler(_number, starts=starts_amount),
    "amount": Filler(_amount, starts=starts_amount),
    "signed": Filler(_signed, starts=lambda form: form in ("+", "-")),
    "plus": Filler(partial(_stats, "change", 1), ("bodies",)),
    "minus": Filler(partial(_stats, "change", -1), ("bodies",)),
    "mixed": Filler(_mixed_stats, ("bodies",)),
    "points": Filler(partial(_stats, "points", 1), ("bodies",)),
    **{name: Filler(partial(_stats, name, 1), ("bodies",)) for name in ("less", "more", "scaled")},
    "cost": Filler(_cost, starts=bool),
    "color": Filler(partial(_either, "colors"), ("colors",)),
    "mechanic": Filler(partial(_named, "mechanics"), ("mechanics",)),
    "tribe": Filler(partial(_either, "tribes"), ("tribes",)),
    "owner": Filler(partial(_named, "owners"), ("owners",)),
    "keyword": Filler(_keyword, ("keywords",), lambda form: form == SOME_KEYWORD),
    "conduit": Filler(_energy_reminder, ("reminders",)),
    "measure": Filler(_measure, ("measures",)),
    "formula": Filler(_formula, ("formulas",)),
    "counter": Filler(_counter, starts=is_counter_name),
    "title": Filler(_quoted_name, starts=lambda form: form == '"'),
    "zero": Filler(
        lambda scan, start: [one for one in _number(scan, start) if not one[0]], starts=starts_amount
    ),
    "quantity": Filler(_quantity, ("measures",), starts_amount),
    "equal": Filler(_equal, ("equals",)),
}
