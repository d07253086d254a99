"""How often a player can do a thing, held to what the engine allows."""

import contextlib

import pytest

from tests.helpers import game_of
from validator.model.scenario import Refused
from validator.play.engine.kits import BLANK
from validator.play.engine.payment import Offer
from validator.play.engine.steps import Move, take
from validator.play.engine.table import House, Table
from validator.pricing.assumptions.rates import most_deeds

GAME = game_of("")
MOVES = {
    "reclaims": Move("reclaim"),
    "discards": Move("spend", offer=Offer((BLANK,), ())),
    "exhausts": Move("spend", offer=Offer((), (BLANK,))),
    "energizes": Move("energize"),
}


def most(deed, hand, sources, turns):
    """By trying every order of steps."""
    known = {}

    def best(table, left):
        if (key := (table.likeness, left)) not in known:
            options = [best(take(take(table, Move("mine")), Move("draw")), left - 1)] if left > 1 else [0]
            for name, move in MOVES.items():
                with contextlib.suppress(Refused):
                    options.append((name == deed) + best(take(table, move), left))
            known[key] = max(options)
        return known[key]

    table = Table(House(GAME))
    for zone in ["hand"] * (hand + 1) + ["energy"] * sources:  # with the first turn's draw
        table.add(BLANK, zone)
    return best(table, turns)


@pytest.mark.parametrize(("hand", "sources", "turns"), [(1, 4, 2), (0, 2, 3), (2, 3, 1)])
def test_the_most_that_a_player_can_do(hand, sources, turns):
    assumed = most_deeds(hand, sources, turns, 1)
    assert assumed.reclaims == most("reclaims", hand, sources, turns)
    # One card a turn is what the others pay for.
    assert assumed.discards == max(most("discards", hand, sources, turns) - turns, turns)
    # Sources that are added on the way are left out, since a usual turn is the mean of all turns.
    assert assumed.exhausts == most("exhausts", hand, sources, turns) - sum(range(turns))
