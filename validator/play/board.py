"""Color Synergy. Conflict stats are worked out afresh from the board, and printed stats never change."""

from collections.abc import Mapping
from typing import NamedTuple

from validator.model.card import Card
from validator.model.game import Synergy
from validator.model.scenario import Cell, Standing


class Piece(NamedTuple):
    card: Card
    owner: int


Board = Mapping[Cell, Piece]


def standing(board: Board, cell: Cell, synergy: Synergy) -> Standing:
    card, owner = board[cell]
    if not synergy.enabled or card.atk is None or card.defense is None:
        return Standing(cell, card, owner, card.atk, card.defense)
    beside = (board.get(Cell(cell.column + x, cell.row + y)) for x, y in ((0, 1), (0, -1), (1, 0), (-1, 0)))
    blocks = sum(
        (piece.card.type, piece.card.color, piece.owner) == ("block", card.color, owner)
        for piece in beside
        if piece
    )
    return Standing(cell, card, owner, card.atk + blocks * synergy.atk, card.defense + blocks * synergy.defense)
