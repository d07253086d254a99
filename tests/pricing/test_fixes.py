from fractions import Fraction
from itertools import product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.helpers import card, check, only, rules
from validator.model.fix import CostFix, StatsFix


def apply(fix, own):
    if isinstance(fix, CostFix):
        return own | {"cost": str(fix.cost)}
    return own | {key: value for key, value in (("atk", fix.atk), ("def", fix.defense)) if value is not None}


@given(
    atk=st.integers(0, 12),
    defense=st.integers(0, 12),
    pips=st.integers(0, 3),
    generic=st.integers(0, 5),
    weights=st.tuples(*[st.sampled_from(["0.5", "1", "1.3", "2"])] * 2, st.sampled_from(["0", "-0.4", "0.3"])),
    per_atk=st.sampled_from(["0", "0.5"]),
    limits=st.sampled_from([(1, 2), (0, 1), (0, 0)]),
)
def test_hints_clear_the_card_and_nothing_smaller_does(atk, defense, pips, generic, weights, per_atk, limits):
    game = "budget: {{atk: {}, def: {}, lopsided: {}, over: {}, under: {}}}\n".format(*weights, *limits)
    game += f"keywords: {{swift: {{points: 0.5, per_atk: {per_atk}}}}}"
    own = card(cost=f"{pips}R + {generic}", atk=atk, d=defense, keywords=["swift"])
    for_atk, for_def, lopsided = map(Fraction, weights)

    def delta(a, d, p=pips, g=generic):
        return (
            (for_atk + Fraction(per_atk)) * a
            + for_def * d
            + lopsided * abs(a - d)
            - Fraction(1, 2)
            - Fraction(5, 2) * p
            - 2 * g
        )

    def clear(*change):
        return -limits[1] <= delta(*change) <= limits[0]

    assume(not clear(atk, defense))
    over = delta(atk, defense) > 0
    stats = product(range(atk + 1), range(defense + 1)) if over else product(range(atk, 60), range(defense, 60))
    costs = product([pips], range(generic, 11 - pips)) if over else product(range(pips + 1), range(generic + 1))
    stat_steps = [
        abs(a - atk) + abs(d - defense)
        for a, d in stats
        if clear(a, d) and (a or not atk) and (d or not defense)
    ]
    cost_steps = [abs(p + g - pips - generic) for p, g in costs if clear(atk, defense, p, g) and p + g]
    fixed = [apply(fix, own) for fix in only(check(own, game)).fixes]
    reports = [check(one, game) for one in fixed]
    assert [rules(report) for report in reports] == [[]] * len(fixed)
    steps = [abs(one["atk"] - atk) + abs(one["def"] - defense) for one in fixed if one["cost"] == own["cost"]]
    assert steps == sorted(stat_steps)[:1] or (steps and steps[0] > 45)
    new_costs = [
        report.cards[0].card.cost
        for report, one in zip(reports, fixed, strict=True)
        if one["cost"] != own["cost"]
    ]
    assert [abs(cost.total - pips - generic) for cost in new_costs] == sorted(cost_steps)[:1]
    assert all(cost.pip_count <= pips for cost in new_costs)


def damage(*amounts):
    return [{"kind": "damage", "amount": amount} for amount in amounts]


@pytest.mark.parametrize(
    ("fields", "hint"),
    [
        ({"atk": 2, "d": 6}, "lower DEF to 4, or raise the cost to 1R + 2 any"),
        ({"cost": 1, "atk": 6, "d": 6}, "lower ATK to 2 and DEF to 2, or raise the cost to 5 any"),
        ({"type": "block", "cost": 2, "d": 6}, "lower DEF to 4, or raise the cost to 3 any"),
        ({"type": "block", "cost": 3}, "raise DEF to 4, or lower the cost to 1 any"),
        ({"type": "spell", "effects": damage(6)}, "lower damage to 4, or raise the cost to 1R + 3 any"),
        ({"type": "spell", "effects": damage(1)}, "raise damage to 3, or lower the cost to 1R"),
        (
            {"type": "spell", "effects": damage(1, 5)},
            "lower damage (effect 2) to 3, or raise the cost to 1R + 3 any",
        ),
        (
            {"type": "spell", "effects": damage(6), "text": "Deal 6 damage."},
            "lower damage to 4 (in the text too), or raise the cost to 1R + 3 any",
        ),
        ({"cost": "1R + 9", "atk": 13, "d": 12}, "lower ATK to 10"),  # a cost of 12 would be hard to pay
        ({"type": "spell", "cost": 1, "effects": damage(2, 2, 0)}, "raise the cost to 2 any"),
        ({"type": "spell", "cost": 0, "effects": damage(2)}, "lower damage to 1, or raise the cost to 1 any"),
        ({"cost": 0, "atk": 2, "d": 1}, "lower ATK to 1, or raise the cost to 1 any"),
        ({"cost": 0, "atk": 1, "d": 2}, "lower DEF to 1, or raise the cost to 1 any"),
        ({"cost": 1, "atk": 0, "d": 0}, "raise ATK to 1"),
        ({"cost": "3R", "atk": 1, "d": 1}, "raise ATK to 6, or lower the cost to 1R"),
    ],
)
def test_particular_hints(fields, hint):
    assert only(check(card(**fields), "rules: {idle-block: off}")).hint == hint


def test_with_no_fix_the_hint_says_so():
    wish = card(type="spell", effects=[{"kind": "custom", "points": 90, "text": "Win."}])
    assert only(check(wish)).hint.startswith("no one change of stats or cost clears it: drop an ability")


@pytest.mark.parametrize(
    ("fields", "game", "hint"),
    [
        # One DEF is worth 3 here, and the card is 3.5 over.
        (
            {"keywords": ["guard"]},
            "keywords: {guard: {per_def: 2}}",
            "lower DEF to 1, or raise the cost to 1R + 3 any",
        ),
        # Dropping either stat by 1 would do, but that would make another kind of card.
        ({"cost": 0, "atk": 1, "d": 1}, "budget: {over: 0}", "raise the cost to 1 any"),
        (
            {"cost": "2R + 1G", "atk": 2, "d": 2},
            "cost: {max_colors: 2}",
            "raise ATK to 5, or lower the cost to 1R + 1G",
        ),
    ],
)
def test_hints_under_other_games(fields, game, hint):
    assert only(check(card(**fields), game)).hint == hint


def test_a_fix_is_data_on_the_finding():
    stats, cost = only(check(card(atk=2, d=6))).fixes
    assert (stats, str(cost.cost), cost.raises) == (
        StatsFix(atk=None, defense=4, raises=False),
        "1R + 2 any",
        True,
    )
