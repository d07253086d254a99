"""Seeded pools of realistic cards, with listed effects and flavor, and pools of real texts."""

import random
import shutil
from pathlib import Path

import yaml

from benchmarks import convert

STARTER = Path(__file__).parent.parent / "cards" / "game.yaml"
LETTERS = {"red": "R", "green": "G", "black": "B", "blue": "U"}
FIRST = ["Ashen", "Bitter", "Coral", "Dusk", "Elder", "Feral", "Gilded", "Hollow", "Iron", "Jade", "Storm"]
SECOND = ["Adder", "Boar", "Crab", "Drake", "Envoy", "Golem", "Heron", "Knight", "Monk", "Pilgrim", "Stag"]
FLAWS = ("overstatted", "understatted", "typo", "keyword", "cost", "pips", "missing")
LEADS = ("When this enters", "When this dies", "When this attacks")
SIMPLE = [
    *(f"deal {n} damage{to}" for n in range(1, 7) for to in ("", " to your opponent", " to an enemy Creature")),
    *(f"a Creature gets +{a}/+{d} this turn" for a in range(1, 6) for d in range(5)),
    *(f"destroy an enemy Creature with {n} or less ATK" for n in range(1, 6)),
    *(f"gain {n} life" for n in range(1, 9)),
    *("draw a card", "draw 2 cards", "create a 1/1 Imp"),
]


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


def write_cards(folder, cards, game):
    (folder / "sets").mkdir(parents=True)
    (folder / "game.yaml").write_text(game, "utf-8")
    files = [folder / "sets" / f"{start:06}.yaml" for start in range(0, len(cards), 100)]
    for index, file in enumerate(files):
        some = {"cards": cards[index * 100 : index * 100 + 100]}
        file.write_text(yaml.safe_dump(some, sort_keys=False, allow_unicode=True, width=999), "utf-8")
    return files


def write_published(folder, name, size):
    """The first so many cards with text, of Hearthstone's Classic set or of Magic's."""
    sheet = {"hearthstone": "hearthstone_classic.csv", "mtg": "mtg_win_rates.csv"}[name]
    rows = {row["name"]: row for row in convert.rows(convert.DATA, sheet) if row["text"]}
    game = (convert.DATA.parent / "cases" / f"{name}-game.yaml").read_text("utf-8")
    return write_cards(folder, [convert.card_of(row) for row in rows.values()][:size], game)


def write_wordings(folder, size, wordings):
    """Spells and Creatures with a sentence or two of plain text, at about a fair cost."""
    rng = random.Random(1)
    pairs = [f"{one[0].upper()}{one[1:]}. {two[0].upper()}{two[1:]}." for one in SIMPLE for two in SIMPLE]
    led = [f"{lead}, {effect}." for lead in LEADS for effect in SIMPLE]
    texts = [*led, *rng.sample(pairs, wordings - len(led))]
    cards = []
    for index in range(size):
        text, color = texts[index % wordings], rng.choice(list(LETTERS))
        stats = {"atk": rng.randint(1, 3), "def": rng.randint(1, 3)} if index % wordings < len(led) else {}
        cost = f"1{LETTERS[color]} + {rng.randint(2, 4)} any"
        kind = "creature" if stats else "spell"
        cards.append(
            {"name": f"Card {index}", "type": kind, "color": color, "cost": cost, **stats, "text": text}
        )
    return write_cards(folder, cards, "format: 3\n")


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
