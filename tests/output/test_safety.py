"""With no options, nothing private is given away, and no file of the user's is lost."""

import io
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

from tests.helpers import card, write
from tests.play.pools import entry

SECRETS = ["SECRETNOTE", "SECRETFEE", "SECRETREASON", "SECRETTEXT", "SECRETFLAVOR"]
IMP = card(
    atk=6,
    text="When this dies, ~~SECRETTEXT~~ heal 1 and burrow.",
    effects=[{"kind": "custom", "points": 1, "text": "Wave ~~SECRETTEXT~~ back."}],
    flavor="It <s>SECRETFLAVOR</s> bites.",
    notes="SECRETNOTE",
    allow={"overstatted": "SECRETREASON"},
    **{"x-fee": "SECRETFEE"},
)


def secrets_in(name):
    if name.endswith("xlsx"):
        text = str(list(openpyxl.load_workbook(name).active.values))
    else:
        text = Path(name).read_text("utf-8")
    return [secret for secret in SECRETS if secret in text]


@pytest.mark.parametrize("name", ["csv", "json", "xlsx"])
def test_a_table_keeps_what_is_private_to_itself(cli, name):
    write({"a.yaml": IMP})
    export = f"export a.yaml --format {name} -o out.{name}"
    assert "left out as private: notes, allow and x-fee" in cli(export).err
    assert secrets_in(f"out.{name}") == []
    assert "private" not in cli(f"{export} --columns name,notes,text").err
    assert secrets_in(f"out.{name}") == ["SECRETNOTE"]
    cli(f"{export} --private")
    assert secrets_in(f"out.{name}") == SECRETS


@pytest.mark.parametrize(
    "line", ["export --format markdown -o", "export --format cockatrice -o", "audit --html"]
)
def test_so_does_a_page(cli, line):
    write({"a.yaml": IMP})
    cli(line, "out.md")
    assert secrets_in("out.md") == []


def test_the_audit_page_shows_reasons_if_asked(cli):
    write({"a.yaml": IMP})
    cli("audit --html out.html --private")
    assert secrets_in("out.html") == ["SECRETREASON"]


def test_a_hidden_column_of_a_workbook_is_private(cli):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Type", "Color", "Cost", "ATK", "DEF", "Artist fee"])
    book.active.append(["Imp", "creature", "red", "1R", 2, 1, "SECRETFEE"])
    book.active.column_dimensions["G"].hidden = True
    book.save("s.xlsx")
    result = cli("export s.xlsx --format csv")
    assert ("SECRETFEE" in result.out, "x-artist-fee" in result.err) == (False, True)


def test_a_text_that_lost_its_end_is_not_exported(cli):
    write({"a.yaml": "name: Imp\ntype: spell\ncolor: red\ncost: 1\nflavor: The #1 imp\n"})
    result = cli("export --format csv")
    assert (result.status, result.out, "loses its end" in result.err) == (2, "", True)


def test_an_export_names_the_files_that_it_did_not_read(cli):
    write({"game.yaml": "format: 3", "a.yaml": card(), "b.ymal": card("Other")})
    assert "b.ymal" in cli("export --format csv").err


WRITERS = {
    "export --format png -o art": "art/c0.png",
    "export --format tts -o table": "table/deck.json",
    "export --format cockatrice -o set.xml": "set.xml",
    "export --format txt --deck deck.yaml -o list.txt": "list.txt",
    "combos --write out": "out/loop-c0.yaml",
    "audit --html page.html": "page.html",
    "schema --write": ".cardlint/cards.schema.json",
}


@pytest.mark.parametrize("line", WRITERS)
def test_only_a_file_that_is_as_cardlint_wrote_it_is_replaced(cli, line):
    looping = entry("c0", "creature | 3 any | Pay 0: Deal 1 damage.")
    write({"game.yaml": "exclude: [out]", "a.yaml": looping, "deck.yaml": {"decklist": {"c0": 5}}})
    path = Path(WRITERS[line])
    write({path: b"my own work"})
    result = cli(line)
    assert (result.status, "--force" in result.err, path.read_bytes()) == (2, True, b"my own work")
    assert [one for one in path.parent.glob("*") if one != path and path.parent.name] == []
    assert cli(line, "--force").status != 2
    written = path.read_bytes()
    write({"a.yaml": looping | {"name": "Other", "id": "c0"}})
    assert cli(line).status != 2
    for edited in (written + b"\n# mine", written.replace(b"e", b"a", 1)):
        write({path: edited})
        assert (cli(line).status, path.read_bytes()) == (2, edited)


def test_a_picture_is_still_a_picture_and_git_may_change_line_ends(cli):
    write({"game.yaml": "exclude: [out]", "a.yaml": entry("c0", "creature | 3 any | Pay 0: Deal 1 damage.")})
    cli("export --format png -o art")
    Image.open(io.BytesIO(Path("art/c0.png").read_bytes())).verify()
    cli("combos --write out")
    write({"out/loop-c0.yaml": Path("out/loop-c0.yaml").read_bytes().replace(b"\n", b"\r\n")})
    assert cli("combos --write out").status == 0


@pytest.mark.parametrize("name", ["csv", "pdf"])
def test_a_table_or_pdf_that_is_named_is_replaced(cli, name):
    write({"a.yaml": card(), f"out.{name}": "old"})
    assert cli(f"export --format {name} -o out.{name}").err.startswith("Replaced")
