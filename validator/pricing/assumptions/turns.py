"""What the turns of a game look like, from the energy rules and the deck's settings."""

from functools import cache
from typing import NamedTuple

from validator.model.game import DeckRules


class Turn(NamedTuple):
    """A plain player at the end of a turn. They play a card if a source is ready, and energize another."""

    number: int
    seen: int  # every card that they have drawn
    hand: int
    sources: int
    played: int


@cache
def turns_of(deck: DeckRules) -> tuple[Turn, ...]:
    turns = []
    sources = played = 0
    for number in range(1, deck.last_turn + 1):
        seen = min(deck.size, deck.opening_hand + deck.draws * (number - 1))
        played += sources > 0 and seen > sources + played
        sources += seen > sources + played
        turns.append(Turn(number, seen, seen - sources - played, sources, played))
    return tuple(turns)
