"""How early each cost can be paid, and what hand payment and Conduits do to that."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import groupby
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
        return f"turn {self.turn} ({percent(self.chance)})" if self.chance < 1 else f"turn {self.turn}"


class FirstTurns(NamedTuple):
    """Each is None if no turn will do. The last two are also if the project has no Conduit."""

    cost: str
    no_discard: Earliest | None
    whole_hand: Earliest | None
    no_discard_with_conduits: Earliest | None
    whole_hand_with_conduits: Earliest | None
    total: int


def by_total(rows: list[FirstTurns]) -> list[dict[str, object]]:
    """In a deck of its own color, pips hardly delay a cost. So a table has the earliest of each total."""
    table: list[dict[str, object]] = []
    ways = [way for way in FirstTurns._fields[1:-1] if any(getattr(row, way) for row in rows)]
    for total, same in groupby(rows, key=lambda row: row.total):
        costs = list(same)
        turns = {way: [getattr(row, way) for row in costs if getattr(row, way)] for way in ways}
        earliest = {
            way: min(some, key=lambda one: (one.turn, -one.chance), default="never")
            for way, some in turns.items()
        }
        table.append({"total cost": total, **earliest})
    return table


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
        rows.append(FirstTurns._make((str(cost), *earliest, cost.total)))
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
