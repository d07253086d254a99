import random
from pathlib import Path

import pytest
import yaml

from tests.helpers import card, check, rules, write
from tests.play.combos import brute_force
from tests.play.pools import EFFECTS, LEADS, WHOLE, entries, entry, read_pool, small_card
from validator.model.ability import Action
from validator.model.walk import nodes_in
from validator.play.combos.loops import gains_of
from validator.play.combos.search import Search
from validator.verbs import VERBS

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text("utf-8"))


def combos(cli, cards, options=""):
    """Every scenario that it writes has to replay."""
    write({"game.yaml": "format: 3", "cards.yaml": cards})
    found = cli(f"combos --format json --write out {options}").json
    files = list(Path().glob("out/*.yaml"))
    assert found["complete"]
    assert "scenario" not in {one["rule"] for one in cli("check --format json").json["findings"]}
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


def test_a_card_is_searched_for_what_is_known_of_it(cli):
    found = combos(cli, entries(["creature | 1 any | Pay 0: Draw a card.\nSing a song."]))
    assert (found["left_out"], [loop["cards"] for loop in found["loops"]]) == (["c0"], [["c0"]])


def test_write_keeps_a_file_that_is_not_its_own(cli):
    write({"game.yaml": "format: 3", "cards.yaml": entries(CASES["loops"][0]), "out/loop-c0.yaml": "# mine"})
    assert (cli("combos --write out").status, Path("out/loop-c0.yaml").read_text()) == (2, "# mine")


SMALL = "format: 3\ndeck: {max_copies: 2}"


def holds_to_brute_force(pool):
    """Where the search is complete and finds nothing, there is nothing to find."""
    cards, game = read_pool(pool, SMALL)
    finder = Search(cards, game).loops
    assert all(gains_of(loop.line, game) for loop in finder.loops())
    if not (finder.loops() or finder.unconfirmed):
        assert not finder.cut_short and not brute_force.loops(cards, game, 3)


def test_the_generated_cards_are_read_and_use_every_verb_that_is_carried_out():
    texts = [*(f"Pay 0: {effect}." for effect in EFFECTS), *(f"{lead} draw a card." for lead in LEADS), *WHOLE]
    cards, _ = read_pool([f"creature | 1 | {text}" for text in texts])
    assert [card.text for card in cards if card.gaps] == []
    used = {node.kind for card in cards for node in nodes_in(card.abilities) if type(node) is Action}
    assert {kind for kind, verb in VERBS.items() if verb.plays or verb.sets_off} - used == set()


@pytest.mark.parametrize("effect", EFFECTS)
def test_the_sums_allow_all_that_the_engine_does_with_each_verb(effect):
    dice = random.Random(effect)
    holds_to_brute_force([f"creature | 1 | Pay 0: {effect}.", small_card(dice)])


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
    assert Search(*read_pool([f"creature | 2 | {text}"], SMALL)).loops.loops()


def test_a_card_that_fetches_its_twin_pays_for_ever():
    text = "Return a spell from your discards to your hand. Return this to your hand."
    assert Search(*read_pool([f"spell | 0 | {text}"], SMALL)).loops.loops()


def test_a_search_ends_at_its_bound_and_says_so():
    dice = random.Random(1)
    search = Search(*read_pool([small_card(dice) for _ in range(60)]))
    search.loops.budget.left = 500
    assert search.loops.cut_short
    assert search.loops.budget.left > -1000


def test_every_loop_of_a_pool_is_listed_or_holds_a_smaller_one_that_is(cli):
    pool = CASES["pool"]
    found = combos(cli, entries([f"creature | 3 any | {text}" for text in pool["cards"]]))
    loops = [{int(key[1:]) for key in loop["cards"]} for loop in found["loops"]]
    assert [wanted for wanted in pool["loops"] if not any(loop <= set(wanted) for loop in loops)] == []
    assert not any(one < other for one in loops for other in loops)


def test_what_the_sums_allow_and_no_play_does_is_unconfirmed(cli):
    """The sums take the condition to hold. No table has 99 cards in hand."""
    write({"cards.yaml": entries(["creature | 3 any | Pay 0: If you have 99 or more cards in hand, heal 1."])})
    found = cli("combos --format json").json
    assert (found["complete"], found["loops"], found["unconfirmed"]) == (False, [], [{"cards": ["c0"]}])
    (finding,) = (one for one in cli("check --format json").json["findings"] if one["rule"] == "combo")
    assert (finding["severity"], "may loop" in finding["message"]) == ("error", True)


def test_a_card_that_lowers_its_own_cost_lowers_no_other():
    giant = card("Giant", cost=10, text="This costs 1 less for each other Creature.")
    brewer = card("Brewer", cost=2, text="When this enters, return a friendly Creature to your hand.")
    report = check([giant, brewer], "format: 3")
    assert not report.notices and "combo" not in rules(report)
    spark = card(
        "Spark", type="spell", cost=2, text="This costs 2 less. Deal 1 damage. Return this to your hand."
    )
    assert "endless" in rules(check([spark], "format: 3"))
