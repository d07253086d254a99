"""format1/ and format1.json are frozen: never edit them to make this pass."""

import json
from pathlib import Path

import pytest

from tests.helpers import game_of

HERE = Path(__file__).parent
WORDING = ("message", "hint", "notes", "manual")


def still_there(old, new):
    """`new`, without what was added since `old`, and with any rewording undone."""
    if isinstance(old, dict):
        return {
            key: old[key] if key in WORDING and key in new else still_there(old[key], new[key]) for key in old
        }
    if isinstance(old, float) and new == pytest.approx(old, abs=1e-9):
        return old
    return [still_there(*pair) for pair in zip(old, new, strict=True)] if isinstance(old, list) else new


def test_a_format_1_project_gives_the_same_report(cli, monkeypatch):
    monkeypatch.chdir(HERE / "format1")
    frozen, result = json.loads((HERE / "format1.json").read_text()), cli("check --format json")
    assert (result.status, still_there(frozen, result.json)) == (1, frozen)


def test_the_defaults_of_format_1_never_move():
    assert game_of("format: 1").settings == {
        "format": 1,
        "colors": {
            "red": {"letter": "R", "aliases": ["fire"]},
            "green": {"letter": "G"},
            "black": {"letter": "B"},
            "blue": {"letter": "U", "aliases": ["water"]},
        },
        "deck": {"size": 40, "opening_hand": 5, "draws": 1, "max_copies": 3, "last_turn": 10},
        "cost": {"max_colors": 1},
        "budget": {
            "base": 1, "generic": 2, "pip": 2.5, "curve": 0, "atk": 1, "def": 1, "lopsided": 0,
            "block": 1, "activation": 1, "over": 1, "under": 2,
        },
        "playability": {"threshold": 0.85, "discards": 1, "share": 1},
        "synergy": {"enabled": True, "atk": 1, "def": 1, "neighbors": 1.5},
        "keywords": {"conduit": {"points": 0, "colors": ["green"], "energy": 2}},
        "effects": {
            "damage": {"per_amount": 1.5, "text": "Deal {amount} damage."}, "draw": {"by_amount": [2, 5, 8]},
        },
        "triggers": {"enter": 1, "death": 0.75, "each_turn": 2.5},
        "rarities": {"common": 0, "uncommon": 0, "rare": 0, "legendary": 0},
        "rules": {},
        "exclude": [],
    }  # fmt: skip
