"""Nothing is lost on disk, and nothing is run in a log."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from openpyxl import load_workbook

from tests.helpers import ROOT, card, write
from validator.system.paths import shell_word

SHEET = "Name,Cost,ATK,DEF\nCub,1R,2,1\n"


@pytest.mark.parametrize("source", ["p/c.yaml --game other.yaml", "loose.yaml"])
def test_an_export_never_replaces_a_listed_sheet(cli, source):
    write({"p/game.yaml": "sheets: [s.csv]", "p/s.csv": SHEET, "p/c.yaml": card(), "loose.yaml": card()})
    write({"other.yaml": "format: 3"})
    assert (cli(f"export {source} --format csv -o p/s.csv").status, Path("p/s.csv").read_text()) == (2, SHEET)


def test_fix_leaves_a_read_only_file_and_keeps_a_hard_link(cli):
    write({"locked.yaml": card("Locked", atk=9), "linked.yaml": card("Linked", atk=9)})
    Path("locked.yaml").chmod(0o444)
    os.link("linked.yaml", "twin.bak")
    result = cli("fix --format json").json
    assert ([one["id"] for one in result["fixed"]], "read-only" in result["left"][0]["why"]) == (
        ["linked"],
        True,
    )
    assert ("atk: 9" in Path("locked.yaml").read_text(), "atk: 4" in Path("twin.bak").read_text()) == (
        True,
        True,
    )


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process with no signal")
def test_being_terminated_leaves_no_draft():
    write({"a.yaml": card(atk=9)})
    script = (
        "import os, signal; from validator.cli.main import run;"
        "os.fsync = lambda _: signal.raise_signal(signal.SIGTERM); exit(run(['fix']))"
    )
    done = subprocess.run([sys.executable, "-c", script], env=os.environ | {"PYTHONPATH": str(ROOT)})
    assert (done.returncode, os.listdir(), "atk: 9" in Path("a.yaml").read_text()) == (143, ["a.yaml"], True)


def test_import_names_the_comments_that_it_drops(cli):
    old = '# From the playtest\n- {name: Cub, flavor: "No #1"}  # nerf?\n'
    write({"s.csv": SHEET, "out/s.yaml": old})
    assert 'dropped the comments "# From the playtest" and "# nerf?"' in cli("import s.csv -o out --force").err


def test_a_control_character_in_a_key_reaches_a_workbook(cli):
    write({"a.yaml": card(**{"x-a\x07": 1})})
    assert cli("export --format xlsx -o a.xlsx --private").status == 0
    assert load_workbook("a.xlsx").active[1][-1].value.startswith("x-a")


@pytest.mark.parametrize(
    "command",
    ["check --base main --format github", "check", "check --format junit", "list", "list --format json", "fix"],
)
def test_a_name_is_no_command_of_github_actions(cli, commit, command):
    commit({"game.yaml": "format: 3", "a.yaml": card()})
    names = ["::error::x", "a ##[error]b"]
    waived = [card(name, id=name, atk=9, allow={"overstatted": "Why not"}) for name in names]
    write({"b.yaml": [*waived, *(card(f"{name}2", atk=9) for name in names)]})
    result = cli(command)
    log = result.err + result.out * ("junit" not in command)
    assert "##[" not in log and not re.search(r"(?m)^\s*::(?!error file=)", log)
    if "json" in command:
        assert names[1] in [one["name"] for one in result.json["cards"]]


def test_a_path_is_quoted_for_the_users_shell(monkeypatch):
    assert shell_word("my game") == "'my game'"
    monkeypatch.setattr(sys, "platform", "win32")
    assert (shell_word("my game"), shell_word("a\\b")) == ('"my game"', "a\\b")
