import pytest

from tests.helpers import card, check, write


@pytest.fixture(autouse=True)
def _cards():
    names = ["Cinder Rat", "Æther Imp", "Fire // Ice", "Rat #1", "9 Lives", "Mark X2"]
    check([card(name) for name in names], "format: 3\ndeck: {size: 14}")


def copies(cli, path):
    return {one["name"]: one["copies"] for one in cli(f"export --format json --deck {path}").json["cards"]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_way_to_write_a_line(cli, encoding):
    lines = [
        "# Red", "// main", "", "2 Cinder Rat  # early", "1\tcinder-rat", "3x Æther Imp", "Fire // Ice x2",
        "2 X Rat #1 // spare", "9 Lives x3", "1 Mark X2",
    ]  # fmt: skip
    write({"d.txt": "\r\n".join(lines).encode(encoding)})
    wanted = {"Cinder Rat": 3, "Æther Imp": 3, "Fire // Ice": 2, "Rat #1": 2, "9 Lives": 3, "Mark X2": 1}
    assert copies(cli, "d.txt") == wanted
    assert cli("export --format txt --deck d.txt -o again.txt").status == 0
    assert copies(cli, "again.txt") == wanted


@pytest.mark.parametrize(
    "command", ["check --deck", "odds --deck", "combos --deck", "simulate --games 2 --turns 3"]
)
def test_a_list_is_taken_wherever_a_deck_is(cli, command):
    write({"d.txt": "3 Cinder Rat\n3 Æther Imp\n3 Rat #1\n3 9 Lives\n2 Mark X2\n"})
    assert cli(f"{command} d.txt").status == 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3 Cinder Rat\nNo such card\n3 Singe", "d.txt:2"),
        ("9 Cinder Rta", 'did you mean "cinder-rat"'),
        ("# x", "no cards"),
    ],
)
def test_a_bad_list(cli, text, words):
    write({"d.txt": text})
    status, _, err = cli("check --deck d.txt")
    assert (status, words in err) == (2, True)


def test_a_list_needs_a_deck_and_never_replaces_it(cli):
    write({"d.txt": "14 Cinder Rat"})
    assert "add --deck" in cli("export --format txt").err
    assert "inputs" in cli("export --format txt --deck d.txt -o d.txt").err
