"""Which sources pay, when a step does not name them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from validator.model.cost import Cost
from validator.play.engine.table import Coin


class _Choice(NamedTuple):
    """Sources to exhaust, ordered so that the lesser is the one to prefer."""

    missed: int  # how much the cards still to be paid for would have wanted them
    sources: int
    indexes: tuple[int, ...]

    def join(self, other: "_Choice") -> "_Choice":
        return _Choice(self.missed + other.missed, self.sources + other.sources, self.indexes + other.indexes)


_NOTHING = _Choice(0, 0, ())


def choose_sources(
    cost: Cost, sources: Sequence[Coin], given: Sequence[Coin], wanted: Counter[str]
) -> list[int]:
    """The indexes of those that waste least beside what is `given`, sparing the `wanted` colors."""
    owed = Counter({pips.color: pips.amount for pips in cost.pips})
    for coin in given:
        owed[coin.color] -= coin.amount
    enough = cost.total + max(source.amount for source in sources) * (len(cost.pips) + 1)
    overall = {0: _NOTHING}
    for color in dict.fromkeys(source.color for source in sources):
        own = {0: _NOTHING}
        for index, source in enumerate(sources):
            if source.color == color:
                one = _Choice(wanted[color] * source.amount, 1, (index,))
                own = _combine(own, {0: _NOTHING, source.amount: one}, enough)
        overall = _combine(overall, {energy: own[energy] for energy in own if energy >= owed[color]}, enough)
    rest = cost.total - sum(coin.amount for coin in given)
    return list(overall[min(energy for energy in overall if energy >= rest)].indexes)


def _combine(left: dict[int, _Choice], right: dict[int, _Choice], most: int) -> dict[int, _Choice]:
    """The best choice for each amount of energy that one from each side adds up to."""
    best: dict[int, _Choice] = {}
    for energy, choice in left.items():
        for more, other in right.items():
            if energy + more <= most:
                joined = choice.join(other)
                best[energy + more] = min(best.get(energy + more, joined), joined)
    return best
