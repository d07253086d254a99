"""A board is a mapping that no step changes in place. Conflict stats are worked out afresh from it."""

from collections.abc import Mapping
from typing import NamedTuple

from validator.model.card import Card
from validator.model.game import Synergy
from validator.model.scenario import Cell, Refused, Standing


class Piece(NamedTuple):
    card: Card
    owner: int


Board = Mapping[Cell, Piece]


def place(board: Board, cell: Cell, piece: Piece) -> Board:
    if cell in board:
        raise Refused(f"{cell} already holds {board[cell].card.label}")
    if piece.card.type not in ("creature", "block"):
        raise Refused(
            f"{piece.card.label} is a {piece.card.type}, and only Creatures and Blocks lie on the board"
        )
    return {**board, cell: piece}


def flip(board: Board, cell: Cell) -> Board:
    if cell not in board:
        raise Refused(f"there is no card on {cell}")
    return {**board, cell: board[cell]._replace(owner=3 - board[cell].owner)}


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
