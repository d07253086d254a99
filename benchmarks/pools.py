"""Seeded pools of realistic cards, with listed effects under format 1 or with only text under format 2."""

import json
import random
import shutil
from itertools import cycle
from math import ceil
from pathlib import Path

import validator

STARTER = Path(__file__).parent.parent / "cards" / "game.yaml"
GAME = Path(__file__).parent.parent / "tests" / "compatibility" / "starter1" / "game.yaml"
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


def write_pool(folder, cards, per_file=100, flawed=0.01, flaws=FLAWS):
    """Returns the card files. Flaws are evenly spaced, and go through the kinds in turn."""
    rng = random.Random(1)
    (folder / "sets").mkdir(parents=True)
    shutil.copy(GAME, folder)
    step = round(1 / flawed) if flawed else 0
    texts = [
        card(rng, n, flaws[n // step % len(flaws)] if step and n % step == 0 else None) for n in range(cards)
    ]
    files = []
    for start in range(0, cards, per_file):
        files.append(folder / "sets" / f"{start:06}.yaml")
        files[-1].write_text(f"set: s{start // 1000}\ncards:\n" + "".join(texts[start : start + per_file]))
    return files


TRIGGERS = [
    "",
    "When this enters, ",
    "When this dies, ",
    "At the start of your turn, ",
    "Pay 1 any: ",
    "Whenever you Reclaim a card, ",
    "When this is flipped, ",
    "Whenever a friendly Creature dies, ",
]
TARGETS = [
    "an enemy Creature",
    "a random enemy Creature",
    "each adjacent enemy Creature",
    "a Block",
    "two enemy Creatures",
    "a Creature with 2 or less ATK",
    "a Creature in this row",
]
ACTIONS = [
    "deal {n} damage to {target}",
    "draw a card",
    "heal {n}",
    "give {target} -{n}/-0",
    "freeze {target}",
    "create a {n}/1 Ember token",
    "a friendly Creature gets +{n}/+1 this turn",
    "ready a source",
]


def wording(rng):
    actions = [rng.choice(ACTIONS) for _ in range(rng.randint(1, 2))]
    said = " and ".join(action.format(n=rng.randint(1, 3), target=rng.choice(TARGETS)) for action in actions)
    sentence = rng.choice(TRIGGERS) + rng.choice(["", "", "if you control a Block, "]) + said
    return rng.choice(["", "", "Flying. "]) + sentence[0].upper() + sentence[1:] + "."


def write_text_pool(folder, cards, wordings):
    """Creatures with only text. A first check gives each the stats that bring it within its budget."""
    rng = random.Random(1)
    (folder / "sets").mkdir(parents=True)
    shutil.copy(STARTER, folder)
    texts = {}
    while len(texts) < wordings:
        texts[wording(rng)] = None
    drafts = list(zip(range(cards), cycle(texts)))

    def write(sizes):
        entries = [
            f"  - name: {FIRST[n % 11]} {SECOND[n // 11 % 11]} {n}\n    type: creature\n    color: red\n"
            f"    cost: 1R + {generic} any\n    atk: 1\n    def: {defense}\n    text: {json.dumps(text)}\n"
            for (n, text), (generic, defense) in zip(drafts, sizes, strict=True)
        ]
        files = [folder / "sets" / f"{start:06}.yaml" for start in range(0, cards, 100)]
        for index, file in enumerate(files):
            file.write_text("cards:\n" + "".join(entries[index * 100 : index * 100 + 100]))
        return files

    write([(0, 0)] * cards)
    deltas = [float(one.delta) for one in validator.check(folder).cards]
    generics = [min(9, max(0, ceil(delta / 2)) + rng.randint(0, 2)) for delta in deltas]
    return write(
        [(generic, max(0, round(2 * generic - delta))) for generic, delta in zip(generics, deltas, strict=True)]
    )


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
