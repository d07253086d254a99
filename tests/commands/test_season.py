"""Patch notes, bans and restrictions, and sideboards."""

import pytest

import validator
from tests.helpers import card, check, only, write
from tests.rules.test_combos import ADEPT, QUIET, SPARK

ZAP = card("Zap", type="spell", cost="1R", text="Deal 2 damage.", notes="secret plan")


def test_patch_notes(cli, commit):
    old = [
        card("Imp"),
        card("Ogre", atk=4),
        ZAP,
        card("Gone", cost=7),
        card("Same"),
        card("Bee", text="Blorp."),
    ]
    commit({"game.yaml": "format: 3", "a.yaml": old})
    new = [
        card("Imp", atk=4, notes="secret buff"),
        card("Ogre", atk=4, cost="1R + 2 any"),
        ZAP | {"text": "This deals 2 damage."},
        card("Same", notes="secret", art="new.png"),
        card("Bee", text="Zib."),
        card("*Star* @all", type="spell", color="blue", cost="1U", text="Draw a card."),
    ]
    write({"game.yaml": "budget: {pip: 3}\ndeck: {limits: {same: 1, imp: 0}}", "a.yaml": new})
    assert cli("diff main --format notes")[:2] == (
        0,
        "# Patch notes\n\n"
        "## New cards\n\n- **\\*Star\\* @<!-- -->all** (Blue Spell, 1U): Draw a card.\n\n"
        "## Buffed\n\n- **Imp**\n  - ATK: 3 → 4\n\n"
        "## Nerfed\n\n- **Ogre**\n  - Cost: 1R + 1 any → 1R + 2 any\n\n"
        "## Changed\n\n- **Bee**\n  - Before: Blorp.\n  - Now: Zib.\n\n"
        "## Reworded\n\n- **Zap**\n  - Before: Deal 2 damage.\n  - Now: This deals 2 damage.\n\n"
        "## Removed\n\n- **Gone** (Red Creature, 7 any, ATK 3, DEF 2)\n\n"
        "## Bans and restrictions\n\n- **Imp** is banned.\n- **Same** is limited to 1 copy in a deck.\n",
    )


def test_notes_on_a_keyword_a_token_and_a_lifted_ban(cli, commit):
    def game(life, limits):
        return {"mechanics": {"drain": f"When this dies, heal {life}."}, "deck": {"limits": limits}}

    cards, token = [card(text="Drain."), ZAP], {"name": "Elf", "type": "token", "atk": 1, "def": 1}
    commit({"game.yaml": game(1, {"imp": 0, "zap": 1}), "a.yaml": [*cards, token]})
    write({"game.yaml": game(5, {"zap": 2}), "a.yaml": [*cards, token | {"atk": 2}]})
    assert cli("diff main --format notes").out == (
        "# Patch notes\n\n"
        "## Buffed\n\n- **Elf**\n  - ATK: 1 → 2\n\n"
        "## Changed\n\n- **Imp**\n  - Drain now means: When this dies, heal 5.\n\n"
        "## Bans and restrictions\n\n"
        "- **Imp** is no longer banned.\n- **Zap** is limited to 2 copies in a deck (it was 1).\n"
    )


def test_there_are_no_notes_while_a_card_cannot_be_read(cli, commit):
    commit({"game.yaml": "format: 3", "a.yaml": [card()]})
    assert "No card has changed." in cli("diff main --format notes").out
    write({"a.yaml": [card(atk="many")]})
    assert cli("diff main --format notes")[:2] == (2, "")


@pytest.mark.parametrize(("limit", "words"), [(0, "it is banned"), (1, "the most allowed is 1")])
def test_a_deck_obeys_the_limits(limit, words):
    write({"d.yaml": {"decklist": {"imp": 2, "zap": 38}}})
    settings = f"deck: {{max_copies: 40, limits: {{Imp: {limit}}}}}"
    assert words in only(check([card(), ZAP], settings)).message


@pytest.mark.parametrize("paths", ["game", "game/a.yaml"])
def test_a_deck_that_is_named_obeys_the_limits_too(paths):
    write({"game/game.yaml": "deck: {size: 5, limits: {zap: 0}}", "game/a.yaml": [card(), ZAP]})
    write({"d.txt": "3 Imp\n2 Zap\n"})
    assert only(validator.check(paths, deck="d.txt")).message.endswith("2 copies of zap, and it is banned")


def test_a_limit_on_a_card_that_is_not_there():
    finding = only(check([card()], "format: 3\ndeck:\n  limits: {imps: 0}"))
    assert (finding.rule, finding.line, finding.hint) == ("deck", 3, 'did you mean "imp"?')


@pytest.mark.parametrize(("limits", "loops"), [("adept: 2", 1), ("adept: 1", 0), ("spark: 0", 0)])
def test_the_loop_search_obeys_the_limits(limits, loops):
    """Spark costs 2, so it takes two Adepts."""
    assert len(check([ADEPT, SPARK], f"{QUIET}\ndeck: {{limits: {{{limits}}}}}").findings) == loops


@pytest.mark.parametrize(
    "heading",
    [
        "Sideboard",
        "SIDEBOARD:",
        "// Sideboard (2)",
        "# side board",
        "[Sideboard]",
        "# Sideboard (vs aggro)",
        "// Side",
    ],
)
def test_a_name_alone_is_one_copy_and_a_sideboard_is_not_in_the_deck(cli, heading):
    write({"game.yaml": "deck: {size: 5}", "a.yaml": [card(), ZAP, card("7 Dwarves")]})
    write(
        {"d.txt": f"Deck\nCreatures (4)\n3 Imp\n7 Dwarves\nZap  # one\n\n{heading}\nSpells\n2 Zap\nSB: 1 Imp\n"}
    )
    assert validator.check(".", deck="d.txt").passed()
    assert cli("export --format txt --deck d.txt").out.split("\n")[-4:] == ["3 Imp", "1 7 Dwarves", "1 Zap", ""]
