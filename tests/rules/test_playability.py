from math import comb

import pytest

import validator
from tests.helpers import card, check, only, rules, write

HEAVY = card(cost="2R", atk=3, d=3)


def two_red_by_turn_two(reds):
    """Among 4 cards in hand and 1 drawn, two of the deck's other Red cards."""
    return 1 - (comb(40 - reds, 5) + (reds - 1) * comb(40 - reds, 4)) / comb(39, 5)


def test_hard_to_pay_gives_the_odds_and_the_cards_it_would_take():
    assert two_red_by_turn_two(21) < 0.85 <= two_red_by_turn_two(22)
    finding = only(check(HEAVY, color="fire,G"))
    assert finding.message == (
        "Imp (2R) can be paid on turn 2 with 1 discard 81.3% of the time"
        " in a deck split evenly among red and green (threshold 85%)"
    )
    assert finding.hint == "have 22 red cards in the 40, not 20, or use fewer pips"
    assert (finding.rule, finding.line, finding.column) == ("hard-to-pay", 4, 7)


@pytest.mark.parametrize(
    ("game", "options", "expected"),
    [
        ("", {}, []),
        ("playability: {threshold: 1}", {}, []),
        ("playability: {share: 0.5}", {}, ["hard-to-pay"]),
        ("playability: {share: 0.54}", {}, []),  # 21.6 cards is 22
        ("playability: {share: 0.5, threshold: 0.81}", {}, []),
        ("playability: {share: 0.001}", {}, ["unplayable"]),
        ("playability: {discards: 0}", {}, ["hard-to-pay"]),
        ("", {"color": "green"}, ["unplayable"]),
        ("", {"deck": "red=5"}, []),
        ("", {"deck": "red=500"}, []),
        ("", {"deck": "red=22,blue=18"}, []),
        ("", {"deck": "red=21,blue=19"}, ["hard-to-pay"]),
        ("", {"deck": "red=3,blue=37"}, ["hard-to-pay"]),
        ("", {"deck": "red=2,blue=38"}, ["unplayable"]),  # the card itself is one of the two
    ],
)
def test_the_deck_decides(game, options, expected):
    assert rules(check(HEAVY, game, **options)) == expected


def test_a_card_with_no_pips_fits_any_deck():
    assert rules(check(card(cost="2 any"), color="blue")) == []


def test_a_cost_of_several_colors_is_judged_in_their_even_split():
    finding = only(
        check(card(cost="2R + 2G", atk=6, d=5), "cost: {max_colors: 2}\nplayability: {threshold: 0.95}")
    )
    assert "split evenly among red and green" in finding.message
    assert finding.hint.startswith("no split of this deck")


@pytest.mark.parametrize(
    ("fields", "options", "why", "hint"),
    [
        (
            {"cost": "2G"},
            {},
            "an all-red deck: it costs 2G, and the rest of the deck has no green cards",
            "change the green pips to red, or make the card green",
        ),
        (
            {"cost": "2R"},
            {"deck": "red=2,blue=38"},
            "the deck red=2,blue=38: it costs 2R, and the rest of the deck has 1 red card",
            "add red cards to the deck, or leave this card out of it",
        ),
        (
            {"cost": "14 any", "atk": 27},
            {},
            (
                "an all-red deck: it costs 14 any, and by turn 10 the sources and the whole hand give "
                "at most 13 energy"
            ),
            "lower that cost to 10 in all, or raise deck.last_turn in game.yaml",
        ),
        (
            {
                "atk": 1,
                "effects": [{"kind": "heal", "amount": 1}, {"kind": "draw", "amount": 1, "cost": "2U + 3"}],
            },
            {},
            "an all-red deck: its draw costs 2U + 3 any, and the rest of the deck has no blue cards",
            "change the blue pips to red, or make the card blue",
        ),
    ],
)
def test_unplayable_says_why(fields, options, why, hint):
    finding = only(check(card(**fields), **options))
    assert (finding.rule, finding.message, finding.hint) == ("unplayable", f"Imp is unplayable in {why}", hint)


def test_thirteen_can_just_be_paid_and_conduits_pay_for_more():
    finding = only(check(card(cost="13 any", atk=25)))
    assert (finding.rule, finding.hint) == (
        "hard-to-pay",
        "it takes 12 sources, and turn 10 has 9; lower the cost",
    )
    assert rules(check(card(cost="14 any", atk=27), deck="green:conduit=40")) == []


def deck_check(decklist, **more):
    cards = [HEAVY, card("Fish", color="blue", cost="2 any"), card("Broken", atk="x")]
    write(
        {
            "game.yaml": "deck: {max_copies: 30}",
            "cards.yaml": cards,
            "deck.yaml": {"decklist": decklist, **more},
        }
    )
    return validator.check("deck.yaml")


@pytest.mark.parametrize(
    ("decklist", "rule", "line", "message", "hint"),
    [
        ({"imp": 25, "Fish": 14}, "deck", 1, "deck.yaml has 39 cards, and a deck has 40", "add 1 card"),
        ({"imp": 28, "Fish": 14}, "deck", 1, "has 42 cards", "remove 2 cards"),
        ({"imp": 27, "Fish": 14}, "deck", 1, "has 41 cards", "remove 1 card"),
        ({"imp": 2}, "deck", 1, "opening hand of 5", "add 38 cards"),
        (
            {"imp": 32, "fish": 8},
            "deck",
            2,
            "32 copies of imp, and the most allowed is 30",
            "replace 2 of them",
        ),
        ({"imp": 10, "fsh": 30}, "deck", 3, 'there is no card "fsh"', 'did you mean "fish"?'),
        (
            {"imp": 30, "broken": 10},
            "deck",
            3,
            'the card "broken" cannot be read',
            "mend it first, at cards.yaml:13",
        ),
        ({"fish": 20, "imp": 20}, "hard-to-pay", 3, "81.3% of the time in deck.yaml", "have 22 red cards"),
        ({"imp": 30, "fish": "ten"}, "schema", 3, "must be a whole number", "red-dragon: 3"),
    ],
)
def test_deck_faults(decklist, rule, line, message, hint):
    finding = only(deck_check(decklist))
    assert (finding.rule, finding.file, finding.line) == (rule, "deck.yaml", line)
    assert message in finding.message
    assert hint in finding.hint


def test_a_legal_deck_and_one_far_too_large():
    assert rules(deck_check({"imp": 30, "fish": 10})) == []
    assert "limit of 500" in deck_check({"imp": 501}).findings[0].message


def test_copies_by_id_and_by_name_add_up():
    write({"deck.yaml": {"decklist": {"ember-imp": 2, "Ember Imp": 3}}})
    assert "5 copies" in only(check(card("Ember Imp"), "deck: {size: 5}")).message


def test_a_broken_card_is_one_finding_even_if_a_deck_lists_it():
    deck_check({"imp": 30, "broken": 10})
    assert rules(validator.check(".")) == ["schema"]


def test_a_deck_waives_for_itself():
    allow = {"hard-to-pay": {"Imp": "A late play"}}
    report = deck_check({"fish": 20, "imp": 20}, allow=allow)
    assert (rules(report), len(report.waived)) == ([], 1)
    assert rules(validator.check("cards.yaml", deck="deck.yaml")) == ["schema"]
    assert rules(deck_check({"fish": 10, "imp": 30}, allow=allow)) == ["unused-waiver"]


def test_check_against_a_deck_file_reports_each_card_once():
    deck_check({"fish": 20, "imp": 20})
    found = [one.file for one in validator.check(".", deck="deck.yaml").findings if one.rule == "hard-to-pay"]
    assert found == ["cards.yaml"]


@pytest.mark.parametrize(
    ("game", "deck", "hint"),
    [
        ("", "red=10,green=5,blue=25", "have 22 red cards in the 40, not 10"),
        # Two of the five cards seen are sure to be Red only when at most three of the 39 are not.
        ("playability: {threshold: 1}", "red=20,blue=20", "have 37 red cards"),
        ("playability: {threshold: 1}\ndeck: {opening_hand: 2}", "red=20,blue=20", "have 40 red cards"),
    ],
)
def test_the_cards_it_would_take(game, deck, hint):
    assert only(check(HEAVY, game, deck=deck)).hint.startswith(hint)


def test_one_color_is_not_raised_at_the_cost_of_another():
    finding = only(check(card(cost="1R + 1G"), "cost: {max_colors: 2}", deck="green=18,red=3,blue=19"))
    assert finding.hint.startswith("have ")
    assert " red cards in the 40, not 3" in finding.hint


def test_cards_that_differ_only_in_an_effects_cost_do_not_share_a_verdict():
    effects = [{"kind": "damage", "amount": 1}, {"kind": "damage", "amount": 1, "cost": "2U"}]
    assert only(check([card("Plain"), card(atk=1, effects=effects)])).card == "imp"


def test_too_many_pips_for_any_deck_is_blamed_on_the_total():
    assert "at most 13 energy" in only(check(card(cost="14R", atk=34))).message


def test_a_short_game_gives_little_energy():
    game = "cost: {max_colors: 2}\ndeck: {last_turn: 1}"
    assert "at most 4 energy" in only(check(card(cost="3R + 2G", atk=11), game)).message


def test_a_deck_as_small_as_the_hand_is_still_judged():
    assert rules(deck_check({"imp": 1, "fish": 4})) == ["deck", "unplayable"]


def test_a_waiver_in_a_deck_with_an_unknown_card_is_left_alone():
    allow = {"hard-to-pay": {"imp": "Late"}}
    assert rules(deck_check({"imp": 20, "fsh": 20}, allow=allow)) == ["deck"]
    assert only(deck_check({"imp": 30, "fish": 10}, allow=allow)).card == "imp"
