"""How well `calibrate` does on cards that it did not see, measured from outside.

    python -m benchmarks.calibration [DATA_FOLDER]

Each pool is shuffled into 4 folds, 3 times over. The command fits to three folds, and `check` scores
the fourth with the file that it wrote.
"""

import contextlib
import csv
import io
import random
import sys
import tempfile
from pathlib import Path

import numpy as np
import yaml
from scipy.stats import spearmanr

import validator
from benchmarks.convert import DATA, POOLS, hearthstone, rows
from validator.cli.main import run

FOLDS, SHUFFLES = 4, 3


def left_out(folder, seed, options):
    """Name, cost, delta and the price of generic energy for every card, each from a fit without it."""
    cards = yaml.load((folder / "cards.yaml").read_text("utf-8"), yaml.CSafeLoader)["cards"]
    random.Random(seed).shuffle(cards)
    for fold in range(FOLDS):
        with tempfile.TemporaryDirectory() as scratch:
            seen, unseen, fitted = (Path(scratch, name) for name in ("seen.yaml", "unseen.yaml", "fitted.yaml"))
            seen.write_text(yaml.safe_dump([card for n, card in enumerate(cards) if n % FOLDS != fold]))
            unseen.write_text(yaml.safe_dump(cards[fold::FOLDS]))
            with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()) as said:
                status = run(
                    ["calibrate", str(seen), "--game", str(folder / "game.yaml"), "-o", str(fitted), *options]
                )
            if status:
                sys.exit(said.getvalue())
            generic = yaml.safe_load(fitted.read_text())["budget"]["generic"]
            for card, score in validator.check(unseen, game=fitted).cards:
                if score and not score.partial:
                    yield card.name, card.cost.total, float(score.delta), generic


def agreements(folder, ratings):
    """For each shuffle: of delta and rating as they are, and with their trends with cost taken out."""
    results = folder.with_suffix(".csv")
    with open(results, "w", newline="", encoding="utf-8") as stream:
        csv.writer(stream).writerows([("card", "rating"), *ratings.items()])
    runs = [list(left_out(folder, seed, ["--results", str(results)])) for seed in range(SHUFFLES)]
    rated = [np.array([(row[1], row[2], ratings[row[0]]) for row in run]).T for run in runs]
    return [spearmanr(delta, rating)[0] for _, delta, rating in rated], [
        spearmanr(_less_trend(delta, cost), _less_trend(rating, cost))[0] for cost, delta, rating in rated
    ]


def _less_trend(values, cost):
    return values - np.polyval(np.polyfit(cost, values, 1), cost)


def show(label, values):
    print(f"| {label} | {np.mean(values):.2f} ({min(values):.2f} to {max(values):.2f}) |")


def main(data):
    print("| on cards left out | measured |\n|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("locm", "magic"):
            POOLS[name](data, Path(scratch, name))
            runs = [
                np.array([row[1:] for row in left_out(Path(scratch, name), seed, [])]).T
                for seed in range(SHUFFLES)
            ]
            show(f"{name}: cost error, in energy", [np.mean(np.abs(d) / g) for _, d, g in runs])
            show(f"{name}: correlation of delta with cost", [np.corrcoef(c, d)[0, 1] for c, d, _ in runs])
        ratings = {row["card"]: float(row["rating"]) for row in rows(data, "locm_ratings.csv")}
        show("locm with ratings: Spearman of delta and strength", agreements(Path(scratch, "locm"), ratings)[0])
        scores = hearthstone(data, Path(scratch, "arena"))
        alone, within_cost = agreements(Path(scratch, "arena"), scores)
        show("Arena: Spearman of delta and score, each less its trend with cost", within_cost)
        show("the same, as they are", alone)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else DATA)
