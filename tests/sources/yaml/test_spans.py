import pickle

import pytest

from tests.helpers import cards_of, game_of, write

SHARED = """\
x-body: &body {atk: 3, def: &two 2}
x-list: &list [conduit]
cards:
  - <<: *body
    name: "Imp"
    type: creature
    color: green
    cost: *two
    keywords: *list
    text: one
      two
"""


@pytest.mark.parametrize(
    ("path", "span"),
    [
        (["name"], (5, 11, 5, 16, "")),
        (["text"], (10, 11, 11, 10, "")),
        ([], (4, 5, 11, 10, "")),
        (["atk"], (1, 21, 1, 22, "merge")),
        (["cost"], (8, 11, 8, 15, "alias")),
        (["keywords", 0], (2, 16, 2, 23, "alias")),
    ],
)
def test_a_position_is_a_span_that_knows_how_its_value_came(path, span):
    (imp,) = cards_of(SHARED, game_of())
    assert imp.origin.at(*path)[1:6] == span


@pytest.mark.parametrize(
    ("line", "underline"),
    [
        ("{name: Imp, type: spell, color: pink, cost: 0}", " " * 32 + "^^^^"),
        ("{name: 火, type: spell, color: 桃色, cost: 0}", " " * 31 + "^^^^"),  # wide characters take two cells
        ("{name: Imp, type: spell, color: red, cost: 0, tagz: []}", " " * 46 + "^^^^"),
    ],
)
def test_text_output_underlines_the_span(cli, line, underline):
    write({"a.yaml": line})
    assert cli("check").out.splitlines()[1:3] == [f"    1 | {line}", f"      | {underline}"]


def test_a_game_can_be_pickled_with_its_plan():
    game = game_of("plan: {'-(c:red or atk>def) cost:1R name:imp': 2}")
    assert pickle.loads(pickle.dumps(game)) == game
