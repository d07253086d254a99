"""Any input gives a result or a message. The `cli` fixture fails a test on an internal error."""

import io
import shutil
from contextlib import suppress

import openpyxl
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import ROOT, card, cards_of, game_of, write
from validator.english.costs import parse_cost
from validator.model.errors import BadValue
from validator.pricing.scoring import score_cards
from validator.queries.matching import matches
from validator.queries.parsing import QueryError, parse_query
from validator.sources.yaml.decks import parse_counts

GAME = game_of()
SCORED = score_cards(cards_of([card(), card("Bolt", type="spell", keywords=["x"])], GAME), GAME)
SLOW = settings(max_examples=settings().max_examples // 2)


def soup(pieces, size=12):
    words = st.sampled_from([*pieces.split(), " ", " "]) | st.text(max_size=2)
    return st.lists(words, max_size=size).map("".join)


@st.composite
def damaged(draw, original, pieces):
    data = original
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        patch = draw(soup(pieces, 3).map(str.encode) | st.binary(max_size=2) | st.just(b"\n"))
        data = data[:start] + patch + data[start + draw(st.integers(0, 12)) :]
    return data


def values(words):
    leaves = st.sampled_from([*words.split(), None, "", 0, 1, -1, 3, 2.5, 99999, True])
    keys = st.sampled_from(words.split())
    return st.recursive(
        leaves,
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner, max_size=3),
        max_leaves=5,
    )


@st.composite
def reshaped(draw, data, words):
    """`data` with one value, at any depth, replaced or added."""
    if isinstance(data, dict | list) and data and draw(st.integers(0, 5)):
        key = draw(st.sampled_from([*data, *words.split()[:1]] if isinstance(data, dict) else range(len(data))))
        copy = data.copy()
        copy[key] = draw(reshaped(data[key] if isinstance(data, list) else data.get(key), words))
        return copy
    return draw(values(words))


WORDS = (
    "format name type color cost atk effects kind amount points text reason red creature "
    "trap custom imp 2R B3 x-a play"
)
YAML_PIECES = "[ ] { } : - ? , &a *a <<: !!str ! # ' \" | > --- % null ~ name: cards: cost: allow: \\"
FILES = {
    "cards.yaml": {
        "set": "a",
        "cards": [
            card(
                keywords=["swift"],
                effects=[{"kind": "damage", "amount": 1, "when": "enter", "cost": "1R"}],
                rarity="rare",
            ),
            card(
                "Wall",
                type="block",
                cost={"red": 1},
                text="Hi 2",
                allow={"overstatted": {"reason": "a", "up_to": 3}},
            ),
        ],
    },
    "deck.yaml": {"name": "D", "decklist": {"imp": 20, "wall": 20}, "allow": {"unplayable": {"imp": "a"}}},
    "scenario.yaml": {
        "scenario": "S",
        "hand": ["imp", "wall"],
        "board": {"A1": {"card": "wall", "owner": 2}},
        "steps": [{"flip": "A1"}, {"play": "wall", "discard": ["imp"], "at": "A2"}],
        "expect": {"A1": {"def": 1}},
    },
    "game.yaml": game_of((ROOT / "cards/game.yaml").read_text()).settings,
}
ANY_COMMAND = st.sampled_from(
    ["audit", "export --format csv", "play scenario.yaml", "odds --deck deck.yaml", "explain imp", "schema"]
)


@pytest.mark.parametrize("name", FILES)
@SLOW
@given(data=st.data())
def test_project_files(cli, name, data):
    text = yaml.safe_dump(FILES[name], default_flow_style=None).encode()
    write(
        FILES | {name: data.draw(damaged(text, YAML_PIECES) | reshaped(FILES[name], WORDS).map(yaml.safe_dump))}
    )
    result = cli("check --format json")
    if result.status == 2:
        assert result.err.startswith("game.yaml:") or "there are no cards" in result.err
    else:
        assert all(one["line"] >= 1 and one["column"] >= 1 and one["hint"] for one in result.json["findings"])
    assert cli(data.draw(ANY_COMMAND)).status in (0, 1, 2)


@given(soup("0 1 2 99 100 R G r red fire any free X + - . , { } [ ] / color ²"))
def test_a_cost_is_refused_or_survives_being_written_out(text):
    with suppress(BadValue):
        cost = parse_cost(text, GAME)
        assert cost == parse_cost(str(cost), GAME) == parse_cost(cost.magic(braces=True), GAME)


@given(soup("color cost atk name x-a keyword : = != <= > red 3 1.5 def or and not - ( ) \" ' 2R"))
def test_queries(text):
    try:
        query = parse_query(text, GAME)
    except QueryError as error:
        assert 0 <= error.offset <= len(text)
    else:
        assert {matches(query, scored, GAME) for scored in SCORED} <= {True, False}


@given(soup("red green G = , : conduit 0 20 999999999999 -"))
def test_deck_counts(text):
    with suppress(BadValue):
        assert all(kind.copies >= 0 and kind.color in GAME.colors for kind in parse_counts(text, GAME).kinds)


PATHS = (
    "budget pip by_type trap keywords conduit colors red letter effects draw by_amount "
    "points plan rules deck size x-a"
)


@given(
    st.lists(st.sampled_from(PATHS.split()), min_size=1, max_size=4),
    soup("0 1 .5 null [ ] { } : , a red") | values(PATHS).map(yaml.safe_dump),
)
def test_set(path, value):
    try:
        assert game_of("", f"{'.'.join(path)}={value}").deck.size > 0
    except BadValue as error:
        assert error.hint


SHEET = (
    'Name,Cost,Attack,Health,Effects,Tags,Allow,x-a\nImp,2R,3,2,"[{kind: draw, amount: '
    '1}]",a; b,{overstatted: a},[1]\n'
)


def workbook_bytes():
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Name", "Cost"])
    book.active.append(["Imp", 2])
    book.save(stream)
    return stream.getvalue()


@SLOW
@given(
    damaged(SHEET.encode(), ", ; \" ' = - { } [ ] : 3RR 6,0 null name id Power *a")
    | damaged(workbook_bytes(), "PK"),
    st.booleans(),
)
def test_spreadsheets(cli, content, magic):
    shutil.rmtree("out", ignore_errors=True)
    write({"sheet.csv": content})
    result = cli("import sheet.csv -o out --format json --cost-notation", "magic" if magic else "cardlint")
    assert "hint: " in result.err if result.status == 2 else "summary" in result.json
