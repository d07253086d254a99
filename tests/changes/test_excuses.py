"""Under --base, an old finding, a waiver and a price of one's own each cover the card as it was."""

import pytest

import validator
from tests.helpers import card, write
from tests.rules.test_combos import ADEPT, QUIET, SPARK

FREE = card(cost=7, atk=6, d=7, text="When you energize this, deal 4 damage.", allow={"free-effect": "Fun"})
UNREAD = card(cost=7, atk=1, d=1, text="Burrow.")
WAIVED = UNREAD | {"allow": {"unpriced-text": "Known"}}
BOW = {"kind": "custom", "points": 5, "text": "Take 1 bow."}
CUSTOM = card(type="spell", effects=[BOW])
MEANT = card(type="spell", text="Smite them.", means="Deal 9 damage.")
PURGE = card(type="spell", cost="1R + 5", text="Destroy a Creature.")
HIDDEN = card(flavor="When this dies, draw 3 cards.", allow={"hidden-ability": "A joke"})
CAPPED = card(atk=5, allow={"overstatted": {"reason": "Pushed", "up_to": 3}})


def blamed(commit, before, after, game="format: 3"):
    commit({"game.yaml": game, "a.yaml": before})
    write({"a.yaml": after})
    return validator.check(".", base="main").findings


@pytest.mark.parametrize(
    ("before", "edit", "rules", "words"),
    [
        (FREE, {"text": "When you energize this, deal 40 damage."}, ["loosened"], "deal 4 damage"),
        (FREE, {"text": "When you energize this, deal 3 damage.", "flavor": "x"}, [], ""),
        (
            FREE,
            {"text": "When you energize this, deal 5 damage.", "allow": {"free-effect": "More fun"}},
            [],
            "",
        ),
        (WAIVED, {"text": "Burrow. When this enters, you blorp."}, ["loosened"], 'text was "Burrow."'),
        (WAIVED, {"cost": 1}, ["loosened"], "cost was 7 any"),
        (WAIVED, {"name": "Mole", "cost": 8}, [], ""),
        (UNREAD, {"cost": 1}, ["unpriced-text"], "cost was 7 any"),
        (UNREAD, {"atk": 7, "def": 8}, ["unpriced-text"], "ATK was 1 and DEF was 1"),
        (UNREAD, {"name": "Imq"}, [], ""),
        (UNREAD, {"name": "Imq", "cost": 8, "text": "*burrow*"}, [], ""),
        (CUSTOM, {"effects": [BOW | {"text": "Take 5 bows."}]}, ["loosened"], "the price that was set"),
        (CUSTOM, {"effects": [BOW | {"text": "Take 2 bows.", "points": 6}]}, [], ""),
        (CUSTOM, {"effects": [BOW | {"text": "take 1 bow"}]}, [], ""),
        (MEANT, {"means": "Deal 3 damage."}, ["loosened"], "means was weakened"),
        (CUSTOM, {"effects": [BOW | {"text": "Take five bows.", "points": 4.9}]}, ["loosened"], "no more than"),
        (CUSTOM, {"name": "Impp", "effects": [BOW | {"text": "Take 5 bows."}]}, ["loosened"], ""),
        (WAIVED, {"name": "Mole", "cost": 1}, ["loosened"], "cost was 7 any"),
        (WAIVED, {"cost": 1, "allow": {"unpriced-text": "known."}}, ["loosened"], ""),
        (PURGE, {"name": "Purge", "cost": "1R + 3"}, ["big-buff"], ""),
        (MEANT, {"text": "Smite them all.", "means": "Deal nine damage"}, ["overstatted", "loosened"], ""),
        (HIDDEN, {"flavor": "When this dies, draw 30 cards."}, ["loosened"], "flavor was"),
        (CAPPED, {"atk": 6}, [], ""),
        (CAPPED, {"atk": 7}, ["overstatted"], "holds up to 3"),
        # From +3.08, give or take 0.95, to a close call.
        (card(atk=5, text="At the start of your turn, deal 1 damage."), {"atk": 3}, [], ""),
        (card(atk=0, d=1), {"atk": 1}, [], ""),  # a weak card that is still weak
        (PURGE, {"cost": "1R + 3"}, ["big-buff"], "from -4.5 to -0.5"),
        (PURGE, {"cost": "1R + 4"}, [], ""),
        (PURGE, {"cost": "1R + 2"}, ["close-call"], "+1.5"),
        (card(atk=1, d=1), {"atk": 3, "def": 3}, [], ""),  # stats have no doubt
    ],
)
def test_an_edit(commit, before, edit, rules, words):
    findings = blamed(commit, before, before | edit)
    assert [one.rule for one in findings] == rules
    assert all(words in " ".join([one.message, *one.notes]) for one in findings)


def test_a_new_card_does_not_inherit_the_waiver_of_a_loop(commit):
    old = [ADEPT | {"allow": {"combo": "Rare"}}, SPARK]
    (finding,) = blamed(commit, old, [*old, SPARK | {"name": "Flash"}], QUIET)
    assert (finding.rule, finding.card, finding.lapsed) == ("loosened", "flash", "flash was not there")


def test_a_mechanic_that_grows_takes_its_cards_with_it(commit):
    waived = card(text="Study", allow={"overstatted": "Pushed"})
    commit({"game.yaml": "mechanics: {study: 'When this dies, deal 9 damage.'}", "a.yaml": waived})
    write({"game.yaml": "mechanics: {study: 'When this dies, deal 90 damage.'}"})
    assert [one.rule for one in validator.check(".", base="main").findings] == ["loosened"]


def test_a_retune_is_no_buff(commit):
    commit(
        {"game.yaml": "budget: {generic: 3}\nrules: {understatted: off}", "a.yaml": PURGE | {"cost": "1R + 3"}}
    )
    write({"game.yaml": "rules: {understatted: off}"})
    assert validator.check(".", base="main").findings == ()


def test_a_new_means_is_listed_in_every_format(cli, commit):
    commit({"game.yaml": "format: 3", "a.yaml": card()})
    write({"b.yaml": card("Bolt", type="spell", text="Smite.", means="Deal 3 damage.")})
    for name in ("text", "github", "markdown"):
        assert "Deal 3 damage" in cli(f"check --base main --format {name}").out
