"""Workbooks as other programs save them."""

import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.styles import PatternFill

import validator
from tests.helpers import only, write
from validator.sources.sheets.books.ods import Ods

HEAD = ["Name", "Type", "Color", "Cost", "ATK", "DEF", "Text"]


def saved(*rows, edits=(), change=lambda page: None):
    """`edits` are replacements in its XML."""
    book = Workbook()
    for row in (HEAD, *rows):
        book.active.append(row)
    change(book.active)
    book.save("plain.zip")
    with zipfile.ZipFile("plain.zip") as plain, zipfile.ZipFile("a.xlsx", "w") as edited:
        for name in plain.namelist():
            xml = plain.read(name).decode()
            for old, new in edits:
                xml = xml.replace(old, new)
            edited.writestr(name, xml)
    return validator.check("a.xlsx")


def imp(name="Imp", atk=2, text=None):
    return [name, "Creature", "Red", "1R", atk, 1, text]


ZERO = [("<v />", "<v>0</v>"), ("<v></v>", "<v>0</v>"), ("<v/>", "<v>0</v>")]


def test_a_formula_whose_result_was_never_worked_out_is_refused():
    assert "E2 has a formula with no saved result" in only(saved(imp(atk="=4+5"), edits=ZERO)).message


def test_a_lookup_of_a_blank_cell_is_blank():
    report = saved(imp(text="=Z9"), edits=[*ZERO, ('fullCalcOnLoad="1"', "")])
    assert (report.findings, report.cards[0].card.text) == ((), None)


def test_strict_ooxml():
    old, new = "http://schemas.openxmlformats.org/{}/2006/", "http://purl.oclc.org/ooxml/{}/"
    edits = [(old.format(part), new.format(part)) for part in ("spreadsheetml", "officeDocument")]
    assert [one.spent for one in saved(imp(), edits=edits).cards] == [3]


def test_a_colored_cell_far_to_the_right_is_nothing():
    def paint(page):
        page["XFD2"].fill = PatternFill("solid", fgColor="FFFF00")

    assert len(saved(*(imp(f"Imp {number}") for number in range(400)), change=paint).cards) == 400


@pytest.mark.parametrize(
    ("cell", "read"),
    [
        ('o:value-type="float" o:value="4"/>', "4"),
        ('o:value-type="float" o:value="0" t:formula="of:=[.Z9]"><x:p/></t:table-cell>', ""),
    ],
)
def test_an_open_document_cell_with_no_text(cell, read):
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    content = (
        f'<t:table xmlns:t="{urn}:table:1.0" xmlns:o="{urn}:office:1.0" xmlns:x="{urn}:text:1.0" t:name="Set">'
        f"<t:table-row><t:table-cell {cell}<t:table-cell><x:p>a</x:p></t:table-cell></t:table-row></t:table>"
    )
    assert Ods("a.ods", content.encode()).page("Set").rows[0].cells == [read, "a"]


@pytest.mark.parametrize("name", ["a.json", "a.yaml"])
def test_init_says_that_a_file_is_no_sheet(cli, name):
    write({name: '{"Imp": {"cost": "1R", "text": "a" }}'})
    assert f"{name} is a {name[2:].upper()} file, not a spreadsheet" in cli(f"init game --from {name}").err


def test_init_names_no_option_that_it_lacks(cli):
    write({"a.csv": "Name,Type,Color\nImp,Spell,Red\n", "b.csv": "Cost,Type\n1,Spell\n1,Spell\n"})
    said = cli("init one --from a.csv").err
    assert "default: {cost: 0}" in said
    assert "--map" not in said + cli("init two --from b.csv").err


def test_another_games_word_is_offered_as_a_synonym(cli):
    write({"a.csv": ",".join(HEAD) + "\nZap,Spell,Red,3,,,Minions lose all abilities.\n"})
    assert "minion: creature" in cli("phrases a.csv").out
    assert "synonyms: {minion: creature}" in cli("check a.csv").out


def test_line_breaks_that_git_converts_in_a_cell_make_no_finding_new(commit):
    sheet = ",".join(HEAD) + '\nImp,Creature,Red,1R,9,9,"Blorp\nzib."\n'
    commit({"game.yaml": "sheets: [a.csv]", "a.csv": sheet})
    write({"a.csv": sheet.replace("\n", "\r\n").encode()})
    assert not validator.check(".", base="HEAD").findings
