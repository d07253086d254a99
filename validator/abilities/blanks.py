"""What can fill each blank of a phrase. grammar.yaml lists them."""

import re
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple, cast

from validator.abilities.english import kind_of
from validator.abilities.scan import Filler, Fills, Found, Scan
from validator.abilities.targets import Draft, finish, noun_phrases
from validator.abilities.tokens import tokens
from validator.costs import parse_cost
from validator.model.ability import Modifier, Side, Target, Zone
from validator.model.errors import BadValue
from validator.model.game import Game
from validator.model.limits import MAX_STAT

# Stands for a subject that a clause leaves out.
IMPLIED = Target(())
# Stands in a text for an unknown word, to see whether a keyword would fit there.
SOME_KEYWORD = "\ue000"

_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve"
    " thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)
_NUMBERS = {word: value for value, word in enumerate(_NUMBER_WORDS.split())}
_DIGITS = re.compile(f"[0-9]{{1,{len(str(MAX_STAT))}}}")
_LONGEST_COST = 24  # words
_ANYWHERE: tuple[Zone, ...] = ("board", "hand", "deck", "discards", "energy")


class _Place(NamedTuple):
    """Which targets a blank takes."""

    zones: tuple[Zone, ...] = ()  # of cards; the first is assumed
    players: bool = False
    zone_is_said: bool = False
    or_reference: bool = False  # "it" and "this" need not say their zone
    may_be_implied: bool = False
    only: Literal["", "one", "this", "group"] = ""


_PLACES = {
    "target": _Place(_ANYWHERE, players=True),
    "card": _Place(_ANYWHERE),
    "victim": _Place(("board",), players=True),
    "sufferer": _Place(("board",), players=True, may_be_implied=True),
    "piece": _Place(("board",)),
    "doer": _Place(_ANYWHERE),
    "standing": _Place(("board", "energy")),
    "actor": _Place(("board", "hand", "energy"), may_be_implied=True),
    "player": _Place(players=True, may_be_implied=True),
    "someone": _Place(players=True),
    "source": _Place(("energy",), zone_is_said=True),
    "banked": _Place(("energy",)),
    "held": _Place(("hand",)),
    "priced": _Place(("hand",), may_be_implied=True),
    "discarded": _Place(("discards",), zone_is_said=True),
    "in_hand": _Place(("hand",), zone_is_said=True, or_reference=True),
    "gone": _Place(("discards",), zone_is_said=True, or_reference=True),
    "stacked": _Place(("deck",), zone_is_said=True),
    "this": _Place(_ANYWHERE, only="this"),
    "second": _Place(_ANYWHERE, players=True, only="one"),
    "dealer": _Place(("board",), may_be_implied=True, only="one"),
    "about": _Place(_ANYWHERE, players=True),
    "group": _Place(_ANYWHERE, only="group"),
}


def _targets(place: _Place, side: str, scan: Scan, start: int) -> Fills:
    fills = []
    for draft, end in scan.fill("noun phrase", start):
        if (target := _fitted(draft, place)) is None:
            continue
        if side and (target.side in ("any", "both") or target.pick in ("it", "this")):
            target = target._replace(side=cast(Side, side))
        if not side or target.side == side:
            fills.append((target, end))
    return [*fills, (IMPLIED, start)] if place.may_be_implied else fills


def _fitted(draft: Draft, place: _Place) -> Target | None:
    if place.only == "group" and "count" not in draft and draft.get("pick") not in ("this", "it"):
        draft = draft | {"pick": "all"}
    target = finish(draft, place.zones[0] if place.zones else "board")
    if target is None or ("cell" in target.nouns and place.only != "group"):
        return None
    if place.players and not place.zones and "thing" in target.nouns and "player" in target.nouns:
        return Target(("player",), pick="it")
    if target.is_player:
        return target if place.players else None
    is_excused = place.or_reference and target.pick in ("this", "it")
    if target.zone not in place.zones or (place.zone_is_said and "zone" not in draft and not is_excused):
        return None
    if target.pick == "plural":
        target = target._replace(pick="all")
    fits = {
        "": True,
        "this": target.pick == "this",
        "one": target.count == 1 and target.pick not in ("all", "any_number"),
        "group": target.pick == "all",
    }
    return target if fits[place.only] else None


def _cells(each: bool, scan: Scan, start: int) -> Fills:
    """Where something is put. Only "each cell" changes how much is put there."""
    drafts = [(draft, end) for draft, end in scan.fill("noun phrase", start) if draft["noun"] == ("cell",)]
    return [(finish(draft, "board"), end) for draft, end in drafts if (draft.get("pick") == "all") == each]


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


def _signed(scan: Scan, start: int) -> Fills:
    signs = [(sign, scan.edges[start].get(mark)) for mark, sign in (("+", 1), ("-", -1))]
    return [(sign * value, end) for sign, after in signs if after for value, end in _digits(scan, after)]


def _stats(kind: str, sign: int, scan: Scan, start: int) -> Fills:
    """A change of ATK and DEF that goes one way."""
    fills = []
    for found in scan.phrases("bodies", start):
        if not found.entry.name.startswith(kind):
            continue
        values = [value for _, value in found.values]
        changes = dict(zip(found.entry.name.split()[1:], values * 2, strict=False))
        atk, defense = changes.get("atk", 0), changes.get("def", 0)
        if min(atk * sign, defense * sign) >= 0:
            fills.append(((abs(atk), abs(defense)), found.end))
    return fills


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
    if scan.edges[start].keys().isdisjoint(("equal", "that", "the")):
        return []
    measures = [
        found
        for found in scan.phrases("modifiers", start)
        if kind_of("modifiers", found.entry.name) == "scaling"
    ]
    return [(modifier_of(found, scan, start), found.end) for found in measures]


def modifier_of(found: Found, scan: Scan, start: int) -> Modifier:
    subjects = [value for _, value in found.values if isinstance(value, Target) and value != IMPLIED]
    cards = [subject for subject in subjects if not subject.is_player]
    return Modifier(found.entry.name, scan.said(start, found.end), next(iter(cards + subjects), None))


FILLERS: dict[str, Filler] = {
    **{
        name + suffix: partial(_targets, place, suffix[1:])
        for name, place in _PLACES.items()
        for suffix in ("", ":own", ":enemy")
    },
    "noun phrase": noun_phrases,
    "everyone": lambda scan, start: [fill for fill in scan.fill("someone", start) if fill[0].side == "both"],
    "bare": lambda scan, start: [(IMPLIED, start)],
    "cell": partial(_cells, False),
    "cells": partial(_cells, True),
    "digits": _digits,
    "number": _number,
    "amount": _amount,
    "least": lambda scan, start: [fill for fill in scan.fill("number", start) if fill[0]],
    "signed": _signed,
    "plus": partial(_stats, "change", 1),
    "minus": partial(_stats, "change", -1),
    "points": partial(_stats, "points", 1),
    "cost": _cost,
    "color": partial(_named, "colors"),
    "tribe": partial(_named, "tribes"),
    "owner": lambda scan, start: [
        (side.removeprefix("none"), end) for side, end in _named("owners", scan, start)
    ],
    "keyword": _keyword,
    "conduit": _energy_reminder,
    "token": tokens,
    "equal": _measure,
}
