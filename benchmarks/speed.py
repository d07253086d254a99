"""cardlint beside other tools, and its commands beside its own check.

    python -m benchmarks.speed PEERS [checks|texts|commands|sheets|heavy]

PEERS is a folder for two virtual environments with the other tools, which are made if they are missing.
`texts` needs the outside data that docs/benchmarks.md lists, in ../shared.
Times are CPU seconds, user and system, of the whole process and its children. Each is the least of
several runs, and the runs of the things being compared take turns.
"""

import compileall
import json
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.pools import FLAWS, STARTER, write_many_abilities, write_pool, write_published, write_wordings
from benchmarks.timing import CARDLINT, measure

FLOOR = """
import sys, yaml
for name in sys.argv[1:]:
    with open(name, "rb") as stream:
        for event in iter(yaml.CSafeLoader(stream.read()).get_event, None): pass
"""
PEERS = {"plain": ["check-jsonschema", "yamllint"], "c-parser": ["check-jsonschema", "ruamel.yaml.clib"]}


def install_peers(folder):
    for name, packages in PEERS.items():
        if not (folder / name / "bin" / "check-jsonschema").exists():
            subprocess.run([sys.executable, "-m", "venv", folder / name], check=True)
            subprocess.run([folder / name / "bin" / "pip", "install", "-q", *packages], check=True)


def checks(scratch, peers):
    install_peers(peers)
    print(
        "| pool | cardlint | MB | check-jsonschema | with its C parser | yamllint | floor | cardlint ÷ floor |"
    )
    print("|---" * 8 + "|")
    pools = {
        "300": (300, 100, 0.01, 9),
        "10,000": (10_000, 100, 0.01, 3),
        "10,000, a file each": (10_000, 1, 0.01, 3),
        "10,000, all flawed": (10_000, 100, 1, 1),
        "100,000": (100_000, 100, 0.01, 1),
    }
    for index, (label, (cards, per_file, flawed, runs)) in enumerate(pools.items()):
        folder = scratch / str(index)
        files = [file.relative_to(folder) for file in write_pool(folder, cards, per_file, flawed)]
        (folder / "schema.json").write_bytes(subprocess.check_output([CARDLINT, "schema", "cards"], cwd=folder))
        ours = {"cardlint": [CARDLINT, "check"], "floor": [sys.executable, "-c", FLOOR, *files]}
        others = {
            name: [peers / name / "bin" / "check-jsonschema", "--schemafile", "schema.json", *files]
            for name in PEERS
        }
        others["yamllint"] = [peers / "plain" / "bin" / "yamllint", "-d", "relaxed", "sets"]
        results = measure(ours | others, folder, runs)
        results |= {
            name: min(again, results[name]) for name, again in measure(ours, folder, max(0, 3 - runs)).items()
        }
        (own, memory), floor = results["cardlint"], results["floor"][0]
        ratios = [f"{results[name][0]:.2f} ({results[name][0] / own:.1f}×)" for name in others]
        print(
            f"| {label} | {own:.2f} | {memory:.0f} | {' | '.join(ratios)} | {floor:.2f} | {own / floor:.1f} |",
            flush=True,
        )


def texts(scratch, peers):
    install_peers(peers)
    print("| texts | cardlint | MB | check-jsonschema |\n|---|---|---|---|")
    pools = {
        "300 of Hearthstone": partial(write_published, name="hearthstone", size=300),
        "1,100 of Magic": partial(write_published, name="mtg", size=1100),
        "10,000 cards in 3,000 simple wordings": partial(write_wordings, size=10_000, wordings=3000),
    }
    for index, (label, write) in enumerate(pools.items()):
        folder = scratch / str(index)
        files = write(folder)
        (folder / "schema.json").write_bytes(subprocess.check_output([CARDLINT, "schema", "cards"], cwd=folder))
        peer = [peers / "plain" / "bin" / "check-jsonschema", "--schemafile", "schema.json", *files]
        results = measure({"cardlint": [CARDLINT, "check"], "peer": peer}, folder, 3 if index else 9)
        (own, memory), other = results["cardlint"], results["peer"][0]
        print(f"| {label} | {own:.2f} | {memory:.0f} | {other:.2f} ({other / own:.1f}×) |", flush=True)
    commands = {
        "explain": ["explain", "Innervate"],
        "try": ["try", "Gain 2 energy. Draw a card.", "--cost", "2R"],
        "audit": ["audit"],
        "fix": ["fix", "--dry-run"],
        "combos": ["combos"],
    }
    print("\n| on the 300 | seconds | measured |\n|---|---|---|")
    compare(scratch / "0", ["check"], commands)


def compare(folder, baseline, commands, reset=None):
    results = measure(
        {"": [CARDLINT, *baseline]} | {label: [CARDLINT, *args] for label, args in commands.items()},
        folder,
        3,
        reset,
    )
    base = results.pop("")[0]
    for label, (seconds, _) in results.items():
        against = (
            f"{seconds - base:+.2f} s on start-up"
            if baseline != ["check"]
            else f"{seconds / base:.1f}× a check"
        )
        print(f"| {label} | {seconds:.2f} | {against} |", flush=True)


def commands(scratch, peers):
    print("| command | seconds | measured |\n|---|---|---|")
    small, large, singles = scratch / "small", scratch / "large", scratch / "singles"
    write_pool(small, 300, flawed=0)
    listed = subprocess.check_output(
        [CARDLINT, "export", "--format", "csv", "--columns", "id"], cwd=small, text=True
    )
    (scratch / "deck.yaml").write_text(
        "decklist:\n" + "".join(f"  {card}: 1\n" for card in listed.split()[1:101])
    )
    odds = {
        "odds --table": ["odds", "--table"],
        "odds of a deck of 100 different cards": ["odds", "--deck", "../deck.yaml"],
    }
    compare(small, ["--version"], odds)
    compare(small, ["check"], {"export pdf, 300 cards": ["export", "--format", "pdf", "-o", "cards.pdf"]})
    write_pool(large, 10_000, flawed=0)
    compare(
        large,
        ["check"],
        {f"export {name}, 10,000 cards": ["export", "--format", name] for name in ("csv", "json")},
    )
    compare(large, ["check"], {"audit, 10,000 cards": ["audit"]})
    write_pool(singles, 10_000, per_file=1)
    for folder, label in ((large, "100 files"), (singles, "10,000 files")):
        git = ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"]
        for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Base"]):
            subprocess.run([*git, *step], cwd=folder, check=True)
        for how in ("a weight changed", "every file edited"):
            for file in [folder / "game.yaml"] if how == "a weight changed" else (folder / "sets").iterdir():
                file.write_text(file.read_text().replace("pip: 2.5,", "pip: 2.45,") + "# edited\n")
            compare(folder, ["check"], {f"check --base, {label}, {how}": ["check", "--base", "HEAD"]})


def sheets(scratch, peers):
    print("| command | seconds | measured |\n|---|---|---|")
    clean, flawed, in_csv = scratch / "clean", scratch / "flawed", scratch / "csv"
    write_pool(clean, 10_000, flawed=0)
    in_csv.mkdir()
    (in_csv / "game.yaml").write_text((clean / "game.yaml").read_text() + "sheets: [{file: cards.csv}]\n")
    subprocess.run(
        [CARDLINT, "export", "--format", "csv", "-o", in_csv / "cards.csv"],
        cwd=clean,
        check=True,
        capture_output=True,
    )
    compare(clean, ["check"], {"check, 10,000 cards in a CSV": ["check", in_csv]})

    def reset(kinds):
        shutil.rmtree(flawed / "sets", ignore_errors=True)
        write_pool(flawed, 10_000, flawed=1, flaws=kinds)

    for label, kinds in (("flawed", FLAWS), ("off budget", FLAWS[:2])):
        reset(kinds)
        compare(flawed, ["check"], {f"fix, 10,000 cards, all {label}": ["fix"]}, partial(reset, kinds))


def heavy(scratch, peers):
    print("| command | seconds | MB |\n|---|---|---|")
    simulate = [CARDLINT, "simulate", STARTER.parent / "decks" / "red-green.yaml"]
    deck = json.loads(subprocess.check_output([*simulate, "--format", "json"]))["decks"][0]
    margin = f"margin {deck['margin'] / deck['score']:.1%}"
    write_many_abilities(scratch / "many", 5000, 600)
    calibrate = [CARDLINT, "calibrate", "many", "--force", "-o", "fitted.yaml"]
    rows = [
        (f"simulate, the two-color starter deck ({margin})", simulate),
        (
            "the same, with 10 times the games",
            [*simulate, "--games", "2000"],
        ),
        ("calibrate, 600 abilities and 5,000 cards", calibrate),
        ("the same, with ratings", [*calibrate, "--results", "many/ratings.csv"]),
    ]
    for label, command in rows:
        seconds, memory = measure({label: command}, scratch, 1)[label]
        print(f"| {label} | {seconds:.1f} | {memory:.0f} |", flush=True)


PARTS = {"checks": checks, "texts": texts, "commands": commands, "sheets": sheets, "heavy": heavy}

if __name__ == "__main__":
    # As pip does on installing; a checkout may have no bytecode.
    compileall.compile_dir(Path(__file__).parent.parent / "validator", quiet=1)
    for part in sys.argv[2:] or PARTS:
        with tempfile.TemporaryDirectory() as temporary:
            PARTS[part](Path(temporary), Path(sys.argv[1]).resolve())
        print()
