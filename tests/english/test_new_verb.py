"""A verb that the engine carries out takes two files: its declaration and its handler."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import validator

DECLARATION = """
glean:
  prints: "Glean {amount}."
  price: {per_amount: 2}
  aim: [player]
  harms: false
  gives: energy
  plays: glean
  says: |
    {player} gleans {amount}
"""
HANDLER = """

def _glean(table: Table, action: Action, scene: Scene, _: bool) -> Touched:
    table.gained["red"] = table.gained.get("red", 0) + _amount(table, action, scene)
    return ()


HANDLERS["glean"] = _glean
"""
CARDS = """
- {name: Sheaf, type: spell, color: red, cost: 0 any, text: Glean 3.}
- {name: Ox, type: creature, color: red, cost: 1R + 2 any, atk: 4, def: 3}
"""
SCENARIO = "scenario: Glean\nhand: [sheaf, ox]\nsteps: [{play: sheaf}, {play: ox}]\n"


def test_it_is_read_priced_and_played(tmp_path):
    package = Path(validator.__file__).parent
    shutil.copytree(package, tmp_path / "validator")
    shutil.copytree(package.parent / "schema", tmp_path / "schema")
    for name, more in (("data/verbs.yaml", DECLARATION), ("play/engine/effects.py", HANDLER)):
        with open(tmp_path / "validator" / name, "a", encoding="utf-8") as file:
            file.write(more)
    project = tmp_path / "project"
    project.mkdir()
    for name, text in (("game.yaml", "format: 3"), ("cards.yaml", CARDS), ("turn.yaml", SCENARIO)):
        (project / name).write_text(text, "utf-8")

    def cardlint(*arguments):
        command = [sys.executable, "-m", "validator", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    cards = json.loads(cardlint("check", "project", "--format", "json").stdout)["cards"]
    assert [one["spent"] for one in cards if one["id"] == "sheaf"] == [6]
    played = cardlint("play", "project/turn.yaml")
    assert played.returncode == 0, played.stdout + played.stderr
