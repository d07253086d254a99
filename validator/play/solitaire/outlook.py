"""What a position is worth, by best play in a simpler game.

In that game each draw is a card of the deck at random, and a position keeps only as much detail as there
is time for. A deck of few faces keeps all of it. A varied deck loses its colors, what its sources were as
cards, and all but the best few cards of a hand.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import comb
from typing import NamedTuple

from validator.model.game import DeckRules
from validator.play.solitaire.moves import Cards, Face, Moves, Rules, with_card, without

_MOST_POSITIONS = 9000  # a turn, by the estimate below
_FEWEST_HELD = 2


class Detail(NamedTuple):
    colors: bool
    sources: bool  # whether a source is still a particular card
    named: int  # how many cards of a hand are; the rest count as typical ones


_DETAILS = [
    Detail(True, True, 6),
    Detail(True, False, 6),
    Detail(True, False, 3),
    Detail(False, False, 6),
    Detail(False, False, 3),
    Detail(False, False, 2),
]


class Outlook:
    def __init__(
        self,
        faces: Sequence[Face],
        deck: Cards,
        rules: Rules,
        deal: DeckRules,
        turns: int,
        detail: Detail | None,
    ) -> None:
        self.turns = turns
        self.draws = deal.draws
        # Most positions are those of a player who hoards cards, and good play comes to none of them.
        self.most_held = min(max(deal.opening_hand + deal.draws - 1, 1), 8)
        self.most_cards = max(deal.opening_hand, max(face.total for face in faces)) + deal.draws + 1
        self.most_sources = min(turns, max(face.total for face in faces) * deal.draws + 2, 8)
        # Beyond this, sources are of no more use than the cards that there are to play.
        self.most_energy = max(face.total for face in faces) * max(1, deal.draws) + max(
            face.energy for face in faces
        )
        self.most_energy = max(self.most_energy, self.most_sources)
        self.detail = detail or next(
            (one for one in _DETAILS if self._positions(faces, one) <= _MOST_POSITIONS), _DETAILS[-1]
        )
        keys = [_key(face, self.detail.colors) for face in faces]
        kinds = sorted(set(keys))
        self.simple = [kinds.index(key) for key in keys]  # each face's counterpart in the simpler game
        points: list[list[float]] = [[] for _ in kinds]
        for card in deck:
            points[self.simple[card]].append(faces[card].points)
        self.faces = [
            kind._replace(points=sum(own) / len(own)) for kind, own in zip(kinds, points, strict=True)
        ]
        self.chances = [len(own) / len(deck) for own in points]
        likes = [(face.color, face.energy) for face in self.faces]
        simple_deck = sorted(self.simple[card] for card in deck)
        alike = {like: [card for card in simple_deck if likes[card] == like] for like in likes}
        self.typical = [alike[like][len(alike[like]) // 2] for like in likes]
        self.moves = Moves(self.faces, rules)
        self._before_draw = cache(self._before_draw_of)
        self._before_energize = cache(self._before_energize_of)
        self._before_plays = cache(self._before_plays_of)
        self._results = cache(self._results_of)
        self._energized = cache(self._energized_of)
        self._simple_sources = cache(self._simple_sources_of)
        self._with_source = cache(lambda sources, card: self._sources([*sources, card]))
        self._drawn = cache(self._drawn_of)

    def _positions(self, faces: Sequence[Face], detail: Detail) -> int:
        kinds = {_key(face, detail.colors) for face in faces}
        likes = len({(kind.color, kind.energy) for kind in kinds})
        named = min(detail.named, held := self.most_held + 1)
        hands = (
            comb(len(kinds) + named, named) + comb(len(kinds) + named - 1, named) * (held - named) * likes // 2
        )
        return (
            hands * comb((len(kinds) if detail.sources else likes) + self.most_sources, self.most_sources) // 2
        )

    def value(self, turn: int, hand: Cards, sources: Cards) -> float:
        """What the turns after this one will add to the score."""
        if turn >= self.turns:
            return 0.0
        simple = self.simple
        held = self._hand(tuple(sorted([simple[card] for card in hand])), self.most_held)
        return self._before_draw(turn + 1, held, self._simple_sources(sources), self.draws)

    def _simple_sources_of(self, sources: Cards) -> Cards:
        return self._sources([self.simple[card] for card in sources])

    def _hand(self, hand: Cards, room: int) -> Cards:
        named = self.detail.named
        if len(hand) <= min(named, room):
            return hand
        hand = hand[-room:]
        return tuple(sorted([*(self.typical[card] for card in hand[:-named]), *hand[-named:]]))

    def _sources(self, sources: Sequence[int]) -> Cards:
        kept = sorted(sources if self.detail.sources else [self.typical[card] for card in sources])
        while (
            len(kept) > self.most_sources or sum([self.faces[card].energy for card in kept]) > self.most_energy
        ):
            kept.remove(min(kept, key=lambda card: (self.faces[card].energy, kept.count(card) == 1)))
        return tuple(kept)

    def _before_draw_of(self, turn: int, hand: Cards, sources: Cards, draws: int) -> float:
        room = min(self.most_held, max(_FEWEST_HELD, self.most_cards - len(sources)))
        drawn = self._drawn(hand, room) if draws else [(1.0, hand)]
        if draws > 1:
            return sum([chance * self._before_draw(turn, more, sources, draws - 1) for chance, more in drawn])
        return sum([chance * self._before_plays(turn, more, sources) for chance, more in drawn])

    def _drawn_of(self, hand: Cards, room: int) -> list[tuple[float, Cards]]:
        hands: dict[Cards, float] = defaultdict(float)
        for card, chance in enumerate(self.chances):
            hands[self._hand(with_card(hand, card), room)] += chance
        return [(chance, more) for more, chance in hands.items()]

    def _before_plays_of(self, turn: int, hand: Cards, sources: Cards) -> float:
        weight, later = self.turns - turn + 1, self._before_energize
        if turn == self.turns:
            return max([points for points, _, _ in self._results(hand, sources)])
        return max(
            [points * weight + later(turn, left, kept) for points, left, kept in self._results(hand, sources)]
        )

    def _results_of(self, hand: Cards, sources: Cards) -> list[tuple[float, Cards, Cards]]:
        best: dict[tuple[Cards, Cards], float] = {}
        for move in self.moves.of(hand, sources, 2 if self.detail.sources else 1):
            best[move.hand, move.sources] = max(move.points, best.get((move.hand, move.sources), move.points))
        return [(points, left, kept) for (left, kept), points in best.items()]

    def _before_energize_of(self, turn: int, hand: Cards, sources: Cards) -> float:
        return max(
            [
                self._before_draw(turn + 1, left, more, self.draws)
                for left, more in self._energized(hand, sources)
            ]
        )

    def _energized_of(self, hand: Cards, sources: Cards) -> list[tuple[Cards, Cards]]:
        cards = dict.fromkeys(hand) if len(sources) < self.most_sources else {}
        return [(hand, sources), *((without(hand, [card]), self._with_source(sources, card)) for card in cards)]


def _key(face: Face, colors: bool) -> Face:
    """All of a face but its points, which are averaged over the faces that share this."""
    return face._replace(points=0.0) if colors else Face(face.total, 0.0, face.energy, 0, (0,))
