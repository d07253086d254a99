import csv
from decimal import Decimal
from itertools import pairwise
from pathlib import Path

import pytest
import yaml

from tests.english.reading import price, read

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text("utf-8"))


def each(kind):
    return pytest.mark.parametrize("case", CASES[kind], ids=lambda case: case["texts"][-1][:40])


def prices(case):
    return [price(text, case["type"], "") for text in case["texts"]]


@each("rising")
def test_each_is_dearer_than_the_one_before(case):
    assert all(earlier < later for earlier, later in pairwise(prices(case)))


@each("alike")
def test_one_meaning_has_one_price(case):
    assert len(set(prices(case))) == 1
    assert None not in prices(case)


@each("benefits")
def test_benefits_cost_points(case):
    assert min(prices(case)) > 0


@each("drawbacks")
def test_drawbacks_earn_points(case):
    assert max(prices(case)) < 0


@each("stronger")
def test_more_words_are_dearer_or_unread(case):
    plain, stronger = prices(case)
    assert stronger is None or stronger > plain


# Worked out by hand from the defaults. An effect on a Creature is × 0.7, and cards that keep coming are × 2.
# "If you control a Block" holds 0.85 of the time: 0.6 by steering, and 0.4 × (1 − 1/e) by itself.
@pytest.mark.parametrize(
    ("kind", "text", "points"),
    [
        ("spell", "Deal 2 damage to each enemy Creature.", "7.5"),  # 3 × 2.5
        ("spell", "Deal 2 damage to all Creatures.", "5.62"),  # 3 × 2.5 × 0.75
        ("spell", "Deal 2 damage to two enemy Creatures.", "4.8"),  # 2.5 × (1 − 0.6²) is 1.6
        ("spell", "Deal 3 damage to a Creature and 1 damage to you.", "3.75"),
        ("spell", "Destroy a Creature with 2 or less ATK.", "5.4"),  # 9 × (1 − 0.1 × 4)
        ("spell", "Destroy a Creature with 99 or less ATK.", "9"),
        ("spell", "Destroy a Creature. Its owner draws a card.", "7.5"),  # 9 − 3 × 0.5
        ("spell", "Exhaust a source.", "1.5"),
        ("spell", "Return a Creature from your opponent's discards to your hand.", "3.5"),
        ("spell", "Flip an enemy Creature. It gets +1/+1.", "16"),
        ("spell", "Give a Creature +1/+1 and Flying until end of turn.", "1.8"),  # 3 × 0.6
        ("spell", "An enemy Creature gains Sluggish.", "1.5"),
        ("spell", "An enemy Creature can't attack or move.", "6.5"),
        ("spell", "Create two 2/2 Flying Imps with First Strike.", "12"),  # 2 × (4 + 1 + 1)
        ("spell", "Put two +1/+1 counters on a Creature.", "4"),
        # 3.75 × 1.85
        ("spell", "Deal 1 damage to all enemy Creatures. If you control a Block, deal 2 instead.", "6.94"),
        ("spell", "If you control a Block, draw two cards. Otherwise, draw a card.", "5.55"),  # 3 + 0.85 × 3
        ("spell", "Choose one —\n• Draw a card.\n• Deal 2 damage.\n• Heal 2.", "4.05"),  # 3 + (3 + 1.2) / 4
        ("spell", "Deal 2 damage\nto each enemy Creature.", "7.5"),
        # the rarer one counts
        ("spell", "If you control a Block, if you control a Creature, draw a card.", "2.55"),
        ("spell", "Draw a card. Destroy this.", "3"),
        ("spell", "Draw a card. You may discard a card.", "3"),
        ("spell", "Choose an enemy Creature. At the start of your turn, destroy it.", "9"),
        ("creature", "Flying When this dies: draw a card", "2.8"),  # 1 + 3 × 0.6
        ("creature", "The first Creature you play each turn costs 1 less.", "1.2"),  # 2 × 0.5 × 2 × 0.6
        ("spell", "Zork deals 2 damage.", "3"),
        ("trap", "Activate when an enemy Creature attacks. Destroy it.", "8.1"),
        (
            "trap",
            "Reveal this trap when your opponent plays a Creature. Return it to its owner's hand.",
            "4.95",
        ),
        ("trap", "When your opponent discards a card, they take 2 damage.", "2.7"),
        ("creature", "first-strike, FLYING (It can attack over a Block.)", "2.5"),
        ("creature", "Flying. Flying.", "1"),
        ("creature", "Flying\\nWhen this dies, draw a card", "2.8"),
        ("creature", "When this dies, draw a card. Flying.", "2.8"),
        ("creature", "When this dies, return it to your hand.", "2.1"),  # 3.5 × 0.6
        ("creature", "When this enters or dies, draw a card.", "6"),  # 3 × 1.25 × 1.6
        # (3 × 1.25 + 3 × 0.6) × 2
        ("creature", "At the start of your turn, draw a card. Deal 2 damage.", "11.1"),
        ("creature", "If this card is played: Draw 1 card.", "3"),
        ("creature", "The first time you Reclaim a card each turn, draw a card.", "7.5"),  # 3 × 1.25 × 2
        ("creature", "When this attacks an enemy Creature, this gets +1/+1.", "1.68"),  # 2 × 0.6 × 1.4
        ("creature", "When this attacks an enemy Creature, destroy that Creature.", "7.56"),
        ("creature", "Pay 1R: Deal 2 damage.", "5.4"),  # 1.8 / (1 + 1) × 2 turns × 3 uses
        ("creature", "Pay 9: Draw a card.", "0.73"),  # 3 / (1 + 9) × 2 × (1 + 2 / 9)
        ("creature", "Exhaust this: Ready a source.", "1.06"),  # 1.2 / (1 + 1.25) × 2
        ("creature", "Sacrifice this: Deal 4 damage.", "1.8"),  # (6 − 3) × 0.6, once
        ("creature", "Once per turn, draw a card.", "6"),
        ("creature", "When this enters, you may pay 1. If you do, draw two cards.", "5"),
        ("block", "Adjacent friendly Fire Creatures get +1/+1.", "0"),
        # 2 × 0.56 × (1 + 1.5 × 0.56), and 1.3 for its small body
        ("block", "Adjacent friendly Water Creatures get +1/+1.", "3.36"),
    ],
)
def test_prices(kind, text, points):
    assert price(text, kind) == Decimal(points)


def test_a_price_by_atk_goes_by_the_cards_own():
    assert price("When this enters, deal damage equal to its ATK.", "creature", atk=8) == Decimal("7.2")


@pytest.mark.parametrize(
    ("text", "gaps"),
    [
        ("Burrow.", [("Burrow", "keyword", "burrow")]),
        ("Flying, burrow", [("burrow", "keyword", "burrow")]),
        ("When this enters, scry 2.", [("scry 2", "effect", "scry {amount}")]),
        ("Petrify an enemy Creature.", [("Petrify an enemy Creature", "effect", "petrify {target}")]),
        ("Inspire: Draw a card.", [("Inspire", "mechanic", "inspire")]),
        ("If the moon is full, draw a card.", [("If the moon is full", "modifier", "if the moon is full")]),
        ("Destroy a friendly goblin.", [("goblin", "noun", "goblin")]),
        ("Give a Creature Burrow.", [("Burrow", "keyword", "burrow")]),
        (
            "Flying (Destroy all Creatures.)",
            [("(Destroy all Creatures.)", "reminder", "(destroy all creatures.)")],
        ),
        ("Deal 2 damage this turn.", [("Deal 2 damage this turn", "unclear", "deal 2 damage this turn")]),
        ("Deal 2-3 damage.", [("Deal 2-3 damage", "effect", "deal 2-3 damage")]),
        ("Destroy it.", [("Destroy it", "unclear", "destroy it")]),
        ("When this enters.", [("When this enters", "unclear", "when this enters")]),
    ],
)
def test_unread_words(text, gaps):
    found = read(text, "creature").gaps
    assert [(gap.words, gap.role, gap.phrase) for gap in found] == gaps
    assert all(text[gap.start :].startswith(gap.words) for gap in found)


def test_most_of_another_games_texts_are_read(data):
    settings = (data.parent / "cases" / "hearthstone-game.yaml").read_text("utf-8")
    with open(data / "hearthstone_classic.csv", encoding="utf-8-sig") as stream:
        rows = [row for row in csv.DictReader(stream) if row["text"]]
    whole = [not read(row["text"], row["type"].lower(), settings, name=row["name"]).gaps for row in rows]
    assert sum(whole) >= 0.75 * len(rows) == 270
