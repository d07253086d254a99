"""Texts that were once misread. Prices are worked out by hand from the defaults."""

from decimal import Decimal
from pathlib import Path

import pytest
import yaml

from tests.english.reading import price, read, reader
from tests.helpers import card, check, rules, write
from validator.english.wording.abilities import ability_words
from validator.output.writers.meaning import meaning_record

PAIRS = yaml.safe_load(Path(__file__).with_name("meaning.yaml").read_text("utf-8"))


def on_its_card(case):
    kind, _, text = case.partition(": ")
    return (text, kind) if kind in ("spell", "trap") else (case or None, "creature")


def meaning(case):
    one = read(*on_its_card(case))
    assert not one.gaps
    return meaning_record(one)


@pytest.mark.parametrize(("one", "other"), PAIRS["differ"])
def test_texts_that_play_differently_differ(one, other):
    assert meaning(one) != meaning(other)


@pytest.mark.parametrize(("one", "other"), PAIRS["same"])
def test_two_wordings_have_one_meaning_and_one_price(one, other):
    assert meaning(one) == meaning(other)
    assert price(*on_its_card(one)) == price(*on_its_card(other))


@pytest.mark.parametrize(("weaker", "stronger"), PAIRS["stronger"])
def test_the_stronger_is_dearer_or_unread(weaker, stronger):
    dearer = price(*on_its_card(stronger))
    assert dearer is None or dearer > price(*on_its_card(weaker))


@pytest.mark.parametrize(
    ("case", "points"),
    [
        ("Whenever this deals damage to your opponent, that player discards a card.", "2.1"),  # 3 × 0.7
        ("spell: Deal 1 damage to a player. They discard two cards.", "7.5"),
        ("spell: Flip an enemy Creature. Its new owner draws a card.", "17"),  # by then that is you
        ("spell: Destroy target Block and target Creature.", "14.4"),  # 9 × 0.6 + 9
        ("spell: Deal 2 damage to target Creature and target player.", "6"),
        ("spell: Choose a Creature and a Block. Destroy them.", "14.4"),
        ("At the end of the turn, draw a card.", "15"),  # each player's turn: 3 × 1.25 × 4
        ("spell: At the end of the turn, draw a card.", "2.4"),  # once, and later
        # 4 × 0.6 − 1.5 × 0.8
        ("When this enters, gain 2 energy. At the end of the turn, discard a card.", "1.2"),
        ("When attacking, draw a card.", "5.25"),  # 3 × 1.25 × 1.4
        ("When attacking, this gets +2 ATK.", "1.4"),  # a condition: 2 × 0.7
        ("When this dies:\n• Draw a card\n• Heal 2\n• Deal 2 damage", "3.31"),  # 1.8 + 0.43 + 1.08
        ("If you control a Block:\n• Draw a card.\n• Heal 2.", "3.16"),  # (3 + 1.2 × 0.6) × 0.85
        ("Pay 1:\n• Draw a card.\n• Heal 2.", "16.32"),  # (3.72 − 1) × 6 uses
        ("spell: Choose a player. Destroy all Creatures that player controls.", "22.5"),
        ("spell: Your opponent puts two cards from their hand on top of their deck.", "6"),  # as a discard
        ("spell: Banish a card from your opponent's hand.", "3"),
        ("spell: Banish a Creature. Return it to the board at the end of the turn.", "6"),  # 10 × 0.6
        # 10 × 0.9 × 0.6
        ("When this enters, banish a Creature. When this dies, return that Creature to the board.", "5.4"),
        ("spell: Banish a friendly Creature until end of turn.", "3"),  # it is no drawback
        ("At the end of your turn, return this to your hand.", "-2.75"),
        ("When this is attacked, return it to your hand.", "1.16"),  # it gets away: 2.75 × 0.6 × 0.7
        ("spell: Draw a card. Return this to your hand.", "6.5"),
        ("spell: Discard two cards, then draw that many cards.", "3"),  # −3 + 6
        ("spell: Deal 2 damage for each card in your hand, up to a maximum of 4.", "6"),
        ("When this enters, deal 2 damage to each other Creature.", "4.28"),  # (3 × 2.5 × 0.75 + 3 × 0.5) × 0.6
        ("At the start of your turn, draw two cards and destroy this.", "1.5"),  # 6 − 4.5, once
        # 7.5 − 4.5 × 0.41
        ("At the start of your turn, draw a card. If you control a Block, destroy this.", "5.66"),
        ("At the start of your turn, create a copy of this.", "9.6"),  # 8 × 0.6 × 2
        ("Discard this: Draw a card.", "0.75"),  # half of 3 − 1.5
        ("Pay 1: At the end of this turn, draw two cards.", "22.8"),  # (6 × 0.8 − 1) × 6 uses
        ("Once per turn, this gets +1/+1.", "2.4"),
    ],
)
def test_prices(case, points):
    assert price(*on_its_card(case)) == Decimal(points)


def test_that_many_is_as_many_as_were_discarded():
    discarding, drawing = read("Discard your hand, then draw that many cards.").abilities[0].steps
    assert drawing.amount.cards.binding == discarding.label != ""


@pytest.mark.parametrize(
    "case",
    [
        "When a Creature attacks a Creature, destroy it.",
        "When a friendly Creature is attacked, destroy it.",
        "While you control a Block, draw a card.",
        "When an enemy Creature attacks your Block, create a 1/1 Imp next to it.",
        "When you Reclaim this, summon this from your hand, but banish it when it leaves the board.",
        "spell: Your opponent chooses one: discard a card; or take 3 damage.",
        "Any enemy Creature that attacks this takes 1 damage.",
        "The first card you Reclaim each turn costs 1 less.",
        "spell: When you play this, it gets +1/+1.",
        "spell: Draw that many cards.",
        "spell: Discard their hand.",
        "spell: Target Block and target Creature get +1/+1.",
        "spell: Draw a card, up to a maximum of 2.",
    ],
)
def test_what_could_mean_two_things_or_none_is_unread(case):
    assert read(*on_its_card(case)).gaps


def test_a_card_that_is_discarded_for_its_ability_is_not_endless():
    assert rules(check(card(atk=2, text="Discard this: Draw a card."), "format: 3")) == []


@pytest.mark.parametrize(
    ("name", "text", "points"),
    [
        ("Target", "Destroy target Creature.", "5.4"),
        ("Target", "Target deals 2 damage to target Creature.", "1.8"),
        ("Enemy Creatures", "Destroy Enemy Creatures.", "13.5"),
        ("Draw", "Draw a card.", "3"),
        ("Red Beast", "Red Beast gets +1/+1.", "2"),
    ],
)
def test_a_name_does_not_shadow_the_games_words(name, text, points):
    assert price(text, "creature", name=name) == Decimal(points)


@pytest.mark.parametrize(
    ("text", "is_overstatted"),
    [
        ("Destroy all enemy Creatures that are haunted.", False),
        ("Destroy all enemy Creatures and Blocks that are haunted.", False),
        ("Destroy all enemy Creatures, except the haunted ones.", False),
        ("If the moon is full, destroy all enemy Creatures.", False),
        ("When the moon rises, draw a card. Destroy all enemy Creatures.", False),
        ("Destroy all enemy Creatures. Play this only under a full moon.", False),
        ("Play this only under a full moon. Destroy all enemy Creatures.", False),
        ("Destroy all enemy Creatures. They come back at dawn.", False),
        ("Destroy all enemy Creatures and burrow.", True),
        ("Destroy all enemy Creatures. Scry 2.", True),
        ("Scry 2, then destroy all enemy Creatures.", True),
    ],
)
def test_what_unread_words_may_narrow_is_not_held_against_a_card(text, is_overstatted):
    found = rules(check(card(type="spell", text=text), "format: 3"))
    assert found == ["overstatted"] * is_overstatted + ["unpriced-text"]


@pytest.mark.parametrize("sign", ["\ufffd", "\ufffc", "\ue000", "\ue001", "\uf8ff"])
@pytest.mark.parametrize("effects", [None, [{"kind": "custom", "points": 1, "text": "Wave."}]])
def test_a_stray_character_is_an_unread_word(sign, effects):
    assert read(f"Draw a card. {sign}. Wave.", effects=effects).gaps[0].words == sign


def test_export_and_explain_give_the_tree_without_words(cli):
    write({"game.yaml": "format: 3", "a.yaml": card(atk=1, text="Conduit. On death: gain TWO Red energy.")})
    you, this = {"nouns": ["player"], "side": "own"}, {"nouns": ["card"], "side": "own", "pick": "this"}
    action = {
        "node": "action",
        "kind": "energy",
        "target": {"node": "target", **you},
        "amount": 2,
        "color": "red",
    }
    trigger = {"node": "trigger", "name": "death", "subject": {"node": "target", **this}}
    ability = {"node": "ability", "kind": "triggered", "steps": [action], "triggers": [trigger]}
    explained = cli("explain imp --format json").json
    assert explained["meaning"] == {"keywords": ["conduit"], "abilities": [ability]}
    assert cli("export --format json").json["cards"][0]["meaning"] == explained["meaning"]
    assert explained["read_as"] == ["When this dies, gain 2 Red energy."]


@pytest.mark.parametrize(
    "text",
    ["You can't play traps this turn.", "Your opponent can't play spells next turn.", "You can't play cards."],
)
def test_a_lock_is_read_back_in_its_own_words(text):
    assert [ability_words(one, reader().game) for one in read(text).abilities] == [text]
