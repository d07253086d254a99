import random
from collections import Counter

import pytest

from tests.helpers import write
from tests.play.pools import entries, read_pool, small_card
from tests.play.tables import kits_of, table_of
from validator.model.scenario import Refused
from validator.play.engine.choices import Chooser
from validator.play.engine.effects import HANDLERS
from validator.play.engine.kits import BLANK
from validator.play.engine.options import every_move
from validator.play.engine.resolving import Endless
from validator.play.engine.steps import Move, take
from validator.verbs import VERBS


def test_every_handler_is_that_of_a_verb():
    assert {one.plays for one in VERBS.values()} == {*HANDLERS, "pay", ""}


class Dice(Chooser, random.Random):
    def pick(self, options, chances=()):
        return self.randrange(len(options))


def state(table):
    shared = {"house", "chooser", "pending", "paid", "log"}
    return {name: repr(value) for name, value in vars(table).items() if name not in shared}


@pytest.mark.parametrize("seed", range(30))
def test_cards_are_kept_and_a_step_leaves_its_table_alone(seed):
    dice = Dice(seed)
    cards, game = read_pool([small_card(dice) for _ in range(3)])
    kits = kits_of(cards, game)
    table = table_of(game, hand=[*kits, *kits, BLANK], energy=[*kits, BLANK], discards=kits)

    def copies():
        return Counter(one.kit for one in table.pieces() if one.kit in kits)

    start = copies()
    for _ in range(25):
        unlikely = Move(dice.choice(["play", "activate", "reclaim", "energize"]), dice.choice(kits))
        before, earlier = state(table), table
        try:
            table = take(table, dice.choice([*every_move(table), Move("mine"), unlikely]), dice)
        except (Refused, Endless):
            table = earlier
        serials = [one.serial for one in table.pieces()]
        assert (state(earlier), copies(), len(serials)) == (before, start, len(set(serials)))


BODY = "creature | 3 any | "
BLANKS = ["blank"] * 3
# The cards are c0, c1 and so on. Each is Green.
SCENARIOS = {
    "gained energy pays, and lasts the turn": (
        ["spell | 1 any | Gain 3 energy.", "creature | 2G | "],
        {"hand": ["c0", "c1", "blank"], "steps": [{"play": "c0", "discard": ["blank"]}, {"play": "c1"}]},
        {"hand": 0, "energy": 1},
    ),
    "gained energy is gone next turn": (
        ["spell | 0 | Gain 3 energy."],
        {"hand": ["c0"], "steps": [{"play": "c0"}, {"turn": "theirs"}]},
        {"energy": 0},
    ),
    "the cards that paid are in the discards by then": (
        ["spell | 1 any | Return a Creature from your discards to your hand.", BODY],
        {"hand": ["c0", "c1"], "steps": [{"play": "c0", "discard": ["c1"]}]},
        {"hand": 1},
    ),
    "a discount comes off the generic part first": (
        [BODY + "Your spells cost 1 less.", "spell | 1R + 1 any | Deal 2 damage."],
        {
            "in_play": ["c0"],
            "hand": ["c1", "c0", "blank"],
            "steps": [{"play": "c1", "discard": ["c0"], "legal": False}, {"play": "c1", "discard": ["blank"]}],
        },
        {"hand": 1, "payoffs": {"damage": 2}},
    ),
    "a limit holds for the turn": (
        [BODY + "Once per turn, pay 0: Draw a card."],
        {
            "in_play": ["c0"],
            "steps": [
                {"activate": "c0"},
                {"activate": "c0", "legal": False},
                {"turn": "mine"},
                {"activate": "c0"},
            ],
        },
        {"hand": 2},
    ),
    "a condition is looked at": (
        ["spell | 0 | If you have no cards in your hand, draw 2 cards."],
        {"hand": ["c0", "c0"], "steps": [{"play": "c0"}, {"play": "c0"}]},
        {"hand": 2},
    ),
    "a card that is put onto the board enters, but was not played": (
        [
            "spell | 0 | Put a Creature from your hand onto the board.",
            BODY + "When this enters, draw a card.",
            BODY + "Whenever you play a Creature, gain 5 life.",
        ],
        {"hand": ["c0", "c1"], "in_play": ["c2"], "steps": [{"play": "c0"}]},
        {"hand": 1, "payoffs": {"heal": 0}},
    ),
    "a step names its target": (
        ["spell | 0 | Energize a card from your hand.", "creature | 1G | Conduit."],
        {"hand": ["c0", "blank", "c1"], "steps": [{"play": "c0", "choose": ["c1"]}, {"turn": "mine"}]},
        {"hand": 1, "sources": 1, "energy": 2},
    ),
    "counters are spent": (
        [
            BODY
            + "When this enters, put 2 charge counters on it.\nRemove a charge counter from this: Draw a card."
        ],
        {
            "hand": ["c0", *BLANKS],
            "steps": [
                {"play": "c0", "discard": BLANKS},
                *[{"activate": "c0"}] * 2,
                {"activate": "c0", "legal": False},
            ],
        },
        {"hand": 2},
    ),
    "cards that are discarded at once are counted once": (
        [BODY + "Whenever you discard one or more cards, draw that many.", "spell | 2 | Heal 1."],
        {
            "in_play": ["c0"],
            "hand": ["c1", "blank", "blank"],
            "steps": [{"play": "c1", "discard": ["blank"] * 2}],
        },
        {"hand": 2},
    ),
    "and only those of the right kind": (
        [
            BODY + "Whenever you discard one or more spells, gain that much energy.",
            "spell | 0 | Discard your hand.",
        ],
        {"in_play": ["c0"], "hand": ["blank", "c1", "c1", "c1"], "steps": [{"play": "c1"}]},
        {"energy": 2},
    ),
    "a Reclaim sets off its trigger": (
        [BODY + "When you Reclaim this, gain 2 energy."],
        {"energy": ["c0"], "steps": [{"reclaim": "c0"}]},
        {"hand": 1, "sources": 0, "energy": 2},
    ),
}


def played(cli, pool, scenario):
    write({"game.yaml": "format: 3", "cards.yaml": entries(pool)})
    write({"s.yaml": {"scenario": "S", **scenario}})
    return cli("play s.yaml")


@pytest.mark.parametrize("name", SCENARIOS)
def test_the_assumptions(cli, name):
    pool, scenario, expect = SCENARIOS[name]
    result = played(cli, pool, scenario | {"expect": expect})
    assert result.status == 0, result


def test_a_wrong_expectation_is_named(cli):
    scenario = {"hand": ["c0"], "steps": [{"play": "c0"}], "expect": {"hand": 3}}
    result = played(cli, ["spell | 0 | Draw 2 cards."], scenario)
    assert result.status == 1
    assert "c0: draws a blank and a blank" in result.out
    assert "hand is 2 where the file expects 3" in result.out


def test_a_chain_with_no_end_is_stopped(cli):
    pool = [BODY + "Whenever you draw a card, draw a card."]
    result = played(cli, pool, {"in_play": ["c0"], "steps": [{"draw": "blank"}]})
    assert (result.status, "a chain of triggers with no end, among c0" in result.out) == (1, True)
