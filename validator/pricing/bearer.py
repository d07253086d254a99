"""The card that has an ability, as far as the ability's price depends on it."""

from decimal import Decimal
from typing import NamedTuple

from validator.model.ability import Ability
from validator.model.card import Card


class Bearer(NamedTuple):
    type: str
    atk: int = 0
    defense: int = 0
    abilities: tuple[Ability, ...] = ()
    cost: int = 0  # in all
    turn: int = 1  # the first on which its abilities usually work
    colors: frozenset[str] = frozenset()  # its own, and those of its pips
    has_own_type: bool = False  # so it may stay in play, whatever it is treated as
    worth: Decimal = Decimal(0)  # what it is worth once it is in play


def bearer_of(card: Card) -> Bearer:
    colors = frozenset((card.color, *(pips.color for pips in card.cost.pips)))
    cost = card.cost.total
    return Bearer(
        card.plays_as,
        card.atk or 0,
        card.defense or 0,
        card.abilities,
        cost,
        max(cost, 1),
        colors,
        bool(card.own_type),
    )
