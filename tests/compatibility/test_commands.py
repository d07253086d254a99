"""A program that follows the manual keeps working: its fields, options and names are still there."""

import inspect
import re
import shutil
from decimal import Decimal
from pathlib import Path

import pytest
import yaml

import validator

HERE = Path(__file__).parent
RELEASED_FIELDS = yaml.safe_load((HERE / "fields.yaml").read_text("utf-8"))


def fields_of(data, prefix=""):
    if isinstance(data, dict):
        for key, value in data.items():
            yield prefix + key
            yield from fields_of(value, f"{prefix}{key}.")
    elif isinstance(data, list):
        for item in data:
            yield from fields_of(item, prefix)


@pytest.mark.parametrize("case", RELEASED_FIELDS, ids=lambda case: case["command"])
def test_every_field_is_still_there(cli, monkeypatch, case):
    monkeypatch.chdir(shutil.copytree(HERE / case["project"], "project"))
    printed = cli(case["command"], "--format", "json").json
    assert set(case["fields"].split()) - set(fields_of(printed)) == set()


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
    # Red Dragon spends 12.55 of 15, and each of its two pips is now worth 2 less.
    report = validator.check(
        [Path("format1")], game="format1/game.yaml", overrides=["budget.pip=0.5"], color="red"
    )
    dragon, finding = report.cards[0], report.findings[0]
    assert (dragon.id, dragon.name) == ("dragon", "Red Dragon")
    assert (dragon.budget, dragon.spent, dragon.delta) == (Decimal(11), Decimal("12.55"), Decimal("1.55"))
    assert (type(report), type(finding)) == (validator.Report, validator.Finding)
    assert (finding.rule, finding.severity, finding.card) == ("overstatted", "error", "dragon")
    assert (finding.file, finding.line, finding.column) == ("format1/cards.yaml", 5, 5)
    assert "spends 12.55" in finding.message
    assert finding.hint.startswith("lower ATK to 4")
    assert (report.passed(), report.passed(strict=True)) == (False, False)
    assert report.errors + report.warnings == len(report.findings) == len(report.to_dict()["findings"])
    with pytest.raises(validator.CardlintError) as raised:
        validator.check("starter11")
    assert (raised.value.message, raised.value.hint) == (
        "there is no file or folder starter11",
        'did you mean "starter1"?',
    )
