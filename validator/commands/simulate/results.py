"""A deck's games as means and shares."""

from collections import Counter
from itertools import accumulate
from typing import NamedTuple

from validator.play.solitaire.games import MECHANICS, DeckCard, Setup
from validator.play.solitaire.runs import Totals
from validator.play.solitaire.tally import GameSums

_EARLY = 0.1  # one game of ten
_DIGITS = 4


class TurnMeans(NamedTuple):
    turn: int
    energy: float
    spent: float
    discards: float
    hand: float
    points: float
    gained: float


class CardShares(NamedTuple):
    """The shares of all games in which a copy was seen, played and so on."""

    id: str
    name: str
    cost: str
    copies: int
    seen: float
    played: float
    energized: float
    discarded: float
    early_turn: int | None  # it has been played by then in one game of ten


class Worth(NamedTuple):
    mechanic: str
    score_without: float
    gain: float  # from having it
    margin: float
    is_used: bool


class BlockCompany(NamedTuple):
    id: str
    name: str
    creatures: float | None  # of its color in play with it, up to four; None if it was never played


class DeckResult(NamedTuple):
    name: str
    score: float
    margin: float
    lead: float  # over the first deck
    lead_margin: float
    turns: list[TurnMeans]
    cards: list[CardShares]
    mechanics: list[Worth]
    blocks: list[BlockCompany]


def deck_result(name: str, setup: Setup, first: Setup, totals: Totals) -> DeckResult:
    scores, tally, lead = totals.scores[setup], totals.tallies[setup], totals.differences[setup, first]
    games = scores.count
    turns = [
        TurnMeans(
            turn, *(round(tally.turns[turn, figure] / games, _DIGITS) for figure in TurnMeans._fields[1:])
        )
        for turn in range(1, setup.turns + 1)
    ]
    copies = Counter(setup.pieces)
    return DeckResult(
        name=name,
        score=round(scores.mean, _DIGITS),
        margin=round(scores.margin, _DIGITS),
        lead=round(lead.mean, _DIGITS),
        lead_margin=round(lead.margin, _DIGITS),
        turns=turns,
        cards=[_shares(piece, many, tally, games, setup.turns) for piece, many in copies.items()],
        mechanics=[_worth(mechanic, setup, totals) for mechanic in MECHANICS],
        blocks=[_company(piece, tally) for piece in copies if piece.type == "block"],
    )


def _shares(piece: DeckCard, copies: int, tally: GameSums, games: int, turns: int) -> CardShares:
    def share(event: str) -> float:
        return round(tally.games_with[piece.id, event] / games, _DIGITS)

    landed = accumulate(tally.first_plays[piece.id, turn] for turn in range(1, turns + 1))
    return CardShares(
        id=piece.id,
        name=piece.name,
        cost=str(piece.cost),
        copies=copies,
        seen=share("seen"),
        played=share("played"),
        energized=share("energized"),
        discarded=share("discarded"),
        early_turn=next((turn for turn, many in enumerate(landed, start=1) if many >= _EARLY * games), None),
    )


def _worth(mechanic: str, setup: Setup, totals: Totals) -> Worth:
    other = setup.without(mechanic)
    gain = totals.differences[setup, other]
    without = round(totals.scores[other].mean, _DIGITS)
    return Worth(mechanic, without, round(gain.mean, _DIGITS), round(gain.margin, _DIGITS), other != setup)


def _company(block: DeckCard, tally: GameSums) -> BlockCompany:
    turns = tally.block_turns[block.id]
    return BlockCompany(
        block.id, block.name, round(tally.neighbors[block.id] / turns, _DIGITS) if turns else None
    )
