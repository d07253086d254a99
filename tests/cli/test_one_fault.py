"""One fault must not end or damage a run."""

import os
from pathlib import Path

import pytest

from tests.helpers import card, check, only, write


def test_odds_that_cannot_be_worked_out_are_one_finding(cli, monkeypatch):
    monkeypatch.setattr("validator.play.odds.chance.MAX_ODDS_CASES", 2000)
    cards = [card("Prism", cost="3R + 3G + 2B + 2U", atk=13, d=13), card(atk=9)]
    report = check(cards, "cost: {max_colors: 4}\ndeck: {draws: 3, size: 41}")
    assert [(one.rule, one.card) for one in report.findings] == [
        ("hard-to-pay", "prism"),
        ("overstatted", "imp"),
    ]
    assert cli("explain prism").status == 0


@pytest.mark.parametrize(
    ("command", "target"),
    [
        ("export --format csv -o out", "cards.yaml"),
        ("export --format pdf -o out", "card.typ"),
        ("export --format csv -o out", "imp.svg"),
        ("audit --html out", "game.yaml"),
    ],
)
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_no_output_replaces_an_input(cli, command, target, link):
    check([card(art="imp.svg")])
    write({"card.typ": "#let card(c) = c.name\n#let back(title) = title", "imp.svg": "<svg/>"})
    before = Path(target).read_bytes()
    link(target, "out")
    assert (cli(command).status, Path("out").read_bytes()) == (2, before)


def test_conduit_can_be_set_after_it_was_removed(cli):
    check([card()], "colors: {red: {letter: R}}\nkeywords: {conduit: null}")
    assert cli("check --set keywords.conduit.points=1").status == 0


def test_a_hint_keeps_a_card_payable_in_its_decks():
    cards = [card("Big", cost="1R + 4 any", atk=7, d=6), card("Filler", color="green", cost="1G + 1 any")]
    game = "deck: {max_copies: 40}\nplayability: {threshold: 0.5}"
    assert "raise the cost" in only(check(cards, game)).hint
    write({"deck.yaml": "decklist: {big: 1, filler: 4}"})  # five cards pay for at most four energy
    cards[0] = card("Big", cost="4 any", atk=6, d=6)
    findings = check(cards, game).findings
    assert [one.hint for one in findings if one.rule == "overstatted"] == ["lower ATK to 4"]


def test_the_verdict_is_for_the_turn_that_was_asked(cli, starter):
    cards = cli("odds --deck decks/red.yaml --turn 3 --format json").json["cards"]
    assert {(one["chance"] > 0.85, one["verdict"]) for one in cards} == {(True, "ok"), (False, "too early")}
