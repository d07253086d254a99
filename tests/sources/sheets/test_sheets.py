"""Sheets as card files, and starting a project from one."""

import re
from pathlib import Path

import openpyxl
import pytest
from pypdf import PdfReader

import validator
from tests.helpers import card, check, only, rules, write

HEAD = "Name,Type,Color,Cost,Attack,Health,Text,Allow\n"
IMP = "Imp,Creature,Red,1R + 1,3,2,,\n"
GAME = "format: 3\nsheets: [{file: set.csv}]\n"


def sheet(text, game=GAME):
    write({"game.yaml": game, "set.csv": text})
    return validator.check(".")


def fields(report, *names):
    return [tuple(one[name] for name in names) for one in report.to_dict()["cards"]]


def test_a_finding_names_the_line_the_row_and_the_column(cli):
    report = sheet(
        HEAD + 'Seer,Spell,Red,1R,,,"Draw\na\ncard.",\nOgre,Creature,Red,2R,x,2,,\n' + "A,B,C,1,2,3,4,5,6\n" * 2
    )
    assert [(one.rule, one.line) for one in report.findings if one.rule != "duplicate"] == [
        ("schema", 5),
        ("syntax", 6),
        ("syntax", 7),
    ]
    assert 'row 3, column "Attack"' in cli("check").out
    assert "file=set.csv,line=5,col=22" in cli("check --format github").out
    assert re.findall(r"set.csv:(\d)", cli("import set.csv -o out").err) == ["6", "7"]


def test_a_pull_request_to_a_sheet(cli, commit):
    commit({"game.yaml": GAME, "set.csv": HEAD + IMP + "Old,Creature,Red,1R,9,9,,\n"})
    write({"set.csv": HEAD + "Old,Creature,Red,1R,9,9,,\n" + IMP.replace("3,2", "9,9")})
    assert [(one.rule, one.card, one.line) for one in validator.check(".", base="main").findings] == [
        ("overstatted", "imp", 3)
    ]
    assert "1 buffed" in cli("diff main").out
    write({"game.yaml": "format: 3", "a.yaml": card("Other")})
    assert rules(validator.check(".", base="main")) == ["unchecked", "loosened", "loosened"]


@pytest.mark.parametrize(
    ("cell", "waived"),
    [
        ("overstatted: The boss; it is meant", 1),
        ("Overstatted up to 13 - the boss", 1),
        ("overstatted up to 2: the boss", 0),
    ],
)
def test_waivers_are_typed_plainly(cell, waived):
    assert len(sheet(HEAD + f"Boss,Creature,Red,1R + 1,9,9,,{cell}\n").waived) == waived


def test_rows_that_are_no_cards_are_skipped_with_a_note():
    report = sheet("#," + HEAD + ",Red cards\n1," + IMP + "2\n,Total,,,2,3,2\n")
    assert (rules(report), len(report.cards)) == ([], 1)
    assert '2 ("Red cards"), 4 ("2") and 5 ("Total")' in report.notices[0]


def test_defaults_and_maps():
    game = (
        "sheets: [{file: set.csv, default: {def: 1, color: green}, map: {S: [atk, def], N: cost, Hue: cost}}]"
    )
    report = sheet("Name,Type,S,N,Hue\nImp,Creature,3,2,Red\nZap,Spell,,1,\n", game)
    assert fields(report, "color", "cost", "atk", "def") == [
        ("red", "2R", 3, 3),
        ("green", "1 any", None, None),
    ]


def test_a_games_own_types(cli):
    report = sheet(HEAD + "Axe,Item,Red,1R,,,Deal 2 damage.,\n" + IMP, GAME + "types: {item: spell}")
    assert (rules(report), fields(report, "type", "own_type")) == ([], [("spell", "item"), ("creature", None)])
    assert "Axe     item" in cli("list --where 'type:item type:spell'").out
    assert "types: {item: spell}" in only(sheet(HEAD + "Axe,Item,Red,1R,,,,\n")).hint


def test_init_from_a_sheet_with_its_own_words(cli):
    write({"My Set.csv": (
        "Card Title;Kind;Element;Mana Price;Dmg;Hit Points;Rarity;What the rules say;Qty\n"
        "Imp;Minion;Fire;1R;3;2;Epic;Burrow;3\nAxe;Item;Earth;2EE;;;Common;Deal 6 damage.;2\n"
    )})  # fmt: skip
    result = cli("init game --from 'My Set.csv'")
    assert ('"Hit Points" is def' in result.err, 'Left to price: "burrow"' in result.err) == (True, True)
    report = validator.check("game")
    assert fields(report, "own_type", "color", "cost") == [
        ("minion", "red", "1R + 1 any"),
        ("item", "earth", "2E + 2 any"),
    ]
    assert rules(report) == ["unpriced-text"]
    assert "with 5 cards" in cli("export game --format pdf --backs -o a.pdf").err
    faces, _ = PdfReader("a.pdf").pages
    assert "Fire Minion" in faces.extract_text()


def test_init_from_a_workbook_with_a_sheet_for_each_type(cli):
    book = openpyxl.Workbook()
    for title, name in (("Spells", "Zap"), ("Traps", "Pit")):
        page = book.create_sheet(title)
        page.append(["Name", "Cost", "Text"])
        page.append([name, "1R", "Deal 2 damage."])
    book.save("a.xlsx")
    cli("init game --from a.xlsx")
    assert fields(validator.check("game"), "type", "line", "delta") == [("spell", 2, -0.5), ("trap", 2, -0.5)]


def test_import_again_keeps_waivers_and_says_what_it_overwrote(cli):
    old = [card(atk=9, allow={"overstatted": {"reason": "Boss", "up_to": 9}}), card("Gone")]
    write({"set.csv": HEAD + IMP.replace("3,2", "8,2"), "out/set.yaml": old})
    status, _, err = cli("import set.csv -o out --force")
    assert (status, "overwrote Imp (atk)" in err, "removed Gone" in err) == (0, True, True)


def test_names_as_people_type_them(cli):
    names = ["Zed", "Åsa", "Baker's Dog", "Öl", "Ol"]
    check(
        [card(name, id=str(10 - index * 2), **{"x-number": str(index * 5)}) for index, name in enumerate(names)]
    )

    def listed(options):
        return [one["name"] for one in cli(f"list --format json {options}").json["cards"]]

    assert [
        cli("explain --format json", typed).json["card"]["name"] for typed in ("Asa", "Baker’s Dog", "Ol")
    ] == ["Åsa", "Baker's Dog", "Ol"]
    assert [listed("--where asa"), listed("--where name=ol")] == [["Åsa"], ["Ol"]]
    assert listed("--sort name") == ["Åsa", "Baker's Dog", "Ol", "Öl", "Zed"]
    assert listed("--sort id") == listed("--sort -x-number") == names[::-1]


def test_the_csv_export_warns_of_what_a_spreadsheet_changes(cli):
    check([card("1.10", set="001", flavor="1,000")])
    assert re.findall('"(.*?)"', cli("export --format csv").err) == ["1-10", "1.10", "001", "1,000"]


def test_a_renamed_card_with_another_stat_is_one_change(cli, commit):
    commit({"a.yaml": [card("Imp"), card("Other", atk=2)]})
    write({"a.yaml": [card("Fiend", d=3), card("Other", atk=2)]})
    assert [(one["change"], one["fields"]) for one in cli("diff main --format json").json["changes"]] == [
        ("renamed", ["id", "name", "def"])
    ]


def test_a_finding_on_the_whole_card_underlines_its_name(cli):
    write({"a.csv": "No,Name,Type,Color,Cost,ATK,DEF\n1,Big Ogre,Creature,Red,1R,9,9\n"})
    assert "| 1,Big Ogre,Creature,Red,1R,9,9\n      |   ^^^^^^^^\n      = row 2\n" in cli("check a.csv").out


def test_stats_that_init_cannot_score_are_never_passed_in_silence(cli):
    write({"s.csv": "Name,Type,Color,Cost,ATK,DEF,Text\nAxe,spell,red,1R,9,9,Deal 2 damage.\n"})
    cli("init p --from s.csv")
    result = cli("check p --format json")
    assert (result.status, [one["rule"] for one in result.json["findings"]]) == (1, ["unchecked"])
    game = Path("p/game.yaml")
    game.write_text(game.read_text().replace("odd_stats: ask", "odd_stats: ignore"))
    assert cli("check p").status == 0
