import pytest

from tests.helpers import card, check, game_of, only
from validator.english.costs import parse_cost

READINGS = {
    "1 any": "1 any",
    "1B + 2 any": "1B + 2 any",
    "2R + 3 any": "2R + 3 any",
    "3G + 4 any": "3G + 4 any",
    "2R": "2R",
    "R": "1R",
    "3": "3 any",
    "0": "0",
    "free": "0",
    "2r+3 ANY": "2R + 3 any",
    "3 any + 2R": "2R + 3 any",
    "2R + 3": "2R + 3 any",
    "RR + 3 any": "2R + 3 any",
    "2 red + 3 any": "2R + 3 any",
    "2 Fire + 3 any color": "2R + 3 any",
    "1 Water + 1 any": "1U + 1 any",
    "[2R] + [3 any]": "2R + 3 any",
    "{3}{R}{R}": "2R + 3 any",
    "2R + 0 any": "2R",
    "1R + 1R": "2R",
    "2R + 10 any": "2R + 10 any",
    "3.0": "3 any",
    "2\xa0R +\t3 any": "2R + 3 any",
    "{2} + {G}": "1G + 2 any",
    "99 any": "99 any",
}
CAUSES = {
    "3RR": ("Magic's notation", '2R + 3 any, or "{3}{R}{R}"'),
    "1R + 1G": ("2 colors, where cost.max_colors is 1", "raise cost.max_colors"),
    "2Q + 1 any": ('no such color as "Q"', "R (red), G (green), B (black) or U (blue)"),
    "X any": ("variable costs are not in the rules", "replace X"),
    "{X}{R}": ("variable", "replace X"),
    "-1 any": ("negative", "0 or more"),
    "1.5 any": ("not a whole number", "whole units"),
    "2R +": ("incomplete", "stray +"),
    "any": ("incomplete", "2R + 3 any"),
    "100 any": ("limit of 99", "lower"),
    "50R + 50 any": ("limit of 99", "lower"),
    "{R/G}": ("hybrid", "one color"),
    "2R 3 any": ("joined by +", "2R + 3 any"),
}


@pytest.mark.parametrize(("text", "meaning"), READINGS.items())
def test_reading(text, meaning):
    assert str(parse_cost(text, game_of())) == meaning


@pytest.mark.parametrize(("text", "words"), CAUSES.items())
def test_a_bad_cost_names_its_cause(text, words):
    finding = only(check(card(cost=text)))
    assert (finding.rule, finding.line, finding.column) == ("bad-cost", 4, 7)
    assert words[0] in finding.message
    assert words[1] in finding.hint


def test_a_mapping_is_a_cost():
    assert check(card(cost={"Fire": 2, "any": 3})).to_dict()["cards"][0]["cost"] == "2R + 3 any"


def test_an_effects_cost_is_checked_too():
    assert only(check(card(effects=[{"kind": "damage", "amount": 1, "cost": "1RR"}]))).rule == "bad-cost"


def test_a_game_may_allow_several_colors():
    report = check(card(cost="1G + 1R"), "cost: {max_colors: 2}")
    assert (report.to_dict()["cards"][0]["cost"], report.findings) == ("1R + 1G", ())
