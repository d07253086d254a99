"""What a player can do in a turn. Cards that play alike are one `Face`, and go by its place in a list."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations, islice, product
from operator import add, le
from typing import NamedTuple

Cards = tuple[int, ...]  # sorted
Colors = tuple[int, ...]  # a number for each color

# Bounds on the search, which ordinary hands never reach.
_MOST_CONSIDERED = 8
_MOST_WAYS_TO_DISCARD = 20

REMEMBERED = 4000  # answers of each kind; few enough that a long run takes no more memory than a short one


class Face(NamedTuple):
    total: int
    points: float
    energy: int
    color: int
    pips: Colors


class Rules(NamedTuple):
    hand_payment: bool = True
    reclaim: bool = True


class Need(NamedTuple):
    """The discards that some plays take, once the sources have paid what they can."""

    cards: int
    pips: Colors
    conduits: tuple[Cards, ...]  # the sources worth more than 1 that go to each play


class Move(NamedTuple):
    """A turn's plays, and what is left for its energize."""

    points: float
    hand: Cards
    sources: Cards
    played: Cards  # those that were reclaimed come first
    reclaimed: Cards
    discarded: Cards
    need: Need


def without(cards: Cards, taken: Iterable[int]) -> Cards:
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def with_card(cards: Cards, card: int) -> Cards:
    return tuple(sorted((*cards, card)))


class Moves:
    def __init__(self, faces: Sequence[Face], rules: Rules) -> None:
        self.faces = faces
        self.rules = rules
        remember = lru_cache(maxsize=REMEMBERED)
        self._splits = remember(self._find_splits)
        self._needs = remember(self._find_needs)
        self._discards = remember(self._find_discards)
        # Faces that are alike as sources, or in cost, stand for each other, so that answers can be shared.
        self._as_source = _first_alike([(face.color, face.energy) for face in faces])
        self._as_cost = _first_alike([(face.total, face.pips) for face in faces])

    def of(self, hand: Cards, sources: Cards, most_reclaimed: int, gained: Cards = ()) -> Iterator[Move]:
        """A source is reclaimed only to be played, since as a discard it pays no more than it did.

        `gained` is energy that pays as sources do, and is then gone.
        """
        spare = 1 if self.rules.hand_payment else 0
        hand_splits = self._splits(hand, _MOST_CONSIDERED)
        for reclaimed, kept, first_total, first_points in self._splits(
            sources, most_reclaimed * self.rules.reclaim
        ):
            energy = sum([self.faces[source].energy for source in kept]) + len(gained) - first_total
            if energy + spare * len(hand) < 0:
                continue
            paying = tuple(sorted([self._as_source[source] for source in kept + gained]))
            for played, left, total, points in hand_splits:
                if total > energy + spare * len(left):
                    continue
                plays = reclaimed + played
                for need in self._needs(tuple([self._as_cost[card] for card in plays]), paying):
                    if need.cards <= spare * len(left):
                        for discarded, after in self._discards(left, need.cards, need.pips):
                            yield Move(first_points + points, after, kept, plays, reclaimed, discarded, need)

    def _find_splits(self, cards: Cards, most: int) -> list[tuple[Cards, Cards, int, float]]:
        """Each way to take some: those, the rest, and the cost and points of the former."""
        half = _MOST_CONSIDERED // 2
        considered = cards if len(cards) <= _MOST_CONSIDERED else cards[:half] + cards[-half:]
        parts = dict.fromkeys(
            part for size in range(min(most, len(considered)) + 1) for part in combinations(considered, size)
        )
        return [
            (
                part,
                without(cards, part),
                sum(self.faces[one].total for one in part),
                sum(self.faces[one].points for one in part),
            )
            for part in parts
        ]

    def _find_needs(self, plays: Cards, sources: Cards) -> list[Need]:
        colors = range(len(self.faces[0].pips))
        units = [self.faces[source].color for source in sources if self.faces[source].energy == 1]
        conduits = tuple(source for source in sources if self.faces[source].energy > 1)
        needs: dict[tuple[int, Colors], Need] = {}
        for (total, pips, _), shares in self._owed(plays, conduits).items():
            lacking = tuple(max(0, pips[color] - units.count(color)) for color in colors)
            cards = max(total - len(units), sum(lacking))
            needs.setdefault((cards, lacking), Need(cards, lacking, shares))
        return [need for need in needs.values() if not any(_is_less(other, need) for other in needs.values())]

    def _owed(self, plays: Cards, conduits: Cards) -> dict[tuple[int, Colors, Cards], tuple[Cards, ...]]:
        """What is still owed after each way to share out the Conduits. Energy left over on a play is lost."""
        ways: dict[tuple[int, Colors, Cards], tuple[Cards, ...]] = {
            (0, (0,) * len(self.faces[0].pips), conduits): ()
        }
        for card in plays:
            face, earlier, ways = self.faces[card], ways, {}
            for (total, pips, left), shares in earlier.items():
                for used, rest, _, _ in self._splits(left, face.total):
                    owed = list(face.pips)
                    energy = 0
                    for source in map(self.faces.__getitem__, used):
                        owed[source.color] = max(0, owed[source.color] - source.energy)
                        energy += source.energy
                    key = (total + max(face.total - energy, sum(owed)), tuple(map(add, pips, owed)), rest)
                    ways.setdefault(key, (*shares, used))
        return ways

    def _find_discards(self, hand: Cards, cards: int, pips: Colors) -> list[tuple[Cards, Cards]]:
        """The ways to discard that many with those colors among them, the cheapest first."""
        ways: dict[Cards, None] = {}
        by_color = [[card for card in hand if self.faces[card].color == color] for color in range(len(pips))]
        for picks in islice(
            product(*(_some(own, wanted) for own, wanted in zip(by_color, pips, strict=True))),
            _MOST_WAYS_TO_DISCARD,
        ):
            colored = tuple(chain(*picks))
            ways |= dict.fromkeys(
                tuple(sorted(colored + rest)) for rest in _some(without(hand, colored), cards - len(colored))
            )
        return [(way, without(hand, way)) for way in islice(ways, _MOST_WAYS_TO_DISCARD)]


def _some(cards: Sequence[int], size: int) -> list[Cards]:
    return list(dict.fromkeys(islice(combinations(cards, size), 10 * _MOST_WAYS_TO_DISCARD)))[
        :_MOST_WAYS_TO_DISCARD
    ]


def _first_alike(keys: Sequence[object]) -> list[int]:
    return [keys.index(key) for key in keys]


def _is_less(one: Need, other: Need) -> bool:
    return one is not other and one.cards <= other.cards and all(map(le, one.pips, other.pips))
