"""Shorthand has the tree of its words spelled out."""

import json
import re
from decimal import Decimal
from itertools import pairwise

import pytest
import yaml

from tests.english.reading import KEYWORDS, price, read, reader
from tests.helpers import card, check, game_of, only, write
from validator.english.shorthand.styling import Run, styled_lines
from validator.english.unread.teaching import gap_hint, lines_to_add
from validator.model.errors import BadValue

KINDLE = "When you discard this card to pay a cost, do this."
GAME = f"""{KEYWORDS}
mechanics:
  kindle: {{means: "When you discard this to pay a cost, {{effect}}", text: "{KINDLE}"}}
  tide: {{means: "If you Reclaimed a card this turn, {{effect}}"}}
  fortified: "{{effect}} while this is adjacent to a friendly Block."
  bulwark:
    means: "This has +{{amount}} DEF while adjacent to a friendly Block."
    text: "It has +{{amount}} DEF beside your Blocks."
  deep dive: "Look at the top {{amount}} card{{s}} of your deck."
  rampart: "Bulwark {{amount}}. Flying."
  cycle: "Pay {{amount}}, discard this: Draw a card."
"""
WALL = "This has +2 DEF while adjacent to a friendly Block."
ON_DISCARD = "When you discard this to pay a cost, draw a card."


def meaning(text):
    reading = read(text, "creature", GAME).reading
    assert not reading.gaps
    return set(reading.keywords), reading.abilities


@pytest.mark.parametrize(
    ("short", "spelled"),
    [
        *((f"Kindle{dash}Draw a card.", ON_DISCARD) for dash in (" — ", "—", " – ", " - ", "-", " -- ", ": ")),
        (f"KINDLE — Draw a card. ({KINDLE})", ON_DISCARD),
        (f"*Kindle* ({KINDLE}) — Draw a card.", ON_DISCARD),
        ("[Kindle] Draw a card.", ON_DISCARD),
        ("Flying, Kindle: draw a card", f"Flying. {ON_DISCARD}"),
        ("Heal 1. Tide — Heal 3 instead.", "Heal 1. If you Reclaimed a card this turn, heal 3 instead."),
        ("Fortified — This gets +2 DEF. Flying.", f"{WALL} Flying."),
        (f"Kindle — {ON_DISCARD}", ON_DISCARD),
        ("Bulwark 2", WALL),
        ("On death, deep dive 1.", "On death, look at the top card of your deck."),
        ("Exhaust this: Add 1R.", "Exhaust this: Gain 1 Red energy."),
        (
            "Heal 1 for each card(s) in your hand (max. 3).",
            "Heal 1 for each card in your hand, up to a maximum of 3.",
        ),
        ("Bulwark two (It has +2 DEF beside your Blocks.)", WALL),
        ("Bulwark 2: It has +2 DEF beside your Blocks.", WALL),
        (f"Bulwark (2) ({WALL})", WALL),
        ("Flying, bulwark 2, first strike", f"Flying, first strike. {WALL}"),
        ("When this dies, heal 1. Bulwark 2. Flying", f"When this dies, heal 1.\n{WALL} Flying"),
        ("Rampart 2", f"{WALL} Flying"),
        (
            "When this dies, deep dive 1, then heal 1.",
            "When this dies, look at the top card of your deck. Heal 1.",
        ),
        ("Cycle 1R + 1 any", "Pay 1R + 1 any, discard this: Draw a card."),
        ("Your Beasts have Bulwark 2.", f'Your Beasts have "{WALL}"'),
        ("**Conduit**<br><b>Flying</b>, <i>first strike</i>", "Conduit. Flying. First strike."),
        ("***When ~ dies,*** draw a card. _(Flying)_ Flying", "When this dies, draw a card. Flying"),
        ("CARDNAME's ATK becomes 1.", "This card's ATK becomes 1."),
        ("When this dies:\n* Draw a card\n* Heal 2", "When this dies, draw a card and heal 2."),
        ("{T}: Add {R}{R}.", "Exhaust this: Gain 2 Red energy."),
        ("{1}{R}, {T}: Gain 2[fire].", "Pay 1R + 1 any, exhaust this: Gain 2 Red energy."),
        (
            "[Once per turn] 2[fire] + 1 any: This gets +1 [ATK].",
            "Once per turn, pay 2R + 1 any: This gets +1 ATK.",
        ),
    ],
)
def test_it_means_its_words_spelled_out(short, spelled):
    assert meaning(short) == meaning(spelled)


@pytest.mark.parametrize(
    ("text", "words", "role"),
    [
        ("Kindle — Draw a card and **burrow deep** down.", "burrow deep down", "effect"),
        ("Bulwark 2. Bulwark 3. Take a nap.", "Take a nap", "keyword"),
        ("Bulwark 2 (It has +5 DEF beside your Blocks.)", "(It has +5 DEF beside your Blocks.)", "reminder"),
        (f"Draw a card. ({KINDLE})", f"({KINDLE})", "reminder"),
        ("Bulwark", "Bulwark", "keyword"),
        ("Flying — This gets +2 ATK.", "Flying", "mechanic"),
        ("Heal 1.\nLast Call: Draw a card.", "Last Call", "mechanic"),
        ("Flying\n*It never lands, and never sleeps.*", "It never lands, and never sleeps", "flavor"),
    ],
)
def test_unread_words_are_shown_where_they_were_typed(text, words, role):
    (gap,) = read(text, "creature", GAME).gaps
    assert (gap.words, gap.role) == (words, role)
    assert text[gap.start :].replace("*", "").startswith(words)


def test_a_listed_mechanic_counts_once():
    for text in (None, "Bulwark 2"):
        listed = read(text, "creature", GAME, keywords=["bulwark 2"])
        assert (set(listed.all_keywords), listed.abilities) == meaning(WALL)


def test_a_custom_sentence_and_the_games_own_signs_are_left_alone():
    custom = [{"kind": "custom", "points": 3, "text": "Kindle — {T}: *Wave*."}]
    assert price("Kindle — {T}: *Wave*.", "creature", GAME, effects=custom) == 3
    assert (
        price("[fire] burst", "spell", 'format: 3\neffects: {burst: {points: 2, says: ["[fire] burst"]}}') == 2
    )


@pytest.mark.parametrize(
    ("mechanics", "message"),
    [
        ('a: {means: "When the moon rises, {effect}"}', '"When the moon rises" cannot be read'),
        ('a: {means: "Draw {number} cards."}', "cannot be read"),
        ('echo: {means: "Echo. Draw a card."}', "echo means itself"),
        ('ping: {means: "Pong — {effect}"}\n  pong: {means: "Ping — {effect}"}', "means itself, by way of"),
        ('conduit: {means: "Draw a card."}', "both a keyword and a mechanic"),
    ],
)
def test_a_bad_mechanic_is_a_located_error(mechanics, message):
    with pytest.raises(BadValue, match=message) as caught:
        game_of(f"format: 3\nmechanics:\n  {mechanics}")
    assert caught.value.position.line in (3, 4)


def test_mechanics_that_multiply_each_other_end_at_the_limit():
    names = [f"level{letter}" for letter in "abcdefghijkl"]
    mechanics = {name: f"{after.title()}. " * 10 for name, after in pairwise(names)}
    with pytest.raises(BadValue, match="cannot be read"):
        game_of({"format": 3, "mechanics": mechanics | {names[-1]: "Draw a card."}})


@pytest.mark.parametrize(
    "text",
    [
        f"Kindle — Draw a card. ({KINDLE})",
        "Fortified — This gets +2 ATK. (This has the bonus while it is adjacent to a Block you control.)",
        "Tide — Draw a card. (You get this bonus if you Reclaimed a card this turn.)",
        "Requiem: Heal 2. (During your turn, you may discard a card to do this.)",
        "Bulwark 2 (This gets +2 DEF while adjacent to a Block.)",
        "Lookout (When this enters, draw a card.)",
        "**Swift** *(It is rather quick.)*",
        "<b>Swift</b>",
        "CARDNAME burrows.",
        "{T}: Take a nap.",
        "{Q}: Draw a card.",
        "Destroy the moon.",
        "Scry 2.",
        "Hex an enemy Creature.",
        "Destroy a Goblin.",
        "When the moon rises, draw a card.",
        "Draw a card if the moon is full.",
        "Null",
    ],
)
def test_each_suggested_line_loads_and_reads_its_words(text):
    gap = read(text, "creature", "format: 3").gaps[0]
    lines = "\n".join(lines_to_add(gap, reader("format: 3")))
    filled = re.sub("PRICE|MULTIPLIER", "1", lines).replace("TRUE_OR_FALSE", "true")
    assert not re.search("b_|cardname", filled)
    assert "{Q}" in text or not read(text, "creature", f"format: 3\n{filled}").gaps
    assert gap_hint(gap, reader("format: 3")).startswith(("reword it", "did you mean"))


def test_phrases_and_init_offer_one_entry_for_a_shared_word(cli):
    rows = [
        f'{name},spell,red,1R,"Kindle — {text}"'
        for name, text in (("A", "Heal 2."), ("B", f"Heal 3. ({KINDLE})"))
    ]
    write({"s.csv": "\n".join(["Name,Type,Color,Cost,Text", *rows])})
    entry = {"means": "When you discard this card to pay a cost, {effect}", "text": KINDLE}
    assert f"kindle: {{means: {json.dumps(entry['means'])}" in cli("init p --from s.csv").err
    (phrase,) = cli("phrases p --format json").json["phrases"]
    assert (phrase["cards"], phrase["kind"]) == (["a", "b"], "mechanic")
    assert yaml.safe_load("\n".join(phrase["lines"])) == {"mechanics": {"kindle": entry}}


def test_queries_and_the_audit_count_mechanics(cli):
    cards = [card("A", text="Rampart 1", rarity="rare"), card("B", text="Kindle — Heal 1."), card("C")]
    write({"game.yaml": GAME, "cards.yaml": cards})
    assert [one["id"] for one in cli("list --where mechanic:bulwark --format json").json["cards"]] == ["a"]
    audit = cli("audit --format json").json
    assert {"mechanic": "kindle", "red": 1, "green": 0, "black": 0, "blue": 0, "all": 1} in audit["mechanics"]
    assert [row["rare"] for row in audit["mechanics_by_rarity"] if row["mechanic"] == "rampart"] == [1]


def test_print_gets_the_styling():
    assert styled_lines("**Flying**<br>2*3 *is <b>six</b>*") == [
        [Run("Flying", bold=True)],
        [Run("2*3 "), Run("is ", italic=True), Run("six", True, True)],
    ]


def test_a_back_face_gets_a_hint():
    assert "Two-faced cards" in only(check(card(back={"atk": 4}))).hint


def test_a_mechanic_that_is_named_for_a_verb_leaves_that_verb_its_objects():
    game = f"{KEYWORDS}mechanics: {{destroy: Destroy a Block.}}"
    assert (price("Destroy.", settings=game), price("Destroy a Creature.", settings=game)) == (
        Decimal("5.4"),
        9,
    )
