"""What can fill each blank of a phrase. grammar.yaml lists them."""

from functools import partial
from typing import Literal, NamedTuple, cast

from validator.english.parsing.scan import Filler, Fills, Scan
from validator.english.parsing.targets import Draft, finish, noun_phrases
from validator.english.parsing.tokens import tokens
from validator.english.parsing.values import VALUE_FILLERS, starts_amount
from validator.model.ability import Side, Target, Zone

# Stands for a subject that a clause leaves out.
IMPLIED = Target(())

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
    "sought": _Place(("deck",)),
    "this": _Place(_ANYWHERE, only="this"),
    "second": _Place(_ANYWHERE, players=True, only="one"),
    "dealer": _Place(("board",), may_be_implied=True, only="one"),
    "about": _Place(_ANYWHERE, players=True),
    "group": _Place(_ANYWHERE, only="group"),
}


def _targets(place: _Place, side: str, scan: Scan, start: int) -> Fills:
    fills = []
    for draft, end in scan.fill("noun phrase", start):
        scan.steps_left -= 1
        if not place.zones and "player" not in draft["noun"]:
            continue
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
    if (
        place == _PLACES["held"]
        and "zone" not in draft
        and target.side == "enemy"
        and "creature" in target.nouns
    ):
        return None  # "an enemy Creature" is on the board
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


def _everyone(scan: Scan, start: int) -> Fills:
    return [(player, end) for player, end in scan.fill("someone", start) if player.side == "both"]


_NOUN_PHRASE = ("whole", "before", "nouns")
FILLERS = {
    **{
        name + suffix: Filler(
            partial(_targets, place, suffix[1:]), _NOUN_PHRASE, may_be_empty=place.may_be_implied
        )
        for name, place in _PLACES.items()
        for suffix in ("", ":own", ":enemy")
    },
    "noun phrase": Filler(noun_phrases, _NOUN_PHRASE),
    "everyone": Filler(_everyone, _NOUN_PHRASE),
    "bare": Filler(lambda scan, start: [(IMPLIED, start)], may_be_empty=True),
    "cell": Filler(partial(_cells, False), _NOUN_PHRASE),
    "cells": Filler(partial(_cells, True), _NOUN_PHRASE),
    "token": Filler(tokens, starts=starts_amount),
    **VALUE_FILLERS,
}
