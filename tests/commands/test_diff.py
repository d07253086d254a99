import pytest

from tests.helpers import card, write

BEFORE = [card(name) for name in ("Up", "Down", "Gone", "Same", "Shift", "New Id", "Breaks")] + [
    card("Old Name", id="x")
]
AFTER = [
    card("Same"),
    card("Up", atk=6),
    card("Down", cost="1R + 2"),
    card("Shift", atk=2, d=3),
    card("New Id", id="fresh"),
    card("New Name", id="x"),
    card("Born", atk=9, allow={"overstatted": "A boss"}),
    card("Breaks", atk="x"),
]


@pytest.fixture
def changed(commit):
    commit({"game.yaml": "format: 3", "a.yaml": BEFORE})
    write({"a.yaml": None, "b.yaml": AFTER})


def test_each_kind_of_change(cli, changed):
    result = cli("diff main --format json")
    changes = {one["id"]: one for one in result.json["changes"]}
    assert {name: one["change"] for name, one in changes.items()} == {
        "up": "buffed", "down": "nerfed", "shift": "changed", "fresh": "renamed", "x": "renamed",
        "born": "added", "gone": "removed", "breaks": "changed",
    }  # fmt: skip
    assert (changes["up"]["fields"], changes["up"]["before"]["delta"], changes["up"]["after"]["delta"]) == (
        ["atk"],
        -0.5,
        2.5,
    )
    assert {one["id"]: one["after"] for one in result.json["verdicts"]} == {
        "breaks": ["schema"], "down": ["understatted"], "up": ["overstatted"],
    }  # fmt: skip
    assert [(one["id"], one["reason"]) for one in result.json["waivers"]] == [("born", "A boss")]
    assert result.status == 0


def test_markdown(cli, changed):
    text = cli("diff main --format markdown").out
    assert "| buffed | Up | ATK 3 → 6 | 5.5 | 5 → 8 | -0.5 → +2.5 |" in text
    assert "id new-id → fresh (this breaks deck lists that use the old id)" in text


def test_two_refs_ignore_the_working_tree(cli, changed, commit):
    expected = cli("diff main --format json").json
    commit({})
    write({"b.yaml": card("Uncommitted")})
    assert cli("diff main~1 main --format json").json == expected
    assert cli("diff main main").out == "Balance changes: none.\n"


def test_what_if_needs_no_git(cli):
    write({"a.yaml": [card(), card("Plain", cost=2)]})
    data = cli("diff --set budget.pip=0.5 --format json").json
    assert data["settings"] == [{"key": "budget.pip", "before": 2.5, "after": 0.5}]
    assert data["verdicts"] == [{"id": "imp", "before": [], "after": ["overstatted"]}]
    assert [(one["id"], one["change"], one["fields"]) for one in data["changes"]] == [("imp", "changed", [])]
    assert cli("diff").status == 2


def test_a_nerf_is_a_nerf_whatever_the_weights_did(cli, commit):
    commit({"game.yaml": "format: 3", "a.yaml": card()})
    write({"game.yaml": "budget: {base: -5}", "a.yaml": card(atk=2)})
    assert cli("diff main --format json").json["changes"][0]["change"] == "nerfed"


def test_deck_edits_and_a_removal_beside_an_old_broken_file(cli, commit):
    commit(
        {"a.yaml": [card(), card("Cub")], "o.yaml": "text: Reclaim: an imp", "d.yaml": {"decklist": {"cub": 2}}}
    )
    write({"a.yaml": card("Cub"), "d.yaml": {"decklist": {"cub": 3}}})
    data = cli("diff main --format json").json
    assert data["decks"] == [{"deck": "d.yaml", "card": "cub", "before": 2, "after": 3}]
    assert [one["change"] for one in data["changes"]] == ["removed"]


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("text", ["Pay 2: Heal 1.", "Whenever you play a spell, heal 1."])
def test_a_new_limit_is_a_nerf(cli, commit, version, text):
    commit({"game.yaml": f"format: {version}", "a.yaml": [card(text=text)]})
    write({"a.yaml": [card(text=f"{text} Use this only once per turn.")]})
    assert [one["change"] for one in cli("diff main --format json").json["changes"]] == ["nerfed"]
