"""Each file in commands/ is what a release printed. They are frozen: never edit them to make this pass."""

import inspect
import json
import re
import shutil
from decimal import Decimal
from pathlib import Path

import pytest

import validator
from tests.compatibility.test_format1 import HERE, still_there


@pytest.mark.parametrize("file", sorted((HERE / "commands").glob("*.json")), ids=lambda file: file.stem)
def test_every_commands_json_is_still_there(cli, monkeypatch, file):
    frozen = json.loads(file.read_text("utf-8"))
    monkeypatch.chdir(shutil.copytree(HERE / frozen["project"], "project"))
    result = cli(frozen["command"], "--format", "json")
    assert (result.status, still_there(frozen["output"], result.json)) == (frozen["status"], frozen["output"])


RELEASED_OPTIONS = {
    "init": "empty ci from sheet",
    "phrases": "known format game set",
    "fix": "by where dry-run format game set",
    "simulate": "games turns seed show path format game set",
    "check": "color deck base strict tracked watch format game set",
    "explain": "format game set",
    "list": "where sort playable-in format game set",
    "audit": "where html strict format game set",
    "odds": "color deck turn discards table format game set",
    "play": "format game set",
    "diff": "path format game set",
    "calibrate": "output results sheet keep force format game set",
    "import": "output map default sheet cost-notation force strict format game set",
    "export": "format output where sort playable-in deck changed-since columns paper template stamp"
    " base-url backs suffix bleed game set",
    "try": "cost stats type color name path strict format game set",
    "combos": "deck write format game set",
    "schema": "write game set",
}


@pytest.mark.parametrize("command", RELEASED_OPTIONS)
def test_every_option_is_still_there(cli, command):
    offered = re.findall(r"(?m)^  (?:-\w, )?--([a-z-]+)", cli(f"{command} --help").out)
    assert set(RELEASED_OPTIONS[command].split()) <= set(offered)


def test_the_python_api(monkeypatch):
    monkeypatch.chdir(HERE)
    assert {"CardlintError", "Finding", "Report", "__version__", "check"} <= set(validator.__all__)
    assert {"paths", "game", "overrides", "color", "deck", "base"} <= set(
        inspect.signature(validator.check).parameters
    )
    # Red Dragon spends 13.75 of 15, and each of its two pips is now worth 1.5 less.
    report = validator.check(
        [Path("format1")], game="format1/game.yaml", overrides=["budget.pip=1"], color="red"
    )
    dragon, finding = report.cards[0], report.findings[0]
    assert (dragon.id, dragon.name) == ("dragon", "Red Dragon")
    assert (dragon.budget, dragon.spent, dragon.delta) == (Decimal(12), Decimal("13.75"), Decimal("1.75"))
    assert (type(report), type(finding)) == (validator.Report, validator.Finding)
    assert (finding.rule, finding.severity, finding.card) == ("overstatted", "error", "dragon")
    assert (finding.file, finding.line, finding.column) == ("format1/cards.yaml", 5, 5)
    assert "spends 13.75" in finding.message
    assert finding.hint.startswith("lower ATK to 4")
    assert (report.passed(), report.passed(strict=True)) == (False, False)
    assert report.errors + report.warnings == len(report.findings) == len(report.to_dict()["findings"])
    with pytest.raises(validator.CardlintError) as raised:
        validator.check("starter2")
    assert (raised.value.message, raised.value.hint) == (
        "there is no file or folder starter2",
        'did you mean "starter1"?',
    )
