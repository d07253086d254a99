"""How the default prices judge published cards, and cards that were written to be fair or broken.

    python -m benchmarks.prices [--cards] [SHEET.csv...]

A sheet ends with a Verdict column. The default is benchmarks/judged. `--cards` lists the wrong verdicts.
See docs/benchmarks.md for what the figures mean.
"""

import csv
import json
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean

import yaml
from scipy.stats import spearmanr

import validator
from benchmarks.convert import DATA, card_of, rows
from benchmarks.pools import write_cards

JUDGED = Path(__file__).parent / "judged"
NO_SEARCH = [f"rules.{name}=off" for name in ("endless", "combo", "blowout")]
TOO_STRONG = ("overstatted", "free-effect")


def read_whole(sheet, game, cheaper=0):
    """Each row whose text is read whole, with its card and whether that is stopped as too strong."""
    chosen = {row["name"]: row for row in rows(DATA, sheet) if row["text"] and int(row["cost"]) >= cheaper}
    settings = (DATA.parent / "cases" / f"{game}-game.yaml").read_text("utf-8")
    with tempfile.TemporaryDirectory() as folder:
        write_cards(Path(folder), [card_of(row, cheaper) for row in chosen.values()], settings)
        report = validator.check(folder, overrides=NO_SEARCH)
    return [
        (chosen[scored.name], scored, any(finding.fault in TOO_STRONG for finding in findings))
        for scored, findings in zip(report.cards, report.by_card(report.findings), strict=True)
        if scored.score and not scored.score.partial
    ]


def published():
    print("| set | texts | cost error | over | stopped, if 2 cheaper |\n|---|---|---|---|---|")
    for name in ("classic", "arena"):
        cards, cheaper = (read_whole(f"hearthstone_{name}.csv", "hearthstone", less) for less in (0, 2))
        error = mean(abs(scored.delta) / 2 for _, scored, _ in cards)
        over, stopped = (mean(is_over for _, _, is_over in some) for some in (cards, cheaper))
        print(f"| {name} | {len(cards)} | {error:.2f} | {over:.0%} | {stopped:.0%} |")


def win_rates():
    sets = defaultdict(list)
    for row, scored, _ in read_whole("mtg_win_rates.csv", "mtg"):
        for name in (row["set"], "all"):
            sets[name].append((float(scored.delta), float(row["strength"])))
    print("\n| Magic set | texts | Spearman of delta and win rate |\n|---|---|---|")
    for name, pairs in sorted(sets.items()):
        print(f"| {name} | {len(pairs)} | {spearmanr(*zip(*pairs, strict=True))[0]:.2f} |")


def judged(sheet):
    """Each row, with its card and the rules of its errors."""
    given = list(csv.DictReader(sheet.read_text("utf-8").splitlines(keepends=True)))
    game = yaml.safe_load((JUDGED / "game.yaml").read_text("utf-8")) | {"sheets": [sheet.name]}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "game.yaml").write_text(json.dumps(game), "utf-8")
        with open(Path(folder, sheet.name), "w", newline="", encoding="utf-8") as stream:
            writer = csv.DictWriter(
                stream, [key for key in given[0] if key != "Verdict"], extrasaction="ignore"
            )
            writer.writeheader()
            writer.writerows(given)
        # Each card is judged alone, so a loop with another card of the sheet is not held against it.
        report = validator.check(folder, overrides=["rules.combo=off", "rules.blowout=off"])
    for row, scored, findings in zip(given, report.cards, report.by_card(report.findings), strict=True):
        yield row, scored, {finding.rule for finding in findings if finding.severity == "error"}


def verdicts(sheets, shows_cards):
    print("\n| sheet | broken that pass | fair with an error | only for unread words |\n|---|---|---|---|")
    for sheet in sheets:
        cards = list(judged(sheet))
        broken, fair = ([one for one in cards if one[0]["Verdict"] == name] for name in ("broken", "fair"))
        passed, stopped = [one for one in broken if not one[2]], [one for one in fair if one[2]]
        unread = sum(errors == {"unpriced-text"} for _, _, errors in stopped)
        print(f"| {sheet.stem} | {len(passed)} of {len(broken)} | {len(stopped)} of {len(fair)} | {unread} |")
        for row, scored, errors in (*passed, *stopped) if shows_cards else ():
            print(" ", *list(row.values())[1:], f"delta {scored.delta}", *errors, sep=" | ")


if __name__ == "__main__":
    named = [Path(one) for one in sys.argv[1:] if one != "--cards"]
    if not named:
        published()
        win_rates()
    verdicts(named or sorted(JUDGED.glob("*.csv")), "--cards" in sys.argv)
