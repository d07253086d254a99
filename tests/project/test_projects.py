import os
from decimal import Decimal
from pathlib import Path

import pytest

import validator
from tests.helpers import card, check, only, rules, write

BIG = card("Big", atk=9)
LENIENT = "budget: {over: 99}"


def files(*paths, **options):
    return [one["file"] for one in validator.check(paths, **options).to_dict()["cards"]]


def test_which_files_belong():
    names = [
        "a.yaml",
        "B.YML",
        "sub/c.Yaml",
        ".d.yaml",
        ".e/f.yaml",
        "g.txt",
        "old/h.yaml",
        "sub/old/i.yaml",
        "j.bak.yaml",
        "sub/k/l.yaml",
    ]
    write({name: card(name) for name in names} | {"fitted.yaml": "format: 3\nbudget: {pip: 9}"})
    write({"game.yaml": "exclude: [old/, '*.bak.yaml', sub/k/**]"})
    assert files(".") == ["B.YML", "a.yaml", "sub/c.Yaml"]
    assert files("old", ".d.yaml") == [".d.yaml", "old/h.yaml"]


def test_findings_are_for_the_given_paths_and_game_yaml_gives_all():
    write({"game.yaml": "format: 3", "a.yaml": card(), "b.yaml": BIG})
    assert (rules(validator.check("a.yaml")), rules(validator.check("game.yaml"))) == ([], ["overstatted"])


def test_the_project_is_found_upward_and_then_in_cards(monkeypatch):
    write({"cards/Game.yml": LENIENT, "cards/sub/a.yaml": BIG, "cards/b.yaml": card(), "other.yaml": "a: b"})
    assert (files(), rules(validator.check())) == (["cards/b.yaml", "cards/sub/a.yaml"], [])
    monkeypatch.chdir("cards/sub")
    assert (files(), files("."), rules(validator.check("a.yaml"))) == (["../b.yaml", "a.yaml"], ["a.yaml"], [])


def test_each_project_below_a_folder_is_judged_by_its_own_game():
    write({"a/game.yaml": LENIENT, "a/x.yaml": BIG, "b/game.yaml": "budget: {base: -9}", "b/x.yaml": card()})
    assert only(validator.check(".")).file == only(validator.check(["a", "b"])).file == "b/x.yaml"


def test_game_replaces_only_the_settings():
    write({"elsewhere/rules.yaml": LENIENT, "p/game.yaml": "format: 3", "p/a.yaml": BIG})
    assert (
        files("p", game="elsewhere/rules.yaml"),
        validator.check("p", game="elsewhere/rules.yaml").passed(),
    ) == (["p/a.yaml"], True)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("check crads", 'did you mean "cards"?'),
        ("check empty", "no cards in empty"),
        ("check cards empty", "no cards in empty"),
        ("check cards/none.yaml", "no cards in cards/none.yaml"),
        ("check cards/fitted.yaml", "--game"),
        ("check --game missing.yaml", "missing.yaml:1:1: error: the file cannot be read"),
        ("check --color purple", "not a color"),
        ("check --color ''", "no color"),
        ("check --color red --deck red=40", "give one of them"),
        ("check --deck missing.yaml", "no deck file"),
        ("check --deck cards/a.yaml", "holds 0 decks"),
        ("check --deck red=3", "fewer than the opening hand"),
        ("check --deck red=501", "limit of 500"),
        ("check --deck red=x", "red=20,green=14"),
        ("check --format xml", "not known"),
        ("chekc", "No such command"),
    ],
)
def test_what_cannot_be_checked_never_passes(cli, line, words):
    write(
        {
            "cards/game.yaml": "format: 3",
            "cards/a.yaml": card(),
            "cards/none.yaml": "cards: []",
            "cards/fitted.yaml": "format: 3",
        }
    )
    write({"empty/readme.txt": ""})
    status, out, err = cli(line)
    assert (status, out, words in err) == (2, "", True)


def test_links_are_followed_once_and_loops_end():
    write({"p/game.yaml": "format: 3", "p/z.yaml": card(), "shared/b.yaml": card("Linked")})
    for link, target in {
        "p/loop": ".",
        "p/a.yaml": "z.yaml",
        "p/more": "../shared",
        "shared/back": "../p",
    }.items():
        Path(link).symlink_to(target)
    assert files("p") == ["p/more/b.yaml", "p/z.yaml"]


@pytest.mark.parametrize(
    "make", [lambda path: os.symlink("gone", path), lambda path: os.symlink(path, path), os.mkfifo]
)
def test_a_file_that_cannot_be_opened_is_a_finding(make):
    make("odd.yaml")
    assert only(check(card())).position.start == ("odd.yaml", 1, 1)


def test_no_permission(cli, monkeypatch):
    def deny(*arguments, **options):
        raise PermissionError(13, "Permission denied")

    write({"cards.yaml": card()})
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", deny)
        assert "Permission denied" in only(validator.check(".")).message
    monkeypatch.setattr(os, "scandir", deny)
    assert cli("check").status == 2
    monkeypatch.undo()


def test_the_public_api():
    assert validator.__all__ == ["CardlintError", "Finding", "Report", "__version__", "check"]
    report = check(card(atk=0))
    assert isinstance(report, validator.Report)
    assert isinstance(report.findings[0], validator.Finding)
    assert (report.cards[0].delta, report.passed(), report.passed(strict=True)) == (
        Decimal("-3.5"),
        True,
        False,
    )
    with pytest.raises(validator.CardlintError, match="no file or folder"):
        validator.check(Path("missing"))


def test_only_the_projects_own_game_file_is_passed_over_by_name():
    write({"game.yaml": "format: 3", "Game.yml": BIG, "sets/game.yaml": {"cards": [card()]}})
    assert files(".") == ["Game.yml", "sets/game.yaml"]


def test_a_path_through_a_link_is_the_same_files():
    write({"game.yaml": "format: 3", "real/a.yaml": card()})
    Path("link").symlink_to("real")
    assert files("link") == files("link/a.yaml") == ["real/a.yaml"]
