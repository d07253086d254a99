"""The laws of price in docs/prices.md. Each is tried on every verb, so a new one is held to them at once."""

import os
from decimal import Decimal
from itertools import pairwise

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.helpers import game_of
from tests.pricing import trees
from tests.pricing.trees import GAME, benefits, conditions, filters, frames, on_cards, pay, price, sizes
from validator.model.ability import (
    OPPONENT,
    YOU,
    Ability,
    Action,
    Choice,
    Compare,
    Count,
    Deed,
    Filter,
    If,
    Limit,
    Logic,
    May,
    Outcome,
    Pays,
    Route,
    Target,
    Trigger,
)
from validator.pricing.abilities import looks_at_cost
from validator.pricing.bearer import Bearer
from validator.verbs import verb

ROUNDING = Decimal("0.1")  # factors are rounded to cents
SPELL = (Ability("spell", ()), Bearer("spell", cost=3, turn=3))
CREATURE = Bearer("creature", 3, 3, cost=3, turn=3)
law = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 1000)) // 100, phases=[Phase.generate])


def assert_rising(frame, *steps):
    prices = [price(frame, step) for step in steps]
    for less, more in pairwise(prices):
        assert less <= more * Decimal("1.01") + ROUNDING, f"{prices} in {frame[0].kind} for {steps[-1]}"


def aimed(action, **fields):
    return action._replace(target=action.target._replace(**fields))


@law
@given(frames, sizes, sizes)
def test_more_never_costs_less(frame, size, more):
    for less, better in zip(benefits(size), benefits(size + more), strict=True):
        assert_rising(frame, less, better)


@law
@given(frames, sizes, sizes, filters)
def test_wider_never_costs_less(frame, size, many, narrowing):
    for action in on_cards(size):
        assert_rising(frame, aimed(action, pick="random"), action, aimed(action, count=many + 1))
        assert_rising(frame, action, aimed(action, pick="all"))
        for one in (action, aimed(action, pick="all")):
            assert_rising(frame, aimed(one, filters=(narrowing,)), one)


@law
@given(frames, sizes)
def test_longer_never_costs_less(frame, size):
    for action in benefits(size):
        if verb(action.kind).duration:
            assert_rising(frame, *(action._replace(duration=length) for length in trees.LENGTHS))


def test_a_rule_costs_more_for_the_rest_of_the_game_than_for_a_turn():
    for action in benefits(2):
        known = verb(action.kind)
        if known.lasts or "by_turn" in known.traits:
            action = action._replace(how=("all_damage",)) if action.kind == "stop" else action
            assert price(SPELL, action._replace(duration=trees.LENGTHS[0])) < price(SPELL, action), action


@law
@given(frames, sizes, conditions, conditions)
def test_fewer_conditions_never_cost_less(frame, size, one, other):
    for action in benefits(size):
        assert_rising(frame, If(Logic("and", (one, other)), (action,)), If(one, (action,)), action)


@law
@given(frames, sizes)
def test_a_choice_never_costs_less_than_none(frame, size):
    for action in benefits(size):
        assert_rising(frame, action, May((action,)), Choice(((action,), (Action("draw", YOU, 1),))))
        assert_rising(frame, May((action,), (pay(size + 1),)), May((action,), (pay(size),)), May((action,)))


@law
@given(frames, sizes, sizes)
def test_no_limit_never_costs_less_than_one(frame, size, times):
    ability, bearer = frame
    for action in benefits(size) if ability.kind != "spell" else ():
        limits = (Limit(1, "game"), Limit(1, "turn"), Limit(times + 1, "turn"), None)
        prices = [price((ability._replace(limit=limit), bearer), action) for limit in limits]
        assert prices == sorted(prices), action


def test_taking_a_card_never_costs_less_than_removing_it():
    for action in on_cards(1):
        if verb(action.kind).moves and action.target.zone == "board":
            removed = aimed(action, side="enemy")
            assert_rising(SPELL, removed, removed._replace(route=Route(owner="own")))
    a_creature = Target(("creature",), "enemy")
    assert_rising(SPELL, Action("destroy", a_creature), Action("flip", a_creature))


@law
@given(sizes)
def test_a_trigger_on_reclaim_costs_what_an_ability_paid_by_reclaim_does(size):
    triggered = (Ability("triggered", (), (trees.ON_RECLAIM,)), CREATURE)
    activated = (Ability("activated", (), payment=(Action("reclaim", trees.A_SOURCE),)), CREATURE)
    for action in benefits(size):
        assert price(triggered, action) == price(activated, action)


@pytest.mark.parametrize("noun", ["card", "creature", "spell"])
def test_a_trigger_that_undoes_each_play_costs_what_a_lock_does(noun):
    cards = Target((noun,), "enemy")
    undoing = (Ability("triggered", (), (Trigger("you_play", cards, OPPONENT),)), CREATURE)
    lock = Action("forbid", OPPONENT, other=cards._replace(pick="all", zone="anywhere"), how=("play",))
    cancel = Action("cancel", cards._replace(binding="subject"))
    assert price(undoing, cancel) == price((Ability("static", ()), CREATURE), lock) > 0


@law
@given(frames, sizes, sizes)
def test_a_part_never_costs_more_than_the_whole(frame, size, many):
    for action in on_cards(size):
        whole = aimed(action, pick="all")
        assert_rising(frame, aimed(action, pick="any_number"), whole)
        assert_rising(frame, aimed(action, pick="up_to", count=many), whole)
        seen = action.target._replace(count=many, binding="subject")
        among = aimed(action, pick="any_number", filters=(Filter("among", "is", seen),))
        assert_rising(frame, among, action._replace(target=seen))


@law
@given(sizes, sizes)
def test_an_unless_earns_no_more_than_the_payment_leaves(size, energy):
    unless = Logic("unless", (Pays(OPPONENT, (pay(energy),)),))
    for action in benefits(size):
        least = min(price(SPELL, action), 2 * energy)
        assert price(SPELL, If(unless, (action,))) >= least - price(SPELL, action) / 100 - ROUNDING, action


@law
@given(sizes)
def test_a_condition_that_is_met_for_nothing_earns_nothing(size):
    def done(event):
        deed = Filter("history", "is", Deed(event, YOU, "turn"))
        return Compare(Count(Target(("card",), "both", "all", zone="anywhere", filters=(deed,))), "at_least", 1)

    free = (
        done("discarded"),
        done("reclaimed"),
        Outcome("declined"),
        Compare(Count(trees.IN_HAND), "at_most", 0),
    )
    for action in benefits(size):
        assert {price(SPELL, If(condition, (action,))) for condition in free} == {price(SPELL, action)}


@law
@given(sizes, st.integers(1, 3))
def test_a_discard_that_is_paid_earns_the_energy_that_it_is_worth(size, many):
    discard = Action("discard", YOU, many)
    for action in benefits(size):
        assert price(SPELL, discard._replace(how=("as_cost",)), action) == price(SPELL, action) - 2 * many
        assert price(SPELL, discard, action) > price(SPELL, action) - 2 * many


@pytest.mark.parametrize("ability", trees.LASTING)
def test_all_that_keeps_working_counts_from_one_lifetime(ability):
    longer = game_of(f"keywords: {{flying: {{points: 1}}}}\nassume: {{lifetime: {2 * GAME.assume.lifetime}}}")
    for action in benefits(3):
        if not ("by_turn" in verb(action.kind).traits or verb(action.kind).displaces):
            now, then = (price((ability, CREATURE), action, game=game) for game in (GAME, longer))
            assert then == pytest.approx(2 * now, abs=ROUNDING), action
    lock = (Ability("static", ()), CREATURE), Action("lockout", OPPONENT)
    assert price(*lock, game=longer) == 2 * price(*lock)


@law
@given(frames, sizes, filters)
def test_a_price_that_is_shared_between_cards_is_the_same_for_each(frame, size, narrowing):
    ability, bearer = frame
    other = bearer._replace(cost=bearer.cost + 3, turn=bearer.turn + 3, colors=frozenset(["blue"]))
    wide = [aimed(one, pick="all", side="own", filters=(narrowing,)) for one in on_cards(size)]
    for action in (*benefits(size), *wide):
        if not looks_at_cost(ability._replace(steps=(action,))):
            assert price(frame, action) == price((ability, other), action), action
