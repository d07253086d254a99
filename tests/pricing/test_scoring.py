from decimal import Context, Decimal, localcontext

import pytest

import validator
from benchmarks.convert import POOLS
from tests.helpers import card, cards_of, check, game_of, rules
from validator.pricing.scoring import score_card

GAME = """
budget: {base: 0.5, generic: 1.9, pip: 2.3, curve: 0.1, atk: 1.2, def: 0.8, lopsided: -0.3, block: 0.7,
         activation: 0.5, by_type: {trap: {base: 2, pip: 3}}}
synergy: {atk: 2, def: 3, neighbors: 1.25}
keywords: {flying: {points: 0.4, per_atk: 0.25, per_def: 0.1}, slow: {points: -1.5}}
effects: {heal: {points: 1, per_amount: 0.5}, stun: {points: 2}, bleed: {per_amount: -1}}
rarities: {rare: 0.6}
"""


def effect(kind, **fields):
    return {"type": "spell", "effects": [{"kind": kind, **fields}]}


@pytest.mark.parametrize(
    ("fields", "budget", "spent"),
    [
        ({}, "5.1", "4.9"),  # 0.5 + 1.9 + 2.3 + 0.1 × 4;  3.6 + 1.6 - 0.3
        ({"cost": "2R + 3", "rarity": "Rare", "atk": 1, "d": 4}, "13.9", "3.5"),
        ({"cost": 0, "keywords": ["flying", "slow"]}, "0.5", "6.05"),  # 4.9 + 1.35 - 0.4 × 0.5
        ({"type": "trap"}, "7.3", "0"),
        ({"type": "block", "d": 2}, "5.1", "8.3"),  # 1.6 + 0.7 + 1.25 × (2.4 + 2.4), and not lopsided
        ({"type": "block"}, "5.1", "6.7"),
        (effect("heal", amount=3), "5.1", "2.5"),
        (effect("heal", amount=0), "5.1", "1"),
        (effect("stun"), "5.1", "2"),
        (effect("stun", amount=1), "5.1", "2"),
        (effect("draw", amount=1), "5.1", "3"),
        (effect("draw", amount=3), "5.1", "9"),
        (effect("bleed", amount=2), "5.1", "-2"),
        (effect("custom", points=-0.25, text="Hurts."), "5.1", "-0.25"),
        (effect("stun", cost="1R + 2"), "5.1", "0.8"),  # 2 / (1 + 1.5)
        (effect("stun", cost=9), "5.1", "0.36"),  # 2 × 0.18
        (effect("bleed", amount=2, cost=0), "5.1", "2"),  # nobody has to use it, so it must be of use
        # 4.9 + 2 × 0.6 / (1 + 1) × 2
        ({"effects": [{"kind": "heal", "amount": 2, "when": "each_turn", "cost": 2}]}, "5.1", "6.1"),
    ],
)
def test_every_term(fields, budget, spent):
    scored = check(card(**fields), GAME).cards[0]
    assert (scored.budget, scored.spent) == (Decimal(budget), Decimal(spent))
    assert scored.delta == Decimal(spent) - Decimal(budget)


def test_the_working_is_shown_line_by_line():
    game = game_of(GAME)
    effects = [{"kind": "heal", "amount": 2, "when": "death", "cost": 4}, {"kind": "stun"}]
    creature, block = cards_of(
        [card(keywords=["flying", "slow"], effects=effects, rarity="rare"), card(type="block")], game
    )
    score = score_card(creature, game)
    assert [(term.label, term.working) for term in score.budget_terms + score.spent_terms] == [
        ("base", ""),
        ("1 pip", "1 × 2.3"),
        ("1 any", "1 × 1.9"),
        ("curve", "4 × 0.1"),
        ("rare", ""),
        ("ATK", "3 × 1.2"),
        ("DEF", "2 × 0.8"),
        ("lopsided", "1 × -0.3"),
        ("flying", "0.4 + 3 ATK × 0.25 + 2 DEF × 0.1"),
        ("slow", ""),
        (
            "heal",
            "2 for amount 2, × 0.6 for coming with a Creature, × 0.33 for its cost,"
            " × 0.6 for how often it happens",
        ),
        ("stun", "2, × 0.6 for coming with a Creature"),
    ]
    assert [(term.label, term.working) for term in score_card(block, game).spent_terms] == [
        ("block", ""),
        ("synergy", "1.25 neighbors × 4.8"),
    ]


def test_a_price_for_one_stat_shows_its_working():
    game = game_of("keywords: {swift: {per_atk: 0.5}}")
    assert (
        score_card(cards_of([card(keywords=["swift"])], game)[0], game).spent_terms[-1].working == "3 ATK × 0.5"
    )


def test_cards_that_are_nearly_alike_do_not_share_a_score():
    cards = [
        card(f"{n}", keywords=["flying"], **fields)
        for n, fields in enumerate([{}, {"atk": 2}, {"rarity": "rare"}])
    ]
    assert [str(scored.delta) for scored in check(cards, GAME).cards] == ["1.15", "0.00", "0.55"]


def test_arithmetic_is_exact_whatever_the_callers_context():
    game = "budget: {base: 0.3, atk: 0.1, def: 0.2, over: 0, under: 0}"
    assert rules(check(card(cost=0, atk=1, d=1), game)) == []
    with localcontext(Context(prec=2)):
        assert rules(check(card(cost=0, atk=1, d=1), game, overrides=["budget.atk=0.1000001"])) == [
            "overstatted"
        ]


@pytest.mark.parametrize(("name", "size"), [("magic", 845), ("locm", 116)])
def test_real_pools_agree_with_a_calculation_from_their_csv(data, tmp_path, name, size):
    expected = POOLS[name](data, tmp_path)
    assert len(expected) == size
    assert {one.name: (one.budget, one.spent) for one in validator.check(tmp_path).cards} == expected
