"""One entry of a card's list of effects."""

from decimal import Decimal
from typing import NamedTuple

from validator.model.cost import Cost


class Effect(NamedTuple):
    kind: str
    amount: int | None = None
    when: str | None = None
    cost: Cost | None = None
    points: Decimal | None = None
    text: str | None = None
    words: str | None = None  # of the card's text, if it was read from there
