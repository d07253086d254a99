import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import card, check

GAME = """
keywords: {flying: {points: 1}, slow: {points: -1}, frail: {points: -1}, odd: {points: 1, per_atk: -1}}
effects: {bleed: {per_amount: -1}}
rules: {outclassed: warning}
"""


def outclassed(cards):
    return {one.card: one.message for one in check(cards, GAME).findings if one.rule == "outclassed"}


def effect(kind, amount, **fields):
    return {"effects": [{"kind": kind, "amount": amount, **fields}]}


def custom(points):
    return {"effects": [{"kind": "custom", "points": points, "text": "Look."}]}


@pytest.mark.parametrize(
    ("worse", "better", "edge"),
    [
        ({}, {"atk": 4, "d": 3}, "more ATK and more DEF"),
        ({}, {"cost": "1R"}, "a lower cost"),
        ({}, {"cost": "2 any"}, "fewer pips"),
        ({}, {"keywords": ["flying"]}, "flying"),
        ({"keywords": ["slow"]}, {}, "no slow"),
        (effect("damage", 1), effect("damage", 2), "more damage"),
        (effect("bleed", 2), effect("bleed", 1), "less bleed"),
        (effect("damage", 1, cost=2), effect("damage", 1, cost=1), "a cheaper damage"),
        ({}, {"atk": 4, "keywords": ["conduit"]}, "more ATK"),
        ({"text": "Win."}, {"atk": 4, "text": "Win."}, None),
        ({"text": "Win."}, {"atk": 4, "text": "Lose."}, None),
        (effect("damage", 1) | {"text": "Deal 1."}, effect("damage", 2), "more damage"),
        (custom(0.5), custom(0.75), "more custom"),
        (custom(-0.75), custom(-0.5), "less custom"),
        ({}, custom(0), None),
        ({}, {"keywords": ["conduit"]}, None),
        ({"keywords": ["conduit"]}, {"atk": 4}, None),
        ({}, {"atk": 4, "color": "blue"}, None),
        ({}, {"atk": 4, "cost": "2R"}, None),
        ({}, {"atk": 4, "cost": "1G + 1"}, None),
        ({}, {"atk": 4, "keywords": ["slow"]}, None),
        ({}, {"atk": 4, "keywords": ["odd"]}, None),
        ({"text": "Destroy a Creature."}, {"atk": 4}, None),
        (effect("damage", 1, when="enter"), effect("damage", 2, when="death"), None),
    ],
)
def test_pairs(worse, better, edge):
    found = outclassed([card("A", **worse), card("B", **better)])
    assert {name: message.partition("which has ")[2] for name, message in found.items()} == (
        {"a": edge} if edge else {}
    )


def test_twins():
    assert outclassed([card("A"), card("B", flavor="Other")]) == {
        "b": "B is the same card as A (cards.yaml:1:3)"
    }


SMALL = st.integers(0, 2)


@given(st.lists(st.tuples(*[SMALL] * 5, *[st.booleans()] * 4), min_size=2, max_size=14))
def test_it_agrees_with_comparing_every_pair(designs):
    def merits(design):
        atk, defense, pips, generic, damage, flying, slow, frail, _ = design
        return atk, defense, -pips, -pips - generic, damage, flying, -slow, -frail

    def beats(one, other):
        no_worse = all(mine >= theirs for mine, theirs in zip(merits(one), merits(other), strict=True))
        return no_worse and one[-1] >= other[-1] and merits(one) != merits(other)

    cards = [
        card(
            f"c{n}",
            atk=atk,
            d=defense,
            cost=f"{pips}R + {generic}",
            **(effect("damage", damage) if damage else {}),
        )
        | {
            "keywords": [
                name for name, has in zip(("flying", "slow", "frail", "conduit"), flags, strict=True) if has
            ]
        }
        for n, (atk, defense, pips, generic, damage, *flags) in enumerate(designs)
    ]
    expected = {
        f"c{n}"
        for n, own in enumerate(designs)
        if own in designs[:n] or any(beats(one, own) for one in designs)
    }
    assert set(outclassed(cards)) == expected
