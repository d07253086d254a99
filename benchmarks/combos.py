"""What the searches for loops and openings cost.

python -m benchmarks.combos [SIZE...]
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

COLORS = {"red": "R", "green": "G", "black": "B", "blue": "U"}
# Each effect, and about the energy that it gives.
ECONOMY = {
    "draw a card": 1,
    "draw 2 cards": 2,
    "gain 1 energy": 1,
    "gain 2 energy": 2,
    "gain 3 energy": 3,
    "ready a source": 1,
    "ready up to 2 sources": 2,
    "return a Creature from your discards to your hand": 1,
    "return a spell from your discards to your hand": 1,
    "return a Creature with cost 3 or less from your discards to the board": 3,
    "put the top card of your deck into your Energy Zone": 1,
    "create a 1/1 Imp": 1,
    "the next spell you play this turn costs 1 less": 1,
    "search your deck for a Block": 1,
}
PAYOFFS = [
    *(f"deal {n} damage{to}" for n in range(1, 6) for to in ("", " to your opponent", " to an enemy Creature")),
    *(f"a Creature gets +{a}/+{d} this turn" for a in range(1, 4) for d in range(4)),
    *(f"destroy an enemy Creature with {n} or less ATK" for n in range(1, 6)),
    *(f"gain {n} life" for n in range(1, 6)),
    *(f"all enemy Creatures get -{n}/-{n}" for n in (1, 2)),
]
LEADS = [
    *["When this enters,"] * 4,
    *("When this dies,", "When this attacks,", "At the start of your turn,", "When you Reclaim this,"),
    *("Whenever you play a spell,", "Once per turn, when you discard a card,", "Exhaust this:"),
    *("Pay {cost}:", "Pay {cost}, sacrifice this:", "Pay {cost}, sacrifice another Creature:"),
]
RULES = [
    "Your spells cost 1 less.",
    "Your Blocks cost 1 less.",
    "Conduit.",
    "When this dies, return it to your hand.",
]


def varied_card(dice, number):
    """One in five touches cards or energy, and none loops alone."""
    color, kind = dice.choice(list(COLORS)), dice.choice(["creature"] * 5 + ["spell"] * 3 + ["block", "trap"])
    effect, gives = dice.choice(list(ECONOMY.items())) if number % 5 == 0 else (dice.choice(PAYOFFS), 0)
    total = dice.randint(max(1, gives - 1), 7)
    pips = dice.randint(0, min(2, total))
    if kind == "spell":
        text = f"{effect[0].upper()}{effect[1:]}."
    elif kind == "trap":
        text = f"When an enemy Creature attacks, {effect}."
    elif gives and dice.random() < 0.15:
        text, color = dice.choice(RULES), "green"
    else:
        text = f"{dice.choice(LEADS).format(cost=gives + dice.randint(1, 2))} {effect}."
    cost = f"{pips}{COLORS[color]} + {total - pips} any"
    stats = {"creature": {"atk": total, "def": max(1, total - 1)}, "block": {"def": total}}.get(kind, {})
    return {"name": f"Card {number}", "type": kind, "color": color, "cost": cost, "text": text, **stats}


def write_pool(folder, size):
    dice = random.Random(size)
    cards = [varied_card(dice, number) for number in range(size)]
    folder.mkdir()
    (folder / "game.yaml").write_text("format: 3\n", "utf-8")
    for start in range(0, size, 100):
        lines = (f"- {json.dumps(one)}\n" for one in cards[start : start + 100])
        (folder / f"{start}.yaml").write_text("".join(lines), "utf-8")
    return cards


def cardlint(*arguments):
    """CPU seconds, MB, and its JSON."""
    command = [sys.executable, "-m", "validator", *map(str, arguments), "--format", "json"]
    with tempfile.TemporaryFile() as out:
        process = subprocess.Popen(command, stdout=out, stderr=subprocess.DEVNULL)
        usage = os.wait4(process.pid, 0)[2]
        out.seek(0)
        return usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024, json.load(out)


def main(sizes):
    with tempfile.TemporaryDirectory() as scratch:
        for size in sizes:
            folder = Path(scratch, str(size))
            write_pool(folder, size)
            off = [f"--set=rules.{rule}=off" for rule in ("endless", "combo", "blowout")]
            plain, both = (min(cardlint("check", folder, *more)[0] for _ in range(3)) for more in (off, ()))
            print(f"check, {size} cards: {both:.2f} s, which is {both / plain:.2f} times {plain:.2f} s")
            if size <= 3000:
                seconds, memory, found = cardlint("combos", folder)
                counts = f"{len(found['loops'])} loops and {len(found['openings'])} openings"
                print(f"combos, {size} cards: {seconds:.1f} s, {memory} MB, {counts}, {found['complete']=}")


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [300, 3000, 10000])
