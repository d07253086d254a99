import pytest

from tests.helpers import card, cards_of, game_of
from tests.play.tables import kits_of, step, table_of
from validator.model.scenario import Cell, Refused
from validator.play.board import Piece, standing

GAME = game_of()
IMP, WALL, DAM, BOLT = cards_of(
    [
        card(),
        card("Wall", type="block", d=1),
        card("Dam", type="block", color="blue"),
        card("Bolt", type="spell"),
    ],
    GAME,
)
CENTER = Cell(3, 3)
AROUND = [Cell(2, 3), Cell(4, 3), Cell(3, 2), Cell(3, 4)]


def stats(others, game=GAME, middle=IMP):
    return standing({CENTER: Piece(middle, 1), **others}, CENTER, game.synergy)[-2:]


@pytest.mark.parametrize("cell", AROUND)
def test_a_block_boosts_each_side(cell):
    assert stats({cell: Piece(WALL, 1)}) == (4, 3)


@pytest.mark.parametrize(
    "others",
    [
        {Cell(2, 2): Piece(WALL, 1), Cell(4, 4): Piece(WALL, 1)},
        {Cell(3, 5): Piece(WALL, 1)},
        {AROUND[0]: Piece(WALL, 2)},
        {AROUND[0]: Piece(DAM, 1)},
        {AROUND[0]: Piece(IMP, 1)},
    ],
    ids=["diagonal", "far", "other owner", "other element", "creature"],
)
def test_no_boost(others):
    assert stats(others) == (3, 2)


def test_bonuses_stack_by_the_games_numbers_and_only_for_creatures():
    walls = dict.fromkeys(AROUND, Piece(WALL, 1))
    assert stats(walls, game_of("synergy: {atk: 2, def: 3}")) == (11, 14)
    assert stats(walls, game_of("synergy: {enabled: no}")) == (3, 2)
    assert stats(walls, middle=WALL) == (None, 1)


def test_flipping_and_placing():
    imp, wall, bolt = kits = kits_of([IMP, WALL, BOLT], GAME)
    table = step(table_of(GAME, hand=kits, energy=kits * 4), "play", imp, cell=CENTER)
    flipped = step(table, "flip", cell=CENTER)
    assert [(one.kit, one.cell) for one in flipped.zones["theirs"]] == [(imp, CENTER)]
    assert step(flipped, "flip", cell=CENTER).zones == table.zones
    with pytest.raises(Refused, match="no card on B3"):
        step(table, "flip", cell=AROUND[0])
    with pytest.raises(Refused, match="C3 already holds Imp"):
        step(table, "play", wall, cell=CENTER)
    with pytest.raises(Refused, match="only Creatures and Blocks"):
        step(table, "play", bolt, cell=AROUND[0])
