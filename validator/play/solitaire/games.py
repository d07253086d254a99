"""One deck under one set of rules, and a game of it from a seed."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from validator.model.card import Card
from validator.model.cost import Cost
from validator.model.game import DeckRules, Game
from validator.play.solitaire.moves import Cards, Face, Rules
from validator.play.solitaire.outlook import Detail
from validator.play.solitaire.player import Player

MECHANICS = ("conduit", "hand_payment", "reclaim", "colors")


class DeckCard(NamedTuple):
    """What solitaire needs to know of a card. It is plain data, since it goes to other processes."""

    id: str
    name: str
    type: str
    color: str
    cost: Cost
    energy: int
    points: float


@dataclass(frozen=True)
class Carried:
    """What the engine needs, for a deck whose effects are carried out."""

    cards: tuple[Card, ...] = field(compare=False)
    game: Game = field(compare=False)
    counts_costs: bool = False  # a Creature or Block scores its cost, and nothing else scores


class Setup(NamedTuple):
    pieces: tuple[DeckCard, ...]  # one for each copy
    deal: DeckRules
    turns: int
    lacking: str = ""  # one of MECHANICS
    detail: Detail | None = None  # of the player's outlook; by default, all that there is time for
    carried: Carried | None = None

    def without(self, mechanic: str) -> "Setup":
        """The same setup, if the deck makes no use of it."""
        pieces = self.pieces
        if mechanic == "conduit":
            pieces = tuple(piece._replace(energy=1) for piece in pieces)
        elif mechanic == "colors" and len({piece.color for piece in pieces} | _pip_colors(pieces)) > 1:
            pieces = tuple(piece._replace(cost=Cost((), piece.cost.total)) for piece in pieces)
        is_unused = mechanic in ("conduit", "colors") and pieces == self.pieces
        if is_unused:
            return self
        # A simpler deck would get a better player, and that would be taken for the mechanic's worth.
        return self._replace(pieces=pieces, lacking=mechanic, detail=Solitaire(self).player.outlook.detail)


class Play(NamedTuple):
    piece: DeckCard
    sources: list[DeckCard]
    discards: list[DeckCard]
    # The rest are for effects that are carried out. The piece then has what it cost and scored this time.
    gained: int = 0  # energy that paid for it
    is_use: bool = False  # of an ability
    effects: tuple[str, ...] = ()
    is_free: bool = False  # an effect put it into play


class TurnLog(NamedTuple):
    drawn: list[DeckCard]
    energy: int  # ready at its start
    reclaimed: list[DeckCard]
    plays: list[Play]
    energized: DeckCard | None
    hand: list[DeckCard]  # at its end
    effects: list[str] = []  # noqa: RUF012
    earned: float | None = None

    @property
    def points(self) -> float:
        return sum([play.piece.points for play in self.plays]) if self.earned is None else self.earned


def score(game: list[TurnLog]) -> float:
    return sum(accumulate(turn.points for turn in game))


def shuffled(setup: Setup, seed: int, number: int) -> list[DeckCard]:
    """Decks of one size get the same shuffle from one seed and number."""
    deck = list(setup.pieces)
    random.Random(f"{seed} {number}").shuffle(deck)
    return deck


def _pip_colors(pieces: Iterable[DeckCard]) -> set[str]:
    return {pips.color for piece in pieces for pips in piece.cost.pips}


class Solitaire:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        colors = _pip_colors(setup.pieces)
        is_one_color = len(colors | {piece.color for piece in setup.pieces}) == 1
        self.colors = [] if is_one_color else sorted(colors)  # those that make a difference
        own = {piece: self.face(piece) for piece in setup.pieces}
        self.faces = sorted(set(own.values()))
        self.face_of = {piece.id: self.faces.index(face) for piece, face in own.items()}
        self.rules = rules = Rules(
            hand_payment=setup.lacking != "hand_payment", reclaim=setup.lacking != "reclaim"
        )
        self.player = Player(
            self.faces, self._cards(setup.pieces), rules, setup.deal, setup.turns, setup.detail
        )

    def face(self, piece: DeckCard) -> Face:
        """Colors that no pip asks for are one, which comes last."""
        amounts = {pips.color: pips.amount for pips in piece.cost.pips}
        color = self.colors.index(piece.color) if piece.color in self.colors else len(self.colors)
        pips = (*(amounts.get(name, 0) for name in self.colors), 0)
        return Face(piece.cost.total, piece.points, piece.energy, color, pips)

    def _cards(self, pieces: Iterable[DeckCard]) -> Cards:
        return tuple(sorted([self.face_of[piece.id] for piece in pieces]))

    def play(self, seed: int, number: int) -> list[TurnLog]:
        deck = shuffled(self.setup, seed, number)
        hand: list[DeckCard] = []
        sources: list[DeckCard] = []
        log = []
        for turn in range(1, self.setup.turns + 1):
            dealt = self.setup.deal.draws if turn > 1 else self.setup.deal.opening_hand
            drawn, deck = deck[:dealt], deck[dealt:]
            hand += drawn
            energy = sum([piece.energy for piece in sources])
            move, energize = self.player.choose(turn, self._cards(hand), self._cards(sources))
            reclaimed = self._take(sources, move.reclaimed)
            played = reclaimed + self._take(hand, move.played[len(reclaimed) :])
            conduits = [[self.faces[card] for card in some] for some in move.need.conduits]
            plays = self.payments(played, conduits, list(sources), self._take(hand, move.discarded))
            energized = None if energize is None else self._take(hand, [energize])[0]
            if energized:
                sources.append(energized)
            log.append(TurnLog(drawn, energy, reclaimed, plays, energized, list(hand)))
        return log

    def _take(self, pieces: list[DeckCard], cards: Iterable[int]) -> list[DeckCard]:
        return [pieces.pop([self.face_of[piece.id] for piece in pieces].index(card)) for card in cards]

    def payments(
        self,
        played: list[DeckCard],
        conduits: list[list[Face]],
        ready: list[DeckCard],
        discards: list[DeckCard],
    ) -> list[Play]:
        """Say what pays for each play: its Conduits, then every play's pips, and then the rest."""
        plays = [Play(piece, [], []) for piece in played]
        for play, faces in zip(plays, conduits, strict=True):
            for face in faces:
                likes = [(piece.energy, self.face(piece).color) for piece in ready]
                play.sources.append(ready.pop(likes.index((face.energy, face.color))))
        # Discards go first, since each of them was counted on.
        units = [(piece, True) for piece in discards] + [(piece, False) for piece in ready if piece.energy == 1]

        def pay(play: Play, color: str | None, amount: int) -> None:
            while _paid(play, color) < amount:
                piece, is_discard = units.pop(
                    next(at for at, (one, _) in enumerate(units) if color in (None, one.color))
                )
                (play.discards if is_discard else play.sources).append(piece)

        for play in plays:
            for pips in play.piece.cost.pips:
                pay(play, pips.color, pips.amount)
        for play in plays:
            pay(play, None, play.piece.cost.total)
        return plays


def _paid(play: Play, color: str | None) -> int:
    from_sources = sum([piece.energy for piece in play.sources if color in (None, piece.color)])
    return from_sources + sum([color in (None, piece.color) for piece in play.discards])
