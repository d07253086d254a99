"""The best expected score of a small deck with spells that draw or gain energy, by trying everything."""

from functools import cache
from itertools import product


def changed(counts, place, by):
    return (*counts[:place], counts[place] + by, *counts[place + 1 :])


def parts(counts, size):
    return [some for some in product(*(range(many + 1) for many in counts)) if sum(some) == size]


def less(counts, some):
    return tuple(many - taken for many, taken in zip(counts, some, strict=True))


def more(counts, some):
    return tuple(many + added for many, added in zip(counts, some, strict=True))


def best_score(sorts, turns, opening=5):
    """A sort is its copies, its cost, and "d" or "e" with an amount for a spell. Cards are counts of each."""
    none = (0,) * len(sorts)

    @cache
    def draw(cards, turn, hand, ready, tired, pile, gained):
        if not cards or not sum(pile):
            return act(turn, hand, ready, tired, pile, gained)
        later = (
            many * draw(cards - 1, turn, changed(hand, at, 1), ready, tired, changed(pile, at, -1), gained)
            for at, many in enumerate(pile)
            if many
        )
        return sum(later) / sum(pile)

    def end(turn, hand, sources, pile):
        return draw(1, turn + 1, hand, sources, none, pile, 0) if turn < turns else 0

    def plays(at, turn, hand, ready, tired, pile, gained):
        _, cost, kind, amount = sorts[at]
        owed, left = max(0, cost - gained), max(0, gained - cost) + (amount if kind == "e" else 0)
        points = 0 if kind else (1 + 2 * cost) * (turns - turn + 1)
        for many in range(owed + 1):
            for used, thrown in product(parts(ready, many), parts(hand, owed - many)):
                table = (less(hand, thrown), less(ready, used), more(tired, used), pile, left)
                yield points + draw(amount if kind == "d" else 0, turn, *table)

    @cache
    def act(turn, hand, ready, tired, pile, gained):
        sources = more(ready, tired)
        values = [end(turn, hand, sources, pile)]
        for at in range(len(sorts)):
            if ready[at]:
                values.append(act(turn, changed(hand, at, 1), changed(ready, at, -1), tired, pile, gained))
            if hand[at]:
                values.append(end(turn, changed(hand, at, -1), changed(sources, at, 1), pile))
                values += plays(at, turn, changed(hand, at, -1), ready, tired, pile, gained)
        return max(values)

    return draw(opening, 1, none, none, none, tuple(sort[0] for sort in sorts), 0)
