from math import comb

import pytest

from tests.helpers import write

pytestmark = pytest.mark.usefixtures("starter")


def test_red_dragon_comes_on_turn_6_or_for_the_whole_hand_on_turn_2(cli):
    text, data = cli("odds 'Red Dragon'").out, cli("odds red-dragon --format json").json
    assert "First without a discard: turn 6 (100%)\nFirst with the whole hand thrown in: turn 2 (100%)" in text
    assert data["on_curve"] == {"turn": 5, "chance": 1}
    assert {"turn": 2, "discards": 5, "chance": 1} in data["odds"]
    assert len({(one["turn"], one["discards"]) for one in data["odds"]}) == len(data["odds"])


def test_a_conduit_is_one_of_its_own_kind_or_else_of_its_color(cli):
    def chance(deck):
        return cli(f"odds sapling-scout --deck {deck} --turn 1 --format json").json["odds"][0]["chance"]

    assert (
        chance("red=20,green=20")
        == chance("red=20,green=14,green:conduit=6")
        == pytest.approx(1 - comb(20, 4) / comb(39, 4))
    )
    assert chance("red=20,blue=20") == 0


def test_the_table_agrees_with_the_hypergeometric_tail(cli):
    def enough(cards, pips, total):
        # On turn t, t + 3 other cards have been seen, and all but the last could be sources.
        seen = total + 3
        return (
            sum(comb(cards - 1, k) * comb(40 - cards, seen - k) for k in range(pips, seen + 1)) / comb(39, seen)
            >= 0.85
        )

    table = cli("odds --table --format json").json["table"]
    assert len(table) == 40
    for row in table:
        assert row["cards"] == next(n for n in range(1, 41) if enough(n, row["pips"], row["total"]))


def test_a_decks_cards_curve_and_blocks(cli):
    write({"d.yaml": {"decklist": {"ember-imp": 3, "ember-wall": 2, "red-dragon": 1, "coral-rampart": 1}}})
    data = cli("odds --deck d.yaml --format json").json
    assert data["curve"] == {"2": 5, "3": 1, "4": 0, "5": 1}
    assert data["blocks"] == [
        {"color": "red", "blocks": 2, "creatures": 4},
        {"color": "blue", "blocks": 1, "creatures": 0},
    ]
    assert {one["id"]: (one["chance"], one["verdict"]) for one in data["cards"]}["coral-rampart"] == (
        0,
        "unplayable",
    )


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("odds red-dragn", 'did you mean "red-dragon"?'),
        ("odds 3RR", "Magic's notation"),
        ("odds 2R --turn 37", "use a turn from 1 to 36"),
        ("odds 2R --turn 0", "--turn"),
        ("odds 2R --deck red=4", "opening hand"),
        ("odds 2R --deck green:condiut=40", 'did you mean "conduit"?'),
        ("odds", "needs one of"),
        ("odds 2R --table", "needs one of"),
        ("explain red-dragn", 'did you mean "red-dragon"?'),
        ("explain overstated", 'did you mean the rule "overstatted"?'),
    ],
)
def test_bad_questions(cli, line, words):
    status, out, err = cli(line)
    assert (status, out, words in err) == (2, "", True)


def test_explain_a_card(cli):
    data = cli("explain red-dragon --format json").json
    assert [(term["label"], term["points"]) for term in data["spent"]] == [
        ("ATK", 5),
        ("DEF", 4),
        ("damage", 1.8),
    ]
    assert [one["chance"] for one in data["odds"]] == pytest.approx([1, 0.974012474012, 0.790707890553])
    assert "hint: lower ATK to 4" in cli("explain red-dragon --set budget.atk=1.6").out
    assert "reason: The face of the set" in cli("explain caldera-tyrant").out


def test_explain_a_rule(cli):
    assert "Why it matters:" in cli("explain idle-block").out


@pytest.mark.parametrize(
    ("cost", "key", "turn"), [("1", "first_with_whole_hand", 1), ("9", "first_without_discard", 10)]
)
def test_the_first_turn_may_be_the_first_or_the_last(cli, cost, key, turn):
    assert cli(f"odds {cost} --format json").json[key] == {"turn": turn, "chance": 1}
    assert cli("odds 10 --format json").json["first_without_discard"] is None
