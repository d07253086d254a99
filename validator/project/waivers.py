"""A project's waivers, on cards and in decks."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from validator.model.card import Waiver
from validator.project.projects import Loaded


class HeldWaiver(NamedTuple):
    id: str  # of the card
    deck: str | None
    rule: str
    reason: str
    up_to: Decimal | None


def held_waivers(loaded: Loaded) -> list[HeldWaiver]:
    project, focus = loaded
    held: list[tuple[str | None, Waiver]] = [
        (None, waiver) for card in project.cards for waiver in card.waivers
    ]
    held += [(deck.label, waiver) for deck in project.decks for waiver in deck.waivers]
    return [
        HeldWaiver(waiver.card, deck, waiver.rule, waiver.reason, waiver.up_to)
        for deck, waiver in held
        if focus.covers(waiver.position.file)
    ]


def new_waivers(before: Loaded, after: Loaded, new_ids: Mapping[str, str]) -> list[HeldWaiver]:
    """Those that are new, or whose reason or limit changed."""
    known = {old._replace(id=new_ids.get(old.id, old.id)) for old in held_waivers(before)}
    return [waiver for waiver in held_waivers(after) if waiver not in known]
