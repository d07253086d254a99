import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
import yaml

from tests.helpers import write

CLEAN = (
    "Card Name,Type,Element,Cost,Attack,Health,Effects,Artist\n"
    "Éclair,Unit,Fire,2R,4,2,,Zoë\nZap,Spell,R,1,,,damage 2,\n"
)
YAML = """cards:
  - name: Éclair
    type: creature
    color: red
    cost: 2R
    atk: 4
    def: 2
    x-artist: Zoë

  - name: Zap
    type: spell
    color: red
    cost: 1 any
    effects:
      - {kind: damage, amount: 2}
"""
SAVED = {
    "clean": CLEAN,
    "semicolons and 4,0": CLEAN.replace(",", ";").replace(";4;", ";4,0;").replace(";1;", ";1,00;"),
    "tabs in utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "bom and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "windows-1252": CLEAN.encode("cp1252"),
    "bare cr": CLEAN.replace("\n", "\r"),
    "titles and blank rows": "sep=,\nMy cards; draft 2\nName\n\n" + CLEAN.replace("\n", "\n,,,\n\n"),
    "padded": CLEAN.replace(",", " , ").replace("Zap", '"Zap"'),
    "dashes and zeros": CLEAN.replace(",,,", ",0,-,").replace(",,", ",—,"),
    "other numerals": CLEAN.replace(",4,2,", ",4.00E+00,２,"),
    "a code fence": f"```csv\n{CLEAN}```\n",
    "a repeated header": CLEAN + CLEAN.splitlines()[0],
}


def workbook(text=CLEAN):
    book = openpyxl.Workbook()
    for line in text.splitlines():
        book.active.append([int(cell) if cell.isdigit() else cell or None for cell in line.split(",")])
    return book


def imported():
    return Path("out/sheet.yaml").read_text("utf-8")


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_however_it_was_saved(cli, content):
    write({"sheet.csv": content})
    assert (cli("import sheet.csv -o out").status, imported()) == (0, YAML)


def test_a_workbook_with_other_sheets_and_merged_cells(cli):
    book = workbook()
    book.active.merge_cells("C2:C3")
    book.create_sheet("Notes", 0).append(["Nothing here"])
    book.save("sheet.xlsx")
    result = cli("import sheet.xlsx -o out")
    assert (result.status, imported(), "not Notes" in result.err) == (0, YAML, True)
    book.copy_worksheet(book["Sheet"]).title = "Old"
    book.save("sheet.xlsx")
    assert "--sheet" in cli("import sheet.xlsx -o out --force").err
    assert cli("import sheet.xlsx -o out --force --sheet old").status == 0


def test_a_formula_gives_its_saved_result_or_a_message(cli):
    workbook(CLEAN.replace(",4,", ",=2+2,")).save("raw.xlsx")
    assert (
        "raw.xlsx:2:5: error: the cell E2 has a formula with no saved result"
        in cli("import raw.xlsx -o out").err
    )
    with zipfile.ZipFile("raw.xlsx") as raw, zipfile.ZipFile("sheet.xlsx", "w") as saved:
        for name in raw.namelist():
            saved.writestr(name, re.sub(rb"</f><v ?(/>|></v>)", b"</f><v>4</v>", raw.read(name)))
    assert (cli("import sheet.xlsx -o out").status, imported()) == (0, YAML)


def test_a_workbook_that_unpacks_too_far(cli):
    with (
        zipfile.ZipFile("bomb.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("a", "w") as member,
    ):
        for _ in range(201):
            member.write(bytes(1_000_000))
    assert "limit of 200 MB" in cli("import bomb.xlsx -o out").err


def test_map_and_default(cli):
    write({"sheet.csv": "Who,Price,Hit Points,Power,Strength,Junk\nImp,2,2,9,3,x\n"})
    maps = "--map Who=name --map price=cost --map 'def=Hit Points' --map Strength=atk --map Junk=skip"
    assert cli(f"import sheet.csv -o out {maps} --default color=blue").status == 0
    assert yaml.safe_load(imported())["cards"] == [
        {
            "name": "Imp",
            "type": "creature",
            "color": "blue",
            "cost": "2 any",
            "atk": 3,
            "def": 2,
            "x-power": "9",
        }
    ]


def test_magic_notation_only_when_asked_for(cli):
    write(
        {
            "sheet.csv": "name,cost\n"
            + "".join(f"c{n},{cost}\n" for n, cost in enumerate(["2R", "3RR", "G", "4", "2W", "2R + 1 any"]))
        }
    )
    status, _, err = cli("import sheet.csv -o out")
    assert (status, "ambiguous" in err, "--cost-notation magic" in err, Path("out").exists()) == (
        2,
        True,
        True,
        False,
    )
    cli("import sheet.csv -o out --cost-notation magic")
    costs = [one["cost"] for one in yaml.safe_load(imported())["cards"]]
    assert costs == ["1R + 2 any", "2R + 3 any", "1G", "4 any", "{2}{W}", "2R + 1 any"]


def test_what_does_not_fit_is_kept_and_reported_by_row(cli):
    write({"sheet.csv": "Title\n\n" + CLEAN + "Star,Unit,Fire,2R,*,2,,\n\n,Spell,Red,0,,,,\n"})
    result = cli("import sheet.csv -o out --format json")
    assert [one["message"] for one in result.json["findings"]] == [
        'row 6: Star: atk must be a whole number, not "*"',
        "row 8: a card needs name",
    ]
    assert (result.status, len(yaml.safe_load(imported())["cards"])) == (1, 4)


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        ("", "", "looks like its header"),
        ("a,b\n1,2", "", "--map"),
        ("name,cost\n", "", "no cards"),
        (CLEAN.replace("Zoë", '"Zoë'), "", "quote in row 2"),
        (CLEAN.replace(",4,", ",4,0,"), "", "row 2 has 9 cells"),
        (CLEAN.replace("Artist", "Power"), "", "could each be atk"),
        (CLEAN.encode() + b"\xe9,,", "", "mixes encodings"),
        (b"PK\x03\x04junk", "", "damaged"),
        (b"\xd0\xcf\x11\xe0", "", "old or password-protected"),
        (CLEAN, "--map Atack=atk", 'did you mean "attack"?'),
        (CLEAN, "--map Artist=nope", "HEADER=FIELD"),
        (CLEAN, "--default color", "FIELD=VALUE"),
        (CLEAN, "--sheet One", "not a workbook"),
    ],
)
def test_refusals_write_nothing(cli, content, options, words):
    write({"sheet.csv": content})
    status, _, err = cli(f"import sheet.csv -o out {options}")
    assert (status, words in err, Path("out").exists()) == (2, True, False)


def test_nothing_is_overwritten_without_force_and_game_yaml_never(cli):
    write({"sheet.csv": CLEAN, "game.csv": CLEAN, "out/sheet.yaml": "mine", "other/game.yaml": "format: 3"})
    assert (cli("import sheet.csv -o out").status, imported()) == (2, "mine")
    assert (cli("import sheet.csv -o out --force").status, imported()) == (0, YAML)
    assert (cli("import game.csv -o other --force").status, Path("other/game.yaml").read_text()) == (
        0,
        "format: 3",
    )


@pytest.mark.parametrize(
    ("name", "rows"), [("maximum_alpha_demo", 12), ("mtg_creatures", 867), ("locm_cards", 160)]
)
def test_real_sheets_lose_no_row(cli, data, name, rows):
    result = cli("import -o out --format json", data / f"{name}.csv")
    summary = result.json["summary"]
    assert (result.status, summary["cards"] + summary["unread"]) == (1, rows)
    assert all(one["message"].startswith("row ") for one in result.json["findings"])


@pytest.mark.parametrize(
    ("header", "cells", "fields"),
    [
        ("P/T,Rarity", "3 / 2,U", {"atk": 3, "def": 2, "rarity": "uncommon"}),
        ("Keyword(s),Keyword 2", "Flying / Swift,Guard", {"keywords": ["flying", "swift", "guard"]}),
        ("Abilities,Effect", "none,N/A", {}),
        (
            "Effect 1,Effect 2",
            "damage 2,draw 1",
            {"effects": [{"kind": "damage", "amount": 2}, {"kind": "draw", "amount": 1}]},
        ),
        ("Effect", "Enter: deal 2 #1 target", {"text": "Enter: deal 2 #1 target"}),
        ("rules_text,delta", "Draw nine.,3", {"text": "Draw nine."}),
        ("Copies,x-list", '3,"[1.10, 1e3]"', {"x-copies": "3", "x-list": "[1.10, 1e3]"}),
    ],
)
def test_habits_of_real_sheets(cli, header, cells, fields):
    write({"sheet.csv": f"Name,Type,{header}\nImp,creature,{cells}\n"})
    cli("import sheet.csv -o out")
    assert yaml.safe_load(imported())["cards"] == [{"name": "Imp", "type": "creature", **fields}]


@pytest.mark.parametrize("cost", ["2 R", "2  R", "2\xa0r", "[2R]"])
def test_no_spacing_escapes_magic_notation(cli, cost):
    write({"sheet.csv": f"name,cost\nImp,{cost}\n"})
    cli("import sheet.csv -o out --cost-notation magic")
    assert yaml.safe_load(imported())["cards"][0]["cost"] == "1R + 2 any"


def test_rows_that_were_set_aside_get_a_note(cli):
    book = workbook()
    book.active.row_dimensions[2].hidden = True
    book.active["A3"].font = openpyxl.styles.Font(strike=True)
    book.save("sheet.xlsx")
    assert "read like the rest: 2 and 3" in cli("import sheet.xlsx -o out").err


def test_too_many_cells(cli, monkeypatch):
    write({"sheet.csv": CLEAN})
    workbook().save("sheet.xlsx")
    monkeypatch.setattr("validator.sources.sheets.sheet.MAX_CELLS", 10)
    assert all("limit of 10 cells" in cli("import -o out", name).err for name in ("sheet.csv", "sheet.xlsx"))
