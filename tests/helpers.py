import shutil
import subprocess
import sys
from pathlib import Path

import yaml

import validator
from validator.english.cards import CardTexts, read_cards
from validator.rules import RULES
from validator.sources.yaml.cards import CardReader
from validator.sources.yaml.files import read_file
from validator.sources.yaml.game import load_game

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "validator"]
IMP = "name: Imp\ntype: creature\ncolor: red\ncost: 1R + 1 any\natk: 3\ndef: 2\n"


def card(name="Imp", **fields):
    """A card that passes (5 of 5.5), unless `fields` say otherwise. `d` is def, and None removes a field."""
    usual = {"name": name, "type": "creature", "color": "red", "cost": "1R + 1 any", "atk": 3, "d": 2}
    if fields.get("type") in ("spell", "trap", "block"):
        usual |= {"atk": None, "d": None}
    return {"def" if key == "d" else key: value for key, value in (usual | fields).items() if value is not None}


def as_bytes(content):
    if not isinstance(content, str | bytes):
        content = yaml.safe_dump(content, sort_keys=False)
    return content.encode() if isinstance(content, str) else content


def write(files):
    """Text and bytes as they are, other data as YAML. None deletes the file."""
    for name, content in files.items():
        path = Path(name)
        if content is None:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(as_bytes(content))


def check(cards, game="", **options):
    write({"game.yaml": game or "format: 3", "cards.yaml": cards})
    return validator.check(".", **options)


def rules(report):
    return [finding.rule for finding in report.findings]


def only(report):
    assert len(report.findings) == 1, report.findings
    return report.findings[0]


def game_of(settings="", *overrides):
    return load_game(as_bytes(settings).decode(), "game.yaml", overrides, RULES)


def cards_of(cards, game, texts=None):
    contents = read_file("cards.yaml", lambda: as_bytes(cards), CardReader(game))
    assert not contents.faults
    return read_cards(contents.cards, texts or CardTexts(game))


def source_repository(folder):
    """A git repository of the files in this checkout as they are now."""
    ignored = shutil.ignore_patterns(".git", ".venv", "__pycache__", ".*_cache", ".hypothesis", "tests", "dist")
    shutil.copytree(ROOT, folder, ignore=ignored)
    for step in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "source"]):
        subprocess.run(["git", *step], cwd=folder, check=True)
    return folder
