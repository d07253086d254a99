"""Texts in which a benefit could be taken for a drawback, or a drawback cannot hurt. Worked out by hand."""

from decimal import Decimal

import pytest

from tests.english.reading import price, read
from tests.helpers import card, check, rules


@pytest.mark.parametrize(
    ("kind", "text", "points"),
    [
        ("trap", "When a friendly Creature is attacked, destroy the attacker.", "8.1"),  # 9 × 0.9
        ("trap", "When a friendly Creature loses a conflict, destroy the winner.", "8.1"),
        ("trap", "When a friendly Creature enters a conflict, destroy the other Creature.", "8.1"),
        ("trap", "When an enemy Creature attacks, destroy the attacker.", "8.1"),
        ("trap", "When a friendly Creature attacks, destroy the attacker.", "-4.05"),
        # 2 × 0.6 × 1.4 × 1.5
        ("creature", "Whenever an enemy Creature attacks, the defender gets +2 DEF.", "2.52"),
        ("creature", "Whenever you play a spell, return it to your hand.", "5.69"),  # 3.5 × 1.25 × 2 × 0.65
        ("creature", "Whenever your opponent draws a card, discard it.", "16.8"),  # a lock: 7 × 2 × 2 × 0.6
        ("spell", "Look at your opponent's hand and discard a card from it.", "5.5"),  # 0.5 × 5 + 3
        (
            "spell",
            "Look at the top 4 cards of your deck. Put a Creature from among them into your hand.",
            "4",
        ),
        ("spell", "Draw a card, then discard it.", "1.5"),
        ("spell", "Target Creature deals 4 damage to itself.", "6"),
        ("creature", "Pay 1 energy: Deal 3 damage.", "10.2"),  # (2.7 − 1) × 6 uses
        ("creature", "When this enters, you may pay 2 Red energy. If you do, draw 2 cards.", "4"),
        ("creature", "Exhaust: Draw a card.", "3.5"),  # (3 − 1.25) × 2
        ("creature", "If you Reclaim a card, draw a card.", "14.25"),  # 3 × 1.25 × 3.8
        ("creature", "During each of your turns, draw a card.", "7.5"),
        ("spell", "Energize the top 10 cards of your deck.", "50"),
        ("spell", "Search your deck for 5 cards.", "25"),
        ("spell", "Energize an enemy Creature.", "11"),  # 6, and 5 for the source that is gained
        ("spell", "Reclaim an enemy source.", "5.5"),
        ("spell", "Your opponent can't play cards this turn.", "4.2"),  # 7 × 0.6
        ("spell", "A friendly Creature gets +6/-2.", "4.5"),  # 6 − 3 / 2
        ("spell", "Deal 1 damage to an enemy Creature three times.", "4.5"),
        ("spell", "An enemy Creature loses Flying.", "2"),
        ("spell", "Prevent all damage this turn.", "3"),
        ("block", "Adjacent friendly Red Creatures get an additional +1/+1.", "3.36"),
        ("spell", "Give an enemy Creature +3/+3, then flip it.", "14"),
        ("creature", "This can't attack. This can't attack. This cannot attack.", "-3"),
        # what it costs to avoid
        ("creature", "At the end of your turn, you must pay 1. If you do not, sacrifice this.", "-2"),
        ("spell", "Create three 0/1 Ember tokens with Sluggish.", "0"),
    ],
)
def test_prices(kind, text, points):
    assert price(text, kind) == Decimal(points)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("spell", "When this attacks, discard 3 cards."),
        ("spell", "When this dies, discard a card."),
        ("block", "When this attacks, you take 3 damage."),
        ("block", "This gets -5 ATK."),
        ("creature", "While this is in your hand, it gets -5/-5."),
        ("creature", "When you energize this, discard a card."),
        ("creature", "This can't attack during your opponent's turn."),
        ("creature", "You can't energize during your opponent's turn."),
    ],
)
def test_a_drawback_that_cannot_hurt_earns_nothing(kind, text):
    assert price(text, kind) == 0


@pytest.mark.parametrize(
    "text",
    [
        "Create a 1/1 Indestructible token.",
        "Return an enemy Creature to your hand.",
        "Discard an enemy Creature.",
    ],
)
def test_what_says_more_than_a_known_phrase_is_unread(text):
    assert read(text).gaps


@pytest.mark.parametrize(
    ("text", "is_endless"),
    [
        ("Whenever you discard a card, return it to your hand.", True),
        ("When this is discarded to pay a cost, return it to your hand.", True),
        ("Whenever you exhaust a source, ready it.", True),
        ("Exhaust this: Ready this and deal 1 damage.", True),
        ("Pay 1 energy: Gain 2 energy.", True),
        ("Discard a card: Return a card from your discards to your hand. Deal 1 damage.", True),
        ("Whenever your opponent takes damage, deal 1 damage to your opponent.", True),
        ("During your turn, you may deal 3 damage.", True),
        ("Once per turn, when you exhaust a source, ready it.", False),
        ("Whenever you take damage, deal 1 damage to your opponent.", False),
        ("Whenever your opponent takes damage, deal 1 damage to an enemy Creature.", False),
        ("During your turn, your spells cost 1 less.", False),
        ("When this dies, return it to your hand.", False),
    ],
)
def test_loops(text, is_endless):
    assert ("endless" in rules(check(card(text=text), "format: 3"))) == is_endless


def test_a_listed_loop_is_endless_too():
    assert "endless" in rules(check(card(effects=[{"kind": "energy", "amount": 2, "cost": 1}]), "format: 3"))


@pytest.mark.parametrize(("victim", "is_misplaced"), [("a Creature", True), ("a friendly Creature", False)])
def test_a_reserved_effect_cannot_hide_in_a_payment(victim, is_misplaced):
    report = check(
        card(text=f"Destroy {victim}: Draw a card."), "format: 3\neffects: {destroy: {colors: [black]}}"
    )
    assert ("misplaced-ability" in rules(report)) == is_misplaced
