import pytest

from tests.helpers import card, write

CARDS = [
    card(
        "Red Dragon",
        cost="2R + 3",
        atk=6,
        d=4,
        effects=[{"kind": "damage", "amount": 4}],
        rarity="rare",
        tags=["Boss"],
    ),
    card("Imp", set="Core", **{"x-artist": "Unsigned"}),
    card("Tender", color="green", cost="1G", atk=1, d=2, keywords=["conduit"], rarity="common"),
    card("Dragon's Bolt", type="spell", cost="1R", effects=[{"kind": "damage", "amount": 3}]),
]


@pytest.fixture
def listed(cli):
    write({"cards.yaml": CARDS})
    return lambda *options: "".join(one["name"][0] for one in cli("list --format json", *options).json["cards"])


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('color:red type:creature cost<=5 delta>0 -keyword:conduit "dragon"', "R"),
        ("c:FIRE t:unit", "RI"),
        ("dragon's", "D"),
        ('"red dragon" or k:conduit', "RT"),
        ("c:g or type:spell cost>3", "T"),
        ("(c:g or type:spell) and cost = 1", "TD"),
        ("-(c:g OR t:spell)", "RI"),
        ("not color!=green", "T"),
        ("delta<0", "IT"),
        ("delta>=-0.5 delta!=1", "RIT"),
        ("atk>def", "RI"),
        ("-atk>2", "TD"),
        ('cost:"2R + 3 any"', "R"),
        ("cost:1R", "D"),
        ("pips=2 generic=3 budget=12 spent=13.6", "R"),
        ('o:"3 damage"', "D"),
        ("effect:damage r:rare tag:boss", "R"),
        ("set:core x-artist:sign", "I"),
        ("name=dragon", ""),
    ],
)
def test_queries(listed, query, expected):
    assert listed("--where", query) == expected


@pytest.mark.parametrize(
    ("query", "column", "words"),
    [
        ("c:red colr:red", 7, 'did you mean "color"?'),
        ("color:purple", 7, "not a color"),
        ("keyword:condiut", 9, 'did you mean "conduit"?'),
        ("cost<=x", 7, "not a number"),
        ("color>red", 1, "not a number"),
        ("(imp or dragon", 1, "never closed"),
        ("imp)", 4, "closes nothing"),
        ("imp or", 7, "missing"),
        ('imp "dragon', 5, "quote"),
        ("color:", 6, "a field and a value"),
        ("(" * 60, 52, "50 levels"),
    ],
)
def test_a_bad_query_points_at_the_place(cli, query, column, words):
    write({"cards.yaml": CARDS})
    status, _, err = cli("list --where", query)
    assert (status, words in err) == (2, True)
    assert err.splitlines()[1:3] == [f"    {query}", " " * (3 + column) + "^"]


@pytest.mark.parametrize(
    ("sort", "expected"), [("name", "DIRT"), ("-atk", "RITD"), ("cost,-name", "TDIR"), ("rarity", "TRID")]
)
def test_sorting_puts_blanks_last(listed, sort, expected):
    assert listed("--sort", sort) == expected


def test_playable_in(listed):
    assert (listed("--playable-in", "green"), listed("--playable-in", "red,green")) == ("T", "RITD")
