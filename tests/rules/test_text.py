import re
from decimal import Decimal
from pathlib import Path

import pytest
import yaml

from tests.helpers import IMP, card, check, game_of, only, rules, write

GAME = "format: 3\nkeywords: {swift: {points: 1}, flying: {points: 1}, venom: {points: 2, colors: [black]}}\n"
GAME += "effects: {bleed: {per_amount: -1}}\n"


def spell(text, **fields):
    return card("Bolt", **{"type": "spell", "cost": "1R", "text": text} | fields)


def listed(kind, amount, **fields):
    return {"kind": kind, "amount": amount, **fields}


@pytest.mark.parametrize(
    ("given", "fired"),
    [
        (card(atk=2, d=2, text="Flying. When this enters, destroy all enemy Creatures."), ["overstatted"]),
        (card(atk=2, effects=[listed("damage", 1, cost=0)]), ["overstatted", "endless"]),
        (card(effects=[listed("damage", 1, cost="2 any")] * 4), ["overstatted"]),
        (
            card(cost="1R", atk=20, d=20, effects=[{"kind": "custom", "points": -36, "text": "You lose."}]),
            ["overstatted", "outsized-drawback"],
        ),
        (
            spell("Deal 1 damage. Draw 3 cards.", cost="2R", effects=[listed("damage", 3), listed("draw", 1)]),
            ["overstatted", "text-mismatch"],
        ),
        (
            spell("Deal 4 damage.", effects=[listed("damage", 4), listed("bleed", 2)]),
            ["overstatted", "text-mismatch"],
        ),
        (card(keywords=["swift"], text="Swift. Flying. Venom."), ["overstatted", "misplaced-ability"]),
        (spell("Deal 3 damage to all enemy Creatures.", effects=[listed("damage", 3)]), ["overstatted"]),
        (spell("Deal 2 damage.", effects=[listed("damage", 2, cost=1)]), ["text-mismatch"]),
        (spell("Hurl a rock.", effects=[listed("damage", 9)]), ["overstatted", "unpriced-text"]),
        (spell("A Creature gets +2/+2.", effects=[listed("boost", 2)]), []),
        (spell("Deal 2 damage to an enemy Creature.", effects=[listed("damage", 2)]), []),
        (spell(None, effects=[{"kind": "custom", "points": 3, "text": "Deal 9 damage."}]), ["text-mismatch"]),
        (
            spell(
                "Roll the bones. Heal 1.",
                effects=[{"kind": "custom", "points": 3, "text": "Roll the bones."}],
            ),
            [],
        ),
        (
            spell(
                "Destroy a Creature.", effects=[{"kind": "custom", "points": 3, "text": "Destroy a Creature."}]
            ),
            ["text-mismatch"],
        ),
        (spell("Burrow."), ["unpriced-text"]),
        (spell("Deal 9 damage and burrow."), ["overstatted", "unpriced-text"]),
        (spell("Draw 11 cards."), ["overstatted"]),
        (card(atk=1, d=1, text="Pay 1: Gain 1 energy."), []),
        (card(text="Pay 1: Gain 2 energy."), ["overstatted", "endless"]),
        (card(atk=1, d=1, text="Pay 0: Heal 2. Use this only once per turn."), []),
        (card(atk=0, d=0, text="Whenever you draw a card, draw a card."), ["close-call", "endless"]),
        (card(atk=1, d=1, text="Pay 1G: Draw a card."), ["overstatted", "unplayable", "endless"]),
    ],
)
def test_verdicts(given, fired):
    assert sorted(rules(check([given], GAME))) == sorted(fired)


@pytest.mark.parametrize(
    "written",
    [
        "Deal 2 damage, then burrow deep.",
        "'Deal 2 damage, then burrow deep.'",
        "|\n  Deal 2 damage,\n  then burrow deep.",
    ],
)
def test_the_finding_points_at_the_words(written):
    text = f"name: Burrow Deep\ntype: spell\ncolor: red\ncost: 1R\ntext: {written}\n"
    report = check(text, GAME)
    span = only(report).position
    assert text.splitlines()[span.line - 1][span.column - 1 : span.end_column - 1] == "burrow deep"
    assert [(one["spent"], one["unpriced"]) for one in report.to_dict()["cards"]] == [(3, ["burrow deep"])]


def test_a_partial_score_is_marked_and_never_fixed(cli):
    assert check([spell("Deal 9 damage and burrow.")], GAME).findings[0].fixes == ()
    assert "+10 (partial)" in cli("list").out
    assert "+10 (partial)" in cli("explain bolt").out
    assert "burrow" in cli("export --format csv --columns name,unpriced").out


def test_a_hint_changes_an_amount_in_the_text():
    assert only(check([spell("Deal 5 damage.")], GAME)).hint.startswith("lower damage to 3, or")


def test_how_a_game_file_merges():
    game = game_of(
        "format: 3\ntriggers: {enter: {says: [arrive]}, dawn: 2}\n"
        "effects: {heal: {points: 4}, destroy: {colors: [black]}, damage: {points: 1}}"
    )
    assert [game.triggers[name] for name in ("enter", "dawn", "death")] == [1, 2, Decimal("0.6")]
    assert [game.effects[name].prices for name in ("heal", "destroy", "damage")] == [
        [4],
        [9],
        [1, Decimal("1.5")],
    ]


@pytest.mark.parametrize(
    ("price", "text"), [("per_amount: 1", "Heal {amount}."), ("points: 1", None), ("per_amount: -1", None)]
)
def test_a_standard_effect_keeps_its_sentence_if_its_new_price_can_be_for_that(price, text):
    assert game_of(f"format: 3\neffects: {{heal: {{{price}}}}}").effects["heal"].text == text


def test_a_games_own_words_are_read_and_outrank_the_standard_ones():
    game = """
    format: 3
    synonyms: {minion: creature, foe: enemy creature}
    tribes: [wolf]
    keywords: {grounded: {points: -3, says: ["can't attack"]}}
    effects: {hex: {points: 2, harms: true, says: ["hex {target}"]}}
    triggers: {inspire: {times: 1.5, says: [inspire]}}
    modifiers: {combo: {times: 0.5, says: [combo]}}
    """
    texts = {
        "Can't attack.": -3,
        "Inspire: Hex all foes.": 9,  # 2 × 2.5 × 0.6 × 1.5, and as much again for its small body
        "Combo: Hex a friendly minion.": -0.5,
        "Hex a Wolf.": 0.59,  # 2 × 0.7² × 0.6
    }
    cards = [card(f"C{index}", cost="9 any", atk=0, d=0, text=text) for index, text in enumerate(texts)]
    assert [float(one.spent) for one in check(cards, game).cards] == list(texts.values())


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (
            'effects: {a: {points: 1, says: [zap]}, b: {points: 2, says: ["Zap."]}}',
            "both effects.a and effects.b",
        ),
        ('effects: {a: {points: 1, says: ["zap {victim}"]}}', "{victim}"),
        ('effects: {a: {points: 1, says: ["zap {amount}"]}}', "one flat price"),
        ('effects: {a: {points: 1, says: ["{target}"]}}', "no word"),
        ('effects: {a: {points: 1, says: ["zap {target"]}}', "not closed"),
        ("effects: {hael: {says: [mend]}}", "no price"),
        ("triggers: {dawn: {says: [at dawn]}}", "no multiplier"),
        ("synonyms: {minion: creatur}", '"creature"'),
        ("targets: {al: 3}", '"all"'),
    ],
)
def test_a_bad_vocabulary_entry_is_located(cli, entry, words):
    write({"game.yaml": f"format: 3\n{entry}", "a.yaml": IMP})
    status, _, err = cli("check")
    assert (status, err.startswith("game.yaml:2:"), words in err) == (2, True, True)


def test_phrases_lists_the_commonest_first_with_lines_that_work(cli):
    texts = {"Mole": "Burrow.", "Worm": "Flying, burrow", "Seer": "When this enters, scry 2."}
    check([card(name, text=text) for name, text in texts.items()], GAME)
    phrases = cli("phrases --format json").json["phrases"]
    assert [(one["words"], one["cards"]) for one in phrases] == [
        ("burrow", ["mole", "worm"]),
        ("scry {amount}", ["seer"]),
    ]
    lines = "\n".join(line for one in phrases for line in one["lines"]).replace("PRICE", "0.25")
    write({"game.yaml": "format: 3\n" + lines.replace("keywords:", "keywords:\n  flying: {points: 0}")})
    assert cli("phrases").out == "Every word of every text is priced.\n"
    assert re.search(r"scry +0.25 × amount", cli("phrases --known").out)


def test_other_commands_see_what_was_read(cli, commit):
    commit({"game.yaml": GAME, "a.yaml": [card(atk=1, text="Flying. When this dies, deal 1 damage.")]})
    write({"a.yaml": [card(atk=1, text="Flying. When this dies, deal 2 damage.")]})
    assert [one["change"] for one in cli("diff main --format json").json["changes"]] == ["buffed"]
    assert "1 of 1" in cli("list --where 'effect:damage when:death keyword:flying'").out
    (record,) = cli("export --format json").json["cards"]
    assert record["effects"] == [{"kind": "damage", "amount": 2, "when": "death", "words": "deal 2 damage"}]
    assert {"damage": 1, "flying": 1}.items() <= {
        row["ability"]: row["all"] for row in cli("audit --format json").json["abilities"]
    }.items()
    assert re.search("damage +1.08 .* deal 2 damage", cli("explain imp").out)


@pytest.mark.parametrize(
    ("one", "other", "beaten"),
    [
        ("Deal 2 damage.", "Deal 3 damage.", ["one"]),
        ("Deal 3 damage to you.", "Deal 2 damage.", ["one"]),
        ("Deal 1 damage to all enemy Creatures.", "Deal 3 damage to an enemy Creature.", []),
        ("Deal 2 damage.", "If you control a Block, deal 3 damage.", []),
        ("Destroy a Creature with 2 or less ATK.", "Destroy a Creature.", ["one"]),
        ("Deal 2 damage and burrow.", "Deal 3 damage.", []),
    ],
)
def test_outclassed_respects_targets_and_conditions(one, other, beaten):
    cards = [card(name, type="spell", text=text) for name, text in (("One", one), ("Other", other))]
    findings = check(cards, GAME + "rules: {outclassed: error}").findings
    assert [finding.card for finding in findings if finding.rule == "outclassed"] == beaten


def test_import_sorts_a_cell_of_abilities(cli):
    cells = [
        "Swift; damage 1",
        "None",
        '"When this enters, draw a card."',
        '"Flying; Deal 1 damage, then heal 2."',
        "draw 1 cost 1R",
        "custom 2.5",
    ]
    rows = "".join(f"C{index},creature,red,2,1,1,{cell}\n" for index, cell in enumerate(cells))
    write({"game.yaml": GAME, "s.csv": "Name,Type,Color,Cost,ATK,DEF,Abilities\n" + rows})
    cli("import s.csv -o .")
    assert [
        {key: one[key] for key in ("keywords", "effects", "text") if key in one}
        for one in yaml.safe_load(Path("s.yaml").read_text())["cards"]
    ] == [
        {"keywords": ["swift"], "effects": [{"kind": "damage", "amount": 1}]},
        {},
        {"text": "When this enters, draw a card."},
        {"keywords": ["flying"], "text": "Deal 1 damage, then heal 2."},
        {"effects": [{"kind": "draw", "amount": 1, "cost": "1R"}]},
        {"effects": [{"kind": "custom", "points": 2.5, "text": "Custom effect."}]},
    ]
