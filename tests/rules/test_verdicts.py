import re
import textwrap
from pathlib import Path

import pytest
import yaml

import validator
from tests.helpers import card, check, only, rules, write
from validator.rules import RULES

CASES = Path(__file__).with_name("verdicts.yaml")


@pytest.mark.parametrize("case", yaml.safe_load(CASES.read_text())["cards"], ids=lambda case: case["name"])
def test_known_verdicts(case):
    report = validator.check(CASES)
    scored = next(one for one in report.cards if one.name == case["name"])
    found = [finding.rule for finding in report.findings if finding.card == scored.id]
    assert {"budget": scored.budget, "spent": float(scored.spent), "rules": found} == case["x-expect"]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_a_manual_has_its_headings_and_true_examples(rule, commit):
    purge = card("Purge", type="spell", cost="1R + 5 any", text="Destroy a Creature.")
    commit({"game.yaml": "format: 3"} | ({"x.yaml": purge} if rule.name == "big-buff" else {}))
    _, _, _, example, instead = re.split(r"\n\n(?:What it does|Why it matters|Example|Instead):\n", rule.manual)
    game = f"rules: {{{rule.name}: warning}}\n" if rule.default == "off" else ""
    game += "deck: {size: 3, opening_hand: 3}" if rule.name == "deck" else ""
    found = []
    for text in (example, instead):
        files = {"game.yaml": game or "format: 3", "x.yaml": textwrap.dedent(text)}
        if rule.name == "unchecked":
            Path("set.ymal").unlink(missing_ok=True)
            files |= {"x.yaml": card("Other"), re.search(r"# in (.*)", text)[1]: textwrap.dedent(text)}
        if rule.name == "loosened":
            files["game.yaml"] = "budget: {over: 100}" if text is example else "format: 3"
        if rule.name in ("deck", "scenario"):
            files["cards.yaml"] = [card(name, atk=3) for name in ("Red Dragon", "Ember Imp", "Moss Cub")]
        if rule.name == "off-plan":
            blue = [
                card(f"Fish {n}", color="blue", cost="1U + 1 any") for n in range(2 if text is example else 4)
            ]
            files = {"game.yaml": f"rules: {{off-plan: error}}\n{text.strip()}", "x.yaml": blue}
        write(files)
        found.append(set(rules(validator.check(".", base="main" if rule.set_by_base else None))))
    assert found == [{rule.name}, set()]


def test_the_style_guides_finding(cli):
    write({"red.yaml": {"cards": [card("Ember Imp", atk=4, effects=[{"kind": "damage", "amount": 1}])]}})
    assert cli("check red.yaml")[:2] == (
        1,
        "red.yaml:2:3: error[overstatted] Ember Imp spends 6.9 points of a budget of 5.5"
        " (+1.4 give or take 0.18, limit +1)\n"
        "    2 | - name: Ember Imp\n"
        "      |   ^^^^^^^^^^^^^^^\n"
        "      = ATK 4 + DEF 2 + damage 0.9, against base 1 + 1 pip 2.5 + 1 any 2\n"
        "      = hint: lower ATK to 3, or raise the cost to 1R + 2 any\n\n"
        "1 card waits for a person. To mend or sign each in turn, run: cardlint review\n"
        "Checked 1 card: 1 error, 0 warnings.\n",
    )


def test_understatted_says_by_how_much():
    finding = only(check(card(atk=1, d=1)))
    assert finding.message == "Imp spends 2 points of a budget of 5.5 (-3.5, limit -2)"
    assert finding.hint == "raise ATK to 3, or lower the cost to 1R"
    assert rules(check(card(cost="2 any", atk=2, d=1))) == []  # exactly -2


@pytest.mark.parametrize(("severity", "counts"), [("error", (1, 0)), ("warning", (0, 1)), ("off", (0, 0))])
def test_severity_comes_from_the_game(severity, counts):
    report = check(card(atk=9), f"rules: {{overstatted: {severity}}}")
    assert (report.errors, report.warnings) == counts


@pytest.mark.parametrize(
    ("fields", "words", "hint"),
    [
        ({"keywords": ["condiut"]}, 'the keyword "condiut" has no price', 'did you mean "conduit"?'),
        ({"keywords": ["damage"]}, 'keyword "damage"', "move it to the card's effects"),
        ({"keywords": ["shiny"]}, 'keyword "shiny"', "give it points"),
        ({"effects": [{"kind": "conduit"}]}, 'effect "conduit"', "move it to the card's keywords"),
        ({"effects": [{"kind": "damage"}]}, "priced by its amount", '"damage 2"'),
        ({"effects": [{"kind": "draw", "amount": 4}]}, "no price for amount 4", "use 1 to 3"),
        ({"effects": [{"kind": "draw", "amount": 0}]}, "no price for amount 0", "use 1 to 3"),
        ({"effects": [{"kind": "stun", "amount": 2}]}, "one flat price", "per_amount"),
        ({"effects": [{"kind": "stun", "when": "deth"}]}, 'trigger "deth"', 'did you mean "death"?'),
    ],
)
def test_an_ability_with_no_price_is_never_free(fields, words, hint):
    game = "keywords: {shiny: {text: Shines.}}\neffects: {stun: {points: 1}, draw: {by_amount: [2, 5, 8]}}"
    report = check(card(atk=30, **fields), game)
    finding = only(report)
    assert (finding.rule, finding.card, report.cards[0].delta) == ("unknown-ability", "imp", None)
    assert words in finding.message
    assert hint in finding.hint


def test_an_effect_on_the_wrong_type():
    finding = only(check(card(effects=[{"kind": "stun"}]), "effects: {stun: {points: 1, types: [trap]}}"))
    assert (finding.rule, finding.line) == ("misplaced-ability", 8)
    assert finding.message == "Imp is a red creature, and stun is only for trap cards"
    assert finding.hint == "remove stun, or add creature to effects.stun.types in game.yaml"


@pytest.mark.parametrize(
    "other", [card("E\u0301CLAIR"), card("Other", id="Éclair"), card("éclair", id="other")]
)
def test_a_duplicate_names_both_places_whichever_is_given(other):
    write({"game.yaml": "format: 3", "a.yaml": card("Éclair"), "b.yaml": other})
    for path in ("a.yaml", "b.yaml"):
        finding = only(validator.check(path))
        assert (finding.rule, finding.file) == ("duplicate", "b.yaml")
        assert finding.message.endswith("is used twice: here and at a.yaml:1:1")


def test_a_broken_card_still_counts_as_a_duplicate_and_as_a_creature():
    assert rules(check([card(), card(atk="x")])) == ["duplicate", "schema"]
    assert rules(check([card("Wall", type="block", cost=2, d=3), card(atk="x")])) == ["schema"]


def test_idle_block():
    cards = [card("Wall", type="block", cost=2, d=3), card("Fish", color="blue", cost="1U + 1")]
    assert only(check(cards)).message == "Wall boosts red Creatures, and the project has none"
    assert rules(check(cards, "synergy: {enabled: false}")) == ["understatted"]


@pytest.mark.parametrize(
    ("atk", "allow", "expected", "waived"),
    [
        (6, {"overstatted": {"reason": "Pushed", "up_to": 2.5}}, [], 1),
        (7, {"overstatted": {"reason": "Pushed", "up_to": 2.5}}, ["overstatted"], 0),
        (0, {"understatted": {"reason": "A joke", "up_to": -3.5}}, [], 1),
        (0, {"understatted": {"reason": "A joke", "up_to": 3}}, ["understatted"], 0),
        (6, {"understatted": "Wrong rule"}, ["overstatted", "unused-waiver"], 0),
        (3, {"outclassed": "Its rule is off"}, [], 0),
        (6, {"overstatted": False}, ["schema"], 0),
        (6, {"overstatted": " "}, ["schema"], 0),
        (6, {"overstatted": {"up_to": 9}}, ["schema"], 0),
        (6, {"overstated": "A typo"}, ["schema"], 0),
        (3, {"unknown-ability": "Never free"}, ["schema"], 0),
        (3, {"unplayable": {"reason": "No delta", "up_to": 1}}, ["schema"], 0),
    ],
)
def test_waivers(atk, allow, expected, waived):
    report = check(card(atk=atk, allow=allow))
    assert (rules(report), len(report.waived)) == (expected, waived)


def test_a_lapsed_waiver_says_so():
    finding = only(check(card(atk=9, allow={"overstatted": {"reason": "Pushed", "up_to": 2}})))
    assert finding.notes[-1] == "its waiver has lapsed: it holds up to 2"


def test_a_waiver_is_unused_only_if_this_run_could_have_used_it():
    late = card(allow={"hard-to-pay": "Late"})
    finding = only(check(late))
    assert (finding.message, finding.card, finding.line) == (
        "the waiver of hard-to-pay for Imp silences nothing",
        "imp",
        8,
    )
    assert rules(check(late, color="red")) == []
    assert rules(check(card(keywords=["x"], allow={"overstatted": "Pushed"}))) == ["unknown-ability"]


def test_a_broken_creature_of_another_color_leaves_a_block_idle():
    cards = [card("Wall", type="block", cost=2, d=3), card(color="blue", atk="x")]
    assert rules(check(cards)) == ["idle-block", "schema"]


def test_a_duplicate_says_what_is_shared():
    assert only(check([card(), card(id="other")])).message.startswith('the name "Imp" is used twice')


def test_a_card_barely_over_is_told_to_go_down():
    finding = only(check(card(d=3), "budget: {over: 0}"))
    assert finding.message.endswith("(+0.5, limit 0)")
    assert finding.hint == "lower ATK to 2, or raise the cost to 1R + 2 any"


@pytest.mark.parametrize(("wanted", "hint"), [(0, "cut 1 such card"), (2, "design 1 such card")])
def test_off_plan_says_which_way(wanted, hint):
    assert only(check(card(), f"rules: {{off-plan: error}}\nplan: {{imp: {wanted}}}")).hint.startswith(hint)


def test_a_card_with_unread_words_is_never_called_weak():
    weak = card(atk=0, text="Burrow.")
    assert (rules(check(weak)), rules(check(weak, "rules: {unpriced-text: off}"))) == (["unpriced-text"], [])


SPARK = "At the start of your turn, deal 1 damage."  # 1.58 points, give or take 0.95


@pytest.mark.parametrize(
    ("fields", "game", "found"),
    [
        ({"text": SPARK}, "", ["error"]),  # +1.08
        ({"text": SPARK, "atk": 1, "cost": "1R + 2"}, "", ["warning"]),  # -2.92
        ({"text": SPARK}, "rules: {overstatted: warning}", ["warning"]),
        ({"text": SPARK}, "rules: {overstatted: off}", []),
        ({"text": SPARK, "allow": {"overstatted": "Pushed"}}, "", []),
        ({"text": SPARK, "allow": {"close-call": "Played"}}, "", []),
        ({"text": "When you energize this, deal 2 damage."}, "", []),  # 3 points, give or take 0.6
        ({"text": "When you energize this, deal 2 damage."}, "budget: {free: {energized: 2.5}}", ["error"]),
    ],
)
def test_doubt_never_hides_a_finding(fields, game, found):
    findings = check(card(**fields), game).findings
    assert [(one.rule, one.severity) for one in findings] == [("close-call", severity) for severity in found]


def test_whatever_may_pass_a_strong_or_unchecked_card_is_an_error():
    mild = {rule.name for rule in RULES if rule.default != "error"}
    assert mild == {"understatted", "hard-to-pay", "idle-block", "unused-waiver", "outclassed", "off-plan"}


def test_an_ability_on_a_games_own_type_is_priced_as_if_it_stayed():
    cards = [
        card(kind, type="spell", text="Pay 1: Deal 2 damage.") | {"type": kind} for kind in ("spell", "relic")
    ]
    assert [one.spent for one in check(cards, "types: {relic: spell}").cards] == [2, 2 * 6]
