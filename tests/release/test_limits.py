"""Each row of docs/limits.md gives the numbers that the code and the schemas hold, in order."""

import re
import sys

from tests.helpers import ROOT
from validator.model import limits
from validator.output.exporters import xlsx
from validator.play.combos import search
from validator.sources.sheets import sheet
from validator.sources.yaml.schemas import read_schema

CARD, EFFECT = (read_schema("cards")["definitions"][name]["properties"] for name in ("card", "effect"))
GAME, SCENARIO = (read_schema(name)["properties"] for name in ("game", "scenario"))
DECK = GAME["deck"]["properties"]
MB = 1_000_000


def one(*numbers):
    assert len(set(numbers)) == 1
    return numbers[0]


def rows(limit):
    return {
        "a card file, sheet or deck": [limit("FILE_BYTES") / MB],
        "keys, values and brackets in a YAML file": [limit("EVENTS")],
        "nesting, in YAML or a query": [limit("DEPTH")],
        "what aliases add to a file": [limit("ALIASED_VALUES"), limit("ALIASED_TEXT")],
        "a cost": [limit("COST")],
        "ATK, DEF or an amount": [
            one(limit("STAT"), CARD["atk"]["maximum"], CARD["def"]["maximum"], EFFECT["amount"]["maximum"])
        ],
        "a price or a weight": [
            one(EFFECT["points"]["maximum"], GAME["budget"]["properties"]["pip"]["maximum"]),
            sys.float_info.dig,
        ],
        "a name, id, tag or other short text": [
            one(CARD["name"]["maxLength"], CARD["id"]["maxLength"], CARD["tags"]["items"]["maxLength"]),
            one(CARD["art"]["maxLength"], SCENARIO["scenario"]["maxLength"]),
        ],
        "`text`, `flavor`, `notes` or a reason": [
            one(*(CARD[key]["maxLength"] for key in ("text", "flavor", "notes")))
        ],
        "keywords, effects or tags on a card": [
            one(*(CARD[key]["maxItems"] for key in ("keywords", "effects", "tags")))
        ],
        "a deck": [one(limit("DECK"), DECK["size"]["maximum"])],
        "`opening_hand`, `draws`, `last_turn`": [
            DECK[key]["maximum"] for key in ("opening_hand", "draws", "last_turn")
        ],
        "cases behind one figure of odds": [limit("ODDS_CASES")],
        "a scenario": [SCENARIO["steps"]["maxItems"], SCENARIO["hand"]["maxItems"]],
        "a sentence of rules text": [limit("SENTENCE")],
        "effects in one text": [limit("ACTIONS")],
        "mechanics": [
            GAME["mechanics"]["maxProperties"],
            GAME["mechanics"]["additionalProperties"]["properties"]["means"]["maxLength"],
            limit("SPELLED"),
        ],
        "a search for loops or openings": [search.STEPS_TO_START_WITH, search.STEPS_FOR_A_CARD],
        "games and turns of a simulation": [limit("GAMES"), limit("TURNS")],
        "a file of results or games": [limit("LOG_BYTES") / MB],
        "a query": [limit("QUERY")],
        "a workbook, unpacked": [limit("WORKBOOK_BYTES") / MB],
        "a sheet": [limit("CELLS"), sheet._TITLE_ROWS],
        "cards drawn in one pdf, png or tts export": [limit("PRINTED")],
        "a cell of an xlsx export": [xlsx._LONGEST_CELL],
    }


def test_the_page_gives_every_limit():
    unused = {name: value for name, value in vars(limits).items() if name.startswith("MAX_")}
    expected = rows(lambda name: unused.pop(f"MAX_{name}"))
    table = re.findall(r"(?m)^\| (.*) \| (.*) \|$", (ROOT / "docs/limits.md").read_text("utf-8"))[1:]
    written = {
        what: [int(digits.replace(",", "")) for digits in re.findall(r"\b\d+(?:,\d{3})*", text)]
        for what, text in table
    }
    assert (written, unused) == (expected, {})
