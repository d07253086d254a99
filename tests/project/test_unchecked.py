"""Whatever in a project looks like cards or rules is read, excluded on purpose, or unchecked."""

import json

import pytest
from openpyxl import Workbook

import validator
from tests.helpers import card, only, rules, write

GAME = {"game.yaml": "format: 3", "a.yaml": [card("Imp", text="When this dies, heal 1.")]}
HEAD = "Name,Type,Color,Cost,ATK,DEF"
ELF = "Elf,Creature,Green,1G,2,1"
FLAT = """<?xml version="1.0"?><office:document xmlns:office="{0}office:1.0" xmlns:table="{0}table:1.0"
 xmlns:text="{0}text:1.0"><table:table table:name="Set">{1}</table:table></office:document>"""


def flat_ods(*rows):
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    lines = (f"<table:table-row>{''.join(map(cell.format, row.split(',')))}</table:table-row>" for row in rows)
    return FLAT.format("urn:oasis:names:tc:opendocument:xmlns:", "".join(lines))


def save_workbook(name, **tabs):
    book = Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append(row.split(","))
    book.save(name)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("more.csv", f"{HEAD}\n{ELF}\n", "cards of its own: Elf"),
        ("more.json", json.dumps([{"name": "Elf", "cost": "1G"}]), "cards of its own: Elf"),
        ("more.json", json.dumps({"cards": {"Elf": {"Cost": 1, "Attack": 2}}}), "cards of its own: Elf"),
        ("more.csv", "Spell,Price,What it does\nNuke,1R,Boom\n", "cards of its own: Nuke"),
        ("more.csv", "Name,Type,Text\nNuke,Spell,Deal 20 damage.\n", "cards of its own: Nuke"),
        ("more.csv", "name,cost,pips,generic,copies\nElf,1G,1,0,3\n", "cards of its own: Elf"),
        ("more.json", '[{"name": "Elf", "cost": "1G", "file": "elf.png"}]', "cards of its own: Elf"),
        ("more.csv", "Token,ATK,DEF\nSapling,9,9\n", "cards of its own: Sapling"),
        ("more.csv", f"{ELF}\n", "cards of its own: Elf"),
        ("more.json", '[{"name": "Elf", "cost": "1G"},]', "not one valid JSON value"),
        ("more.json", '{"set": [{"cardName": "Elf", "manaCost": "1G"}]}', "cards of its own: Elf"),
        ("errata.csv", 'Card,Errata\nImp,"When this dies, heal 10."\n', "other versions of these cards: Imp"),
        ("patch.csv", "Card,New ATK,New DEF\nImp,9,9\n", "other versions of these cards: Imp"),
        ("copy.csv", "Name,Cost,Keywords\nImp,1R + 1 any,Conduit\n", "other versions of these cards: Imp"),
        ("more.fods", flat_ods(HEAD, ELF), "cards of its own: Elf"),
        ("more.xls", b"\xd0\xcf\x11\xe0 and so on", "an old or password-protected workbook"),
        ("copy.csv", f"{HEAD}\nImp,Creature,Red,1R + 1 any,9,2\n", "other versions of these cards: Imp"),
        ("copy.csv", f"{HEAD}\nImp,Creature,Red,3R,3,2\n", "other versions of these cards: Imp"),
        ("copy.csv", "Name,Cost,Text\nImp,1R + 1 any,Draw 9 cards.\n", "other versions of these cards: Imp"),
    ],
)
def test_a_file_with_cards_that_is_not_read(name, content, words):
    write({**GAME, name: content})
    finding = only(validator.check("."))
    assert (finding.rule, finding.file, words in finding.message) == ("unchecked", name, True)
    write({"game.yaml": f"exclude: [{name}]"})
    assert validator.check(".").passed()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("package.json", '{"name": "site", "type": "module", "version": "1"}'),
        ("half.json", '{"name": '),
        ("ratings.csv", "card,rating\nImp,3\n"),
        ("survey.csv", "Card,Power,Fun\nImp,5,4\n"),
        ("art.csv", "Card Name,Type,Artist,Description\nImp,Creature,Ann,An imp on a roof\n"),
        ("bills.csv", "Name,Description,Cost\nBooth,At the fair,900\nDice,Red,0.12\n"),
        ("layout.csv", 'Name,Body\nImp,"When this dies, **heal 1**."\n'),
        ("games.csv", "deck,opponent,cards played\nred,blue,12\n"),
        ("testers.csv", "Name,Age\nAnn,31\n"),
        ("same.csv", f"{HEAD}\nImp,Creature,Red,1R+1,3,2\n"),
        ("~$cards.xlsx", b"\x05lock"),
    ],
)
def test_other_files_are_let_be(name, content):
    write({**GAME, name: content})
    assert not validator.check(".").findings


def test_an_export_is_let_be_even_when_it_is_stale(cli):
    write(GAME)
    assert [cli(f"export --format {kind} -o cards.{kind}").status for kind in ("csv", "json", "xlsx")] == [
        0
    ] * 3
    write({"a.yaml": [card("Other")]})
    assert not validator.check(".").findings


def test_an_export_for_a_layout_tool_is_let_be_while_it_is_current(cli):
    write(GAME)
    cli("export --format csv --columns name,cost,atk,def,rules_text -o cards.csv")
    assert not validator.check(".").findings


def test_macro_and_flat_workbooks_are_read(cli):
    save_workbook("a.xlsm", Set=[HEAD, ELF])
    write({"b.fods": flat_ods(HEAD, ELF)})
    assert [[one.name for one in validator.check(name).cards] for name in ("a.xlsm", "b.fods")] == [["Elf"]] * 2
    write({"c.xls": b"\xd0\xcf\x11\xe0"})
    assert "save it as .xlsx" in cli("check c.xls").out


def test_a_tab_of_cards_with_no_cost_column():
    lists = {"Events": ["Name,Points,Card Quantity", "Flood,3,2"], "Deck": ["Name,Quantity", "Elf,3"]}
    save_workbook("set.xlsx", Cards=[HEAD, ELF], **lists)
    write({"game.yaml": "sheets: [{file: set.xlsx, sheet: Cards}]"})
    assert only(validator.check(".")).message.endswith("Events is not checked, and has cards of its own: Flood")


def test_rules_in_the_notes_of_a_sheet_with_no_text():
    write({"game.yaml": "sheets: [a.csv]", "a.csv": f'{HEAD},Notes\n{ELF},"When this dies, draw 3 cards."\n'})
    finding = only(validator.check("."))
    assert (finding.rule, 'map: {"Notes": text}' in finding.hint) == ("unchecked", True)
    write({"game.yaml": 'sheets: [{file: a.csv, map: {"Notes": notes}}]'})
    assert not validator.check(".").findings


def test_conflict_markers_refuse_a_sheet():
    write({"a.csv": f"{HEAD}\n<<<<<<< HEAD\n{ELF}\n=======\nOrc,Creature,Red,1R,2,1\n>>>>>>> other\n"})
    report = validator.check("a.csv")
    assert (rules(report), only(report).line, "conflict" in only(report).message) == (["syntax"], 2, True)
