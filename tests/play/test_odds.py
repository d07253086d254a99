import random
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import card, cards_of, game_of
from tests.play.tables import held, kits_of, step, table_of
from validator.english.costs import parse_cost
from validator.model.deck import Kind
from validator.model.errors import CardlintError
from validator.model.game import DeckRules
from validator.model.scenario import Refused
from validator.play.odds.chance import chance

# From a full game-tree search, with an opening hand of 5.
SEARCHED = [
    ("1 any", "red=40", 1, 1, 1.0),
    ("1 any", "red=40", 1, 0, 0.0),
    ("1 any", "red=40", 2, 0, 1.0),
    ("1R", "red=20,black=20", 1, 1, 0.941094941095),
    ("2R", "red=20,black=20", 2, 1, 0.813186813187),
    ("3R", "red=20,black=20", 3, 1, 0.643896643897),
    ("1B + 2 any", "red=20,black=20", 3, 1, 0.98811998812),
    ("1B + 2 any", "red=13,black=13,blue=14", 3, 1, 0.909272386053),
    ("2R + 3 any", "red=40", 5, 1, 1.0),
    ("2R + 3 any", "red=40", 5, 0, 0.0),
    ("2R + 3 any", "red=40", 6, 0, 1.0),
    ("2R + 3 any", "red=40", 2, 4, 1.0),
    ("2R + 3 any", "red=40", 1, 9, 0.0),
    ("2R + 3 any", "red=20,black=20", 5, 1, 0.974012474012),
    ("2R + 3 any", "red=13,black=13,blue=14", 5, 1, 0.790707890553),
    ("2R + 3 any", "green=40", 5, 1, 0.0),
    ("2R + 3 any", "red=24,black=36", 5, 1, 0.899770080417),
    ("3G + 4 any", "green=40", 6, 1, 0.0),
    ("3G + 4 any", "green=28,green:conduit=12", 6, 1, 0.963915153544),
    ("3G + 4 any", "green=28,green:conduit=12", 5, 0, 0.364906702368),
    ("3G + 4 any", "green=28,green:conduit=12", 4, 1, 0.257324551442),
    ("3G + 4 any", "red=20,green=14,green:conduit=6", 7, 1, 0.977688832528),
    ("3G + 4 any", "red=20,green=14,green:conduit=6", 5, 1, 0.290195649329),
    ("2G", "green=28,green:conduit=12", 2, 0, 0.786628733997),
    ("2G", "green=28,green:conduit=12", 1, 1, 0.0),
    ("2G", "red=20,green=14,green:conduit=6", 2, 1, 0.853578853579),
    ("2R + 3 any", "red=20,green=14,green:conduit=6", 4, 1, 0.61382814324),
    ("2R + 3 any", "red=20,green=14,green:conduit=6", 4, 0, 0.0),
    ("2R + 3 any", "red=20,green=14,green:conduit=6", 3, 2, 0.504638445815),
]
GAME = game_of("cost: {max_colors: 4}\nkeywords: {conduit: {colors: [red, green]}}")
KINDS = cards_of(
    [card(color, color=color) for color in ("red", "green", "blue")]
    + [card(f"{color} conduit", color=color, keywords=["conduit"]) for color in ("red", "green")],
    GAME,
)
BY_NAME = {kind.name: kind for kind in KINDS}


@pytest.mark.parametrize(("cost", "deck", "turn", "discards", "expected"), SEARCHED)
def test_known_odds(cli, cost, deck, turn, discards, expected):
    result = cli(f"odds '{cost}' --deck {deck} --turn {turn} --discards {discards} --format json")
    assert result.json["odds"] == [
        {"turn": turn, "discards": discards, "chance": pytest.approx(expected, abs=1e-9)}
    ]


def search(cost, deck, deck_rules, last, most_discards):
    """Every draw and every choice, through the executable rules and nothing else."""
    (target,) = kits_of([KINDS[0]._replace(id="target", name="target", cost=cost)], GAME)
    kits = dict(zip(BY_NAME, kits_of(BY_NAME.values(), GAME), strict=True))

    def others(table, zone):
        return [kit for kit in held(table, zone) if kit is not target]

    def pays(table):
        for many in range(most_discards + 1):
            for discard in combinations(others(table, "hand"), many):
                try:
                    return bool(step(table, "play", target, discard))
                except Refused:
                    continue
        return False

    def choices(table):
        for kept in (table, *(step(table, "reclaim", kit) for kit in held(table, "energy"))):
            yield kept
            yield from (step(kept, "energize", kit) for kit in others(kept, "hand"))

    @cache
    def acted(turn, hand, sources, left):
        start = table_of(GAME, hand=(target, *map(kits.get, hand)), energy=map(kits.get, sources))
        if turn == last:
            return Fraction(any(map(pays, choices(start))))
        after = {
            tuple(tuple(sorted(kit.card.name for kit in others(table, zone))) for zone in ("hand", "energy"))
            for table in choices(start)
        }
        return max(dealt(turn + 1, *zones, left, deck_rules.draws) for zones in after)

    @cache
    def dealt(turn, hand, sources, left, cards):
        if not cards or not left:
            return acted(turn, hand, sources, left)
        rests = ((name, left[:index] + left[index + 1 :]) for index, name in enumerate(left))
        return sum(
            dealt(turn, tuple(sorted((*hand, name))), sources, rest, cards - 1) for name, rest in rests
        ) / len(left)

    return dealt(1, (), (), tuple(sorted(deck)), deck_rules.opening_hand - 1)


@given(
    deck=st.lists(st.sampled_from(list(BY_NAME)), min_size=4, max_size=8),
    pips=st.sampled_from(["0", "1R", "2R", "3R", "2G", "1R + 1G", "2R + 1G", "1R + 1G + 1U"]),
    generic=st.integers(0, 3),
    hand=st.integers(1, 4),
    draws=st.sampled_from([1, 1, 1, 2, 0]),
    spare_turns=st.integers(-2, 1),
    discards=st.integers(0, 2),
)
def test_the_formula_agrees_with_playing_it_out(deck, pips, generic, hand, draws, spare_turns, discards):
    cost = parse_cost(f"{pips} + {generic} any", GAME)
    turn = min(4, max(1, cost.total + 1 - discards + spare_turns))
    deck_rules = DeckRules(len(deck) + 1, hand, draws, 3, 10)
    others = [Kind(BY_NAME[name].color, GAME.energy(BY_NAME[name]), 1) for name in deck]
    assert chance(cost, others, deck_rules, turn, discards) == search(cost, deck, deck_rules, turn, discards)


def test_two_cards_drawn_together_cannot_both_be_sources():
    # With no opening hand, 2R on turn 4 needs both Red cards in the first four drawn, but not both on turn 3.
    others = [Kind("red", 1, 2), Kind("blue", 1, 4)]
    expected = Fraction(comb(4, 2) - 1, comb(6, 2))
    assert chance(parse_cost("2R", GAME), others, DeckRules(7, 1, 2, 3, 10), 4, 0) == expected


def test_too_many_cases_are_refused(monkeypatch):
    monkeypatch.setattr("validator.play.odds.chance.MAX_ODDS_CASES", 10)
    others = [Kind(color, 1, 11) for color in GAME.colors]
    with pytest.raises(CardlintError, match="limit of 10 cases"):
        chance(parse_cost("RGBU", GAME), others, GAME.deck, 6, 1)


@pytest.mark.parametrize(
    ("hand", "draws", "size", "cases"), [(9, 0, 4, 400), (3, 1, 6, 150), (1, 2, 5, 120), (2, 2, 7, 60)]
)
def test_close_calls_agree_with_playing_it_out(hand, draws, size, cases):
    """Costs near the most that the deck can give, where each source and discard counts."""
    rng = random.Random(size)
    for _ in range(cases):
        deck = rng.choices(list(BY_NAME), weights=[3, 2, 1, 1, 3], k=size)
        turn, discards = rng.randint(2, 4), rng.randint(0, 3)
        pips = parse_cost(rng.choice(["1R", "2R", "3R", "1R + 1G", "2R + 1G", "1R + 2G"]), GAME)
        cost = pips._replace(generic=max(0, turn + discards + rng.randint(-2, 1) - pips.total))
        deck_rules = DeckRules(size + 1, hand, draws, 3, 10)
        others = [Kind(BY_NAME[name].color, GAME.energy(BY_NAME[name]), 1) for name in deck]
        expected = search(cost, deck, deck_rules, turn, discards)
        assert chance(cost, others, deck_rules, turn, discards) == expected, (deck, str(cost), turn, discards)


def test_the_player_cannot_see_the_conduits_to_come():
    # Counting only the set of cards seen would give 24/35: it lets turn 1's source be chosen with hindsight.
    deck = ["blue", "green", "green conduit", "green conduit", "red", "red", "red conduit"]
    cost, deck_rules = parse_cost("1R + 1G + 1 any", GAME), DeckRules(8, 3, 1, 3, 10)
    others = [Kind(BY_NAME[name].color, GAME.energy(BY_NAME[name]), 1) for name in deck]
    assert chance(cost, others, deck_rules, 3, 0) == search(cost, deck, deck_rules, 3, 0) == Fraction(2, 3)
