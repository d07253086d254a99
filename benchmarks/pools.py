"""Seeded pools of realistic cards, under the starter set's game."""

import random
import shutil
from pathlib import Path

GAME = Path(__file__).parent.parent / "cards" / "game.yaml"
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
    cost = (
        f"{total}{letter * 2}"
        if flaw == "cost"
        else f"{pips}{letter}" + (f" + {total - pips} any" * (total > pips))
    )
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
        stats = int(points - 1.5 * damage + 1.5 * sluggish) + {"overstatted": 4, "understatted": -3}.get(
            flaw, 0
        )
        atk = rng.randint(stats // 3, stats * 2 // 3)
        lines += [
            f"{'atck' if flaw == 'typo' else 'atk'}: {atk}",
            *[f"def: {stats - atk}"] * (flaw != "missing"),
        ]
        lines += [f"keywords: [{keyword or 'sluggish'}]"] * bool(keyword or sluggish)
        lines += ["effects:", f"  - {{kind: damage, amount: {damage}, when: enter}}"] * bool(damage)
    else:
        lines += ["effects:", f"  - {{kind: damage, amount: {int(points / 1.5)}}}"]
        lines += [f"text: Deal {int(points / 1.5)} damage to a Creature."] * (rng.random() < 0.5)
    lines.append(f"rarity: {rng.choice(['common', 'common', 'uncommon', 'rare'])}")
    lines += [f"flavor: The {rng.choice(SECOND).lower()} remembers what the river forgot."] * (
        rng.random() < 0.5
    )
    return "  - " + "\n    ".join(lines) + "\n"


def write_pool(folder, cards, per_file=100, flawed=0.01):
    """Returns the card files. Flaws are evenly spaced, and go through the kinds in turn."""
    rng = random.Random(1)
    (folder / "sets").mkdir(parents=True)
    shutil.copy(GAME, folder)
    step = round(1 / flawed) if flawed else 0
    texts = [
        card(rng, n, FLAWS[n // step % len(FLAWS)] if step and n % step == 0 else None) for n in range(cards)
    ]
    files = []
    for start in range(0, cards, per_file):
        files.append(folder / "sets" / f"{start:06}.yaml")
        files[-1].write_text(f"set: s{start // 1000}\ncards:\n" + "".join(texts[start : start + per_file]))
    return files
