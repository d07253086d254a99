"""Seeded pools of realistic cards, with listed effects and flavor, and pools of real texts."""

import json
import random
import re
import shutil
from pathlib import Path

from benchmarks import convert

STARTER = Path(__file__).parent.parent / "cards" / "game.yaml"
LETTERS = {"red": "R", "green": "G", "black": "B", "blue": "U"}
FIRST = ["Ashen", "Bitter", "Coral", "Dusk", "Elder", "Feral", "Gilded", "Hollow", "Iron", "Jade", "Storm"]
SECOND = ["Adder", "Boar", "Crab", "Drake", "Envoy", "Golem", "Heron", "Knight", "Monk", "Pilgrim", "Stag"]
FLAWS = ("overstatted", "understatted", "typo", "keyword", "cost", "pips", "missing")


def card(rng, index, flaw):
    color = rng.choice(list(LETTERS))
    total = rng.choice([1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 8])
    pips = rng.randint(1, min(total, 3))
    points = 1 + 2.5 * pips + 2 * (total - pips)
    letter = "G" if flaw == "pips" and color != "green" else "R" if flaw == "pips" else LETTERS[color]
    cost = f"{pips}{letter} + {total - pips} any" if total > pips else f"{pips}{letter}"
    if flaw == "cost":
        cost = f"{total}{letter * 2}"
    kind = "creature" if flaw else rng.choice(["creature"] * 7 + ["spell", "spell", "trap"])
    lines = [
        f"name: {rng.choice(FIRST)} {rng.choice(SECOND)} {index}",
        f"type: {kind}",
        f"color: {color}",
        f"cost: {cost}",
    ]
    if kind == "creature":
        damage = rng.randint(1, 2) if total > 2 and rng.random() < 0.5 else 0
        keyword = (
            "flyng" if flaw == "keyword" else "conduit" if color == "green" and rng.random() < 0.3 else None
        )
        sluggish = not keyword and rng.random() < 0.3
        stats = int(points - 1.05 * damage + 1.5 * sluggish) + {"overstatted": 4, "understatted": -3}.get(
            flaw, 0
        )
        atk = rng.randint(stats // 3, stats * 2 // 3)
        lines.append(f"{'atck' if flaw == 'typo' else 'atk'}: {atk}")
        if flaw != "missing":
            lines.append(f"def: {stats - atk}")
        if keyword or sluggish:
            lines.append(f"keywords: [{keyword or 'sluggish'}]")
        if damage:
            lines += ["effects:", f"  - {{kind: damage, amount: {damage}, when: enter}}"]
    else:
        lines += ["effects:", f"  - {{kind: damage, amount: {int(points / 1.5)}}}"]
        if rng.random() < 0.5:
            lines.append(f"text: Deal {int(points / 1.5)} damage.")
    lines.append(f"rarity: {rng.choice(['common', 'common', 'uncommon', 'rare'])}")
    if rng.random() < 0.5:
        lines.append(f"flavor: The {rng.choice(SECOND).lower()} remembers what the river forgot.")
    return "  - " + "\n    ".join(lines) + "\n"


def write_pool(folder, cards, per_file=100, flawed=0.01, flaws=FLAWS):
    """Returns the card files. Flaws are evenly spaced, and go through the kinds in turn."""
    rng = random.Random(1)
    (folder / "sets").mkdir(parents=True)
    shutil.copy(STARTER, folder)
    step = round(1 / flawed) if flawed else 0
    texts = [
        card(rng, n, flaws[n // step % len(flaws)] if step and n % step == 0 else None) for n in range(cards)
    ]
    files = []
    for start in range(0, cards, per_file):
        files.append(folder / "sets" / f"{start:06}.yaml")
        files[-1].write_text(f"set: s{start // 1000}\ncards:\n" + "".join(texts[start : start + per_file]))
    return files


def write_text_pool(folder, times):
    """Hearthstone's 360 texts. Each further time, every sentence has words of its own, so nothing is reused."""
    rows = [row for row in convert.rows(convert.DATA, "hearthstone_classic.csv") if row["text"]]
    (folder / "sets").mkdir(parents=True)
    shutil.copy(convert.DATA.parent / "cases" / "hearthstone-game.yaml", folder / "game.yaml")
    entries = []
    for time in range(times):
        for row in rows:
            stats = f"    atk: {row['attack']}\n    def: {row['health']}\n" if row["type"] == "creature" else ""
            name = f"{row['name']} {time}" if time else row["name"]
            entries.append(
                f"  - name: {json.dumps(name)}\n    type: {row['type']}\n"
                f"    color: red\n    cost: {row['cost']}\n{stats}"
                f"    text: {json.dumps(_varied(row['text'], time))}\n"
            )
    files = [folder / "sets" / f"{start:06}.yaml" for start in range(0, len(entries), 100)]
    for index, file in enumerate(files):
        file.write_text("cards:\n" + "".join(entries[index * 100 : index * 100 + 100]))
    return files


def _varied(text, time):
    """Other numbers, and other spacing for the sentences that have none."""
    text = re.sub(r"\d+", lambda number: str(int(number[0]) + time), text)
    return text.replace(" ", " " * (1 + time))


def write_many_abilities(folder, cards, abilities):
    """Creatures with two keywords each, out of many, and a rating for each."""
    rng = random.Random(1)
    folder.mkdir(parents=True)
    (folder / "game.yaml").write_text(
        "keywords:\n" + "".join(f"  k{n}: {{points: 1}}\n" for n in range(abilities))
    )
    entries, ratings = [], ["card,rating\n"]
    for n in range(cards):
        cost, keywords = rng.randint(2, 8), rng.sample(range(abilities), 2)
        atk, defense = rng.randint(cost - 2, cost + 1), rng.randint(cost - 2, cost + 1)
        names = ", ".join(f"k{keyword}" for keyword in keywords)
        stats = f"cost: {cost}, atk: {atk}, def: {defense}"
        entries.append(f"- {{name: c{n}, type: creature, color: red, {stats}, keywords: [{names}]}}\n")
        ratings.append(
            f"c{n},{atk + defense - 2 * cost + sum(k % 3 for k in keywords) + rng.gauss(0, 1):.2f}\n"
        )
    (folder / "cards.yaml").write_text("".join(entries))
    (folder / "ratings.csv").write_text("".join(ratings))
