"""Every card in a project is judged, or the run says that it was not."""

import os
from functools import reduce
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import validator
from tests.helpers import card, only, rules, write

TITAN = card("Titan", cost="1R", atk=20, d=20)
GAME = {"game.yaml": "format: 3", "a.yaml": [card()]}

wrappings = st.sampled_from(
    [
        lambda one: one,
        lambda one: [one],
        lambda one: {"cards": [one]},
        lambda one: {"format": 1, "sets": {"core": {"cards": [one]}}},
        lambda one: {"format": 1, "plan": {"titan": one}},
        lambda one: {"format": 1, "titan": one},
        lambda one: {"set": "core", "creatures": [one]},
        lambda one: [[one]],
    ]
)
names = st.sampled_from(["b.yaml", "B.YML", "b.ymal", "b.yaml.txt", "b.yaml.", "game.yml", "game.yaml"])
folders = st.sampled_from(["", "sub/", "sub/x.yaml/"])


@given(wrappings, folders, names, st.sampled_from(["plain", "link to file", "link to folder", "dangling"]))
def test_no_tree_hides_a_card(tmp_path_factory, wrap, folder, name, how):
    assume(folder or name != "game.yaml")
    top = tmp_path_factory.mktemp("tree")
    write({top / "p" / file: content for file, content in GAME.items()})
    place = top / "p" / folder / name
    place.parent.mkdir(parents=True, exist_ok=True)
    if how == "plain":
        write({place: wrap(TITAN)})
    elif how == "link to file":
        write({place.with_name("a.draft"): wrap(TITAN)})
        place.symlink_to("a.draft")
    else:
        write({top / "elsewhere" / name: wrap(TITAN)})
        place.with_name("more").symlink_to(top / ("elsewhere" if how == "link to folder" else "gone"))
    assert not validator.check(top / "p").passed(strict=True)


@pytest.mark.parametrize("file", ["game.yml", "sub/game.yaml", "b.ymal", "b.yaml.txt"])
def test_unchecked_names_the_file_and_exclude_silences_it(file):
    write({**GAME, file: "format: 3\nbudget: {over: 0}", "fitted.yaml": "format: 3", "a.yaml.bak": TITAN})
    finding = only(validator.check("."))
    assert (finding.rule, finding.severity, finding.file) == ("unchecked", "error", file)
    write({"game.yaml": {"exclude": [file]}})
    assert rules(validator.check(".")) == []


@pytest.mark.parametrize("text", ["", "\n \n", "# format: 3\n# budget: {atk: 2}\n", "---\n"])
@pytest.mark.parametrize("path", [".", "a.yaml"])
def test_an_empty_game_file_is_reported(path, text):
    write({**GAME, "game.yaml": text})
    assert rules(validator.check(path)) == ["unchecked"]


def test_an_old_stray_is_new_again_when_it_is_edited(commit):
    os.symlink("nowhere", "link")
    commit({**GAME, "b.ymal": card("Old")})
    assert rules(validator.check(".", base="main")) == []
    write({"b.ymal": TITAN})
    assert rules(validator.check(".", base="main")) == ["unchecked"]


LOOSENINGS = [
    {"rules": {"overstatted": "off", "loosened": "off"}},
    {"rules": {"overstatted": "warning"}},
    {"exclude": ["b.yaml"]},
    {"budget": {"over": 100}},
    {"budget": {"by_type": {"creature": {"base": 38}}, "under": 99}},
    {"budget": {"atk": 0, "def": 0, "under": 99}},
]


@given(st.lists(st.sampled_from(LOOSENINGS), min_size=1, max_size=2), st.booleans(), st.booleans())
@settings(max_examples=30)
def test_no_change_of_settings_gets_a_card_in(commit, git, loosenings, is_edit, has_new_word):
    commit({**GAME, "b.yaml": card("Titan") if is_edit else card("Other")})
    game = reduce(dict.__or__, loosenings) | {"keywords": {"new": {"points": 0}}}
    write({"game.yaml": game, "b.yaml": TITAN | ({"keywords": ["new"]} if has_new_word else {})})
    findings = validator.check(".", base="main").findings
    assert ("loosened", "titan") in [(finding.rule, finding.card) for finding in findings]


def custom(points):
    return [{"kind": "custom", "points": points, "text": "Odd."}]


PUSHED = {"overstatted": "Pushed"}


@pytest.mark.parametrize(
    ("before", "after", "fired"),
    [
        (card(atk=0, d=1, effects=custom(4)), card(atk=4, d=1, effects=custom(0)), ["loosened"]),
        (card(atk=0, d=1, effects=custom(4)), card(atk=0, d=1, effects=custom(3)), []),
        (card(d=5, allow=PUSHED), card(d=5, atk=300, allow=PUSHED), ["loosened"]),
        (card(d=6, allow=PUSHED), card(d=5, allow=PUSHED), []),
        (card(), card(atk=300, allow=PUSHED), []),
        (card(id="x", atk=99), TITAN | {"id": "x"}, ["overstatted"]),
        (card(id="x", atk=99), card("Renamed", id="x", atk=99), []),
    ],
)
def test_edits_to_a_card(commit, before, after, fired):
    commit({"game.yaml": "format: 3", "a.yaml": before})
    write({"a.yaml": after})
    assert rules(validator.check(".", base="main")) == fired


def test_a_card_that_is_moved_under_an_old_exclude(commit):
    commit({**GAME, "game.yaml": "exclude: [drafts]\nrules: {loosened: error}", "b.yaml": card("Other")})
    write({"b.yaml": None, "drafts/b.yaml": card("Other"), "drafts/c.yaml": TITAN})
    found = [(one.rule, one.severity, one.card) for one in validator.check(".", base="main").findings]
    assert found == [("loosened", "error", "other"), ("loosened", "error", "titan")]


def test_a_new_file_that_an_old_exclude_swallows_is_reported_once(commit):
    commit({**GAME, "game.yaml": "exclude: ['*old*', mine.yaml]"})
    write({"gold.yaml": TITAN, "mine.yaml": card("Mine"), "told.csv": "Name,Cost\nElf,1\n", "old.json": "{}"})
    assert [one.file for one in validator.check(".", base="main").findings] == ["gold.yaml", "told.csv"]
    commit({})
    write({"gold.yaml": [TITAN, card("Another")]})
    assert not validator.check(".", base="HEAD").findings


def test_honest_changes_are_listed_and_pass(cli, commit, monkeypatch):
    commit(GAME)
    game = "budget: {pip: 2.75}\nkeywords: {new: {points: 1}}"
    write({"game.yaml": game, "b.yaml": [card("New", keywords=["new"]), TITAN | {"allow": PUSHED}]})
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary.md")
    assert cli("check --base main --strict --format github").status == 0
    for text in (cli("check --base main").out, Path("summary.md").read_text("utf-8")):
        for line in (
            "budget.pip: 2.5 → 2.75",
            "keywords.new.points: none → 1",
            "titan waives overstatted: Pushed",
        ):
            assert line in text
