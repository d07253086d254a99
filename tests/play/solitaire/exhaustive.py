"""The best expected score of a small deck, by trying everything. It shares no code with the player."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from typing import NamedTuple


class Sort(NamedTuple):
    color: str
    pips: int  # of its own color
    generic: int
    energy: int = 1

    @property
    def points(self):
        return 1 + 2.5 * self.pips + 2 * self.generic


def take(cards, some):
    return tuple(sorted((Counter(cards) - Counter(some)).elements()))


def give(cards, *more):
    return tuple(sorted((*cards, *more)))


def subsets(cards):
    return {part for size in range(len(cards) + 1) for part in combinations(cards, size)}


def best_score(deck, opening, turns):
    @cache
    def draw(turn, hand, sources, pile, cards):
        if turn > turns:
            return 0
        if not cards:
            return act(turn, hand, sources, (), pile)
        later = (
            many * draw(turn, give(hand, one), sources, take(pile, [one]), cards - 1)
            for one, many in Counter(pile).items()
        )
        return sum(later) / len(pile)

    @cache
    def act(turn, hand, ready, tired, pile):
        """Energizing comes last, since a fresh source is of no use before the next turn."""
        values = [draw(turn + 1, hand, give(ready, *tired), pile, 1)]
        values += [draw(turn + 1, take(hand, [one]), give(ready, *tired, one), pile, 1) for one in set(hand)]
        values += [act(turn, give(hand, one), take(ready, [one]), tired, pile) for one in set(ready)]
        for one in set(hand):
            rest = take(hand, [one])
            for used, thrown in product(subsets(ready), subsets(rest)):
                energy = [source.color for source in used for _ in range(source.energy)] + [
                    card.color for card in thrown
                ]
                if (
                    len(used) + len(thrown) <= one.pips + one.generic <= len(energy)
                    and energy.count(one.color) >= one.pips
                ):
                    after = act(turn, take(rest, thrown), take(ready, used), give(tired, *used), pile)
                    values.append(one.points * (turns - turn + 1) + after)
        return max(values)

    return draw(1, (), (), give(deck), opening)
