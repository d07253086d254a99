from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import card, cards_of, game_of
from validator.english.costs import parse_cost
from validator.model.scenario import Refused
from validator.play import state as rules
from validator.play.payment import Source, choose_sources

GAME = game_of()
CARDS = IMP, CUB, TENDER, PIT, BOLT, SMITH = cards_of(
    [
        card("Imp", cost="1R"),
        card("Cub", color="green", cost="1 any"),
        card("Tender", color="green", cost="1G + 1", keywords=["conduit"]),
        card("Pit", type="trap", cost="1R + 1"),
        card("Bolt", type="spell", cost="1 any"),
        card("Smith", cost=0, effects=[{"kind": "damage", "amount": 1, "cost": cost} for cost in ("1R", "2")]),
    ],
    GAME,
)
SOME = st.lists(st.sampled_from(CARDS), max_size=6).map(tuple)
FEW = st.lists(st.sampled_from(CARDS), max_size=2).map(tuple)


def sources(*cards):
    return tuple(Source(one, GAME.energy(one)) for one in cards)


def everything(state):
    zones = (
        state.hand,
        state.deck,
        state.traps,
        state.field,
        state.discards,
        [one.card for one in state.sources],
    )
    return Counter(one.id for zone in zones for one in zone)


@given(
    SOME,
    SOME,
    st.lists(st.tuples(st.integers(0, 7), st.sampled_from(CARDS), FEW, st.none() | FEW), max_size=30),
)
def test_no_step_makes_or_loses_a_card(hand, energy, steps):
    state = rules.State(hand=(*hand, *CARDS), sources=sources(*energy), deck=tuple(CARDS))
    start = everything(state)
    for index, one, discard, pay in steps:
        step, *arguments = [
            (rules.energize, one, GAME.energy(one)),
            (rules.reclaim, one),
            (rules.set_trap, one),
            (rules.draw, one),
            (rules.play, one, discard, pay),
            (rules.activate, one, discard, pay),
            (rules.start_turn, True),
            (rules.start_turn, False),
        ][index]
        try:
            state = step(state, *arguments)
        except Refused:
            continue
        assert everything(state) == start


@given(SOME, FEW, st.sampled_from(["0", "1R", "2G", "3", "1G + 2", "2R + 1G + 1", "3G + 2"]))
def test_the_chosen_sources_waste_the_least(energy, discard, text):
    cost, ready = parse_cost(text, GAME), sources(*energy)

    def worth(some):
        paid = [one.card.color for one in some for _ in range(one.energy)] + [one.color for one in discard]
        return (
            len(paid)
            if len(paid) >= cost.total and all(paid.count(p.color) >= p.amount for p in cost.pips)
            else None
        )

    options = [worth(some) for many in range(len(ready) + 1) for some in combinations(ready, many)]
    if set(options) == {None}:
        with pytest.raises(Refused):
            choose_sources(cost, ready, discard, ())
    else:
        chosen = choose_sources(cost, ready, discard, ())
        assert worth([ready[index] for index in set(chosen)]) == min(set(options) - {None})


@pytest.mark.parametrize("energy", [(IMP, CUB), (CUB, IMP)])
def test_a_tie_spares_the_color_that_the_hand_needs(energy):
    state = rules.play(rules.State(hand=(BOLT, IMP), sources=sources(*energy)), BOLT)
    assert [one.card for one in state.sources if one.ready] == [IMP]
    assert (state.discards, state.field) == ((BOLT,), ())


START = rules.State(
    hand=(IMP, CUB, PIT), sources=(*sources(CUB), Source(BOLT, 1, ready=False)), field=(SMITH, CUB)
)
THEIRS = rules.start_turn(START, False)


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (lambda: rules.energize(rules.energize(START, IMP, 1), CUB, 1), "only once a turn"),
        (lambda: rules.energize(START, BOLT, 1), "Bolt is not in hand"),
        (lambda: rules.energize(THEIRS, IMP, 1), "energize only on their own turn"),
        (lambda: rules.reclaim(THEIRS, CUB), "Reclaim only on their own turn"),
        (lambda: rules.set_trap(THEIRS, PIT), "set a trap only on their own turn"),
        (lambda: rules.play(THEIRS, CUB), "play a card only on their own turn"),
        (lambda: rules.reclaim(START, BOLT), "Bolt is exhausted, so it cannot be reclaimed"),
        (lambda: rules.reclaim(START, IMP), "Imp is not in the Energy Zone"),
        (lambda: rules.set_trap(START, IMP), "only traps are set"),
        (lambda: rules.play(START, PIT), "it is set, then activated"),
        (
            lambda: rules.play(START, IMP),
            r"1R needs 1 red energy, and the payment has 0 \(1 source is exhausted\)",
        ),
        (lambda: rules.play(START, IMP, (IMP,)), "cannot be discarded to pay for itself"),
        (lambda: rules.play(START, IMP, (BOLT,)), "Bolt is not in hand to discard"),
        (lambda: rules.play(START, CUB, pay=(BOLT,)), "Bolt is exhausted, so it cannot pay"),
        (lambda: rules.play(START, CUB, pay=(CUB, CUB)), "Cub is exhausted"),
        (lambda: rules.play(START, CUB, pay=()), "1 any needs 1 energy, and the payment has 0"),
        (lambda: rules.activate(START, PIT), "Pit is not set"),
        (lambda: rules.activate(START, IMP), "Imp is not in play"),
        (lambda: rules.activate(START, CUB), "Cub has no effect with a cost"),
        (lambda: rules.activate(START, SMITH, effect=2), "2 any needs 2 energy"),
        (lambda: rules.activate(START, SMITH, effect=3), "Smith has only 2"),
    ],
)
def test_refusals_give_their_reason(step, reason):
    with pytest.raises(Refused, match=reason):
        step()


def test_sources_ready_and_the_energize_returns_only_on_the_players_turn():
    state = rules.energize(START, IMP, 1)
    theirs = rules.start_turn(state, False)
    mine = rules.start_turn(theirs, True)
    assert (state.ready, theirs.ready, mine.ready, rules.energize(mine, CUB, 1).ready) == (1, 1, 3, 3)


def test_a_second_copy_can_pay_for_the_first():
    assert rules.play(rules.State(hand=(IMP, IMP)), IMP, (IMP,)) == rules.State(field=(IMP,), discards=(IMP,))


def test_among_equals_one_conduit_is_spent_before_two_sources():
    assert choose_sources(parse_cost("2", GAME), sources(CUB, CUB, TENDER), (), ()) == [2]


def test_the_first_effect_with_a_cost_is_the_default():
    assert rules.activate(START, SMITH, (IMP,)).ready == 1
