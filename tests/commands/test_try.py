import csv
import os
from pathlib import Path

import pytest
import yaml

from tests.helpers import card, check, write


def tried(cli, text, options=""):
    result = cli(f"try --format json {options}", text)
    return result.status, result.json


def test_outside_a_project_it_uses_the_newest_format_and_writes_nothing(cli):
    status, data = tried(cli, "When this enters, deal 2 damage.", "--cost '1R + 1' --stats 3/2")
    one = data["card"]
    assert (one["type"], one["color"], one["spent"], one["budget"], one["doubt"]) == (
        "creature", "red", 6.8, 5.5, 0.36,
    )  # fmt: skip
    assert (status, [finding["rule"] for finding in data["findings"]]) == (1, ["close-call"])
    assert (data["read_as"], os.listdir()) == (["When this enters, deal 2 damage."], [])


def test_without_a_cost_there_are_fair_costs_and_no_verdict(cli):
    status, data = tried(cli, "Draw 2 cards.", "--color blue")
    assert (status, data["findings"], data["card"]["delta"], data["card"]["type"]) == (0, [], None, "spell")
    # 6 points fit a budget from 5 to 8. Of those costs, these are the five nearest.
    assert data["fair_costs"] == ["2 any", "1U + 1 any", "2U", "3 any", "1U + 2 any"]
    for cost in data["fair_costs"]:
        assert cli("try 'Draw 2 cards.' --color blue --strict --cost", cost).status == 0


@pytest.mark.parametrize(
    "text", ["Pay 1: Draw a card.", "When you energize this, destroy a Creature.", "Blorp the moon."]
)
def test_no_cost_is_fair_for_a_loop_a_free_effect_or_unread_words(cli, text):
    status, data = tried(cli, text, "--stats 1/1")
    assert (status, data["fair_costs"], yaml.safe_load(data["yaml"])[0]["cost"]) == (1, [], "COST")


def test_a_close_call_is_shown_and_fails_as_in_check(cli):
    status, data = tried(cli, "At the start of your turn, deal 1 damage.", "--stats 3/2 --cost 2 --strict")
    assert (status, [finding["rule"] for finding in data["findings"]]) == (1, ["close-call"])


def test_it_uses_the_game_and_the_cards_around_it(cli):
    cards = [
        card("Hurt", text="When this enters, you take 2 damage."),
        card("Far", type="spell", text="Deal 3 damage."),
        card("Near", atk=1, text="When this enters, deal 2 damage."),
        card("Other", atk=1, text="When this enters, heal 2."),
    ]
    write({"set/game.yaml": "format: 3\nkeywords: {flying: {points: 2}}", "set/cards.yaml": cards})
    _, data = tried(cli, "Flying. When this enters, deal 2 damage.", "--stats 1/2 --path set")
    assert (data["card"]["spent"], data["similar"][:2]) == (6.8, ["near", "far"])
    assert "other" not in data["similar"]


def test_it_finds_the_loop_that_an_idea_completes(cli):
    check([card("Adept", cost=3, atk=2, text="Your spells cost 1 less.")], "format: 3")
    _, data = tried(cli, "Deal 1 damage. Return this to your hand.", "--cost 1")
    assert [sorted(loop["cards"]) for loop in data["loops"]] == [["adept", "new-card"]]
    assert "combo" in [finding["rule"] for finding in data["findings"]]


def test_rewordings_are_only_offered(cli):
    status, data = tried(cli, "Heal 4. Destory a Creature.", "--cost 1")
    assert (status, data["card"]["spent"]) == (1, 2.4)
    assert [(one["words"], one["reads"]) for one in data["rewordings"]] == [
        ("Destory a Creature.", ["Destroy a Creature."])
    ]


def test_the_entry_can_be_pasted(cli):
    entry = cli("try --stats 1/2 --format yaml", "Conduit. Pay 2: Heal 1. #1").out
    write({"game.yaml": "format: 3", "cards.yaml": entry.replace("COST", "2")})
    (one,) = cli("export --format json").json["cards"]
    assert (one["color"], one["text"]) == ("green", "Conduit. Pay 2: Heal 1. #1")


def test_the_row_has_the_sheets_own_columns_and_stays_text(cli):
    sheet = "Notes,Cost,Card,P/T,Color,Type,Rules\n,1R,Rat,2/1,Red,Creature,\n"
    write({"game.yaml": "format: 3\nsheets: [s.csv]", "s.csv": sheet})
    row = cli("try --stats 2/3 --cost 1R+1 --format row", "+1 ATK, during your turn.").out
    (cells,) = csv.reader([row], delimiter="\t")
    assert cells == ["", "1R + 1 any", "New card", "2/3", "red", "creature", "'+1 ATK, during your turn."]
    assert Path("s.csv").read_text() == sheet


@pytest.mark.parametrize(("options", "kind"), [("--stats 3", "block"), ("--stats 0/3 --type Block", "block")])
def test_a_block_has_only_def(cli, options, kind):
    one = tried(cli, "", options)[1]["card"]
    assert (one["type"], one["atk"], one["def"]) == (kind, None, 3)


def test_text_may_start_with_a_minus(cli):
    assert tried(cli, "-1/-1 to each Creature")[1]["card"]["text"] == "-1/-1 to each Creature"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("x --cost 3RR", "Magic's notation"),
        ("x --stats big", "write 3/4"),
        ("x --stats 99999/1", "9,999"),
        ("x --type creture", 'did you mean "creature"'),
        ("x --type creature", "needs ATK and DEF"),
        ("x --type spell --stats 1/1", "atk"),
        ("x --color pink", "not a color"),
        ("x --path nowhere", "no file or folder"),
        ("", "no terminal"),
    ],
)
def test_bad_input_is_named(cli, options, words):
    status, out, err = cli(f"try {options}")
    assert (status, out) == (2, "") and words in err


def test_in_the_starter_set_an_idea_takes_a_color_that_may_have_it_and_pastes(cli, starter):
    with open("red.yaml", "a") as stream:
        stream.write(cli("try 'Destroy a Creature.' --format yaml").out)
    assert (cli("check --strict").status, cli("explain new-card --format json").json["card"]["color"]) == (
        0,
        "black",
    )
    assert "duplicate" in cli("try 'Heal 4.' --name Singe").out


def test_a_cost_that_cannot_be_paid_in_time_is_not_fair(cli):
    assert tried(cli, "", "--stats 16/16")[1]["fair_costs"] == []


def test_a_spell_that_waits_may_be_a_trap(cli):
    result = cli("try 'When an enemy Creature attacks, destroy it.' --cost 3 --format json")
    assert "--type trap" in result.err and "its type is trap" in result.json["findings"][0]["notes"][1]


def test_a_row_keeps_its_line_breaks_in_quotes(cli):
    assert cli("try --format row --cost 2", "Heal 1.\nHeal 2.").out.endswith('\t"Heal 1.\nHeal 2."\n')


def test_a_row_keeps_its_text_where_the_sheet_has_no_column_for_it(cli):
    write({"game.yaml": "format: 3\nsheets: [s.csv]", "s.csv": "Name,Cost,ATK,DEF\nRat,1R,2,1\n"})
    assert tried(cli, "Heal 1.", "--stats 1/1 --cost 1")[1]["row"]["Text"] == "Heal 1."


def test_a_card_that_loops_is_not_called_a_close_call(cli):
    out = cli("try 'Pay 1G: Draw a card.' --stats 1/1 --cost '1G + 1'").out
    assert ("It loops without end, whatever its price." in out, "A close call" in out) == (True, False)
