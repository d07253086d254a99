"""Agreeing with git, GitHub, GitLab, pre-commit and Windows."""

import errno
import hashlib
import io
import os
import re
import sys
from pathlib import Path

import pytest

import validator
from tests.helpers import card, rules, write
from validator.cli.main import run

GAME = {"game.yaml": "format: 3"}
POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{hashlib.sha256(b'art').hexdigest()}\n"


def test_annotations_have_the_heads_line_numbers(cli, git, commit, monkeypatch):
    old = [card(f"Old {n}") for n in range(3)]
    commit({**GAME, "a.yaml": old})
    git("checkout -qb topic")
    commit({"a.yaml": [*old, card("Titan", atk=20)]})
    git("checkout -q main")
    commit({"a.yaml": [card("Newer"), *old]})
    git("checkout -q --detach")
    git("merge -q --no-ff topic -m merge")
    assert "line=25," in cli("check --base main --format github").out
    monkeypatch.setenv("GITHUB_BASE_REF", "main")
    assert "line=19," in cli("check --base main --format github").out


def test_annotations_of_a_windows_csv_have_the_heads_line_numbers(cli, git, commit, monkeypatch):
    def sheet(*rows):
        return {"a.csv": "\n".join(["Name,Type,Color,Cost,ATK,DEF", *rows, ""]).encode("cp1252")}

    old = [f"Fée {n},Creature,Red,1R,2,1" for n in range(4)]
    commit({"game.yaml": "sheets: [{file: a.csv}]", **sheet(*old)})
    git("checkout -qb topic")
    commit(sheet(*old, "Titán,Creature,Red,1R,20,1"))
    git("checkout -q main")
    commit(sheet("Newer,Creature,Red,1R,2,1", *old))
    git("checkout -q --detach")
    git("merge -q --no-ff topic -m merge")
    monkeypatch.setenv("GITHUB_BASE_REF", "main")
    assert re.findall(r"::error file=a.csv,line=(\d+)", cli("check --base main --format github").out) == ["6"]


def test_sarif_doubles_braces(cli):
    write({**GAME, "a.yaml": [card("Imp {0}", atk=20)]})
    (result,) = cli("check --format sarif").json["runs"][0]["results"]
    assert result["message"]["text"].startswith("Imp {{0}} spends")


def test_sarif_has_ends_fingerprints_and_real_paths(cli, git):
    write({**GAME, ".real/a.yaml": [card(atk=20)], "b.ymal": "x"})
    os.symlink(".real", "sets")

    def results():
        return cli("check --format sarif").json["runs"][0]["results"]

    before = results()
    places = [result["locations"][0]["physicalLocation"] for result in before]
    assert [place["artifactLocation"]["uri"] for place in places] == ["b.ymal", ".real/a.yaml"]
    assert all({"endLine", "endColumn"} <= set(place["region"]) for place in places)
    write({".real/a.yaml": [card("First"), card(atk=21)]})
    assert [one["partialFingerprints"] for one in results()] == [one["partialFingerprints"] for one in before]


def test_junit_shows_warnings_in_the_view_and_in_the_log(cli):
    write({**GAME, "a.yaml": card(atk=0, d=1)})
    status, out, err = cli("check --format junit")
    assert (status, "<skipped" in out, "warning[understatted]" in err) == (0, True, True)


def test_tracked_leaves_out_what_a_commit_would(cli, git):
    write(
        {"game.yaml": "deck: {size: 3, opening_hand: 3}", "a.yaml": card(), "deck.yaml": "decklist: {imp: 3}"}
    )
    git("add .")
    write({"draft.yaml": card("Draft", atk=20)})
    assert cli("check --tracked").status == 0
    write({"deck.yaml": "decklist: {imp: 2, draft: 1}"})
    assert [one["rule"] for one in cli("check --tracked --format json").json["findings"]] == ["deck"]


@pytest.mark.parametrize("game_file", ["game.yaml", "sets/game.yaml"])
def test_cards_in_a_submodule(cli, git, commit, tmp_path_factory, game_file):
    inner = tmp_path_factory.mktemp("inner")
    write(
        {inner / "a.yaml": [card("Old", atk=9)]}
        | ({inner / "game.yaml": "format: 3"} if "/" in game_file else {})
    )
    for step in ("init -q -b main", "add .", "commit -qm cards"):
        git(f"-C {inner} {step}")
    git(f"-c protocol.file.allow=always submodule add -q {inner} sets")
    commit({} if "/" in game_file else GAME)
    write({"sets/a.yaml": [card("Old", atk=9), card("New", atk=9)]})
    git("-C sets commit -qam more")
    out = cli("check --base main --format github", Path(game_file).parent).out
    assert re.findall(r"::error file=(.*?),.*::(\w+)", out) == [("sets/a.yaml", "New")]


def test_a_submodule_that_is_not_checked_out(git):
    write({**GAME, "a.yaml": card(), ".gitmodules": '[submodule "sets"]\n\tpath = sets\n'})
    os.mkdir("sets")
    assert rules(validator.check(".")) == ["unchecked"]


@pytest.mark.parametrize(
    ("stored", "here"),
    [
        (
            POINTER,
            "art",
        ),
        ("<svg>\n</svg>\n", "<svg>\r\n</svg>\r\n"),
    ],
)
def test_art_that_git_stores_otherwise_has_not_changed(cli, commit, stored, here):
    commit({**GAME, "a.yaml": card(art="imp.svg"), "imp.svg": stored})
    write({"imp.svg": here})
    assert cli("export --format csv --changed-since HEAD").out == ""
    write({"imp.svg": "new"})
    assert "Imp" in cli("export --format csv --changed-since HEAD").out


def test_wildcards_and_other_drives(cli, monkeypatch):
    write({**GAME, "sets/a.yaml": card(), "sets/b.yaml": card("Titan", atk=20)})
    assert cli("check 'sets/*.yaml' --format json").json["summary"]["cards"] == 2
    real = os.path.relpath

    def across_drives(path, start="."):
        if start == ".":
            raise ValueError("path is on mount 'D:', start on mount 'C:'")
        return real(path, start)

    monkeypatch.setattr(os.path, "relpath", across_drives)
    assert cli("check").status == 1


def test_a_closed_pipe_on_windows(monkeypatch):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    write({"a.yaml": card(atk=20)})
    monkeypatch.setattr(sys, "stdout", Closed())
    assert run(["check"]) == 1
