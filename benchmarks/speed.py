"""cardlint beside other tools, and its commands beside its own check.

    python -m benchmarks.speed PEERS [checks|commands]

PEERS is a folder for two virtual environments with the other tools, which are made if they are missing.
Times are CPU seconds, user and system, of the whole process and its children. Each is the least of
several runs, and the runs of the things being compared take turns.
"""

import compileall
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.pools import write_pool, write_text_pool

CARDLINT = Path(sys.executable).with_name("cardlint")
FLOOR = """
import sys, yaml
for name in sys.argv[1:]:
    with open(name, "rb") as stream:
        for event in iter(yaml.CSafeLoader(stream.read()).get_event, None): pass
"""
PEERS = {"plain": ["check-jsonschema", "yamllint"], "c-parser": ["check-jsonschema", "ruamel.yaml.clib"]}


def measure(commands, folder, runs):
    """CPU seconds and peak megabytes, by label."""
    results = {}
    for _ in range(runs):
        for label, command in commands.items():
            with tempfile.TemporaryFile() as said:
                process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=said)
                _, status, usage = os.wait4(process.pid, 0)
                process.returncode = os.waitstatus_to_exitcode(status)
                said.seek(0)
                if process.returncode not in (0, 1) or b"Traceback" in said.read():
                    sys.exit(f"{label} failed with status {process.returncode}")
            result = (usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
            results[label] = min(results.get(label, result), result)
    return results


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
        "10,000, only text": (10_000, 100, None, 3),
        "100,000": (100_000, 100, 0.01, 1),
    }
    for index, (label, (cards, per_file, flawed, runs)) in enumerate(pools.items()):
        folder = scratch / str(index)
        written = (
            write_text_pool(folder, cards, 3000)
            if flawed is None
            else write_pool(folder, cards, per_file, flawed)
        )
        files = [file.relative_to(folder) for file in written]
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


def compare(folder, baseline, commands, target):
    results = measure(
        {"": [CARDLINT, *baseline]} | {label: [CARDLINT, *args] for label, args in commands.items()}, folder, 3
    )
    base = results.pop("")[0]
    for label, (seconds, _) in results.items():
        against = (
            f"{seconds - base:+.2f} s on start-up"
            if baseline != ["check"]
            else f"{seconds / base:.1f}× a check"
        )
        print(f"| {label} | {seconds:.2f} | {against} | {target} |", flush=True)


def commands(scratch, peers):
    print("| command | seconds | measured | target |\n|---|---|---|---|")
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
    compare(small, ["--version"], odds, "+0.5 s")
    compare(
        small, ["check"], {"export pdf, 300 cards": ["export", "--format", "pdf", "-o", "cards.pdf"]}, "10×"
    )
    write_pool(large, 10_000, flawed=0)
    compare(
        large,
        ["check"],
        {f"export {name}, 10,000 cards": ["export", "--format", name] for name in ("csv", "json")},
        "2×",
    )
    compare(large, ["check"], {"audit, 10,000 cards": ["audit"]}, "3×")
    write_pool(singles, 10_000, per_file=1)
    for folder, label in ((large, "100 files"), (singles, "10,000 files")):
        git = ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"]
        for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Base"]):
            subprocess.run([*git, *step], cwd=folder, check=True)
        for how in ("a weight changed", "every file edited"):
            for file in [folder / "game.yaml"] if how == "a weight changed" else (folder / "sets").iterdir():
                file.write_text(file.read_text().replace("pip: 2.5,", "pip: 2.45,") + "# edited\n")
            compare(folder, ["check"], {f"check --base, {label}, {how}": ["check", "--base", "HEAD"]}, "2.5×")


if __name__ == "__main__":
    # As pip does on installing; a checkout may have no bytecode.
    compileall.compile_dir(Path(__file__).parent.parent / "validator", quiet=1)
    for part in sys.argv[2:] or ("checks", "commands"):
        with tempfile.TemporaryDirectory() as temporary:
            {"checks": checks, "commands": commands}[part](Path(temporary), Path(sys.argv[1]).resolve())
        print()
