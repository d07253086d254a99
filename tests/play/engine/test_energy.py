from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import card, cards_of, game_of
from tests.play.tables import held, kits_of, step, table_of
from validator.english.costs import parse_cost
from validator.model.scenario import Refused
from validator.play.engine.payment import Offer, pay
from validator.play.engine.standing import ready_energy

GAME = game_of()
CARDS = IMP, CUB, TENDER, PIT, BOLT, SMITH = kits_of(
    cards_of(
        [
            card("Imp", cost="1R"),
            card("Cub", color="green", cost="1 any"),
            card("Tender", color="green", cost="1G + 1", keywords=["conduit"]),
            card("Pit", type="trap", cost="1R + 1"),
            card("Bolt", type="spell", cost="1 any"),
            card(
                "Smith", cost=0, effects=[{"kind": "damage", "amount": 1, "cost": cost} for cost in ("1R", "2")]
            ),
        ],
        GAME,
    ),
    GAME,
)
SOME = st.lists(st.sampled_from(CARDS), max_size=6).map(tuple)
FEW = st.lists(st.sampled_from(CARDS), max_size=2).map(tuple)


ACTIONS = ["energize", "reclaim", "set", "play", "activate", "mine", "theirs"]


def everything(table):
    return Counter(piece.kit for piece in table.pieces())


@given(
    SOME,
    SOME,
    st.lists(st.tuples(st.sampled_from(ACTIONS), st.sampled_from(CARDS), FEW, st.none() | FEW), max_size=30),
)
def test_no_step_makes_or_loses_a_card(hand, energy, steps):
    table = table_of(GAME, hand=(*hand, *CARDS), energy=energy)
    start = everything(table)
    for one in steps:
        try:
            table = step(table, *one)
        except Refused:
            continue
        assert everything(table) == start


def paid(cost, energy, discard=()):
    table = table_of(GAME, energy=energy, hand=discard)
    pay(table, parse_cost(cost, GAME), None, Offer(discard))
    return [coin.piece.kit for coin in table.paid if coin.kind == "source"]


@given(SOME, FEW, st.sampled_from(["0", "1R", "2G", "3", "1G + 2", "2R + 1G + 1", "3G + 2"]))
def test_the_chosen_sources_waste_the_least(energy, discard, text):
    cost = parse_cost(text, GAME)

    def worth(some):
        colors = [one.color for one in some for _ in range(one.energy)] + [one.color for one in discard]
        is_enough = len(colors) >= cost.total and all(colors.count(p.color) >= p.amount for p in cost.pips)
        return len(colors) if is_enough else None

    options = [worth(some) for many in range(len(energy) + 1) for some in combinations(energy, many)]
    if set(options) == {None}:
        with pytest.raises(Refused):
            paid(text, energy, discard)
    else:
        assert worth(paid(text, energy, discard)) == min(set(options) - {None})


@pytest.mark.parametrize("energy", [(IMP, CUB), (CUB, IMP)])
def test_a_tie_spares_the_color_that_the_hand_needs(energy):
    table = step(table_of(GAME, hand=(BOLT, IMP), energy=energy), "play", BOLT)
    assert [one.kit for one in table.zones["energy"] if one.ready] == [IMP]
    assert (held(table, "discards"), held(table, "board")) == ([BOLT], [])


START = table_of(GAME, hand=(IMP, CUB, PIT), energy=[CUB], exhausted=[BOLT], board=(SMITH, CUB))
THEIRS = step(START, "theirs")


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda: step(step(START, "energize", IMP), "energize", CUB), "only once a turn"),
        (lambda: step(START, "energize", BOLT), "Bolt is not in hand"),
        (lambda: step(THEIRS, "energize", IMP), "energize only on their own turn"),
        (lambda: step(THEIRS, "reclaim", CUB), "Reclaim only on their own turn"),
        (lambda: step(THEIRS, "set", PIT), "set a trap only on their own turn"),
        (lambda: step(THEIRS, "play", CUB), "play a card only on their own turn"),
        (lambda: step(START, "reclaim", BOLT), "Bolt is exhausted, so it cannot be reclaimed"),
        (lambda: step(START, "reclaim", IMP), "Imp is not in the Energy Zone"),
        (lambda: step(START, "set", IMP), "only traps are set"),
        (lambda: step(START, "play", PIT), "it is set, then activated"),
        (
            lambda: step(START, "play", IMP),
            r"1R needs 1 red energy, and the payment has 0 \(1 source is exhausted\)",
        ),
        (lambda: step(START, "play", IMP, (IMP,)), "cannot be discarded to pay for itself"),
        (lambda: step(START, "play", IMP, (BOLT,)), "Bolt is not in hand to discard"),
        (lambda: step(START, "play", CUB, pay=(BOLT,)), "Bolt is exhausted, so it cannot pay"),
        (lambda: step(START, "play", CUB, pay=(CUB, CUB)), "Cub is exhausted"),
        (lambda: step(START, "play", CUB, pay=()), "1 any needs 1 energy, and the payment has 0"),
        (lambda: step(START, "activate", PIT), "Pit is not set"),
        (lambda: step(START, "activate", IMP), "Imp is not in play"),
        (lambda: step(START, "activate", CUB), "Cub has no effect with a cost"),
        (lambda: step(START, "activate", SMITH, effect=2), "2 any needs 2 energy"),
        (lambda: step(START, "activate", SMITH, effect=3), "Smith has only 2"),
    ],
)
def test_refusals_give_their_reason(attempt, reason):
    with pytest.raises(Refused, match=reason):
        attempt()


def test_sources_ready_and_the_energize_returns_only_on_the_players_turn():
    table = step(START, "energize", IMP)
    theirs = step(table, "theirs")
    mine = step(theirs, "mine")
    assert [*map(ready_energy, (table, theirs, mine, step(mine, "energize", CUB)))] == [1, 1, 3, 3]


def test_a_second_copy_can_pay_for_the_first():
    table = step(table_of(GAME, hand=(IMP, IMP)), "play", IMP, [IMP])
    assert [held(table, zone) for zone in ("hand", "board", "discards")] == [[], [IMP], [IMP]]


def test_among_equals_one_conduit_is_spent_before_two_sources():
    assert paid("2", (CUB, CUB, TENDER)) == [TENDER]


def test_the_first_effect_with_a_cost_is_the_default():
    assert ready_energy(step(START, "activate", SMITH, [IMP])) == 1
