import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import write

pytestmark = pytest.mark.usefixtures("starter")


@pytest.fixture
def play(cli):
    def call(options="--format json", **scenario):
        write({"test.yaml": {"scenario": "A test", **scenario}})
        return cli(f"play test.yaml {options}")

    return call


def test_the_contracts_example(play):
    result = play(
        hand=["ember-imp", "pitfall", "Moss Cub"],
        energy=["grove-tender"],
        board={"C3": {"card": "ember-wall", "owner": 1}, "b3": {"card": "ember-imp"}},
        steps=[
            {"energize": "moss-cub"},
            {"reclaim": "moss-cub", "legal": False},
            {"set": "pitfall"},
            {"turn": "theirs"},
            {"activate": "pitfall", "discard": ["ember-imp"]},
            {"flip": "B3"},
            {"turn": "mine"},
        ],
        expect={"B3": {"atk": 3, "def": 1}},
    )
    steps = result.json["steps"]
    assert result.status == 0
    assert [step["ready"] for step in steps] == [2, 2, 2, 2, 2, 2, 3]
    assert steps[1] == {
        "legal": False,
        "reason": "Moss Cub is exhausted, so it cannot be reclaimed",
        "ready": 2,
    }
    assert result.json["board"] == {"B3": {"atk": 3, "def": 1}, "C3": {"atk": None, "def": 1}}


def test_the_drawing_has_printed_and_conflict_stats(cli):
    assert "| 3/1 > 4/2       | -/1 " in cli("play scenarios/fire-block.yaml").out


def test_a_flipped_card_serves_its_new_owner(play):
    use = {"activate": "forge-apprentice"}
    steps = [use | {"legal": False}, {"flip": "A1"}, use, {"flip": "A1"}, use | {"legal": False}]
    assert (
        play(energy=["singe"] * 3, board={"A1": {"card": "forge-apprentice", "owner": 2}}, steps=steps).status
        == 0
    )


@pytest.mark.parametrize(
    ("scenario", "line", "words"),
    [
        ({"steps": [{"play": "singe"}]}, 3, "step 1 (play singe) is refused: Singe is not in hand"),
        ({"steps": [{"turn": "mine", "legal": False}]}, 3, "is legal, but the file says legal: false"),
        ({"expect": {"A1": {"atk": 1}}}, 3, "A1 has no card at the end"),
        (
            {"expect": {"A1": {"def": 9}}, "board": {"A1": {"card": "moss-cub"}}},
            3,
            "DEF 2 where the file expects 9",
        ),
    ],
)
def test_a_surprise_fails_play_and_check(play, cli, scenario, line, words):
    result = play("", **scenario)
    (finding,) = cli("check --format json").json["findings"]
    assert (result.status, finding["rule"], finding["line"]) == (1, "scenario", line)
    assert words in result.out
    assert words in finding["message"]


@pytest.mark.parametrize(
    ("scenario", "words"),
    [
        (
            {"hand": ["ember-impp"]},
            'test.yaml:3:3: error: there is no card "ember-impp"\n  hint: did you mean "ember-imp"?',
        ),
        ({"steps": [{"energise": "singe"}]}, 'did you mean "energize"?'),
        ({"steps": [{"play": "singe", "set": "pitfall"}]}, "a step does one thing"),
        ({"steps": [{"set": "pitfall", "discard": ["singe"]}]}, "takes no discard"),
        ({"steps": [{"flip": "3B"}]}, "a letter and a number"),
        ({"board": {"ZZ": {"card": "moss-cub"}}}, 'test.yaml:3:3: error: "ZZ" is not a cell'),
        ({"board": {"A1": {"card": "singe"}}}, "only Creatures and Blocks"),
    ],
)
def test_a_malformed_scenario_is_located(play, cli, scenario, words):
    result = play(**scenario)
    assert (result.status, result.out) == (2, "")
    assert words in result.err
    assert cli("check --format json").json["summary"]["errors"] == 1


def test_a_card_edit_breaks_the_rulebooks_example(cli):
    found = cli("check --set synergy.atk=2 --format json").json["findings"]
    assert "scenarios/fire-block.yaml" in {one["file"] for one in found if one["rule"] == "scenario"}


NAMES = st.sampled_from(["cinder-rat", "moss-cub", "pitfall", "grove-tender"])
STEPS = st.one_of(
    st.dictionaries(st.sampled_from(["energize", "reclaim", "set", "activate"]), NAMES, min_size=1, max_size=1),
    st.fixed_dictionaries(
        {"play": NAMES, "discard": st.lists(NAMES, max_size=2), "at": st.sampled_from(["A1", "A2"])}
    ),
    st.sampled_from([{"turn": "mine"}, {"turn": "theirs"}, {"flip": "A2"}]),
)


@settings(max_examples=25)
@given(steps=st.lists(STEPS, min_size=4, max_size=14))
def test_a_refused_step_changes_nothing(play, steps):
    start = {
        "hand": ["cinder-rat", "moss-cub", "pitfall"] * 2,
        "energy": ["grove-tender"],
        "board": {"A1": {"card": "ember-wall"}},
    }
    whole = play(**start, steps=steps).json
    legal = play(
        **start, steps=[step for step, result in zip(steps, whole["steps"], strict=True) if result["legal"]]
    ).json
    assert legal["steps"] == [result for result in whole["steps"] if result["legal"]]
    assert (legal["board"], legal["cells"]) == (whole["board"], whole["cells"])
