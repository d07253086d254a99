"""How early each cost can be paid, and what hand payment and Conduits do to that."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from validator.model.card import Card
from validator.model.deck import Kind, Mix
from validator.model.game import Game
from validator.play.odds.chance import TooManyCases
from validator.play.odds.mixes import home_mix
from validator.play.odds.playability import WHOLE_HAND, Payer
from validator.text.wording import percent


class Earliest(NamedTuple):
    turn: int
    chance: Fraction

    def __str__(self) -> str:
        return f"turn {self.turn} ({percent(self.chance)})"


class FirstTurns(NamedTuple):
    """Each is None if no turn will do. The last two are also if the project has no Conduit."""

    cost: str
    no_discard: Earliest | None
    whole_hand: Earliest | None
    no_discard_with_conduits: Earliest | None
    whole_hand_with_conduits: Earliest | None


def first_turns(cards: list[Card], pool: list[Card], game: Game) -> list[FirstTurns]:
    """In a deck of the cost's own colors, and in one with the pool's Conduits for up to half of it."""
    conduits = _conduits(pool, game)
    rows = []
    for cost in sorted({card.cost for card in cards}, key=lambda cost: (cost.total, cost.pip_count, str(cost))):
        payer = Payer.bare(cost)
        mix = home_mix(payer.color, cost, game)
        mixes = (mix, _with(conduits, mix) if conduits else None)
        earliest = [
            one and _earliest(payer, one, game, discards) for one in mixes for discards in (0, WHOLE_HAND)
        ]
        rows.append(FirstTurns(str(cost), *earliest))
    return rows


def _conduits(pool: list[Card], game: Game) -> list[Kind]:
    room = game.deck.size // 2
    kinds = []
    for (color, energy), cards in Counter((card.color, game.energy(card)) for card in pool).most_common():
        if energy > 1 and (copies := min(cards * game.deck.max_copies, room)):
            kinds.append(Kind(color, energy, copies))
            room -= copies
    return kinds


def _with(conduits: list[Kind], mix: Mix) -> Mix:
    """The Conduits take the place of the deck's most common cards, one at a time."""
    kinds = list(mix.kinds)
    for _ in range(sum(kind.copies for kind in conduits)):
        index = kinds.index(max(kinds, key=lambda kind: kind.copies))
        kinds[index] = kinds[index]._replace(copies=kinds[index].copies - 1)
    return mix._replace(kinds=(*kinds, *conduits))


def _earliest(payer: Payer, mix: Mix, game: Game, discards: int) -> Earliest | None:
    with suppress(TooManyCases):
        if turn := payer.first_turn(mix, game, discards):
            return Earliest(turn, payer.chance(mix, game, turn, discards))
    return None
