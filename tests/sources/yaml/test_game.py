from decimal import Decimal

import pytest

from tests.helpers import card, game_of, write
from validator.english.costs import parse_color
from validator.model.errors import CardlintError


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("budget:\n  pipp: 3", "2:3", 'did you mean "pip"?'),
        ("budget: {pip: lots}", "1:15", "budget.pip must be a plain number"),
        ("budget: {pip: 1.00000000000000000001}", "1:15", "plain number"),
        ("budget: {over: -1}", "1:16", "0 or more"),
        ("colors:\n  red: {letter: R}\n  rose: {letter: r}", "3:10", "red and rose both have the letter R"),
        ("colors: {red: {letter: R}, sun: {letter: S, aliases: [Red]}}", "1:28", '"red" names both'),
        ("colors: {any: {letter: A}}", "1:10", "cannot name a color"),
        ("colors: {red: {}}", "1:15", "needs letter"),
        ("keywords:\n  flying: {points: 1, colors: [purple]}", "2:32", '"purple", which is not a color'),
        ("effects: {zap: {per_amount: 1, by_amount: [1]}}", "1:32", "two prices"),
        ("effects: {custom: {points: 1}}", "1:11", "priced on each card"),
        ("format: 4\nshiny: new", "1:9", "upgrade cardlint"),
        ("rules: {overstated: off}", "1:9", 'did you mean "overstatted"?'),
        ("rules: {schema: off}", "1:9", "cannot be off"),
        ("deck: {size: 3}", "1:1", "smaller than the opening hand"),
        ("plan: {'colour:rouge': 3}", "1:8", "not a color"),
        ("plan: {'type:trap': 9-3}", "1:8", "backwards"),
        ("deck: {size: 40}\ndeck: {size: 30}", "2:1", "repeated"),
        ("format: 3\n---\ndeck: {size: 30}", "3:1", "one YAML document"),
        ("budget: {pip: 3", "1:9", "bracket"),
        ("- a list", "1:1", "keys and values"),
    ],
)
def test_a_bad_game_file_is_located_and_exits_2(cli, text, place, words):
    write({"game.yaml": text, "cards.yaml": card()})
    status, out, err = cli("check")
    assert (status, out) == (2, "")
    assert err.startswith(f"game.yaml:{place}: error: ")
    assert words in err


def test_what_merges_and_what_is_replaced():
    game = game_of(
        "budget: {PIP: 3}\nkeywords: {conduit: {points: 1}}\neffects: {damage: null}\ntriggers: {attack: 2}"
    )
    assert game.budget.income["spell"] == (1, 2, 3)
    assert (game.keywords["conduit"].points, game.keywords["conduit"].energy) == (1, 2)
    assert ("damage" in game.effects, game.triggers["attack"], game.triggers["enter"]) == (False, 2, 1)


def test_one_way_of_pricing_replaces_the_other():
    effects = game_of("effects: {draw: {per_amount: 3}, damage: {by_amount: [1, 4]}}").effects
    assert (effects["draw"].prices, effects["damage"].prices) == ([3], [1, 4])


def test_conduit_drops_out_of_a_game_with_no_green():
    colors = "colors: {sun: {letter: S}}\n"
    assert game_of(colors).keywords == {}
    assert game_of(colors + "keywords: {conduit: {colors: [sun]}}").keywords["conduit"].energy == 2


def test_set_changes_one_value():
    game = game_of(
        "budget: {pip: 3}",
        "budget.pip=0.1",
        "rarities.rare=1",
        "synergy.enabled=false",
        "colors.green.aliases=[leaf]",
    )
    assert (game.budget.income["trap"].pip, game.synergy.enabled) == (Decimal("0.1"), False)
    assert (len(game.rarities), game.rarities["rare"], parse_color("leaf", game)) == (4, 1, "green")
    assert game_of("", "keywords.conduit=null", "rules.overstatted=off").keywords == {}


@pytest.mark.parametrize(
    ("override", "words"),
    [
        ("budget.pipp=3", 'did you mean "pip"?'),
        ("budget.pip", "a setting and a value"),
        ("budget.pip=", "a setting and a value"),
        ("budget.pip=null", "needs a value"),
        ("budget.pip=x", "plain number"),
        ("budget.pip.x=1", "plain number"),
        ("rules.nope=off", "no rule"),
        ("format=4", "format"),
    ],
)
def test_a_bad_set_names_itself(cli, override, words):
    write({"cards.yaml": card()})
    status, _, err = cli("check --set", override)
    assert (status, f"--set {override}: " in err, words in err) == (2, True, True)


def test_a_heading_that_is_pasted_twice_says_to_join_them():
    with pytest.raises(CardlintError) as raised:
        game_of("keywords:\n  a: {points: 1}\nkeywords:\n  b: {points: 1}\n")
    assert raised.value.hint.startswith("move what is under this one to the first")
