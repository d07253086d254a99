from pathlib import Path

import pytest

import validator
from tests.helpers import IMP, card, write

OLD = card("Old", atk=6)
BROKEN = card("Broken", atk="x")
FOREIGN = {"kind": "damage", "amount": 1, "cost": "2G"}
DECK = {"decklist": {"imp": 3, "ghost": 3}}


def new(*paths, **options):
    report = validator.check(paths, base="main", **options)
    return (
        [f"{one.rule} {one.card or one.file}" for one in report.findings],
        report.baseline.old,
        report.baseline.fixed,
    )


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ([OLD], [card(), OLD], ([], 1, 0)),
        ([OLD], [OLD, card("New", atk=6)], (["overstatted new"], 1, 0)),
        ([OLD], [OLD | {"atk": 7}], (["overstatted old"], 0, 0)),
        ([OLD], [OLD | {"atk": 5}], ([], 1, 0)),
        ([OLD], [OLD | {"atk": 3}], ([], 0, 1)),
        ([OLD], [OLD | {"id": "other"}], ([], 1, 0)),
        ([OLD], [OLD | {"keywords": ["conduit"]}], (["overstatted old", "misplaced-ability old"], 0, 0)),
        ([OLD | {"allow": {"overstatted": "Pushed"}}], [OLD], (["overstatted old"], 0, 0)),
        ([card(atk=1)], [card(atk=0)], (["understatted imp"], 0, 0)),
        ([BROKEN], [card(), BROKEN], ([], 1, 0)),
        ([BROKEN], [BROKEN | {"def": 99}], (["schema broken"], 0, 0)),
        ([card(keywords=["x"])], [card(keywords=["x"], atk=99)], (["unknown-ability imp"], 0, 0)),
        ([card(text="Draw.")], [card(text="Win.")], (["unpriced-text imp"], 0, 0)),
        ([card(), card()], [card(), card(), card()], (["duplicate imp"], 1, 0)),
        (IMP + "atk: 2", IMP + "atk: 99", (["syntax imp"], 0, 0)),
        ([card(cost="3G", atk=5)], [card(cost="2G")], ([], 1, 0)),
        (
            [card(atk=1, effects=[FOREIGN])],
            [card(atk=0, d=1, effects=[FOREIGN, FOREIGN | {"cost": "2U"}])],
            (["unplayable imp"], 1, 0),
        ),
        ("a: [", "a: [", (["syntax cards.yaml"], 0, 0)),
        ("a: [", "a: [b", (["syntax cards.yaml"], 0, 0)),
        (b"a: \xe9", b"a: \xe9b", (["syntax cards.yaml"], 0, 0)),
    ],
)
def test_only_what_is_new_or_worse(commit, before, after, expected):
    commit({"game.yaml": "format: 3", "cards.yaml": before})
    write({"cards.yaml": after})
    assert new() == expected


def test_a_base_that_moved_on(git, commit):
    commit({"game.yaml": "format: 3", "a.yaml": OLD})
    git("branch work")
    commit({"a.yaml": OLD | {"atk": 3}, "b.yaml": card("Theirs", atk=9)})
    git("checkout -q work")
    commit({"c.yaml": card("Mine", atk=9)})
    assert new() == (["overstatted mine"], 1, 0)
    assert git("status --porcelain") == ""


def test_renamed_files_with_odd_names_in_a_subfolder(git, commit):
    folder = "jeu [é]/cartes"
    commit(
        {
            f"{folder}/game.yaml": "format: 3",
            f"{folder}/forêt.yaml": [OLD, card()],
            f"{folder}/a.yaml": "a: [",
            f"{folder}/d.yaml": DECK,
        }
    )
    for old, name in (("forêt", "森, 100%"), ("a", "b"), ("d", "deck")):
        Path(f"{folder}/{old}.yaml").rename(f"{folder}/{name}.yaml")
    assert new(folder) == ([], 4, 0)
    assert new(f"{folder}/森, 100%.yaml")[:2] == ([], 1)


def test_a_weight_is_blamed_in_untouched_files(commit):
    commit({"game.yaml": "format: 3", "a.yaml": [card(), card("Plain", cost=2)]})
    write({"game.yaml": "budget: {pip: 0.5}"})
    assert new() == (["overstatted imp"], 0, 0)
    assert new(overrides=["budget.pip=0.5"]) == ([], 1, 0)


def test_a_warning_that_becomes_an_error_is_worse(commit):
    commit({"game.yaml": "format: 3", "a.yaml": card(atk=0)})
    write({"game.yaml": "rules: {understatted: error}"})
    assert new()[0] == ["understatted imp"]


def test_another_game_file_is_read_as_it_was(commit):
    commit({"p/a.yaml": OLD, "rules.yaml": "budget: {over: 9}"})
    write({"rules.yaml": "format: 3"})
    assert new("p", game="rules.yaml")[0] == ["overstatted old"]


def test_an_old_deck_fault_masks_no_new_one(commit):
    commit(
        {
            "game.yaml": "format: 3",
            "a.yaml": [card(), card("Gone")],
            "d.yaml": {"decklist": {"imp": 3, "ghost": 3, "gone": 3}},
        }
    )
    write({"a.yaml": [card()]})
    assert new() == (["deck d.yaml"], 2, 0)


def test_excluded_and_linked_files_are_read_alike_on_both_sides(commit):
    write(
        {
            "p/game.yaml": "exclude: [drafts]",
            "p/drafts/x.yaml": card(atk=9),
            "shared/old.yaml": OLD,
            "p/a.yaml": card("A"),
        }
    )
    Path("p/more").symlink_to("../shared")
    commit({})
    assert new("p") == ([], 1, 0)
    write({"p/game.yaml": "format: 3"})
    assert new("p") == (["overstatted imp"], 1, 0)


@pytest.mark.parametrize(
    ("base", "words"),
    [({"readme.txt": ""}, "has no cards"), ({"p/game.yaml": "a: [", "p/a.yaml": OLD}, "cannot be read")],
)
def test_a_base_with_no_project_or_a_broken_one(cli, commit, base, words):
    commit(base)
    write({"p/game.yaml": "format: 3", "p/a.yaml": OLD})
    status, out, err = cli("check p --base main")
    assert (status, "1 new error, 0 new warnings, 0 old" in out, words in err) == (1, True, True)


@pytest.mark.parametrize(
    ("ref", "words"), [("nope", "git fetch"), ("--output=x", "starts with a dash"), ("", "not a ref")]
)
def test_a_bad_ref(cli, commit, ref, words):
    commit({"a.yaml": card()})
    for result in (cli("check", f"--base={ref}"), cli("diff --", ref)):
        assert (result.status, words in result.err) == (2, True)


def test_no_repository(cli):
    write({"a.yaml": card()})
    assert "not in a git repository" in cli("check --base main").err


def test_no_git(cli, commit, monkeypatch):
    commit({"a.yaml": card()})
    monkeypatch.setenv("PATH", "")
    assert cli("check --base main")[::2] == (
        2,
        (
            "cardlint: error: git cannot be run: No such file or directory\n  hint: install git, "
            "and put it on the PATH\n"
        ),
    )


def test_a_shallow_clone(cli, git, commit, tmp_path):
    commit({"a.yaml": card()})
    commit({"a.yaml": OLD})
    git(f"clone -q --depth 1 {tmp_path.as_uri()} clone")
    status, _, err = cli("check clone --base origin/main")
    assert (status, "fetch-depth: 0" in err) == (2, True)


WALL = card("Wall", type="block", cost=2)
FISH = card("Fish", color="blue", cost="3UU", flavor="Hates red.")


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (
            {"o.yaml": "text: Reclaim: an imp", "d.yaml": {"decklist": {"imp": 3}}},
            {"a.yaml": None},
            "deck d.yaml",
        ),
        ({"o.yaml": BROKEN}, {"s.yaml": {"scenario": "S", "hand": ["broken"]}}, "scenario s.yaml"),
        (
            {"o.yaml": BROKEN, "d.yaml": {"decklist": {"imp": 3, "broken": 3}}},
            {"d.yaml": {"decklist": {"broken": 6}}},
            "deck broken",
        ),
        ({"o.yaml": [FISH, BROKEN, WALL]}, {"a.yaml": None}, "idle-block wall"),
    ],
)
def test_what_was_broken_before_excuses_nothing(commit, before, after, expected):
    commit({"game.yaml": "format: 3", "a.yaml": card(), **before})
    write(after)
    assert new()[0][0] == expected


def test_a_card_that_breaks_now_is_one_finding(commit):
    commit({"game.yaml": "format: 3", "a.yaml": [card(), WALL], "d.yaml": {"decklist": {"imp": 3}}})
    write({"a.yaml": [card(atk="x"), WALL]})
    assert new()[0] == ["schema imp"]


def test_a_project_that_moved_with_a_deck_that_was_renamed(git, commit):
    commit({"old/game.yaml": "format: 3", "old/a.yaml": [OLD, card()], "old/d.yaml": "decklist: {imp: 3}"})
    git("mv old new")
    write({"new/d.yaml": None, "new/deck.yaml": "# Small.\ndecklist: {imp: 3}"})
    assert new("new") == ([], 2, 0)


@pytest.mark.parametrize(("pips", "expected"), [(3, ["hard-to-pay imp"]), (2, [])])
def test_lower_odds_are_worse(commit, pips, expected):
    commit({"game.yaml": "rules: {understatted: off}", "a.yaml": card(cost="2R + 1")})
    write({"a.yaml": card(cost=f"{pips}R + {4 - pips}")})
    assert new(color="red,green,blue")[0] == expected


def test_a_deck_file_is_judged_as_it_was(commit):
    """With --deck, every card is judged in that deck, so an edit to the deck is blamed for what it does."""
    cards = [card(), card("Cub", color="green", cost="1G + 1"), card("Eel", color="blue", cost="1U + 1")]
    commit(
        {"game.yaml": "deck: {max_copies: 40}", "a.yaml": cards, "d.yaml": {"decklist": {"imp": 20, "cub": 20}}}
    )
    assert new(deck="d.yaml") == ([], 1, 0)  # Eel was unplayable already
    write({"d.yaml": {"decklist": {"imp": 20, "eel": 20}}})
    assert new(deck="d.yaml") == (["unplayable cub"], 0, 1)
    write({"e.yaml": {"decklist": {"imp": 40}}})
    assert new(deck="e.yaml") == ([], 2, 0)  # a new deck stands in on both sides
