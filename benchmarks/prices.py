"""How the default prices judge published cards, and cards that were written to be fair or broken.

    python -m benchmarks.prices [DATA_FOLDER]

See docs/benchmarks.md for what the figures mean.
"""

import csv
import json
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import mean

import yaml

import validator
from benchmarks.convert import DATA, hearthstone

JUDGED = Path(__file__).parent / "judged"
OFF_BUDGET = ("overstatted", "understatted")


def texts(data, name, folder, cheaper=0):
    """The cards whose text is read whole, and the rules that each sets off."""
    hearthstone(data, folder, name, cheaper)
    report = validator.check(folder)
    return [
        (scored, {finding.rule for finding in findings})
        for scored, findings in zip(report.cards, report.by_card(report.findings), strict=True)
        if scored.card.text and scored.score and not scored.score.partial
    ]


def published(data, scratch):
    print("| set | texts | cost error | flagged | asked | caught |\n|---|---|---|---|---|---|")
    for name in ("classic", "arena"):
        cards = texts(data, name, scratch)
        error = mean(abs(scored.delta) / 2 for scored, _ in cards)
        flagged = mean(not rules.isdisjoint(OFF_BUDGET) for _, rules in cards)
        asked = mean("close-call" in rules and rules.isdisjoint(OFF_BUDGET) for _, rules in cards)
        caught = mean("overstatted" in rules for _, rules in texts(data, name, scratch, 2))
        print(f"| {name} | {len(cards)} | {error:.2f} | {flagged:.0%} | {asked:.0%} | {caught:.0%} |")


def judged(sheet, folder):
    """Each row, with what `check --strict` makes of it, and why."""
    rows = list(csv.DictReader(sheet.read_text("utf-8").splitlines(keepends=True)))
    game = yaml.safe_load((JUDGED / "game.yaml").read_text("utf-8")) | {"sheets": [sheet.name]}
    folder.mkdir()
    (folder / "game.yaml").write_text(json.dumps(game), "utf-8")
    with open(folder / sheet.name, "w", newline="", encoding="utf-8") as stream:
        writer = csv.DictWriter(stream, [name for name in rows[0] if name != "Verdict"], extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)
    report = validator.check(folder)
    for row, scored, findings in zip(rows, report.cards, report.by_card(report.findings), strict=True):
        rules = {finding.rule for finding in findings}
        if rules & {*OFF_BUDGET, "free-effect", "endless", "combo", "blowout"}:
            yield row, "flagged", scored, rules
        elif rules & {"unpriced-text", "close-call"}:
            yield row, "asked", scored, rules
        else:
            yield row, "passed", scored, rules


def main(data):
    with tempfile.TemporaryDirectory() as scratch:
        published(data, Path(scratch, "published"))
        for sheet in sorted(JUDGED.glob("*.csv")):
            cards = list(judged(sheet, Path(scratch, sheet.stem)))
            print(f"\n{sheet.name}:", dict(Counter(f"{row['Verdict']} {seen}" for row, seen, _, _ in cards)))
            for row, seen, scored, rules in cards:
                if (row["Verdict"] == "broken") != (seen == "flagged") or seen == "asked":
                    print(" ", seen, *list(row.values())[1:], f"(delta {scored.delta})", *rules, sep=" | ")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else DATA)
