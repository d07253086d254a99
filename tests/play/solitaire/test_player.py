import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import card, cards_of, game_of
from tests.play.solitaire.exhaustive import Sort, best_score
from tests.play.tables import held, kits_of, step, table_of
from validator.model.cost import Cost, Pips
from validator.model.game import DeckRules
from validator.play.engine.standing import ready_energy
from validator.play.solitaire.games import MECHANICS, DeckCard, Setup, Solitaire, score
from validator.play.solitaire.outlook import Detail
from validator.play.solitaire.tally import Spread

# Best expected scores, by exhaustive search. 12x2c is 12 Conduits that cost 2 any.
BEST = [
    ("40x1", 10, 198.0), ("40x3", 10, 266.0), ("40x6", 10, 221.0), ("40x4c", 7, 189.0),
    ("20x1 20x5", 7, 100.8), ("24x2 16x6", 10, 245.83), ("12x2 28x6", 7, 99.64), ("12x2c 28x6", 7, 152.29),
    ("14x1 14x3 12x5", 7, 118.03), ("8x2c 16x2 16x5", 6, 110.49),
]  # fmt: skip


def sorts(words):
    found = re.findall(r"(\d+)x(\d+)(c?)", words)
    return [
        Sort("green", 0, int(cost), 2 if conduit else 1)
        for many, cost, conduit in found
        for _ in range(int(many))
    ]


def setup(deck, turns, opening=5):
    pieces = [
        DeckCard(
            str(one),
            "",
            "creature",
            one.color,
            Cost((Pips(one.color, "", one.pips),) if one.pips else (), one.generic),
            one.energy,
            one.points,
        )
        for one in deck
    ]
    return Setup(tuple(pieces), DeckRules(len(deck), opening, 1, 40, turns), turns)


def assert_near(best, setup):
    solitaire, spread = Solitaire(setup), Spread()
    for number in range(600):
        spread.note(score(solitaire.play(1, number)))
    assert 0.95 * best <= spread.mean <= best + 2 * spread.margin + 1e-6


@pytest.mark.parametrize(("deck", "turns", "best"), BEST)
def test_near_the_best_score(deck, turns, best):
    assert_near(best, setup(sorts(deck), turns))


def test_the_search_agrees_with_a_known_score():
    assert best_score(sorts("40x4c"), 5, 7) == pytest.approx(189)


@pytest.mark.parametrize(
    "deck",
    [
        [Sort("red", 2, 0)] * 6 + [Sort("green", 2, 1)] * 6,
        [Sort("red", 1, 0)] * 4 + [Sort("green", 1, 1, 2)] * 4 + [Sort("red", 3, 1)] * 4,
        [Sort("red", 1, 0), Sort("green", 1, 0, 2), Sort("red", 2, 1), Sort("green", 2, 2)] * 2,
    ],
)
def test_two_colors_near_the_best_score(deck):
    assert_near(best_score(deck, 4, 5), setup(deck, 5, opening=4))


GAME = game_of(
    "cost: {max_colors: 2}\nkeywords: {conduit: {colors: [red, green]}, font: {points: 0, energy: 3}}"
)
designs = st.fixed_dictionaries(
    {
        "type": st.sampled_from(["creature", "trap", "block", "spell"]),
        "color": st.sampled_from(["red", "green", "blue"]),
        "cost": st.sampled_from(["0", "1", "1R", "1G + 1", "2R + 1", "1R + 1G", "2G + 3", "1U + 2"]),
        "keywords": st.sampled_from([None, None, ["conduit"], ["font"]]),
    }
)


@given(st.lists(designs, min_size=1, max_size=5), st.integers(0, 2), st.sampled_from(["", *MECHANICS[1:3]]))
@settings(max_examples=40)
def test_the_rules_refuse_no_step(given_cards, draws, lacking):
    cards = {
        one.id: one for one in cards_of([card(f"C{n}", **fields) for n, fields in enumerate(given_cards)], GAME)
    }
    pieces = [
        DeckCard(one.id, "", one.type, one.color, one.cost, GAME.energy(one), 1 + 2 * one.cost.total)
        for one in cards.values()
    ]
    solitaire = Solitaire(
        Setup(tuple(pieces * 12), DeckRules(40, 4, draws, 40, 5), 5, lacking, Detail(False, False, 2))
    )

    kits = dict(zip(cards, kits_of(cards.values(), GAME), strict=True))

    def real(some):
        return tuple(kits[piece.id] for piece in some)

    for number in range(8):
        table = table_of(GAME)
        for turn in solitaire.play(0, number):
            table = step(table, "mine")
            for kit in real(turn.drawn):
                table = step(table, "draw", kit)
            assert ready_energy(table) == turn.energy
            for kit in real(turn.reclaimed):
                table = step(table, "reclaim", kit)
            for play in turn.plays:
                kit, action = kits[play.piece.id], "play"
                if kit.type == "trap":
                    table, action = step(table, "set", kit), "activate"
                table = step(table, action, kit, real(play.discards), real(play.sources))
                assert not (play.discards and lacking == "hand_payment")
            if turn.energized:
                table = step(table, "energize", kits[turn.energized.id])
            assert sorted(kit.id for kit in held(table, "hand")) == sorted(piece.id for piece in turn.hand)
            assert not (turn.reclaimed and lacking == "reclaim")
