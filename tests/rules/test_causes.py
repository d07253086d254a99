"""One cause, one message; and what `fix` then leaves alone."""

from pathlib import Path

import pytest

from tests.helpers import card, check, rules

GAME = "format: 3\nkeywords: {flying: {points: 5}}"
PLAIN = [card(f"Plain {n}") for n in range(6)]
# 5 points of stats on a budget of 5.5, so Flying may be worth up to 1.5.
FLIERS = [card(f"Flier {n}", text="Flying.") for n in range(4)]


def test_cards_that_share_a_weight_and_a_fault_are_told_the_value_that_clears_them(cli):
    report = check(PLAIN + FLIERS, GAME)
    assert {finding.cause for finding in report.findings} == {"keywords.flying.points"}
    assert "4 of the 4 cards with flying are overstatted" in report.findings[0].hint
    assert "keywords.flying.points=0.5 (now 5) would clear 4" in report.findings[0].hint
    assert cli("check").out.count("shared weight") == 1
    assert cli("check --set keywords.flying.points=0.5").status == 0


def test_a_keyword_is_not_blamed_for_a_few_cards():
    fair = [card(f"Fair {n}", cost="1R + 3 any", text="Flying.") for n in range(5)]
    assert {finding.cause for finding in check(PLAIN + FLIERS + fair, GAME).findings} == {""}


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        (PLAIN + FLIERS, "shared weight"),
        ([card(atk=9, d=9, text="Pay 1: Draw a card.")], "no price can judge it"),
    ],
)
def test_fix_leaves_a_card_whose_price_is_not_to_be_trusted(cli, cards, why):
    check(cards, GAME)
    before = Path("cards.yaml").read_text()
    result = cli("fix --by cost --format json").json
    assert (result["fixed"], Path("cards.yaml").read_text()) == ([], before)
    assert why in result["left"][0]["why"]


@pytest.mark.parametrize(
    ("by", "fields"),
    [
        ("stats", {"cost": "1 any", "atk": 1, "d": 1, "text": "When this enters, deal 4 damage."}),
        ("cost", {"type": "trap", "cost": "3 any", "text": "When an enemy Creature attacks, heal 1."}),
    ],
)
def test_fix_never_takes_a_stat_or_a_cost_to_0(cli, by, fields):
    assert rules(check([card(**fields)], GAME))
    for fixed in cli(f"fix --by {by} --format json").json["fixed"]:
        assert not {0, "0"} & set(fixed["set"].values())
    assert fields["cost"] != "1 any" or "atk: 1\n  def: 1" in Path("cards.yaml").read_text()
