import math
import random
import re
from pathlib import Path

import pytest
import yaml

from tests.helpers import card, write

GAME = "format: 3\nkeywords: {flying: {points: 1}, guard: {points: 1}}"
TRUTH = {
    "budget.generic": 2.6,
    "budget.atk": 1.25,
    "budget.def": 0.75,
    "keywords.flying.points": 3,
    "keywords.guard.points": 0,
}


@pytest.fixture
def strengths():
    """Sixty cards, three decks of them, and each card's delta under TRUTH."""
    rng = random.Random(1)
    cards, deltas = [], {}
    for n in range(60):
        cost, words = rng.randint(1, 6), rng.choice([[], ["flying"], ["guard"]])
        atk, defense = (max(0, cost + rng.randint(-2, 3)) for _ in range(2))
        cards.append(card(f"c{n}", cost=cost, atk=atk, d=defense, keywords=words))
        deltas[f"c{n}"] = 1.25 * atk + 0.75 * defense + 3 * ("flying" in words) - 2.6 * cost
    write({"game.yaml": GAME, "cards.yaml": cards})
    for index, name in enumerate(("Red", "Green", "Blue")):
        write(
            {
                f"decks/{name[0]}x.yaml": {
                    "name": name,
                    "decklist": {f"c{n}": 2 for n in range(index * 20, index * 20 + 20)},
                }
            }
        )
    return deltas


def random_log(strengths, games, scale, seed=1):
    rng = random.Random(seed)
    lines = ["deck_a,deck_b,winner,went first"]
    for _ in range(games):
        a, b = (rng.choices(list(strengths), k=10) for _ in range(2))
        first = rng.choice([1, -1])
        odds = scale * (sum(map(strengths.get, a)) - sum(map(strengths.get, b))) + 0.4 * first
        lines.append(
            f"{' '.join(a)},{';'.join(b)},{'AB'[rng.random() > 1 / (1 + math.exp(-odds))]},{'AB'[first < 0]}"
        )
    return "\n".join(lines)


def fit(cli, log, *options):
    write({"log.csv": log})
    return cli("calibrate --results log.csv -o out/fitted.yaml --force", *options)


def test_known_weights_are_recovered_within_the_stated_errors(cli, strengths):
    misses = []
    for seed in range(4):
        result = fit(cli, random_log(strengths, 2000, 0.1, seed), "--format", "json").json
        weights = {one["name"]: one for one in result["weights"]}
        misses += [(weights[name]["new"] - value) / weights[name]["error"] for name, value in TRUTH.items()]
        assert weights["keywords.flying.points"]["error"] < 0.7
        assert result["first_player"]["rate"] == pytest.approx(0.6, abs=0.04)  # 1 / (1 + e^-0.4)
        assert (weights["budget.base"]["new"], weights["budget.base"]["error"]) == (1, None)
        assert (
            result["left_out"]["log_loss"]
            < result["left_out"]["log_loss_before"]
            < result["left_out"]["log_loss_coin"]
        )
    assert max(map(abs, misses)) < 3
    assert sum(miss**2 for miss in misses) / len(misses) < 2


@pytest.mark.parametrize(("games", "scale"), [(6, 0.1), (25, 0.1), (1500, 0)])
def test_few_games_or_random_winners_prove_little(cli, strengths, games, scale):
    result = fit(cli, random_log(strengths, games, scale), "--format", "json")
    assert (result.status, "proves little" in result.json["cautions"][0]) == (0, True)
    assert all(
        abs(one["new"] - one["old"]) <= 1.5 * (one["error"] or 0) + 0.01 for one in result.json["weights"]
    )


def test_three_decks_give_matchups_and_no_fit(cli, strengths):
    rows = (
        ["Red,Green,A"] * 10
        + ["green,decks/Rx.yaml,Red"] * 8
        + ["Rx,Green,B"] * 12
        + ["Blue,Red,draw", "Green,Blue,2"] * 200
    )
    log = "Deck 1,Deck 2,Winner\n" + "\n".join(rows)
    status, out, err = fit(cli, log)
    assert "Red beats Green 18 of 30 (42 to 75%): too few games to tell; about 100 in all would" in out
    assert "Green beats Blue 0 of 200 (0 to 2%): clearly behind" in out
    assert (status, "variety of decks" in err, Path("out").exists()) == (2, True, False)
    last = fit(cli, log, "--format", "json").json["matchups"][-1]
    assert [last[key] for key in ("a", "b", "games", "rate")] == ["Red", "Green", 30, 0.6]
    assert (last["low"], last["high"]) == pytest.approx((0.4232, 0.7541), abs=1e-4)


def test_weights_that_the_decks_never_part_are_kept(cli, strengths):
    cards = yaml.safe_load(Path("cards.yaml").read_text())
    flier, guard = (
        next(one["name"] for one in cards if word in one["keywords"]) for word in ("flying", "guard")
    )
    others = [one["name"] for one in cards if one["keywords"]]
    choices = {one["name"]: 0 for one in cards if not one["keywords"]} | {
        f"{one} {guard}": 0 for one in others if one == flier
    }
    log = random_log(choices, 300, 0) + f"\n{' '.join(others)},{' '.join(others)},A,A"
    kept = {one["name"] for one in fit(cli, log, "--format", "json").json["weights"] if one["kept"]}
    assert {"keywords.flying.points", "keywords.guard.points"} <= kept
    assert "budget.generic" not in kept


def test_no_row_is_dropped_in_silence(cli, strengths):
    rows = [
        "Red;Green;Ann;Bo;Bo",
        "Red;Gren;Ann;Bo;A",
        "Red;Green;Ann;Bo;Rde",
        "Red;Green;Ann;Bo;",
        "c1 c999;Red;Ann;Bo;A",
    ]
    result = fit(cli, "Friday\nDeck A;Deck B;Player 1;Player 2;Winner\n" + "\n".join(rows), "--format", "json")
    assert re.findall(r"left out row (\d)", result.err) == ["4", "5", "6", "7"]
    assert re.findall('did you mean "(.*)"', result.err)[:2] == ["Green", "Red"]
    assert (result.json["rows_left_out"], result.json["matchups"][0]["rate"]) == (4, 0)


def logged(cli, text):
    write({"log.csv": text})
    return cli("calibrate --results log.csv -o ../fit.yaml --format json")


def test_a_column_of_ones_and_zeros(cli, strengths):
    rows = "".join(f"Red,Green,{won}\n" for won in (1, 0, 0, 0.5))
    assert logged(cli, "Deck,Opponent,Won\n" + rows).json["matchups"][0]["rate"] == 0.375
    assert "1 could be the first deck or the second" in logged(cli, "Deck A,Deck B,Winner\n" + rows).err


def test_a_slip_costs_no_more_than_its_row(cli, strengths):
    result = logged(cli, "Deck A,Deck B,Winner,First\nRed,Green,A,?\nRed,Green,A,A,oops\nRed,Green,B,B\n")
    assert (result.json["games"], "left out row 3" in result.err, "in row 2" in result.err) == (2, True, True)
