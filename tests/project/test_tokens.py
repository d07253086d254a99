"""Token cards. Prices are worked out by hand from format 2's defaults."""

import json
from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree

import pypdf
import pytest

from tests.helpers import card, check, only, rules, write

GAME = "format: 3\nkeywords: {flying: {points: 1}}\nrules: {understatted: off, overstatted: off}"
TOKENS = [
    {"name": "Ember", "type": "token", "color": "red", "atk": 2, "def": 1, "text": "Flying"},
    {"name": "Wall of Ash", "type": "token", "def": 2},
    {"name": "Treasure", "type": "token", "text": "Sacrifice this: Gain 3 energy."},
    {"name": "Egg", "type": "token", "atk": 0, "def": 1, "text": "When this dies, create an Ember."},
]


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("Create an Ember.", "4"),
        ("create two ember tokens", "8"),
        ("Create a 3/3 Ember token.", "7"),  # it still has its card's text
        ("Create a Wall of Ash.", "3.5"),  # 2 DEF + Block −0.5 + synergy 2
        ("Create a Treasure.", "3"),  # 6, less 3 for the card
        ("Create an Egg.", "2.44"),  # 1 + 4 × 0.6 × 0.6
    ],
)
def test_a_card_pays_for_the_token_that_it_names(text, points):
    write({"z/tokens.yaml": TOKENS})
    report = check(card(type="spell", text=text), GAME)
    assert (rules(report), report.cards[0].spent) == ([], Decimal(points))
    assert [one.budget for one in report.cards[1:]] == [None] * 4


@pytest.mark.parametrize(
    ("cards", "rule", "said"),
    [
        ([card(type="spell", text="Create a Wisp.")], "unpriced-text", "Create a Wisp"),
        ([TOKENS[0] | {"cost": "1R"}], "schema", "a token has no cost"),
        ([TOKENS[0] | {"text": "Burrow."}], "unpriced-text", "Burrow"),
    ],
)
def test_faults(cards, rule, said):
    finding = only(check(cards, GAME))
    assert finding.rule == rule
    assert said in finding.message


def test_a_token_may_create_itself():
    slime = {"name": "Slime", "type": "token", "atk": 1, "def": 1, "text": "When this dies, create a Slime."}
    report = check([card(type="spell", text="Create a Slime."), slime], GAME)
    assert (rules(report), report.cards[0].spent) == ([], Decimal("2.98"))  # 2 + 0.36 × (2 + 0.36 × 2)


def test_a_games_own_type_called_token_is_as_it_was():
    assert check(card(type="token"), "format: 3\ntypes: {token: creature}").cards[0].spent == 5


@pytest.fixture
def project():
    deck = {"decklist": {"imp": 5}}
    cards = [card(text="When this dies, create an Egg."), *TOKENS]
    write({"game.yaml": GAME + "\ndeck: {size: 5, max_copies: 5}", "cards.yaml": cards, "deck.yaml": deck})


def test_cockatrice_links_them(cli, project):
    cards = ElementTree.fromstring(cli("export --format cockatrice").out).find("cards")
    assert [one.text for one in cards[0].findall("related")] == ["Ember", "Egg"]
    assert [one.findtext("token") for one in cards] == [None, "1", "1", "1", "1"]
    zones = ElementTree.fromstring(cli("export --format cockatrice --deck deck.yaml").out).findall("zone")
    assert [[one.get("name") for one in zone] for zone in zones] == [["Imp"], ["Ember", "Egg"]]


def test_a_deck_is_printed_with_its_tokens(cli, project):
    cli("export --format pdf --deck deck.yaml -o a.pdf")
    text = pypdf.PdfReader("a.pdf").pages[0].extract_text()
    assert ("Red Creature Token" in text, "Treasure" in text) == (True, False)
    cli("export --format tts --deck deck.yaml -o tts")
    assert [len(pile["DeckIDs"]) for pile in json.loads(Path("tts/deck.json").read_text())["ObjectStates"]] == [
        5,
        2,
    ]


@pytest.mark.parametrize(
    "line", ["check --strict", "list", "audit --html a.html", "explain treasure", "fix", "phrases"]
)
def test_every_command_takes_them(cli, project, line):
    assert cli(line).status == 0


def test_they_come_back_from_a_sheet(cli, project):
    before = cli("list --format json").json["cards"]
    cli("export --format csv -o out.csv")
    cli("init again --from out.csv")
    Path("again/game.yaml").write_text(Path("again/game.yaml").read_text() + "keywords: {flying: {points: 1}}")
    after = cli("list again --format json --set format=3").json["cards"]
    assert [(one["type"], one["spent"]) for one in after] == [(one["type"], one["spent"]) for one in before]


def test_a_deck_cannot_hold_one(cli, project):
    write({"deck.yaml": {"decklist": {"imp": 4, "ember": 1}}})
    assert "Ember is a token" in cli("check").out
    assert cli("simulate deck.yaml").status == 2
