"""The card that has an ability, as far as the ability's price depends on it."""

from typing import NamedTuple

from validator.model.ability import Ability
from validator.model.card import Card


class Bearer(NamedTuple):
    type: str
    atk: int = 0
    defense: int = 0
    abilities: tuple[Ability, ...] = ()


def bearer_of(card: Card) -> Bearer:
    return Bearer(
        card.plays_as, card.atk or 0, card.defense or 0, card.reading.abilities if card.reading else ()
    )
