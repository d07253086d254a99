"""Each folder here is a project as a release wrote or read it. They are frozen: never edit them."""

import shutil
from decimal import Decimal
from pathlib import Path

import pytest
import yaml

import validator
from tests.helpers import card, check, game_of, rules, write
from validator.project.projects import open_project
from validator.project.scope import GameOptions

HERE = Path(__file__).parent
STARTERS = ["starter1", "starter2", "starter3"]
SAID = ["", "format: 1\n", "format: 2\n", "format: 3\n"]


def documents(folder, key):
    loaded = (yaml.safe_load(path.read_text("utf-8")) for path in sorted(folder.rglob("*.yaml")))
    return [one for one in loaded if key in one]


def is_kept(written, kept):
    if isinstance(written, dict):
        return all(is_kept(value, kept[key]) for key, value in written.items())
    return written == kept


@pytest.mark.parametrize("name", STARTERS)
def test_a_released_starter_opens_whole_and_passes(name):
    project = open_project([str(HERE / name)], GameOptions()).project
    written = [one for document in documents(HERE / name, "cards") for one in document["cards"]]
    assert [
        (one.name, one.atk, one.defense, one.text, [effect.kind for effect in one.effects])
        for one in project.cards
    ] == [
        (
            one["name"],
            one.get("atk"),
            one.get("def"),
            one.get("text"),
            [e["kind"] for e in one.get("effects", [])],
        )
        for one in written
    ]
    assert (len(project.decks), len(project.scenarios), project.faults) == (2, 7, [])
    report = validator.check(HERE / name)
    assert [one.id for one in report.cards if one.spent is None or one.card.gaps] == []
    assert "scenario" not in rules(report)


@pytest.mark.parametrize("name", [*STARTERS, "format1", "format2", "format3"])
def test_every_setting_that_was_written_is_kept(name):
    text = (HERE / name / "game.yaml").read_text("utf-8")
    written = yaml.safe_load(text)
    del written["format"]
    written.pop("sheets", None)  # which are spelled another way; their cards are counted below
    assert is_kept(written, game_of(text).settings)


@pytest.mark.parametrize(
    ("name", "cards", "broken"), [("format1", 4, 1), ("format2", 10, 0), ("format3", 16, 0)]
)
def test_every_kind_of_file_opens(name, cards, broken):
    project = open_project([str(HERE / name)], GameOptions()).project
    assert (len(project.cards), len(project.unread), len(project.decks)) == (cards, broken, 1)
    assert project.scenarios


@pytest.mark.parametrize("name", STARTERS)
def test_the_format_line_changes_no_verdict(name):
    game = Path(shutil.copytree(HERE / name, "p"), "game.yaml")
    settings = "".join(line for line in game.read_text().splitlines(True) if not line.startswith("format:"))
    reports = []
    for said in SAID:
        game.write_text(settings + said)
        reports.append(validator.check("p").to_dict())
    assert reports == reports[:1] * len(SAID)


def test_cards_outside_any_project_are_read_and_judged():
    write({"a.yaml": card(type="spell", cost="1R", text="Destroy all enemy Creatures. Draw five cards.")})
    report = validator.check("a.yaml")
    assert (report.cards[0].spent, rules(report), report.passed()) == (9 * 2.5 + 15, ["overstatted"], False)


@pytest.mark.parametrize("key", ["read_text", "Carry_Out"])
def test_a_retired_key_does_nothing_and_says_so(cli, key):
    write({"game.yaml": f"{key}: false", "a.yaml": card(text="When this dies, draw 9 cards.")})
    for line in ("check", f"check --game other.yaml --set {key}=false"):
        write({"other.yaml": "format: 3"})
        result = cli(line)
        assert (result.status, "overstatted" in result.out) == (1, True)
        assert result.err.count(key.lower()) == result.err.count("does nothing") == 1


def test_a_scenario_carries_effects_out_whatever_it_says(cli):
    scenario = {"scenario": "S", "carry_out": False, "hand": ["imp"], "steps": [{"play": "imp"}]}
    write({"game.yaml": "format: 1", "a.yaml": card(type="spell", cost=0, text="Draw 2 cards.")})
    write({"s.yaml": scenario | {"expect": {"hand": 2}}})
    result = cli("play s.yaml")
    assert (result.status, "carry_out in s.yaml does nothing" in result.err) == (0, True)


def test_format_1s_triggers_keep_their_values_beside_the_standard_ones():
    listed = card("A", effects=[{"kind": "damage", "amount": 2, "when": "upkeep"}])
    cards = [
        listed,
        card("B", text="When this enters, deal 2 damage."),
        card("C", text="When this dies, deal 2 damage."),
    ]
    report = check(cards, "format: 1\ntriggers: {enter: 3, upkeep: 2}")
    assert [one.spent - 5 for one in report.cards] == [Decimal(points) for points in ("3.6", "5.4", "1.08")]


@pytest.mark.parametrize(
    ("entry", "effect", "printed", "points"),
    [
        ("lock: {points: 2}", {"kind": "lock"}, "Lock.", 2),
        ("shield: {per_amount: 1}", {"kind": "shield", "amount": 2}, "Shield 2.", 2),
        ("destroy: {per_amount: 3}", {"kind": "destroy", "amount": 2}, "Destroy 2.", 6),
        ("boost: {per_amount: 2}", {"kind": "boost", "amount": 3}, "Boost 3.", 6),
        ("create: {points: 4, text: Make an Imp.}", {"kind": "create"}, "Make an Imp.", 4),
        (
            "discard: {per_amount: 2, text: 'They discard {amount}.'}",
            {"kind": "discard", "amount": 2},
            "They discard 2.",
            4,
        ),
        ("sacrifice: {points: -1}", {"kind": "sacrifice"}, "Sacrifice.", -1),
        ("look: {per_amount: 1, text: Peek.}", {"kind": "look", "amount": 3}, "Peek.", 3),
        ("zap: {points: 1, text: 'Zap {target} for {X}.'}", {"kind": "zap"}, "Zap {target} for {X}.", 1),
        ("a: {points: 1, text: Zap.}, b: {points: 2, text: Zap.}", {"kind": "b"}, "Zap.", 2),
    ],
)
def test_an_effect_of_a_format_1_game_keeps_its_words_and_its_price(cli, entry, effect, printed, points):
    write({"game.yaml": f"format: 1\neffects: {{{entry}}}", "a.yaml": card(type="spell", effects=[effect])})
    (record,) = cli("export --format json").json["cards"]
    assert (record["rules_text"], record["spent"], record["unpriced"]) == (printed, points, [])


def test_a_newer_format_is_refused(cli):
    write({"game.yaml": "format: 4\nbudget: {new: 1}", "a.yaml": card()})
    result = cli("check")
    assert (result.status, "upgrade cardlint" in result.err) == (2, True)
