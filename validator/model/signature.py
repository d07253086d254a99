"""A person's word that a card is fine, as it was then."""

from collections.abc import Mapping
from typing import NamedTuple

from validator.model.position import Position

REVIEWS = "reviews.yaml"  # in the project's folder

# As in a card file. It is read only when it is needed, since the game may have changed around it.
Printed = Mapping[str, object]


class Signature(NamedTuple):
    id: str
    rules: tuple[str, ...]
    reason: str
    card: Printed
    words: Mapping[str, object]  # the game's own that its cards use, as a game file has them, and tokens
    loops: tuple[Mapping[str, Printed], ...]  # the cards of each, by id
    position: Position
