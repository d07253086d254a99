"""Every part of a sheet that looks like a card or its rules is read, or the run says that it was not."""

from pathlib import Path

import openpyxl
import pytest

import validator
from tests.helpers import only, rules, write

GAME = "format: 3\nsheets: [{file: s.csv}]\n"
HEAD, IMP, BIG = "Name,Type,Cost,ATK,DEF", "Imp,Creature,1R,2,1", "Big,Creature,1R,20,20"
WIPE = '"When this enters, destroy all enemy Creatures."'


def checked(sheet, game=GAME):
    write({"game.yaml": game, "s.csv": sheet})
    return validator.check(".")


def workbook(name, **tabs):
    book = openpyxl.Workbook()
    for title, text in tabs.items():
        page = book.create_sheet(title)
        for line in text.splitlines():
            page.append(line.split(","))
    book.save(name)


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (f"{HEAD},What it does\n{IMP},{WIPE}\n", '"What it does" is not read'),
        (f"{HEAD},Text,Ability\n{IMP},,{WIPE}\n", '"Ability" is not read'),
        (f"{HEAD},Trigger\n{IMP},At the start of your turn\n", '"Trigger" is not read'),
        (f"{HEAD},Attack\n{IMP},20\n", '"ATK" and "Attack" differ'),
        (f"{HEAD},P/T\n{IMP},2/20\n", '"DEF" and "P/T" differ'),
        (f"{BIG}\n{HEAD}\n{IMP}\n", "row 1 is above the header"),
        (f"Name,Cost,ATK,DEF\nBig,1R,20,20\n\n{HEAD}\n{IMP}\n", "row 2 is above the header"),
        (f"{HEAD}\n{IMP}\n{BIG.replace(',', ';')}\n", "row 3 is all in one cell"),
    ],
)
def test_what_is_not_read_is_a_finding(sheet, words):
    finding = only(checked(sheet))
    assert (finding.rule, finding.file, words in finding.message) == ("unchecked", "s.csv", True)


@pytest.mark.parametrize(
    "sheet",
    [
        f"{HEAD},Ideas\n{IMP},Too strong when drawn early?\n",
        f"{HEAD},Attack\n{IMP},2\n",
        f"{HEAD},x-old\n{IMP},{WIPE}\n",
        f"Core set,version 2,by the team\nCards:,30,Year:,26\n{HEAD}\n{IMP}\n",
    ],
)
def test_notes_and_titles_are_no_finding(sheet):
    assert rules(checked(sheet)) == []


def test_a_column_can_be_skipped_on_purpose():
    game = "format: 3\nsheets: [{file: s.csv, map: {Old: skip}}]"
    assert rules(checked(f"{HEAD},Old\n{IMP},{WIPE}\n", game)) == []


@pytest.mark.parametrize(
    ("headers", "cells", "points"),
    [
        # On a Creature, a card is 3, and 2 damage is 3 × 0.6.
        ("What it does", "Draw a card.", 3),
        ("Text,Ability", "Draw a card.,Deal 2 damage.", 4.8),
        ("Ability 1,Ability 2", "Draw a card.,Deal 2 damage.", 4.8),
        ("Effect 1,Effect 2", '"When this dies, draw a card",Deal 2 damage', 3 * 0.6 + 1.8),
        ("Trigger,Effect", "At the start of your turn,Draw a card.", 3 * 1.25 * 2),
    ],
)
def test_init_finds_all_the_rules_text(cli, headers, cells, points):
    write({"a.csv": f"{HEAD},{headers}\n{IMP},{cells}\n"})
    cli("init game --from a.csv")
    report = validator.check("game")
    assert rules(report) == ["overstatted"]
    assert float(report.cards[0].spent) == pytest.approx(3 + points, abs=0.01)


def test_init_does_not_take_a_mixed_sheet_for_magics(cli):
    write({"a.csv": f"{HEAD}\n{IMP}\nA,Creature,2R + 3 any,6,6\nB,Creature,1RR,4,4\n"})
    cli("init game --from a.csv")
    assert "ambiguous" in only(validator.check("game")).message


def test_a_designers_haste_is_their_own_keyword():
    assert only(checked(f"{HEAD},Text\n{IMP},Haste\n")).rule == "unpriced-text"


def test_init_reads_each_sheet_that_has_cards_of_its_own(cli):
    deck, spells = "Name,Cost,Qty\nImp,1R,3", "Name,Cost,Text\nZap,1R,Deal 2 damage."
    workbook("a.xlsx", Deck=deck, Units=f"{HEAD}\n{IMP}", Spells=spells, About="Made in spring")
    cli("init game --from a.xlsx")
    report = validator.check("game")
    assert ([one.name for one in report.cards], rules(report)) == (["Imp", "Zap"], [])


def test_other_sheets_with_cards_of_their_own():
    workbook("s.xlsx", Core=f"{HEAD}\n{IMP}", New=f"{HEAD}\n{BIG}")
    game = "format: 3\nsheets: [{file: s.xlsx, sheet: Core}]\n"
    write(
        {"game.yaml": game, "copy.csv": f"{HEAD}\n{IMP}", "more.csv": f"{HEAD}\n{BIG}", "log.csv": "a,b\n1,2"}
    )
    assert [(one.rule, one.file) for one in validator.check(".").findings] == [
        ("unchecked", "more.csv"),
        ("unchecked", "s.xlsx"),
    ]
    write({"game.yaml": game + "exclude: [more.csv, s.xlsx/New]"})
    assert rules(validator.check(".")) == []


def test_a_second_game_file_with_sheets_is_no_card_file():
    write({"fitted.yaml": "format: 3\nsheets: [{file: s.csv, default: {type: spell, color: red}}]"})
    assert rules(checked(f"{HEAD}\n{IMP}\n")) == []


def test_import_never_replaces_a_deck(cli):
    write({"red.yaml": "decklist: {imp: 40}", "red.csv": f"{HEAD}\n{IMP}\n"})
    assert (cli("import red.csv -o . --force").status, Path("red.yaml").read_text()) == (
        2,
        "decklist: {imp: 40}",
    )


@pytest.mark.parametrize(
    ("by", "game", "awkward", "fixed"),
    [
        ("cost", GAME, "A,Creature,1R,0,1", "B,Creature,1R + 3 any,5,4"),
        (
            "stats",
            "format: 3\nsheets: [{file: s.csv, default: {def: 6}}]",
            "A,Creature,1R,1",
            "B,Creature,1R,2,2",
        ),
    ],
)
def test_one_awkward_row_does_not_stop_fix(cli, by, game, awkward, fixed):
    write({"game.yaml": game, "s.csv": f"{HEAD}\n{awkward}\nB,Creature,1R,5,4\n"})
    cli(f"fix --by {by}")
    assert Path("s.csv").read_text().splitlines()[1:] == [awkward, fixed]


SMALL = f"{HEAD}\n{IMP}\n"
TITAN = "{name: Big, type: creature, color: red, cost: 1R, atk: %d, def: 4%s}"
OFF = "rules: {overstatted: off}\n"


@pytest.mark.parametrize(
    ("base", "change", "found"),
    [
        ({}, {"game.yaml": GAME.replace("}]", "}, t.csv]") + OFF, "t.csv": f"{HEAD}\n{BIG}"}, ["loosened"]),
        (
            {"game.yaml": GAME + "exclude: [b.yaml]"},
            {"game.yaml": GAME + OFF, "b.yaml": TITAN % (20, "")},
            ["loosened"],
        ),
        ({}, {"game.yaml": GAME + "exclude: [b.ymal]", "b.ymal": TITAN % (20, "")}, ["loosened"]),
        ({}, {"game.yaml": GAME + "rules: {unchecked: off}", "b.ymal": TITAN % (20, "")}, ["loosened"]),
        (
            {"b.yaml": TITAN % (4, ", id: hero, allow: {overstatted: face}")},
            {"b.yaml": (TITAN % (20, ", id: hero, allow: {overstatted: face}")).replace("Big", "Big II")},
            ["loosened"],
        ),
        (
            {"b.yaml": TITAN % (4, "")},
            {"game.yaml": GAME + "budget: {atk: 0.2, under: 9}", "b.yaml": TITAN % (20, "")},
            ["overstatted"],  # no further over than it was, but stronger
        ),
        (
            {"b.yaml": TITAN % (4, "")},
            {"game.yaml": GAME + "budget: {over: 2}", "b.yaml": TITAN % (4, ", flavor: Hm")},
            [],
        ),
        ({}, {"game.yaml": GAME.replace("s.csv", "t.csv"), "s.csv": None, "t.csv": SMALL}, []),
        (
            {},
            {
                "game.yaml": "format: 3",
                "b.yaml": "{name: Imp, type: creature, color: red, cost: 1R, atk: 2, def: 1}",
            },
            [],
        ),
    ],
)
def test_changes_of_sheets_and_settings_together(commit, base, change, found):
    commit({"game.yaml": GAME, "s.csv": SMALL} | base)
    write(change)
    assert rules(validator.check(".", base="main")) == found


def test_a_card_cannot_hide_behind_a_change_of_sheet(commit):
    workbook("s.xlsx", Core=SMALL)
    commit({"game.yaml": "format: 3\nsheets: [{file: s.xlsx, sheet: Core}]"})
    workbook("s.xlsx", Core=f"{HEAD}\n{BIG}", New=SMALL)
    write({"game.yaml": "format: 3\nsheets: [{file: s.xlsx, sheet: New}]\nexclude: [s.xlsx/Core]"})
    assert rules(validator.check(".", base="main")) == ["loosened"]
