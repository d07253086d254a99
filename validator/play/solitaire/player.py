"""Choosing a turn. The player is given its hand and its sources, and never the deck's order."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from validator.model.game import DeckRules
from validator.play.solitaire.moves import REMEMBERED, Cards, Face, Move, Moves, Rules, with_card, without
from validator.play.solitaire.outlook import Detail, Outlook

# Corrections for what the outlook cannot see, each for one turn that is left. Found by trial on sample decks.
_OWN_POINTS = 1.0  # for each point that a card in hand has over the others of its cost
_SOURCE_POINTS = 0.06  # for each point of a source, which Reclaim may yet play
_PIP_IN_HAND = 0.6  # for each pip in hand that no source pays
_PIP_IN_DECK = 2.5  # for each such pip on the average card of the deck


class Turn(NamedTuple):
    move: Move
    energized: int | None


class Player:
    def __init__(
        self,
        faces: Sequence[Face],
        deck: Cards,
        rules: Rules,
        deal: DeckRules,
        turns: int,
        detail: Detail | None,
    ) -> None:
        self.faces = faces
        self.deck = deck
        self.turns = turns
        self.moves = Moves(faces, rules)
        self.outlook = outlook = Outlook(faces, deck, rules, deal, turns, detail)
        self._extra_points = [
            face.points - outlook.faces[outlook.simple[card]].points for card, face in enumerate(faces)
        ]
        self._source_points = _SOURCE_POINTS if rules.reclaim and not outlook.detail.sources else 0.0
        remember = lru_cache(maxsize=REMEMBERED)
        self.choose = remember(self._choose)
        self._energize = remember(self._best_energize)
        self._source_notes = remember(self._notes_on)

    def _choose(self, turn: int, hand: Cards, sources: Cards) -> Turn:
        weight = self.turns - turn + 1
        moves = self.moves.of(hand, sources, self.most_reclaimed(turn))
        best = max(
            moves, key=lambda move: move.points * weight + self._energize(turn, move.hand, move.sources)[0]
        )
        return Turn(best, self._energize(turn, best.hand, best.sources)[1])

    def most_reclaimed(self, turn: int) -> int:
        """Far from the end, giving up several sources at once is never worth the search."""
        left = self.turns - turn + 1
        return 3 if left < 3 else 2 if left < 5 else 1

    def after_plays(self, turn: int, hand: Cards, sources: Cards, energizes: bool) -> tuple[float, int | None]:
        """What the later turns will add, and the card to energize."""
        if energizes or turn == self.turns:
            return self._energize(turn, hand, sources)
        return self._value(turn, hand, sources), None

    def _best_energize(self, turn: int, hand: Cards, sources: Cards) -> tuple[float, int | None]:
        if turn == self.turns:
            return 0.0, None
        best: tuple[float, int | None] = (self._value(turn, hand, sources), None)
        for card in dict.fromkeys(hand):
            if (value := self._value(turn, without(hand, [card]), with_card(sources, card))) > best[0]:
                best = (value, card)
        return best

    def _value(self, turn: int, hand: Cards, sources: Cards) -> float:
        correction, by_card = self._source_notes(sources)
        correction += sum([by_card[card] for card in hand])
        return self.outlook.value(turn, hand, sources) + correction * (self.turns - turn)

    def _notes_on(self, sources: Cards) -> tuple[float, list[float]]:
        """The correction for these sources, and that for each card that is held beside them."""
        energy = [0] * len(self.faces[0].pips)
        for card in sources:
            energy[self.faces[card].color] += self.faces[card].energy
        unpaid = [
            0
            if self.outlook.detail.colors
            else sum(max(0, pips - paid) for pips, paid in zip(face.pips, energy, strict=True))
            for face in self.faces
        ]
        own = self._source_points * sum(self.faces[card].points for card in sources)
        own -= _PIP_IN_DECK * sum([unpaid[card] for card in self.deck]) / len(self.deck)
        return own, [
            _OWN_POINTS * extra - _PIP_IN_HAND * pips
            for extra, pips in zip(self._extra_points, unpaid, strict=True)
        ]
