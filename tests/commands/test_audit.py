import pytest

from tests.helpers import card, write

CARDS = [
    card("A", set="one", rarity="rare"),  # delta -0.5
    card("B", set="two", atk=6, allow={"overstatted": "Pushed"}),  # +2.5
    card("C", color="green", cost="2G + 1", atk=4, d=4, keywords=["conduit"]),  # 0
    card("Wall", type="block", cost=2, d=3),  # -0.5, or -2.5 without synergy
]


def test_the_tables(cli):
    write({"game.yaml": "plan: {'color:red': 3, 'type:trap': 2+, 'cost<=2': [0, 1]}", "a.yaml": CARDS})
    result = cli("audit --format json")
    data = result.json
    assert data["curve"][0] == {"cost": 2, "red": 3, "green": 0, "black": 0, "blue": 0, "all": 3}
    assert data["delta_by_color"][0] == pytest.approx(
        {
            "color": "red",
            "cards": 3,
            "median": -0.5,
            "mean": 0.5,
            "spread": (6.75 / 3 - 0.25) ** 0.5,
            "lowest": -0.5,
            "highest": 2.5,
        },
        abs=1e-6,
    )
    assert [(one["set"], one["mean"]) for one in data["delta_by_set"]] == [
        ("none", -0.25),
        ("one", -0.5),
        ("two", 2.5),
    ]
    assert (data["pips"][1]["pips_a_card"], data["pips"][1]["share_of_cost"]) == pytest.approx(
        (2, 2 / 3), abs=1e-6
    )
    assert data["coverage"][:2] == [
        {"color": "red", "conduits": 0, "blocks": 1, "creatures": 2},
        {"color": "green", "conduits": 1, "blocks": 0, "creatures": 1},
    ]
    assert data["synergy"] == [
        {"id": "wall", "delta_on": -0.5, "on": "ok", "delta_off": -2.5, "off": "understatted"}
    ]
    assert [one["reason"] for one in data["waivers"]] == ["Pushed"]
    assert [one["status"] for one in data["plan"]] == ["ok", "2 short", "2 too many"]
    assert [(one["rule"], one["card"]) for one in data["findings"]] == [
        ("outclassed", "a"),
        *[("off-plan", None)] * 2,
    ]
    assert (result.status, cli("audit --strict").status, cli("check --strict").status) == (0, 1, 0)


def test_where_narrows_the_tables_and_the_findings(cli):
    write({"a.yaml": CARDS})
    data = cli("audit --where color:green --format json").json
    assert (data["summary"]["cards"], data["findings"], data["waivers"]) == (1, [], [])


def test_the_plan_counts_the_whole_project_whatever_is_chosen(cli):
    write({"game.yaml": "plan: {'color:red': 3}", "a.yaml": CARDS[:2], "b.yaml": CARDS[2:]})
    for options in ("b.yaml", "--where color:green"):
        assert cli(f"audit --format json {options}").json["plan"][0]["cards"] == 3


def test_a_short_list_says_so(cli):
    write({"a.yaml": [card("007"), card("Broken", atk="x")]})
    status, out, err = cli("list")
    assert (status, "\n007 " in out, "this list is short" in err) == (1, True, True)


def test_cards_of_one_id_keep_their_own_verdicts(cli):
    write({"a.yaml": [card("Big", id="x", atk=9), card("Fair", id="x")]})
    rows = [line.split() for line in cli("list").out.splitlines()[2:4]]
    assert [(row[0], row[-1]) for row in rows] == [("Big", "overstatted"), ("Fair", "duplicate")]
