"""Sheets as people keep them."""

import datetime
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

import validator
from tests.helpers import only, rules, write
from validator.sources.sheets.books.ods import Ods

HEAD = "Name,Type,Cost,ATK,DEF"
IMP = "Imp,Creature,1R + 1 any,2,1"


def started(cli, sheet):
    write({"a.csv": sheet})
    said = cli("init game --from a.csv").err
    return said, validator.check("game")


def listed(name):
    write({"game.yaml": f"format: 3\nsheets: [{name}]"})
    return validator.check(".")


def save(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save("s.xlsx")
    return listed("s.xlsx")


@pytest.mark.parametrize(
    ("headers", "cells"),
    [
        ("Attack Text,Defense Text", "Bite twice,Curl up"),
        ("Sigils", "Airborne"),
        ("Text,Passive", "Heal 1.,Odd"),
    ],
)
def test_no_column_of_abilities_is_dropped(cli, headers, cells):
    sheet = f"{HEAD},{headers}\n{IMP},{cells}\n"
    _, report = started(cli, sheet)
    assert report.cards[0].card.text == cells.replace(",", "\n")
    write({"by_hand/a.csv": sheet, "by_hand/game.yaml": "format: 3\nsheets: [a.csv]"})
    assert "unchecked" in rules(validator.check("by_hand"))


@pytest.mark.parametrize(
    ("header", "cell", "found"),
    [
        ("Errata", "Deal 2 damage.", ["unchecked"]),
        ("Printed Text", "When this dies, deal 1 damage.", []),
        ("Second try", "When this dies, deal 2 damage.", ["unchecked"]),
    ],
)
def test_another_version_of_the_text_is_not_charged_again(cli, header, cell, found):
    _, report = started(cli, f'{HEAD},Text,{header}\n{IMP},"When this dies, deal 1 damage.","{cell}"\n')
    assert (report.cards[0].card.text, rules(report)) == ("When this dies, deal 1 damage.", found)


def test_an_error_matters_only_where_it_is_read():
    head = ["Name", "Cost", "ATK", "DEF", "Ratio", "Art"]
    report = save(
        head, ["Imp", "1R", 2, 1, "#DIV/0!", "#VALUE!"], [None] * 4 + ["#N/A"], ["Cub", "1R", 2, 1, "=1/0"]
    )
    assert (len(report.cards), rules(report)) == (2, [])
    assert "C2 holds the error #REF!" in only(save(head, ["Imp", "1R", "#REF!", 1])).message


def test_struck_words_are_left_out():
    text = CellRichText("Deal ", TextBlock(InlineFont(strike=True), "3"), "2 damage.")
    rows = [["Bolt", "spell", "1R", text], ["Zap", "spell", "1R", "Deal ~~3~~2 damage."]]
    report = save(["Name", "Type", "Cost", "Text"], *rows)
    assert [one.spent for one in report.cards] == [3, 3]
    assert "struck through are left out of D2" in report.notices[0]


@pytest.mark.parametrize("cell", [datetime.datetime(2026, 3, 4), "4-Mar", "3/4/2026", "04. Mrz"])
def test_stats_that_became_a_date(cell):
    report = save(["Name", "Cost", "P/T"], ["Imp", "1R", cell], ["Cub", "1R", "2/1"])
    assert ("is a date" in only(report).message, only(report).column, len(report.cards)) == (True, 3, 1)


def test_an_open_document_sheet():
    def cell(inner, more='o:value-type="string"'):
        return f"<t:table-cell {more}><x:p>{inner}</x:p></t:table-cell>"

    rows = [
        "".join(map(cell, ["Name", "Cost", "ATK", "DEF", "Text", "Ratio"])),
        cell("Imp")
        + cell("1R", 't:number-rows-spanned="2"')
        + cell("1,0", 'o:value-type="float" o:value="1" t:number-columns-repeated="2"')
        + cell('When this enters,<x:s/>heal <x:span x:style-name="T1">9</x:span>2.')
        + cell("#DIV/0!", 'c:value-type="error"'),
        cell("Cub") + "<t:covered-table-cell/>" + cell("2") + cell("1"),
    ]
    names = {"o": "office", "t": "table", "x": "text", "s": "style"}
    spaces = " ".join(
        f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{one}:1.0"' for key, one in names.items()
    )
    calc = "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"
    content = (
        f'<o:document-content {spaces} xmlns:c="{calc}">'
        '<s:style s:name="T1"><s:text-properties s:text-line-through-type="single"/></s:style>'
        '<t:table t:name="Set">'
        + "".join(f"<t:table-row>{row}</t:table-row>" for row in rows)
        + '<t:table-row t:number-rows-repeated="1048000"><t:table-cell t:number-columns-repeated="16384"/>'
        "</t:table-row></t:table></o:document-content>"
    )
    with zipfile.ZipFile("s.ods", "w") as archive:
        archive.writestr("content.xml", content)
    cards = [one.card for one in listed("s.ods").cards]
    assert [(one.name, str(one.cost), one.atk, one.defense, one.text) for one in cards] == [
        ("Imp", "1R", 1, 1, "When this enters, heal 2."),
        ("Cub", "1R", 2, 1, None),
    ]


def test_init_takes_a_row_with_only_health_for_a_block(cli):
    _, report = started(
        cli, "Name,Cost,Attack,Health,Text\nWall,1R,,2,\nZap,1R,,,Deal 2 damage.\nImp,1R,2,1,\n"
    )
    assert ([one.card.type for one in report.cards], rules(report)) == (["block", "spell", "creature"], [])


def test_init_learns_nothing_from_a_broken_row(cli):
    started(cli, f"{HEAD}\n{IMP}\nBig, bad wolf,Creature,1R,2,1\nOx,1R + 1 any,2,1\n")
    assert "types" not in Path("game/game.yaml").read_text()


def test_energy_is_no_color(cli):
    _, report = started(cli, "Name,Cost,ATK,DEF\nImp,1 Energy,2,1\nCub,2 Red mana,3,3\n")
    assert ([str(one.card.cost) for one in report.cards], rules(report)) == (["1 any", "2R"], [])


def test_no_cost_column_is_said_once(cli):
    said, report = started(cli, "Name,Size,ATK,DEF\nImp,1,2,1\nCub,1,2,1\n")
    assert "no cost column; its columns are Name, Size, ATK and DEF" in only(report).message
    assert said.count("no cost column") == 1


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.yaml", "- {a: 1}\n", "is a YAML file"),
        ("a.csv", "Intro\n" * 60 + f"{HEAD}\n{IMP}\n", "first 50 rows"),
    ],
)
def test_a_file_with_no_header_in_sight(cli, name, content, words):
    write({name: content})
    status, _, err = cli(f"init game --from {name}")
    assert (status, words in err) == (2, True)


@pytest.mark.parametrize(
    ("value", "shown", "read"),
    [("2.4", "2", "2.4"), ("2.5", "3", "2.5"), ("7", "007", "007"), ("0", "00", "00"), ("12", "12", "12")],
)
def test_an_open_document_number_is_its_value_however_it_is_rounded(value, shown, read):
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    content = (
        f'<t:table xmlns:t="{urn}:table:1.0" xmlns:o="{urn}:office:1.0" xmlns:x="{urn}:text:1.0" t:name="Set">'
        f'<t:table-row><t:table-cell o:value-type="float" o:value="{value}"><x:p>{shown}</x:p></t:table-cell>'
        "</t:table-row></t:table>"
    )
    assert Ods("s.ods", content.encode()).page("Set").rows[0].cells == [read]


def test_a_sheet_whose_every_row_is_too_long_is_not_called_empty(cli):
    write({"a.csv": f"{HEAD},Text\n{IMP},When this enters, heal 2.\n"})
    said = cli("init game --from a.csv").err
    assert "a.csv:2" in said
    assert "put quotes around" in said
    assert not Path("game").exists()
