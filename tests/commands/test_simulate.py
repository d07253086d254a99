from weakref import WeakSet

import pytest

from tests.helpers import card, check, write
from validator.play.solitaire.games import Solitaire


@pytest.fixture
def decks():
    green = {"color": "green", "atk": 0}
    cards = [
        card("Three", cost="3", d=7, **green),
        card("Seed", cost="2", d=5, keywords=["conduit"], **green),
        card("Six", cost="6", d=13, **green),
        card("Wall", type="block", color="green", cost="2", d=1),
        card("Odd", keywords=["odd"]),
    ]
    check(cards, "deck: {max_copies: 40}")
    lists = {"threes": "three: 40", "ramp": "seed: 12, six: 26, wall: 2", "short": "six: 39", "odd": "odd: 40"}
    write({f"{name}.yaml": f"name: {name}\ndecklist: {{{entries}}}" for name, entries in lists.items()})


def test_a_deck_of_one_card_by_hand(cli, decks):
    (deck,) = cli("simulate threes.yaml --games 5 --format json").json["decks"]
    assert (deck["score"], deck["margin"]) == (266, 0)
    assert sum(turn["points"] * (11 - turn["turn"]) for turn in deck["turns"]) == 266
    assert (deck["turns"][0]["energy"], deck["cards"][0]["played"]) == (0, 1)
    # With sources alone, three are ready on turn 4, and a card is played on each turn from then.
    assert (deck["without"]["hand_payment"], deck["without"]["conduit"]) == (
        7 * (7 + 6 + 5 + 4 + 3 + 2 + 1),
        266,
    )


def test_side_by_side_with_a_game_shown(cli, decks):
    out = cli("simulate threes.yaml ramp.yaml --games 50 --turns 7 --show").out
    for words in (
        "On the same shuffles",
        "Conduit lifts the score by",
        "no clear difference",
        "the budget assumes",
        "Turn 7:",
    ):
        assert words in out


def test_a_seed_repeats_a_run_on_any_number_of_cores(cli, decks, monkeypatch):
    line = "simulate ramp.yaml --games 100 --turns 5 --format json --seed"
    first = cli(line, 3).json
    monkeypatch.setattr("validator.play.solitaire.runs._WORTH_PROCESSES", 10**9)
    assert cli(line, 3).json == first
    assert cli(line, 4).json["decks"] != first["decks"]


def test_a_run_in_several_rounds_plays_and_pairs_the_same_games(cli, decks, monkeypatch):
    line = "simulate threes.yaml ramp.yaml --games 23 --turns 5 --format json"
    whole = cli(line).json
    monkeypatch.setattr("validator.play.solitaire.runs._ROUND", 10)
    monkeypatch.setattr("validator.play.solitaire.runs._BATCH", 4)
    assert cli(line).json == whole


def test_a_process_holds_one_player_at_a_time(cli, decks, monkeypatch):
    players, held = WeakSet(), []

    def counted(setup):
        table = Solitaire(setup)
        players.add(table.player)
        held.append(len(players))
        return table

    monkeypatch.setattr("validator.play.solitaire.runs.Solitaire", counted)
    monkeypatch.setattr("validator.play.solitaire.runs._BATCH", 4)
    cli("simulate ramp.yaml --games 10 --turns 5")
    # The deck as it is, and without Conduit, hand payment and Reclaim.
    assert held == [1, 1, 1, 1]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("short.yaml", "39 cards"),
        ("odd.yaml", "no price"),
        ("threes.yaml --turns 31", "limit of 30"),
        ("threes.yaml --turns 20 --set deck.draws=2", "past the end"),
        ("threes.yaml --games 1000001", "limit of 1,000,000"),
    ],
)
def test_bad_input(cli, decks, options, words):
    status, _, err = cli(f"simulate {options}")
    assert (status, words in err) == (2, True)


def test_the_audit_gives_each_costs_first_turn(cli, decks):
    six = cli("audit --format json").json["first_turns"][-1]
    # Six cards beside it are seen by turn 3. Three Conduits, energized on turns 1 to 3, pay on turn 4.
    assert [six[key] and six[key]["turn"] for key in list(six)[1:]] == [7, 3, 4, 2]
