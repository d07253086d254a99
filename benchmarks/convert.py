"""Other games' creatures as cardlint projects, each with its own game.yaml.

    python -m benchmarks.convert DATA_FOLDER OUT_FOLDER

This also checks both projects, and compares every score with one worked out straight from the CSV.
The prices are guesses. The data is read in place; see docs/benchmarks.md for where it comes from.
"""

import csv
import sys
from collections import Counter
from fractions import Fraction
from pathlib import Path

import yaml

import validator

DATA = Path(__file__).parents[2] / "shared" / "data"
MAGIC_COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green", "C": "colorless"}
PLAIN_SUMS = {"drawbacks": 100}  # no limit on what they earn
LOCM_EFFECTS = {"heal": "0.5", "hurt-self": "-0.5", "drain": "0.7", "heal-enemy": "-0.5", "cards": "2.1"}


def rows(data, name):
    with open(data / name, newline="", encoding="utf-8") as stream:
        return list(csv.DictReader(stream))


def keywords(row):
    return [word.lower() for word in row["keywords"].split(";") if word]


def keyword_price(word):
    return Fraction(-11, 10) if word == "defender" else Fraction(len(word), 10)


def write_project(folder, game, cards):
    folder.mkdir(parents=True, exist_ok=True)
    used = sorted({word for card in cards for word in card["keywords"]})
    game["keywords"] = {word: {"points": float(keyword_price(word))} for word in used}
    for name, content in (("game.yaml", game), ("cards.yaml", {"cards": cards})):
        (folder / name).write_text(yaml.safe_dump(content, sort_keys=False, allow_unicode=True), "utf-8")


def magic(data, folder):
    """Writes the project, and returns each card's budget and spent by name."""
    cards, expected = [], {}
    for row in rows(data, "mtg_creatures.csv"):
        if row["hybrid_pips"] != "0":
            continue
        atk, defense = int(row["power"]), int(row["toughness"])
        cards.append({
            "name": row["name"], "type": "creature", "color": MAGIC_COLORS[row["colors"][:1] or "C"],
            "cost": row["mana_cost"], "atk": atk, "def": defense, "keywords": keywords(row),
            "rarity": row["rarity"], "set": row["first_set"],
        })  # fmt: skip
        budget = 1 + Fraction(14, 10) * int(row["generic"]) + Fraction(24, 10) * int(row["pips"])
        expected[row["name"]] = budget, atk + defense + sum(map(keyword_price, keywords(row)))
    colors = {name: {"letter": letter} for letter, name in MAGIC_COLORS.items()}
    game = {"colors": colors, "cost": {"max_colors": 5}, "budget": {"generic": 1.4, "pip": 2.4, **PLAIN_SUMS}}
    write_project(folder, game, cards)
    return expected


def locm(data, folder):
    cards, expected = [], {}
    for row in rows(data, "locm_cards.csv"):
        if row["type"] != "creature":
            continue
        atk, defense, own, enemy = (int(row[key]) for key in ("attack", "defense", "player_hp", "enemy_hp"))
        amounts = dict(zip(LOCM_EFFECTS, (own, -own, -enemy, enemy, int(row["card_draw"])), strict=True))
        effects = [
            {"kind": kind, "amount": amount, "when": "enter"} for kind, amount in amounts.items() if amount > 0
        ]
        cards.append({
            "name": row["name"], "type": "creature", "color": "neutral", "cost": int(row["cost"]),
            "atk": atk, "def": defense, "keywords": keywords(row), "effects": effects,
        })  # fmt: skip
        abilities = sum(map(keyword_price, keywords(row)))
        abilities += sum(Fraction(LOCM_EFFECTS[kind]) * max(0, amount) for kind, amount in amounts.items())
        expected[row["name"]] = 1 + 2 * int(row["cost"]), atk + defense + abilities
    effects = {kind: {"per_amount": float(price)} for kind, price in LOCM_EFFECTS.items()}
    game = {"colors": {"neutral": {"letter": "N"}}, "deck": {"size": 30, "last_turn": 12}}
    game |= {"budget": PLAIN_SUMS, "modifiers": {"on_creature": 1}}
    write_project(folder, game | {"effects": effects | {"damage": None, "draw": None}}, cards)
    return expected


def card_of(row, cheaper=0):
    """Of a published set with text. Every pip is Red."""
    total = int(row["cost"]) - cheaper
    pips = min(total, int(row.get("pips", 0)))
    card = {"name": row["name"], "type": row["type"], "color": "red", "cost": f"{pips}R + {total - pips} any"}
    if row["type"] == "creature":
        card |= {"atk": int(row["attack"]), "def": int(row["health"])}
    return card | ({"text": row["text"]} if row["text"] else {})


def hearthstone(data, folder, name="arena", cheaper=0):
    """Returns the scores, if the set has any. Cards that cannot be made so much cheaper are left out."""
    game = yaml.safe_load((data.parent / "cases" / "hearthstone-game.yaml").read_text("utf-8"))
    chosen = [row for row in rows(data, f"hearthstone_{name}.csv") if int(row["cost"]) >= cheaper]
    cards = [card_of(row, cheaper) for row in chosen]
    folder.mkdir(parents=True, exist_ok=True)
    for file, content in (("game.yaml", game), ("cards.yaml", {"cards": cards})):
        (folder / file).write_text(yaml.safe_dump(content, sort_keys=False, allow_unicode=True), "utf-8")
    return {row["name"]: float(row["score"]) for row in chosen if "score" in row}


POOLS = {"magic": magic, "locm": locm}


def main(data, out):
    for name, convert in POOLS.items():
        expected = convert(data, out / name)
        report = validator.check(out / name)
        scores = {card.name: (card.budget, card.spent) for card in report.cards}
        wrong = [card for card in expected if scores.get(card) != expected[card]]
        rules = dict(Counter(finding.rule for finding in report.findings))
        print(f"{name}: {len(expected)} cards, {len(wrong)} scores differ; findings: {rules}")
        if wrong:
            sys.exit(f"first: {wrong[0]}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
