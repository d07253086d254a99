"""Is the card no stronger now than then? The answers follow from the words, and from no price."""

import pytest

from tests.helpers import card, cards_of, game_of
from validator.pricing.strength import Version, how_stronger

GAME = {
    "keywords": {"flying": {"points": 1, "text": "It soars."}, "slow": {"points": -1}},
    "mechanics": {"study": "Draw 2 cards."},
    "effects": {"hex": {"per_amount": 1}},
}
EMBER = {"name": "Ember", "type": "token", "atk": 2, "def": 2}
TURN = {"kind": "custom", "points": 5, "text": "Imp takes 1 bow."}


def version(fields, settings=None, token=None):
    game = game_of(GAME | (settings or {}))
    game = game._replace(tokens=tuple(cards_of([EMBER | (token or {})], game)))
    fields = {"text": fields} if isinstance(fields, str) else fields
    return Version(cards_of([card(**fields)], game)[0], game)


@pytest.mark.parametrize(
    ("then", "now"),
    [
        ({}, {"name": "Other", "flavor": "x", "art": "a.png", "notes": "x", "rarity": "rare", "set": "b"}),
        ({"text": "Imp burrows."}, {"name": "Mole", "text": "**Mole**  burrows"}),
        ({"effects": [TURN]}, {"name": "Mole", "effects": [TURN | {"text": "Mole takes 1 bow."}]}),
        ({"text": "Impale an Imp."}, {"name": "Mole", "text": "Impale an Imp."}),
        ({"text": "Flying"}, {"keywords": ["flying"]}),
        ({"effects": [{"kind": "damage", "amount": 2, "when": "death"}]}, "When this dies, deal 2 damage."),
        ("When this dies, draw a card.", "On death: draw 1 card"),
        ("When this dies, heal 1.\nPay 1: Heal 1.", "Pay 1: Heal 1.\nWhen this dies, heal 1."),
        ({"text": "Burrow."}, {"text": "Burrow.", "cost": "1R + 2", "atk": 1, "d": 1}),
        ({"cost": "2R"}, {"cost": "1R + 2"}),
        ({"cost": "2"}, {"cost": "1R + 1"}),
        ("Deal 40 damage to a Creature.", "Deal 30 damage to a Creature."),
        ("Deal 3 damage. Burrow.", "Deal 2 damage. Burrow."),
        ("Deal 2 damage to three Creatures.", "Deal 2 damage to two Creatures."),
        ("Deal 2 damage for each Block you control.", "Deal 1 damage for each Block you control."),
        ("Create three 2/2 Imps.", "Create two 1/2 Imps."),
        ("Give a Creature +2/+2.", "Give a Creature +1/+2."),
        ("When this enters, discard a card.", "When this enters, discard two cards."),
        ("Pay 1: Draw a card.", "Pay 2: Draw a card."),
        ("Discard a card: Heal 3.", "Discard two cards: Heal 3."),
        ("Pay 1: Heal 1.", "Pay 1: Heal 1. Use this only once per turn."),
        ("Flying. When this dies, heal 1.", "Slow"),
        ("Hex 3.", "Hex 2."),
    ],
)
def test_no_stronger(then, now):
    assert how_stronger(version(then), version(now)) == ""


@pytest.mark.parametrize(
    ("then", "now", "was"),
    [
        ({"cost": "1R + 6"}, {"cost": "1R"}, "cost was 1R + 6 any"),
        ({"cost": "2R"}, {"cost": "1R + 1"}, "cost was 2R"),
        ({}, {"atk": 4, "d": 1, "cost": 9}, "ATK was 3"),
        ({}, {"atk": 7, "d": 8}, "ATK was 3 and DEF was 2"),
        ({}, {"color": "green"}, "color was red"),
        ({"type": "trap"}, {"type": "spell"}, "type was trap"),
        ({}, "Conduit", "it did not have conduit"),
        ("Slow", {}, "it had slow"),
        ({}, "When this dies, heal 1.", "it had no text"),
        ({}, "When this dies, discard a card.", "it had no text"),  # which a deck may well want
        ("When this dies, discard a card.", {}, "text was"),
        ("Burrow.", {}, "text was"),
        ("Burrow 2.", "Burrow 1.", 'text was "Burrow 2."'),
        ("Deal 5 damage to each blorp you control.", "Deal 1 damage to each blorp you control.", "text was"),
        (
            "Transform an enemy Creature into a 4/4 Frog.",
            "Transform an enemy Creature into a 1/1 Frog.",
            "text",
        ),
        ("Zap enemy Creature.", "Zap enemy Creatures.", "text was"),
        ("Burrow.", "Burrow. Win.", "text was"),
        ("Draw a card. Burrow.", "Burrow. Draw a card.", "text was"),
        ("Deal 30 damage to a Creature.", "Deal 40 damage to a Creature.", "text was"),  # at one price
        ("If it rains, deal 3 damage.", "If it rains, deal 30 damage.", "text was"),  # at no price
        ("Deal 2 damage. Draw 2 cards.", "Deal 3 damage. Draw a card.", "text was"),
        ("Destroy a Creature with 5 or more ATK.", "Destroy a Creature with 4 or more ATK.", "text was"),
        ("If you have 3 or more sources, heal 1.", "If you have 2 or more sources, heal 1.", "text was"),
        ("Draw a card unless your opponent pays 1.", "Draw a card unless your opponent pays 2.", "text was"),
        ("When this enters, discard two cards.", "When this enters, discard a card.", "text was"),
        ("Your opponent draws two cards.", "Your opponent draws a card.", "text was"),
        ("Pay 2: Draw a card.", "Pay 1: Draw a card.", "text was"),
        ("Once per turn, heal 1.", "Twice per turn, heal 1.", "text was"),
        ("When this dies, heal 1.", "When this dies, heal 1.\nWhen this dies, heal 1.", "text was"),
        ("When this dies, heal 1. Draw a card.", "When this dies, heal 1.\nDraw a card.", "text was"),
        ({"effects": [TURN]}, {"effects": [TURN | {"text": "Imp takes 5 bows."}]}, "text was"),
        ({"text": "Zap.", "means": "Heal 1."}, {"text": "Zap all.", "means": "Heal 1."}, 'text was "Zap."'),
        (
            {"type": "spell", "text": "Draw cards equal to this card's cost."},
            {"type": "spell", "text": "Draw cards equal to this card's cost.", "cost": "1R + 8"},
            "cost was",
        ),
    ],
)
def test_stronger(then, now, was):
    assert how_stronger(version(then), version(now)).startswith(was)


@pytest.mark.parametrize(
    ("text", "settings", "token", "word"),
    [
        ("Study", {"mechanics": {"study": "Draw 3 cards."}}, None, "mechanic study"),
        ("Study", {"mechanics": {"study": "Draw a card."}}, None, None),
        ("Study. Burrow.", {"mechanics": {"study": "Draw a card."}}, None, "mechanic study"),
        ("Flying", {"mechanics": {"study": "Draw 9 cards."}, "budget": {"atk": 5}}, None, None),
        ("Flying", {"keywords": {"flying": {"points": 4, "text": "It soars."}}}, None, "keyword flying"),
        ("Flying", {"keywords": {"flying": {"points": 1, "text": "It wins."}}}, None, "keyword flying"),
        ("Flying", {"keywords": {"flying": {"points": 0.5, "text": "It soars"}}}, None, None),
        ("Hex 2.", {"effects": {"hex": {"per_amount": 2}}}, None, "effect hex"),
        ("Burrow.", {"keywords": {"burrow": {"points": 9}}}, None, None),
        ("Create two Embers.", None, {"atk": 3}, "token ember"),
        ("Create two Embers.", None, {"atk": 1, "flavor": "x"}, None),
        ("Create two Embers.", None, {"text": "Win."}, "token ember"),
        ("Hurl two Embers.", None, {"atk": 3}, "token ember"),
    ],
)
def test_a_card_changes_with_the_games_own_words(text, settings, token, word):
    was = how_stronger(version(text), version(text, settings, token))
    assert was == (f"the {word} was not as it is now" if word else "")
