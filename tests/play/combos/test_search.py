import random
from pathlib import Path

import pytest
import yaml

from tests.helpers import card, check, rules, write
from tests.play.combos import brute_force
from tests.play.pools import entries, entry, read_pool, small_card
from validator.play.combos.loops import gains_of
from validator.play.combos.search import Search

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text("utf-8"))


def combos(cli, cards, options=""):
    """Every scenario that it writes has to replay."""
    write({"game.yaml": "format: 3", "cards.yaml": cards})
    found = cli(f"combos --format json --write out {options}").json
    files = list(Path().glob("out/*.yaml"))
    assert found["complete"]
    assert [cli("play", file).status for file in files] == [0] * len(found["loops"] + found["openings"])
    return found


@pytest.mark.parametrize("pool", CASES["loops"])
def test_loops(cli, pool):
    (loop,) = combos(cli, entries(pool))["loops"]
    assert loop["cards"] == [f"c{place}" for place in range(len(pool))]


@pytest.mark.parametrize("pool", CASES["no loop"])
def test_no_loop(cli, pool):
    assert combos(cli, entries(pool))["loops"] == []


@pytest.mark.parametrize("case", CASES["openings"])
def test_openings(cli, case):
    cards = [entry("helper", case["helper"]), entry("titan", f"creature | {case['cost']} any | ")]
    found = [(one["card"], one["turn"], one["usual"], one["with"]) for one in combos(cli, cards)["openings"]]
    assert found == ([("titan", case["turn"], case["usual"], ["helper"])] if case["turn"] else [])


def test_the_chance_in_a_deck(cli):
    (case,) = (one for one in CASES["openings"] if "chance" in one)
    cards = entries(
        [case["helper"], "creature | 7 any | ", "creature | 1 any | ", "spell | 1 | Gain 9 energy."]
    )
    write({"deck.yaml": {"decklist": {"c0": 3, "c1": 3, "c2": 34}}})
    found = combos(cli, cards, "--deck deck.yaml")
    assert [one["chance"] for one in found["openings"]] == [pytest.approx(case["chance"], abs=0.01)]
    # Without effects, five cards pay for two that cost 1.
    assert [found["first_turn"][name]["most"] for name in ("effects_on", "effects_off")] == [7, 2]


def test_unread_cards_are_left_out_and_named(cli):
    found = combos(cli, entries(["creature | 1 any | Pay 0: Draw a card.\nSing a song."]))
    assert (found["left_out"], found["loops"]) == (["c0"], [])


def test_write_keeps_a_file_that_is_not_its_own(cli):
    write({"game.yaml": "format: 3", "cards.yaml": entries(CASES["loops"][0]), "out/loop-c0.yaml": "# mine"})
    assert (cli("combos --write out").status, Path("out/loop-c0.yaml").read_text()) == (2, "# mine")


SMALL = "format: 3\ndeck: {max_copies: 2}"


def holds_to_brute_force(pool):
    cards, game = read_pool(pool, SMALL)
    finder = Search(cards, game).loops
    found = [*finder.loops(1), *finder.loops(2)]
    assert all(gains_of(loop.line, game) for loop in found)
    if not found:
        assert finder.cut_short or not brute_force.loops(cards, game, 3)


@pytest.mark.parametrize("seed", range(25))
def test_no_loop_is_missed_or_invented(seed):
    dice = random.Random(seed)
    holds_to_brute_force([small_card(dice), small_card(dice)])


@pytest.mark.parametrize(
    "text",
    [
        "Pay 1, exhaust this: Draw a card.\nSacrifice this: Return a Creature from your discards to the board.",
        "Exhaust this: Deal 1 damage.\nPay 0: Ready this.",
    ],
)
def test_a_card_that_is_ready_again_can_be_used_again(text):
    assert Search(*read_pool([f"creature | 2 | {text}"], SMALL)).loops.loops(1)


def test_a_card_that_fetches_its_twin_pays_for_ever():
    text = "Return a spell from your discards to your hand. Return this to your hand."
    assert Search(*read_pool([f"spell | 0 | {text}"], SMALL)).loops.loops(1)


def test_a_search_ends_at_its_bound_and_says_so():
    dice = random.Random(1)
    cards, game = read_pool([small_card(dice) for _ in range(60)])
    search = Search(cards, game, (1500, 0))
    assert search.loops.loops(1)
    search.loops.loops(3)
    assert search.cut_short
    assert search.loops.budget.left > -100


def test_a_card_that_lowers_its_own_cost_lowers_no_other():
    giant = card("Giant", cost=10, text="This costs 1 less for each other Creature.")
    brewer = card("Brewer", cost=2, text="When this enters, return a friendly Creature to your hand.")
    report = check([giant, brewer], "format: 3")
    assert not report.notices and "combo" not in rules(report)
    spark = card(
        "Spark", type="spell", cost=2, text="This costs 2 less. Deal 1 damage. Return this to your hand."
    )
    assert "endless" in rules(check([spark], "format: 3"))
