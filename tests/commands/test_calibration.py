import random
from pathlib import Path

import numpy as np
import pytest
import yaml

import validator
from tests.helpers import ROOT, card, game_of, write
from validator.fitting.weights import all_weights, coefficients
from validator.pricing.scoring import score_card
from validator.pricing.weights import MULTIPLIERS, value_of

GAME = "keywords: {flying: {points: 1}, unused: {points: 7}, left: {points: 1}, right: {points: 2}}"
GAME += "\nmodifiers: {on_creature: 1}"


def exact_pool(size=120):
    """Every card is exactly on a budget of 2 + 3 a generic + 4 a pip, with flying at 3 and damage at 2."""
    rng = random.Random(1)
    for index in range(size):
        pips, generic, flying, damage = (
            rng.randint(1, 3),
            rng.randint(1, 5),
            rng.random() < 0.4,
            rng.randint(0, 2),
        )
        stats = 2 + 3 * generic + 4 * pips - 3 * flying - 2 * damage
        atk = rng.randint(0, stats)
        keywords = ["flying"] * flying + ["conduit"] * (index % 5 == 0)
        effects = [{"kind": "damage", "amount": damage}] * bool(damage)
        yield card(
            f"c{index}",
            color="green",
            cost=f"{pips}G + {generic}",
            atk=atk,
            d=stats - atk,
            keywords=keywords,
            effects=effects,
        )


def fit(cli, options=""):
    result = cli(f"calibrate -o fitted.yaml --force --format json {options}")
    assert result.status == 0, result.err
    return {one["name"]: one for one in result.json["weights"]}, result.json


def test_it_recovers_known_weights_despite_outliers(cli):
    wild = [card("Huge", atk=99, d=99), card("Dear", cost=60), card("Pushed", atk=9, d=9, keywords=["flying"])]
    write({"game.yaml": GAME, "a.yaml": [*exact_pool(), *wild]})
    weights, data = fit(cli)
    truth = {"budget.base": 2, "budget.generic": 3, "budget.pip": 4, "budget.atk": 1, "budget.def": 1}
    truth |= {
        "keywords.flying.points": 3,
        "effects.damage.per_amount": 2,
        "keywords.conduit.points": 0,
        "keywords.unused.points": 7,
    }
    assert {name: weights[name]["new"] for name in truth} == pytest.approx(truth, abs=0.011)
    assert (weights["keywords.unused.points"]["kept"], data["outliers"]) == (
        "no card uses it",
        ["huge", "dear", "pushed"],
    )
    assert sum(one.delta == 0 for one in validator.check(".", game="fitted.yaml").cards) == 120
    assert (data["tolerance"], len(data["verdicts"]) > 100) == ({"over": 0.5, "under": 0.5}, True)
    assert Path("game.yaml").read_text() == GAME


def test_weights_that_are_kept_or_cannot_be_told_apart(cli):
    cards = [
        one | {"keywords": [*one["keywords"], "left", "right"]} if n % 3 else one
        for n, one in enumerate(exact_pool())
    ]
    write({"game.yaml": GAME, "a.yaml": cards})
    weights, _ = fit(cli, "--keep pip --keep effects.damage")
    held = {
        "budget.pip": 2.5,
        "effects.damage.per_amount": 1.5,
        "keywords.left.points": 1,
        "keywords.right.points": 2,
    }
    assert {name: weights[name]["new"] for name in held if weights[name]["kept"]} == held
    assert weights["budget.atk"]["new"] + weights["budget.def"]["new"] == pytest.approx(2)


def results_pool(lopsided):
    rng = random.Random(2)
    cards, strengths = [], []
    for index in range(200):
        atk, defense, cost, flying = rng.randint(0, 8), rng.randint(1, 8), rng.randint(1, 7), rng.random() < 0.4
        cards.append(card(f"c{index}", cost=cost, atk=atk, d=defense, keywords=["flying"] * flying))
        delta = 1.2 * atk + 0.8 * defense + 2 * flying + lopsided * abs(atk - defense) - 1.5 * cost
        strengths.append(round(45 + 1.5 * delta + rng.gauss(0, 0.5), 1))
    write({"game.yaml": GAME, "a.yaml": cards})
    return strengths


@pytest.mark.parametrize("lopsided", [0, -0.5])
def test_results_bring_in_a_refinement_only_if_it_helps(cli, lopsided):
    rows = "".join(f"c{n},{strength}\n" for n, strength in enumerate(results_pool(lopsided)))
    write({"r.csv": "card,rating\n" + rows})
    weights, data = fit(cli, "--results r.csv")
    truth = {"budget.atk": 1.2, "budget.def": 0.8, "keywords.flying.points": 2}
    assert {name: weights[name]["new"] for name in truth} == pytest.approx(truth, abs=0.2)
    assert weights.get("budget.lopsided", {"new": 0})["new"] == pytest.approx(lopsided, abs=0.05)
    assert (bool(data["brought_in"]), data["left_out"]["spearman"] > 0.98) == (bool(lopsided), True)


def test_rates_read_alike_however_they_are_written(cli):
    strengths = results_pool(0)
    spellings = [
        lambda s: f"{s / 100:.3f}",
        lambda s: f"{s}%",
        lambda s: f"{s / 100:.3f}".replace(".", ","),
        str,
    ]
    fits = []
    for spell in spellings:
        write(
            {
                "r.csv": "Card;Win Rate;Games\n"
                + "".join(f"c{n};{spell(s)};1,200\n" for n, s in enumerate(strengths))
            }
        )
        fits.append({name: one["new"] for name, one in fit(cli, "--results r.csv")[0].items()})
    assert fits == [fits[0]] * 4


def test_games_weigh_the_results(cli):
    rows = [f"c{n},{s if n % 2 else 50},{10_000 if n % 2 else 1}\n" for n, s in enumerate(results_pool(0))]
    write({"r.csv": "card,rating,games\n" + "".join(rows) + "ghost,1,1\n"})
    assert fit(cli, "--results r.csv")[0]["budget.atk"]["new"] == pytest.approx(1.2, abs=0.1)
    assert 'r.csv:202:1: there is no card "ghost"' in cli("calibrate -o x.yaml --results r.csv").err


@pytest.mark.parametrize(
    ("options", "results", "words"),
    [
        ("-o game.yaml --force", "", "this command's inputs"),
        ("-o a.yaml --force", "", "this command's inputs"),
        ("-o taken.txt", "", "--force"),
        ("-o f.yaml --keep pipp", "", "no weight"),
        ("-o f.yaml --results r.csv", "card,rating\nc1,3\n", "too few cards"),
        ("-o f.yaml --results r.csv", "card,score\nc1,3\n", "card and rating"),
        ("-o f.yaml --results r.csv", "card,win_rate\nc1,0,54\n", "row 2 has 3 cells"),
        ("-o f.yaml --results r.csv", "card,win_rate\nc1,0.54\nc2,54\n", "ambiguous"),
        ("-o f.yaml --results r.csv", "card,win_rate\nc1,154%\n", "not a win rate"),
        ("-o f.yaml --results r.csv", "card,rating\nc1,high\n", "r.csv:2:2"),
        ("-o f.yaml --results r.csv", "card,rating\nc1,1\nC1,2\n", "second result"),
        ("-o f.yaml --results r.csv", "card,rating\n" + "".join(f"c{n},5\n" for n in range(40)), "same result"),
    ],
)
def test_bad_input(cli, options, results, words):
    write({"game.yaml": GAME, "a.yaml": list(exact_pool(40)), "r.csv": results, "taken.txt": "mine"})
    status, _, err = cli(f"calibrate {options}")
    assert (status, words in err, Path("f.yaml").exists()) == (2, True, False)


def test_the_features_are_the_slopes_of_the_real_model():
    """Each price is rounded to a hundredth. One that is at a cap or a floor has its slope on one side only."""
    text = (ROOT / "cards" / "game.yaml").read_text()
    base = ["budget.by_type.trap.base=2", "effects.damage.points=0.3", "effects.draw.by_amount=[3, 6, 9, 12]"]
    game = game_of(text, *base)
    cards = [one.card for one in validator.check(ROOT / "cards", overrides=base).cards]
    rows = coefficients(cards, game)

    def slopes(weight, step):
        value = value_of(weight, game) + step
        if isinstance(weight[-1], int):
            prices = [
                value if n == weight[-1] else float(old) for n, old in enumerate(game.effects["draw"].by_amount)
            ]
            moved = game_of(text, *base, f"effects.draw.by_amount={prices}")
        else:
            moved = game_of(text, *base, f"{'.'.join(weight)}={value}")
        return [float(score_card(one, moved).delta - score_card(one, game).delta) / step for one in cards]

    for weight in (one for one in all_weights(game) if one[0] not in MULTIPLIERS):
        features = [row.get(weight, 0) for row in rows]
        is_near = np.isclose(features, slopes(weight, -1 / 8), atol=0.1)
        assert is_near.all() or (is_near | np.isclose(features, slopes(weight, 1 / 8), atol=0.1)).all(), weight


def test_the_written_file_is_the_whole_game(cli):
    write(
        {
            "game.yaml": "effects: {draw: null}\nrules: {understatted: off}\nplan: {'type:trap': 3+}\n" + GAME,
            "a.yaml": list(exact_pool(40)),
        }
    )
    fit(cli)
    written = yaml.safe_load(Path("fitted.yaml").read_text())
    assert (written["effects"]["draw"], written["rules"], written["plan"]) == (
        None,
        {"understatted": "off"},
        {"type:trap": "3+"},
    )
    assert len(validator.check(".").cards) == 40


def triggered_pool(size=90):
    """Every card is on the default budget if "when this dies" is worth 2 of "when this enters"."""
    rng = random.Random(2)
    for index in range(size):
        pips, generic, damage = 2 * rng.randint(0, 1), rng.randint(6, 9), 2 * rng.randint(1, 2)
        times, when = rng.choice([(0, None), (1, "enters"), (2, "dies")])
        stats = int(1 + 2 * generic + 2.5 * pips - 1.5 * damage * times)
        atk = rng.randint(0, stats)
        text = when and f"When this {when}, deal {damage} damage."
        yield card(f"c{index}", cost=f"{'R' * pips or 0} + {generic}", atk=atk, d=stats - atk, text=text)


def test_it_fits_a_trigger(cli):
    write({"game.yaml": "modifiers: {on_creature: 1}", "a.yaml": list(triggered_pool())})
    weights, _ = fit(cli)
    assert weights["triggers.death"]["new"] == pytest.approx(2, abs=0.1)


def test_it_suggests_a_doubt_only_where_there_is_one(cli):
    write({"game.yaml": "format: 3", "a.yaml": list(triggered_pool())})
    assert set(fit(cli)[1]["doubt"]) == {"plain", "guessed", "most"}
    write({"a.yaml": [one | {"text": None} for one in triggered_pool()]})
    assert fit(cli)[1]["doubt"] is None


def test_ratings_that_favor_dear_cards_keep_the_price_of_energy(cli):
    rng = random.Random(3)
    rows, cards = ["card,rating"], []
    for index in range(150):
        cost, flying, spare = rng.randint(1, 8), rng.random() < 0.4, rng.randint(-1, 2)
        stats = 1 + 2 * cost + spare
        atk = rng.randint(0, stats)
        cards.append(card(f"c{index}", cost=cost, atk=atk, d=stats - atk, keywords=["flying"] * flying))
        rows.append(f"c{index},{3 * cost + spare + 3 * flying}")
    write({"game.yaml": GAME, "a.yaml": cards, "ratings.csv": "\n".join(rows)})
    weights, data = fit(cli, "--results ratings.csv")
    assert weights["budget.generic"]["new"] == 2
    assert weights["keywords.flying.points"]["new"] == pytest.approx(3, abs=0.3)
    assert data["left_out"]["spearman"] > 0.95


def test_a_fit_that_does_worse_than_the_present_weights_says_so(cli):
    """The present weights are the true ones, so all that a fit can learn is noise."""
    rng, cards = random.Random(5), []
    for index in range(30):
        cost, flying = rng.randint(3, 6), rng.random() < 0.4
        stats = 1 + 2 * cost - flying + rng.choice([-3, 0, 0, 0, 3])
        atk = rng.randint(0, stats)
        cards.append(card(f"c{index}", cost=cost, atk=atk, d=stats - atk, keywords=["flying"] * flying))
    write({"game.yaml": GAME, "a.yaml": cards})
    _, data = fit(cli)
    assert data["left_out"]["cost_error"] > data["left_out"]["cost_error_before"]
    assert any("Keep your present weights" in caution for caution in data["cautions"])
