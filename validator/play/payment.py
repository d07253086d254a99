"""Paying a cost from sources and from hand."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from validator.model.card import Card
from validator.model.cost import Cost
from validator.model.scenario import Refused
from validator.text.wording import count


class Source(NamedTuple):
    card: Card
    energy: int
    ready: bool = True


class _Choice(NamedTuple):
    """Sources to exhaust, ordered so that the lesser is the one to prefer."""

    missed: int  # how much the cards still to be paid for would have wanted them
    sources: int
    indexes: tuple[int, ...]

    def join(self, other: "_Choice") -> "_Choice":
        return _Choice(self.missed + other.missed, self.sources + other.sources, self.indexes + other.indexes)


_NOTHING = _Choice(0, 0, ())


def shortfall(cost: Cost, sources: Iterable[Source], discard: Iterable[Card]) -> str | None:
    """Why these sources and discards do not cover the cost, if they do not."""
    energy = Counter(card.color for card in discard)
    for source in sources:
        energy[source.card.color] += source.energy
    for pips in cost.pips:
        if energy[pips.color] < pips.amount:
            return f"{cost} needs {pips.amount} {pips.color} energy, and the payment has {energy[pips.color]}"
    if energy.total() < cost.total:
        return f"{cost} needs {cost.total} energy, and the payment has {energy.total()}"
    return None


def choose_sources(
    cost: Cost, sources: Sequence[Source], discard: Sequence[Card], later: Iterable[Card]
) -> list[int]:
    """The indexes of the ready sources that waste the least, sparing colors that `later` cards need."""
    ready = {index: source for index, source in enumerate(sources) if source.ready}
    if reason := shortfall(cost, ready.values(), discard):
        tired = len(sources) - len(ready)
        raise Refused(reason + (f" ({count(tired, 'source is', 'sources are')} exhausted)" if tired else ""))
    wanted = Counter(pips.color for card in later for pips in card.cost.pips)
    owed = Counter({pips.color: pips.amount for pips in cost.pips}) - Counter(card.color for card in discard)
    enough = cost.total + max((source.energy for source in ready.values()), default=0) * (len(cost.pips) + 1)
    overall = {0: _NOTHING}
    for color in dict.fromkeys(source.card.color for source in ready.values()):
        own = {0: _NOTHING}
        for index, source in ready.items():
            if source.card.color == color:
                one = _Choice(wanted[color] * source.energy, 1, (index,))
                own = _combine(own, {0: _NOTHING, source.energy: one}, enough)
        overall = _combine(overall, {energy: own[energy] for energy in own if energy >= owed[color]}, enough)
    return list(overall[min(energy for energy in overall if energy + len(discard) >= cost.total)].indexes)


def _combine(left: dict[int, _Choice], right: dict[int, _Choice], most: int) -> dict[int, _Choice]:
    """The best choice for each amount of energy that one from each side adds up to."""
    best: dict[int, _Choice] = {}
    for energy, choice in left.items():
        for more, other in right.items():
            if energy + more <= most:
                joined = choice.join(other)
                best[energy + more] = min(best.get(energy + more, joined), joined)
    return best
