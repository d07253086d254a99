import pytest

import validator
from tests.helpers import IMP, card, check, only, rules, write

FLOW = "{name: Imp, type: creature, color: red, cost: 1R + 1 any, atk: 3, def: 2}"
SAME_CARD = {
    "one card": IMP,
    "a bare list": f"- {FLOW}",
    "a set": f"format: 3\nx-note: hi\nCards:\n  - {FLOW}",
    "documents": f"---\ncards: []\n---\n{IMP}---\n",
    "a merge": (
        "x-base: &b {type: creature, color: red, ATK: 9, def: 2}\ncards: [{<<: *b, name: Imp, "
        "cost: R+1, atk: 3}]"
    ),
    "any case": 'NAME: " Imp "\nType: Unit\nElement: " FIRE"\ncost: 1r+1\natk: "3"\nDef: 02.0\n',
    "empty fields": IMP + "text:\nrarity: ''\nkeywords:\neffects: []\nflavor: null\nallow: ~\nid:\n",
    "tags": IMP.replace("Imp", "!!str Imp").replace("3", "!!int 3"),
    "a comment": IMP.replace("Imp", "Imp # small"),
    "bom and crlf": "\ufeff" + IMP.replace("\n", "\r\n"),
    "bare cr": IMP.replace("\n", "\r"),
    "utf-16": IMP.encode("utf-16"),
    "utf-16 with no mark": IMP.encode("utf-16-be"),
}


@pytest.mark.parametrize("text", SAME_CARD.values(), ids=SAME_CARD)
def test_every_shape_and_spelling_is_the_same_card(text):
    report = check(text).to_dict()
    assert report["findings"] == []
    assert list(report["cards"][0].values())[:11] == [
        "imp",
        "Imp",
        "creature",
        "red",
        "1R + 1 any",
        2,
        3,
        2,
        5.5,
        5,
        -0.5,
    ]


@pytest.mark.parametrize("name", ["No", "007", "null", "2024-02-30", "1:30", "1e3", "true"])
def test_a_name_stays_as_typed(name):
    assert [one.name for one in check(IMP.replace("Imp", name)).cards] == [name]


@pytest.mark.parametrize(
    ("name", "expected"),
    [("Dragon's  Hoard!", "dragons-hoard"), ("Éclair’s Ax", "éclairs-ax"), ("火 竜", "火-竜"), ("?!", "?!")],
)
def test_default_ids(name, expected):
    assert check(card(name)).cards[0].id == expected


def edited(old, new):
    return IMP.replace(old, new)


@pytest.mark.parametrize(
    ("text", "rule", "line", "column", "message", "hint"),
    [
        (edited("def: 2\n", ""), "schema", 1, 1, "Imp: a creature needs def", "add def"),
        (edited("color: red\n", ""), "schema", 1, 1, "a card needs color", "color: red"),
        (edited("atk", "atck"), "schema", 5, 1, 'a card has no field "atck"', 'did you mean "atk"?'),
        (edited("def", "health"), "schema", 6, 1, '"health"', 'did you mean "def"?'),
        (IMP + "artist_name: Me", "schema", 7, 1, '"artist_name"', "x-"),
        (edited("3", "2.5"), "schema", 5, 6, 'atk must be a whole number, not "2.5"', "atk: 3"),
        (edited("3", "true"), "schema", 5, 6, "whole number", "atk: 3"),
        (edited("3", "1e3"), "schema", 5, 6, "whole number", "atk: 3"),
        (edited("3", "-1"), "schema", 5, 6, "atk must be 0 or more", "0 or more"),
        (edited("3", "10000"), "schema", 5, 6, "limit of 9,999", "atk"),
        (edited("creature", "creture"), "schema", 2, 7, 'type cannot be "creture"', 'did you mean "creature"?'),
        (edited("creature", "spell"), "schema", 5, 1, "a spell or trap has no atk", "remove atk and def"),
        (edited("creature", "block"), "schema", 5, 1, "a block has no atk", "remove atk"),
        (edited("red", "purple"), "schema", 3, 8, "not a color of this game", "use red, fire, green"),
        (IMP + "element: water", "schema", 7, 10, "color says red, but element says blue", "keep one"),
        (IMP + "rarity: rair", "schema", 7, 9, "not a rarity", 'did you mean "rare"?'),
        (IMP + "keywords: conduit", "schema", 7, 11, "must be a list", "[conduit]"),
        (IMP + "keywords: [a, A]", "schema", 7, 15, 'keyword "a" is repeated', "once"),
        (
            IMP + "effects: [{kind: custom, points: 1}]",
            "schema",
            7,
            11,
            "a custom effect needs text",
            "add text",
        ),
        (
            IMP + "effects: [{kind: damage, amount: 9, points: 0}]",
            "schema",
            7,
            37,
            "only a custom",
            "remove points",
        ),
        (IMP + "effects: [{kind: damage, amount: -9}]", "schema", 7, 34, "0 or more", "negative price"),
        (IMP + "effects: [{kind: custom, points: .nan, text: a}]", "schema", 7, 34, "plain number", "1.5"),
        (
            IMP + "effects: [{kind: custom, points: 1, text: Go, then stop}]",
            "schema",
            7,
            47,
            "then stop",
            "quotes",
        ),
        (
            "{name: A, type: trap, color: red, cost: 0, effects: [{kind: a, when: enter}]}",
            "schema",
            1,
            64,
            "no when",
            "remove",
        ),
        (IMP + "format: 3", "schema", 7, 1, 'no field "format"', "x-"),
        (f"format: 3\ncrads: [{FLOW}]", "schema", 2, 1, '"crads"', 'did you mean "cards"?'),
        (f"format: 4\ncards: [{FLOW}]", "schema", 1, 9, "format 4, newer", "upgrade"),
        ("name: Red\ndeck: {imp: 3}", "schema", 2, 1, '"deck"', 'did you mean "decklist"?'),
        (f"format: 3\ncreatures: [{FLOW}]", "schema", 2, 1, 'no field "creatures"', "cards"),
        ("services: {web: 1}", "schema", 1, 1, "this is not a card", "exclude"),
        ("- a\n- b\n- c", "schema", 1, 3, "nor 2 more entries", "exclude"),
        (IMP + "atk: 4", "syntax", 7, 1, '"atk" is repeated; it is also on line 5', "remove one"),
        (IMP + "ATK: 4", "syntax", 7, 1, "repeated", "remove one"),
        (IMP + IMP, "syntax", 7, 1, '"name" is repeated', '"- "'),
        (f"```yaml\n{IMP}```", "syntax", 1, 1, "code fence", "delete"),
        (edited("atk: ", "atk:\xa0"), "syntax", 5, 5, "no-break space", "ordinary space"),
        ("set:\xa0core\ncards:\n- a", "syntax", 1, 5, "no-break space", "ordinary space"),
        ("# nothing\n", "syntax", 1, 1, "empty", "add cards"),
        (edited("1R + 1 any", "{2}{R}"), "syntax", 4, 7, 'starts with "{"', 'cost: "{2}{R}"'),
        (edited("1R + 1 any", "[2R] + [3 any]"), "syntax", 4, 7, 'starts with "["', 'cost: "[2R] + [3 any]"'),
        (edited("1R + 1 any", "{2}"), "bad-cost", 4, 7, "braces", "quotes"),
        (edited("3", "*"), "syntax", 5, 6, 'starts with "*"', 'atk: "*"'),
        (IMP + "text: Reclaim: draw", "syntax", 7, 7, "has a colon", 'text: "Reclaim: draw"'),
        (IMP + 'flavor: "Run," she said', "syntax", 7, 9, "after its closing quote", "quotes"),
        (IMP + "flavor: 'Run\nnotes: x", "syntax", 7, 9, "never closed", "closing quote"),
        (IMP + "flavor: !boom x", "syntax", 7, 9, "tag", "quotes"),
        (IMP + "tags: [a, b\nnotes: x", "syntax", 7, 7, "bracket", "close it"),
        (IMP + "x-a: &a [*a]", "syntax", 7, 10, "alias", "define it first"),
        (edited("atk", "\tatk"), "syntax", 5, 1, "tab", "spaces"),
        (edited("atk", "\xa0\xa0atk"), "syntax", 5, 1, "no-break space", "ordinary space"),
        (edited("atk", "<<<<<<< HEAD\natk"), "syntax", 5, 1, "conflict marker", "finish the merge"),
        (edited("red", "r\x07ed"), "syntax", 3, 9, "U+0007", "delete"),
        (
            (IMP + "flavor: café").encode("cp1252"),
            "syntax",
            7,
            12,
            "not UTF-8 here",
            "UTF-8",
        ),
        (IMP.encode("utf-16")[:-1], "syntax", 6, 7, "not UTF-16", "UTF-8"),
        (IMP + "flavor: Our #1 pest", "cut-text", 7, 13, '"#1 pest"', "quotes"),
        (IMP + "flavor: #1 pest", "cut-text", 7, 9, '"#1 pest"', "quotes"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_one_fault_is_one_located_finding(text, rule, line, column, message, hint):
    write({"good.yaml": card("Good")})
    report = check(text)
    finding = only(report)
    assert (finding.rule, finding.file, finding.line, finding.column) == (rule, "cards.yaml", line, column)
    assert message in finding.message
    assert hint in finding.hint
    assert "Good" in [one.name for one in report.cards]


def test_a_broken_card_does_not_hide_its_neighbors():
    text = f"- {FLOW.replace('3', '3, atk: 4')}\n- nonsense\n- {FLOW.replace('Imp', 'Big').replace('3', '9')}"
    assert rules(check(text)) == ["syntax", "schema", "overstatted"]


def chain(levels):
    return "x-0: &a0 [a, a, a, a, a, a, a, a, a, a]\n" + "".join(
        f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, levels)
    )


@pytest.mark.parametrize(
    ("within", "past", "words"),
    [
        (lambda: f"x-a: {'[' * 49}{']' * 49}", lambda: f"x-a: {'[' * 50}{']' * 50}", "50 levels"),
        (lambda: "", lambda: "x-a: " + "[" * 100_000, "50 levels"),
        (
            lambda: f"x-a: &a {'[' * 49}{']' * 49}\nx-b: *a",
            lambda: f"x-a: &a {'[' * 49}{']' * 49}\nx-b: [*a]",
            "50 levels",
        ),
        (lambda: chain(5), lambda: chain(9), "1,000,000 values"),
        (lambda: "", lambda: f"x-a: &a {'a' * 1_000_000}\nx-b: [{'*a, ' * 51}]", "50,000,000 characters"),
        (lambda: "#" * (20_000_000 - len(IMP)), lambda: "#" * (20_000_001 - len(IMP)), "20 MB"),
    ],
)
def test_limits(within, past, words):
    assert rules(check(IMP + within())) == []
    finding = only(check(IMP + past()))
    assert (finding.rule, words in finding.message) == ("syntax", True)


def test_the_limits_on_effects_and_mechanics_are_named(cli):
    assert "limit of 40 effects" in only(check([card(text="Pay 1: Draw a card.\n" * 41)])).message
    write({"game.yaml": {"mechanics": {f"m{at}": {"means": "Draw a card."} for at in range(201)}}})
    assert "mechanics has more than the limit of 200 entries" in cli("check").err


def test_the_limit_on_events(monkeypatch):
    check(IMP)
    monkeypatch.setattr("validator.sources.yaml.reader.MAX_EVENTS", 10)
    assert "limit of 10 keys" in only(validator.check(".")).message
