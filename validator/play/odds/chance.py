"""The exact chance that a cost can be paid.

The card is in the opening hand, the rest of the deck is shuffled, and the player spends on nothing
else. Only two things matter about any other card: its worth as a source, and which of the cost's
colors it has, if any. Cards alike in both form a pool, and a draw is a count for each pool.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import comb
from operator import add, sub
from typing import NamedTuple

from validator.model.cost import Cost
from validator.model.deck import Kind
from validator.model.errors import CardlintError
from validator.model.game import DeckRules
from validator.model.limits import MAX_ODDS_CASES

Counts = tuple[int, ...]


class TooManyCases(CardlintError):
    def __init__(self) -> None:
        message = f"these odds have more than the limit of {MAX_ODDS_CASES:,} cases to work through"
        super().__init__(message, "use fewer colors in the cost, fewer draws or an earlier turn")


class _Pool(NamedTuple):
    group: int  # an index into the pips, or one past them for every other color
    energy: int
    size: int


class _Question(NamedTuple):
    pips: Counts
    total: int
    pools: tuple[_Pool, ...]  # by group, best sources first
    dealt: Counts  # the cards that arrive on each turn
    discards: int


def chance(cost: Cost, others: Sequence[Kind], rules: DeckRules, turn: int, discards: int) -> Fraction:
    """`others` is the deck without the card itself. A deck that runs out gives no more cards."""
    groups = {pips.color: index for index, pips in enumerate(cost.pips)}
    sizes: Counter[tuple[int, int]] = Counter()
    for kind in others:
        sizes[groups.get(kind.color or "", len(groups)), kind.energy] += kind.copies
    pools = sorted(
        (_Pool(*key, size) for key, size in sizes.items() if size), key=lambda p: (p.group, -p.energy)
    )
    left = sizes.total()
    dealt = []
    for wanted in (rules.opening_hand - 1, *[rules.draws] * (turn - 1)):
        dealt.append(min(wanted, left))
        left -= dealt[-1]
    pips = tuple(pips.amount for pips in cost.pips)
    answer = _answer_or_none(_Question(pips, cost.total, tuple(pools), tuple(dealt), min(discards, sum(dealt))))
    if answer is None:
        raise TooManyCases
    return answer


@lru_cache(maxsize=65536)
def _answer_or_none(question: _Question) -> Fraction | None:
    """Giving up takes seconds, so that is remembered too."""
    try:
        return _answer(question)
    except TooManyCases:
        return None


def _answer(question: _Question) -> Fraction:
    sizes = tuple(pool.size for pool in question.pools)
    slots = len(question.dealt) - 1
    best = max((pool.energy for pool in question.pools), default=1)
    if slots * best + question.discards < question.total:
        return Fraction(0)
    if _order_matters(question):
        return _Search(question).chance(0, (0,) * len(sizes), sizes, question.pips, question.total)
    early, late = sum(question.dealt[:-1]), question.dealt[-1]
    cases = _CaseLimit()
    ways = 0
    for seen, first_ways in _draws(sizes, early):
        rest = _minus(sizes, seen)
        cases.spend()
        if _can_pay(question, seen, (0,) * len(sizes), slots):
            ways += first_ways * comb(sum(rest), late)
            continue
        for fresh, last_ways in _draws(rest, late):
            cases.spend()
            ways += first_ways * last_ways * _can_pay(question, seen, fresh, slots)
    return Fraction(ways, comb(sum(sizes), early) * comb(sum(sizes) - early, late))


def _order_matters(question: _Question) -> bool:
    """Usually any of the cards seen can have become the sources, in whatever order they came.

    Not so with several draws a turn, since only one card a turn is energized. Nor with Conduits and a
    cost of several colors (or of one, if a source can be worth 3), where the best card to energize
    first depends on cards not yet drawn.
    """
    energies = {pool.energy for pool in question.pools}
    choices = len(energies) > 1 and len(question.pips) >= (1 if max(energies) > 2 else 2)
    return choices or max(question.dealt[1:-1], default=0) > 1


def _draws(sizes: Counts, cards: int) -> Iterator[tuple[Counts, int]]:
    """Every way to take `cards` from the pools, and how many hands give it."""
    if not sizes:
        yield (), 1
        return
    for taken in range(max(0, cards - sum(sizes[1:])), min(cards, sizes[0]) + 1):
        ways = comb(sizes[0], taken)
        for rest, more in _draws(sizes[1:], cards - taken):
            yield (taken, *rest), ways * more


def _can_pay(question: _Question, early: Counts, late: Counts, slots: int) -> bool:
    """Up to `slots` of the `early` cards may be sources. Any card may be discarded."""
    pips, discards = question.pips, question.discards
    worth: list[list[int]] = [[] for _ in range(len(pips) + 1)]
    fresh = [0] * len(worth)
    for pool, seen, drawn in zip(question.pools, early, late, strict=True):
        worth[pool.group] += [pool.energy] * seen
        fresh[pool.group] += drawn
    cards = sum(early) + sum(late)
    # How many of each color's best cards become sources for its pips. Discards pay the rest.
    options = [
        [
            (taken, owed)
            for taken in range(min(need, len(own)), -1, -1)
            if (owed := max(0, need - sum(own[:taken]))) <= min(discards, len(own) - taken + drawn)
        ]
        for need, own, drawn in zip(pips, worth, fresh, strict=False)
    ]
    for plan in product(*options):
        used = sum(taken for taken, _ in plan)
        if used > slots or sum(owed for _, owed in plan) > discards:
            continue
        energy, spare = 0, list(worth[-1])
        for (taken, owed), own, drawn in zip(plan, worth, fresh, strict=False):
            energy += sum(own[:taken])
            spare += own[taken : len(own) - max(0, owed - drawn)]
        extra = sorted(spare, reverse=True)[: slots - used]
        if energy + sum(extra) + min(discards, cards - used - len(extra)) >= question.total:
            return True
    return False


class _Move(NamedTuple):
    """The hand, and what is still owed, after a turn's energize."""

    hand: Counts
    pips: Counts
    total: int


class _Search:
    """Best play, turn by turn. Sources so far count only through what is still owed: `pips` and `total`."""

    def __init__(self, question: _Question) -> None:
        self.question = question
        self.last = len(question.dealt) - 1
        self.best = max(pool.energy for pool in question.pools)
        self.cases = _CaseLimit()
        self.chance = cache(self._chance)
        self.pays = cache(self._pays)

    def _chance(self, turn: int, hand: Counts, deck: Counts, pips: Counts, total: int) -> Fraction:
        """From the start of a turn, counted from 0, before its draw."""
        slots = self.last - turn
        if max(total, sum(pips)) > slots * self.best + self.question.discards:
            return Fraction(0)
        if self.pays(hand, pips, total, slots):
            return Fraction(1)
        cards = self.question.dealt[turn]
        ways: Fraction | int = 0
        for drawn, hands in _draws(deck, cards):
            self.cases.spend()
            held, left = _plus(hand, drawn), _minus(deck, drawn)
            if not slots:
                ways += hands * self.pays(held, pips, total, 0)
                continue
            moves = self.moves(held, pips, total)
            ways += hands * max(self.chance(turn + 1, move.hand, left, move.pips, move.total) for move in moves)
        return Fraction(ways, comb(sum(deck), cards))

    def moves(self, hand: Counts, pips: Counts, total: int) -> list[_Move]:
        """Energize the best card of a color that is still owed, or another if it is worth more than those."""
        pools = self.question.pools
        owed_colors: dict[int, int] = {}  # the best pool in hand, by group
        others = []
        for index in sorted(range(len(pools)), key=lambda index: -pools[index].energy):
            group = pools[index].group
            if hand[index] and group < len(pips) and pips[group]:
                owed_colors.setdefault(group, index)
            elif hand[index]:
                others.append(index)
        choices = list(owed_colors.values())
        if others and all(pools[others[0]].energy > pools[index].energy for index in choices):
            choices.append(others[0])
        return [self.energize(index, hand, pips, total) for index in choices] or [_Move(hand, pips, total)]

    def energize(self, index: int, hand: Counts, pips: Counts, total: int) -> _Move:
        pool = self.question.pools[index]
        held, owed = list(hand), list(pips)
        held[index] -= 1
        if pool.group < len(pips):
            owed[pool.group] = max(0, owed[pool.group] - pool.energy)
        return _Move(tuple(held), tuple(owed), max(0, total - pool.energy))

    def _pays(self, hand: Counts, pips: Counts, total: int, slots: int) -> bool:
        return _can_pay(self.question._replace(pips=pips, total=total), hand, (0,) * len(hand), slots)


class _CaseLimit:
    def __init__(self) -> None:
        self.left = MAX_ODDS_CASES

    def spend(self) -> None:
        self.left -= 1
        if self.left < 0:
            raise TooManyCases


def _plus(counts: Counts, more: Counts) -> Counts:
    return tuple(map(add, counts, more))


def _minus(counts: Counts, taken: Counts) -> Counts:
    return tuple(map(sub, counts, taken))
