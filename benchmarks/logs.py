"""How well a fit to a log of games ranks cards, beside two baselines; and the time that a long log takes.

python -m benchmarks.logs [DATA_FOLDER]
"""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.stats import spearmanr

import validator
from benchmarks.convert import DATA, locm, rows
from benchmarks.timing import CARDLINT, measure


def write_project(data, folder):
    """The creatures, under their numbers. The items are there too, as cards that have no price."""
    locm(data, folder)
    numbers = {row["name"]: row["id"] for row in rows(data, "locm_cards.csv")}
    cards = yaml.safe_load((folder / "cards.yaml").read_text("utf-8"))["cards"]
    for card in cards:
        card["id"] = numbers.pop(card["name"])
    item = {"type": "spell", "color": "neutral", "cost": 1, "keywords": ["item"]}
    items = [{"id": number, "name": name} | item for name, number in numbers.items()]
    (folder / "cards.yaml").write_text(json.dumps(cards + items), "utf-8")
    return cards


def write_log(games, file):
    file.write_text("deck_a,deck_b,winner\n" + "".join(",".join(game.values()) + "\n" for game in games))


def card_by_card(games):
    """Ridge logistic regression with a coefficient for each card."""
    x = np.zeros((len(games), 161))
    x[:, 0] = 1
    for row, game in zip(x, games, strict=True):
        for sign, deck in ((1, "deck_a"), (-1, "deck_b")):
            np.add.at(row, list(map(int, game[deck].split())), sign)
    won = np.array([game["winner"] == "A" for game in games])

    def loss(values):
        odds = x @ values
        return np.sum(np.logaddexp(0, odds) - won * odds) + 10 * values @ values, x.T @ (
            1 / (1 + np.exp(-odds)) - won
        ) + 20 * values

    return minimize(loss, np.zeros(161), jac=True).x


def main(data):
    games = rows(data, "locm_games.csv")
    strength = {row["id"]: float(row["strength"]) for row in rows(data, "locm_strength.csv")}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        creatures = write_project(data, folder / "cards")
        ids = [card["id"] for card in creatures]
        command = [CARDLINT, "calibrate", "cards", "--results", "log.csv", "-o", "fitted.yaml", "--force"]

        def agreement(values):
            return spearmanr(values, [strength[card] for card in ids])[0]

        print(
            "| games | slices | through the weights | card by card | cheaper is stronger |"
            + "\n|---|---|---|---|---|"
        )
        for size in (300, 1500):
            ours, theirs = [], []
            for start in range(0, len(games), size):
                write_log(games[start : start + size], folder / "log.csv")
                subprocess.run(command, cwd=folder, check=True, capture_output=True)
                deltas = {
                    one.id: one.delta
                    for one in validator.check(folder / "cards", game=folder / "fitted.yaml").cards
                }
                ours.append(agreement([float(deltas[card]) for card in ids]))
                theirs.append(agreement(card_by_card(games[start : start + size])[list(map(int, ids))]))
            fitted = f"{np.mean(ours):.2f} ({min(ours):.2f} to {max(ours):.2f})"
            cheaper = agreement([-card["cost"] for card in creatures])
            print(f"| {size:,} | {len(ours)} | {fitted} | {np.mean(theirs):.2f} | {cheaper:.2f} |", flush=True)
        rng = random.Random(1)
        pairs = (rng.sample(games, 2) for _ in range(100_000))
        write_log((one | {"deck_b": other["deck_b"]} for one, other in pairs), folder / "log.csv")
        seconds, megabytes = measure({"": command}, folder, 1)[""]
        print(f"\n100,000 games: {seconds:.1f} s, {megabytes:.0f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else DATA)
