"""What can fill each blank of a phrase."""

from functools import partial
from typing import cast

from validator.english.drafts import DEFINITE, IT, NAMED, PLURAL, UNSAID_SIDE
from validator.english.parsing.clauses import payments
from validator.english.parsing.places import PLACES, Place
from validator.english.parsing.scan import Filler, Fills, Scan
from validator.english.parsing.subjects import Implied
from validator.english.parsing.targets import Draft, finish, noun_phrases, qualities
from validator.english.parsing.tokens import quotes, tokens, uncounted_tokens
from validator.english.parsing.values import VALUE_FILLERS, starts_amount
from validator.model.ability import Side, Target


def _targets(name: str, side: str, scan: Scan, start: int) -> Fills:
    place, fills = PLACES[name], []
    for draft, end in scan.fill("noun phrase", start):
        scan.steps_left -= 1
        if not place.zones and "player" not in draft["noun"]:
            continue
        if (target := _fitted(draft, place)) is None:
            continue
        if side and (target.side in ("any", "both") or target.pick in (IT, "this")):
            target = target if target.is_this else target._replace(side=cast(Side, side))
        if not side or target.side == side:
            fills.append((target, end))
            if place.may_be_implied or name == "someone":
                fills += [(target, adverb.end) for adverb in scan.phrases("adverbs", end)]
    return [*fills, (Implied(name), start)] if place.may_be_implied else fills


def _fitted(draft: Draft, place: Place) -> Target | None:
    if not place.zones and draft["noun"] == NAMED["them"].nouns:
        return NAMED["they"]
    if place.only == "group" and "count" not in draft and draft.get("pick") not in ("this", IT):
        draft = draft | {"pick": "all"}
    if place.only == "itself" and draft.keys() - {"pick", "noun", "role"}:
        return None  # it is noise, so it may not say anything more
    if place.zone_is_said and "zone" not in draft:
        return None
    is_set = place.zones == PLACES["priced"].zones and draft["noun"] == (
        "trap",
    )  # a trap is paid for where it lies
    target = finish(draft, place.zones[0] if place.zones and not is_set else "board", place.belongs)
    if target is None:
        return None
    if place.only in ("group", "counted"):
        target = target._replace(binding="") if target.binding == DEFINITE else target
    elif "zone" not in draft and target.pick != IT:
        target = target._replace(zone=target.zone_by_history or target.zone)
    if (
        place == PLACES["held"]
        and "zone" not in draft
        and target.side == "enemy"
        and "creature" in target.nouns
    ):
        return None  # "an enemy Creature" is on the board
    if target.pick == PLURAL and place.only != "counted":
        target = target._replace(pick="all")
    if place.only == "group" and target.pick == IT and target.is_several:
        return target
    return target if place.takes(target) else None


def _moved(scan: Scan, start: int) -> Fills:
    """A bare number is that many of the cards in view, as in "put one into your hand"."""
    few = Target(("card",), UNSAID_SIDE, zone="anywhere", binding="among")
    numbers = [(few._replace(count=count), end) for count, end in scan.fill("number", start) if count]
    return [*_targets("moved", "", scan, start), *numbers]


def _several(scan: Scan, start: int) -> Fills:
    """ "Two or more Blocks"."""
    fills = []
    for count, place in scan.fill("number", start):
        if count and (more := scan.edges[place].get("or")) and (after := scan.edges[more].get("more")):
            cards = [(cards, end) for cards, end in scan.fill("card", after) if cards.pick == "all"]
            side = {"both": "any"}
            fills += [
                (one._replace(pick="chosen", count=count, side=side.get(one.side, one.side)), end)
                for one, end in cards
            ]
    return fills


def _kinds(scan: Scan, start: int) -> Fills:
    """What a card can be, as in "if it is a friendly Beast"."""
    return [(one, end) for one, end in scan.fill("counted", start) if one.pick in ("chosen", PLURAL)]


def _cells(each: bool, scan: Scan, start: int) -> Fills:
    """Where something is put. Only "each cell" changes how much is put there."""
    drafts = [(draft, end) for draft, end in scan.fill("noun phrase", start) if draft["noun"] == ("cell",)]
    cells = [(finish(draft, "board"), end) for draft, end in drafts if (draft.get("pick") == "all") == each]
    return [
        (one._replace(pick="chosen", side="any") if one.pick == PLURAL else one, end)
        for one, end in cells
        if one
    ]


def _everyone(scan: Scan, start: int) -> Fills:
    return [(player, end) for player, end in scan.fill("someone", start) if player.side == "both"]


_NOUN_PHRASE = ("whole", "before", "nouns")
FILLERS = {
    **{
        name + suffix: Filler(
            partial(_targets, name, suffix[1:]), _NOUN_PHRASE, may_be_empty=place.may_be_implied
        )
        for name, place in PLACES.items()
        for suffix in ("", "/own", "/enemy")
    },
    "noun phrase": Filler(noun_phrases, _NOUN_PHRASE),
    "moved": Filler(_moved, _NOUN_PHRASE),
    "several": Filler(_several, starts=starts_amount),
    "kind": Filler(_kinds, _NOUN_PHRASE),
    "quality": Filler(qualities, ("before", "after")),
    "everyone": Filler(_everyone, _NOUN_PHRASE),
    "bare": Filler(lambda scan, start: [(Implied("bare"), start)], may_be_empty=True),
    "cell": Filler(partial(_cells, False), _NOUN_PHRASE),
    "cells": Filler(partial(_cells, True), _NOUN_PHRASE),
    "token": Filler(tokens, starts=starts_amount),
    "tokens": Filler(uncounted_tokens, starts=bool),
    "quote": Filler(quotes, starts=lambda form: form == '"'),
    "payment": Filler(payments, starts=str.isalpha),
    **VALUE_FILLERS,
}
