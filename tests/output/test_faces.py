"""A face shows what the card pays for, once."""

from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

from tests.helpers import card, write

KEYWORDS = "keywords: {ward: {points: 1}, first_strike: {points: 1}}\n"
SYNERGY = "In a conflict, your Red Creatures beside this get +1/+1."


def printed(cli, game, one):
    write({"game.yaml": game, "a.yaml": one})
    return (
        ElementTree.fromstring(cli("export --format cockatrice").out).findtext("cards/card/text").splitlines()
    )


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("fields", "lines"),
    [
        ({"keywords": ["ward"], "text": "Runs toward danger."}, ["Ward", "Runs toward danger."]),
        ({"keywords": ["ward"], "text": "Ward."}, ["Ward."]),
        ({"keywords": ["first_strike"], "text": "First strike"}, ["First strike"]),
        ({"keywords": ["first_strike", "ward"], "text": "First-strike"}, ["Ward", "First-strike"]),
        ({"type": "block", "text": "Ward"}, [SYNERGY, "Ward"]),
        ({"type": "block", "text": SYNERGY}, [SYNERGY]),
        ({"text": "Ward\\nFirst strike"}, ["Ward", "First strike"]),
    ],
)
def test_each_ability_is_printed_once(cli, version, fields, lines):
    assert printed(cli, f"format: {version}\n{KEYWORDS}", card(**fields)) == lines


def test_a_keyword_that_is_only_granted_is_still_printed(cli):
    text = "When this enters, give another Creature Ward."
    assert printed(cli, f"format: 3\n{KEYWORDS}", card(keywords=["ward"], text=text)) == ["Ward", text]


def test_a_sheet_that_says_fire_prints_fire(cli):
    write({"a.csv": "Name,Type,Element,Cost,DEF\nKiln,Block,Fire,1 Fire + 1 any,2\n"})
    assert cli("init game --from a.csv").status == cli("export game --format pdf -o a.pdf").status == 0
    face = " ".join(PdfReader("a.pdf").pages[0].extract_text().split())
    assert ("your Fire Creatures" in face, "red" in face.lower()) == (True, False)


def test_a_suffix_reaches_the_database_and_the_deck(cli):
    write({"a.yaml": card("Red Dragon"), "deck.yaml": "decklist: {Red Dragon: 6}"})
    database = ElementTree.fromstring(cli("export --format cockatrice --suffix v2").out)
    deck = ElementTree.fromstring(cli("export --format cockatrice --suffix v2 --deck deck.yaml").out)
    assert database.findtext("cards/card/name") == deck.find("zone/card").get("name") == "Red Dragon v2"


def test_each_back_lies_behind_its_face(cli):
    template = '#let card(c) = box(width: 63mm, height: 88mm, image("a.png"))\n'
    write({"a.yaml": card(), "game.yaml": "format: 3"})
    write({"card.typ": template + '#let back(title) = box(width: 63mm, height: 88mm, image("a.png"))'})
    Image.new("RGB", (63, 88)).save("a.png")
    assert cli("export --format pdf --backs -o a.pdf").status == 0
    front, back = map(left_edges, PdfReader("a.pdf").pages)
    width, card_width = 210 / 25.4 * 72, 63 / 25.4 * 72
    assert back == pytest.approx([width - card_width - edge for edge in front], abs=0.1)
    assert len(front) == 1


def left_edges(page):
    edges = []
    page.extract_text(visitor_operand_before=lambda op, _, matrix, __: op == b"Do" and edges.append(matrix[4]))
    return edges
