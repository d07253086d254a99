"""The default prices, on whole cards."""

from decimal import Decimal
from itertools import pairwise
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.english.reading import read, reader
from tests.helpers import card, check, game_of, only, rules
from validator.pricing.assumptions.turns import turns_of
from validator.pricing.scoring import score_card

FORMAT = "format: 3"
CASES = yaml.safe_load((Path(__file__).parent / "prices.yaml").read_text("utf-8"))
COLORS = {"G": "green", "B": "black", "U": "blue"}


def written(line):
    kind, cost, stats, text = (part.strip() for part in line.split("|"))
    atk, _, defense = stats.rpartition("/")
    color = COLORS.get(cost.split()[0][-1], "red")
    return card(type=kind, color=color, cost=cost, atk=atk or None, d=defense or None, text=text or None)


def score(text, kind="spell", **fields):
    one = read(text, kind, FORMAT, **fields)
    assert not one.gaps, text
    return score_card(one, reader(FORMAT).game)


@pytest.mark.parametrize("line", CASES["broken"])
def test_a_broken_card_gets_an_error(line):
    report = check([written(line)], FORMAT)
    assert report.errors and "unpriced-text" not in rules(report)


@pytest.mark.parametrize("line", CASES["fair"])
def test_a_fair_card_is_never_said_to_be_surely_off(line):
    report = check([written(line)], FORMAT)
    assert set(rules(report)) <= {"close-call", "hard-to-pay", "idle-block"}


@pytest.mark.parametrize("case", CASES["rising"], ids=lambda case: case["texts"][0])
def test_each_is_dearer_than_the_last(case):
    prices = [score(text, case["type"]).spent for text in case["texts"]]
    assert all(first < second for first, second in pairwise(prices)), prices


@pytest.mark.parametrize("case", CASES["alike"], ids=lambda case: case["texts"][0])
def test_each_is_within_a_tenth_of_the_other(case):
    first, second = (score(text, case["type"]).spent for text in case["texts"])
    assert first == pytest.approx(second, rel=Decimal("0.1"))


@pytest.mark.parametrize("line", CASES["not over"])
def test_a_fair_card_is_not_over(line):
    assert not check([written(line)], FORMAT).errors


def text_points(text):
    if text.startswith("spell:"):
        return score(text.removeprefix("spell: "), cost=3).spent
    return score(text or None, "creature", cost=3, atk=3, d=3).spent - 6


@pytest.mark.parametrize(("first", "second"), CASES["dearer"])
def test_the_better_text_is_dearer(first, second):
    assert text_points(first) < text_points(second)


@pytest.mark.parametrize(("first", "second"), CASES["near"])
def test_texts_that_play_alike_cost_alike(first, second):
    assert text_points(first) == pytest.approx(text_points(second), rel=Decimal("0.2"))


def test_a_smaller_body_does_not_clear_an_engine():
    # A card each turn is 3 × 2 turns × 1.25 = 7.5. The budget is 9.5, and its least body 40% of that.
    text = "The first time you discard a card each turn, draw a card."
    spent = [score(text, "block", cost="1R + 3 any", d=defense).spent for defense in (0, 1, 2, 3)]
    assert spent == [Decimal(one) for one in ("11.3", "11.3", "11.3", "12")]


def test_cells_are_counted_on_the_board():
    # 25 cells, less 2 Creatures and a Block on each side.
    assert score("Deal 1 damage for each empty cell.").spent == 19 * Decimal("1.5")


@pytest.mark.parametrize(
    ("settings", "lifetime"),
    [
        ("budget: {uses: 3}", 3),
        ("assume: {stay: 6}", 6),
        ("budget: {uses: 3}\nassume: {stay: 6, spare: 1}", 4.5),
    ],
)
def test_a_retired_number_is_carried_over(settings, lifetime):
    game = game_of(f"{settings}\ntargets: {{each_turn: 2}}\ntriggers: {{each_turn: 5}}")
    assert (game.assume.lifetime, game.triggers["each_turn"]) == (Decimal(str(lifetime)), 5)
    assert "is now assume.lifetime" in game.notices[0]
    assert game_of("", "budget.uses=7").assume.lifetime == 7


def test_the_sums_by_hand():
    # 2 damage at 1.5 is 3, and 0.6 of that with a body. A fifth of a plain effect is in doubt.
    imp = score("When this enters, deal 2 damage.", "creature")
    assert (imp.spent, imp.doubt) == (Decimal("7.8"), Decimal("0.36"))
    assert score("Deal 30 damage to a Creature.").spent == score("Destroy a Creature.").spent == 9
    assert score(None, "creature").doubt == 0


def test_a_plain_effect_is_sure():
    assert rules(check([card(type="spell", text="Destroy a Creature.")], FORMAT)) == ["overstatted"]


@given(st.integers(0, 12), st.integers(0, 12), st.integers(0, 3), st.integers(0, 8))
def test_a_creature_with_no_text_has_no_doubt(atk, defense, pips, generic):
    fields = {"atk": atk, "d": defense, "cost": {"red": pips, "any": generic} if pips else generic}
    score = score_card(read(None, "creature", FORMAT, **fields), reader(FORMAT).game)
    assert (score.spent, score.budget, score.doubt) == (
        atk + defense,
        1 + 2 * generic + Decimal("2.5") * pips,
        0,
    )


BENEFITS = st.sampled_from(
    [
        "deal {n} damage",
        "deal {n} damage to an enemy Creature",
        "deal {n} damage to each enemy Creature",
        "draw {n} cards",
        "gain {n} energy",
        "heal {n}",
        "your opponent discards {n} cards",
        "create a {n}/{n} token",
        "a friendly Creature gets +{n}/+{n}",
        "destroy a Creature with {n} or less ATK",
        "ready {n} sources",
    ]
)
FRAMES = st.sampled_from(
    [
        "When this enters, {}.",
        "When this dies, {}.",
        "At the start of your turn, {}.",
        "Whenever you play a spell, {}.",
        "Whenever you Reclaim a card, {}.",
        "Whenever you discard a card to pay a cost, {}.",
        "When you energize this, {}.",
        "Pay 2: {}.",
        "Once per turn, pay 1: {}.",
        "Exhaust this: {}.",
        "Sacrifice this: {}.",
    ]
)
SIZES = st.integers(2, 9)


@given(FRAMES, BENEFITS, SIZES, SIZES, st.integers(1, 7))
def test_more_of_a_benefit_is_never_cheaper(frame, benefit, size, more, cost):
    less, better = (frame.format(benefit.format(n=n)) for n in (size, size + more))
    assert score(less, "creature", cost=cost).spent <= score(better, "creature", cost=cost).spent


@given(FRAMES, BENEFITS, FRAMES, BENEFITS, SIZES)
def test_one_more_ability_is_never_cheaper(frame, benefit, other_frame, other, size):
    text, more = frame.format(benefit.format(n=size)), other_frame.format(other.format(n=size))
    assert score(text, "creature").spent <= score(f"{text}\n{more}", "creature").spent


@given(BENEFITS, SIZES, st.integers(1, 6))
def test_a_lower_price_or_a_looser_limit_is_never_cheaper(benefit, size, paid):
    heads = [f"Once per game, pay {paid + 1}", f"Once per turn, pay {paid + 1}", f"Once per turn, pay {paid}"]
    prices = [score(f"{head}: {benefit.format(n=size)}.", "creature").spent for head in [*heads, f"Pay {paid}"]]
    assert prices == sorted(prices)


# Each is stricter as {n} grows. {m} shrinks with it.
CONDITIONS = st.sampled_from(
    [
        "you have {n} or more cards in your hand",
        "you have {m} or fewer cards in your hand",
        "you have {n} or more cards in your Energy Zone",
        "you have {n} or more Creatures in your discards",
        "you control {n} or more Creatures",
        "your opponent controls {n} or more Blocks",
        "you have {m} or less life",
        "you have {n} or more life",
        "you discarded {n} or more cards this turn",
    ]
)


@given(CONDITIONS, BENEFITS, st.integers(1, 11), st.integers(1, 7))
def test_a_stricter_condition_never_costs_more(condition, benefit, n, cost):
    effect = benefit.format(n=3)
    texts = [f"{effect}.", *(f"If {condition.format(n=k, m=12 - k)}, {effect}." for k in (n, n + 1))]
    prices = [score(text, cost=cost).spent for text in texts]
    assert prices == sorted(prices, reverse=True)


FREE_WAYS = st.sampled_from(
    [
        "When you energize this, {}.",
        "When you Reclaim this, {}.",
        "When you discard this to pay a cost, {}.",
        "When you energize or Reclaim this, {}.",
        "Discard this: {}.",
        "When you energize this, if you have 4 or more cards in your hand, {}.",
        "When you discard this, if you have 2 or fewer cards in your Energy Zone, {}.",
    ]
)


@given(FREE_WAYS, BENEFITS, SIZES)
def test_a_higher_printed_cost_never_clears_a_free_effect(way, benefit, size):
    text = way.format(benefit.format(n=size))
    verdicts = [score(text, "creature", cost=cost).is_too_free for cost in (1, 2, 4, 7, 12)]
    assert verdicts == sorted(verdicts)


def test_two_triggers_may_share_their_object():
    shared, apart = "When you energize or Reclaim this", "When you energize this or when you Reclaim this"
    assert score(f"{shared}, heal 1.").free_uses[1].way == "reclaimed"
    assert score(f"{shared}, heal 1.").spent == score(f"{apart}, heal 1.").spent


def test_a_close_call_is_only_as_doubtful_as_the_game_says(cli):
    # 2 + 2 + 1.5 × 2 × 0.6 is 5.8, which is 1.3 over a budget of 4.5.
    imp = card(cost="2 any", atk=2, d=2, text="At the start of your turn, deal 1 damage.")
    settings = f"{FORMAT}\nbudget: {{base: 0.5}}"
    assert rules(check([imp], settings)) == ["close-call"]
    assert [one["rule"] for one in cli("explain imp --format json").json["findings"]] == ["close-call"]
    assert only(check([imp], f"{settings}\ndoubt: {{plain: 0, guessed: 0}}")).rule == "overstatted"


def test_explain_says_what_was_assumed(cli):
    text = "When this enters, if you control 3 or more Creatures, heal 2.\nWhen you energize this, heal 1."
    check([card(text=text)], FORMAT)
    out = cli("explain imp").out
    assert "games of 10" in out and "It works when energized, so its cost is never paid" in out


def test_the_assumed_turns_are_near_those_that_are_simulated(cli, starter):
    """Later, a player cashes in their sources, since the simulated game is about to end."""
    simulated = cli("simulate decks/red.yaml --games 100 --format json").json["decks"][0]["turns"][:8]
    assumed = turns_of(reader(FORMAT).game.deck)[:8]
    assert [turn.hand for turn in assumed] == pytest.approx([turn["hand"] for turn in simulated], abs=1.1)
    ready = [0, *(turn.sources for turn in assumed[:-1])]
    assert ready == pytest.approx([turn["energy"] for turn in simulated], abs=1)


def test_a_negative_block_weight_is_no_drawback():
    settings = f"{FORMAT}\nbudget: {{block: -4}}"
    report = check([card(type="block", cost="1R", d=5)], settings)
    # DEF 5, less 4, and 1 neighbor at +1/+1.
    assert report.cards[0].spent == 3
    assert "outsized-drawback" not in rules(report)
