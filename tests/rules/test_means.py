"""A card's `means`, and the checks that keep it honest."""

import pytest

from tests.helpers import card, check, only, rules, write

GAME = "format: 3\nkeywords: {flying: {points: 1}}\nrules: {understatted: off, overstatted: off}"


def spell(text, means):
    return card(type="spell", text=text, means=means)


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("Ziehe 2 Karten.", "Draw two cards."),
        ("Deal 2 damage, and burn a Creature for 1.", "Deal 2 damage. Deal 1 damage to a Creature."),
        ("If the tide is high, draw a card.", "If you Reclaimed a card this turn, draw a card."),
        ("Conduit (Worth 2 energy in the Energy Zone.) Study hard.", "Conduit. Draw a card."),
        (None, "Draw a card."),
    ],
)
def test_a_true_means_is_what_is_priced(text, means):
    green = {"color": "green", "cost": "1G"}
    report, plain = (check(spell(*one) | green, GAME) for one in ((text, means), (means, None)))
    assert (rules(report), report.cards[0].spent) == ([], plain.cards[0].spent)


@pytest.mark.parametrize(
    ("text", "means", "said"),
    [
        (
            "Destroy a Creature. Take a nap.",
            "Draw a card.",
            'says "Destroy a Creature", which its means leaves out',
        ),
        (
            "Destroy all enemy Creatures. Scry.",
            "Destroy a Creature.",
            "worth 22.5, which its means weakens to 9",
        ),
        ("Draw a card. Scry.", "If you control a Block, draw a card.", "weakens to 2.55"),
        ("Flying. Scry.", "Draw a card.", "has flying, which its means leaves out"),
        ("Draw a card.", "Draw a card. Discard a card.", "reads whole as 3 points, and its means as only 1.5"),
        ("Burn a foe for seven.", "Deal 2 damage.", "says 7, and its means does not"),
    ],
)
def test_a_means_that_says_less(text, means, said):
    finding = only(check(spell(text, means), GAME))
    assert finding.rule == "text-mismatch"
    assert said in finding.message


def test_unread_words_of_a_means_are_pointed_at():
    finding = only(check("name: A\ntype: spell\ncolor: red\ncost: 1R\ntext: Zap.\nmeans: Heal 1. Nap.", GAME))
    assert (finding.rule, finding.line, finding.column) == ("unpriced-text", 6, 16)


def test_a_sheet_has_a_means_column_and_text_is_what_is_printed(cli):
    write(
        {
            "game.yaml": f"{GAME}\nsheets: [s.csv]",
            "s.csv": "Name,Type,Cost,Text,Means\nA,spell,1R,Zap ~.,Heal 2.",
        }
    )
    assert cli("check").status == 0
    assert "Means:\n  Heal 2." in cli("explain a").out
    assert "<text>Zap A.</text>" in cli("export --format cockatrice").out
    assert "means" in cli("export --format csv").out.splitlines()[0].split(",")


def test_under_base_a_new_means_is_listed_and_an_outrun_one_is_loosened(cli, commit):
    commit({"game.yaml": GAME, "a.yaml": spell("Zap.", None)})
    write({"a.yaml": spell("Zap.", "Heal 2.")})
    report = cli("check --base HEAD --strict --format json").json
    assert (report["findings"], report["changes"]) == (
        [],
        [{"kind": "means", "text": 'imp: "Zap." means "Heal 2."'}],
    )
    commit({})
    for text, found in (("**Zap**", []), ("Zap them all.", ["loosened"])):
        write({"a.yaml": spell(text, "Heal 2.")})
        assert [one["rule"] for one in cli("check --base HEAD --format json").json["findings"]] == found
    assert "still means Heal 2." in " ".join(cli("diff HEAD").out.split())


def test_a_mechanic_that_is_weakened_to_pass_an_edited_card_is_loosened(cli, commit):
    game = 'format: 3\nmechanics: {study: "Draw %s cards."}'
    commit({"game.yaml": game % 3, "a.yaml": card(type="spell", cost="1R + 3 any", text="Study")})
    write({"game.yaml": game % 2, "a.yaml": card(type="spell", text="Study")})
    assert [one["rule"] for one in cli("check --base HEAD --format json").json["findings"]] == ["loosened"]
