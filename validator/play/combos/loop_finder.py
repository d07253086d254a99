"""Every smallest loop of a pool, of up to three different cards.

A set of cards grows only by a card that the sums say it lacks, so the sets that are never tried have no loop.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations, islice
from math import prod
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from validator.model.card import Card
from validator.model.game import Game
from validator.play.combos.asking import counted_cards, has_conditions
from validator.play.combos.lines import Budget, Line
from validator.play.combos.loops import gains_of, trimmed
from validator.play.combos.plans import Round
from validator.play.combos.playing import played
from validator.play.combos.pool import Pool
from validator.play.engine.kits import Kit
from validator.play.net.abilities import net_of
from validator.play.net.kinds import Kinds
from validator.system.progress import progress

if TYPE_CHECKING:
    from validator.play.net.solving import Sums

LARGEST = 3  # different cards in a loop
_ATTEMPTS = 5
_STEPS_FOR_A_PLAN = 600
_MOST_ALIKE = 1000  # loops of one family that are listed

Kits = tuple[Kit, ...]


class _Set(NamedTuple):
    kits: Kits
    others: list[Kit]  # that may join it
    spends: bool  # whether it pays for something that is not there
    is_allowed: bool = False  # by the sums, once it has been tried


class Family:
    """The loops whose cards are alike to the engine, one for one, and so have the same steps."""

    def __init__(self, kits: Kits, line: Line, pool: Pool) -> None:
        self.kits = kits
        self.pool = pool
        self._line = line
        self.sets = list(islice(pool.sets_like(kits), _MOST_ALIKE))

    @cached_property
    def line(self) -> Line:
        return trimmed(self._line, self.pool.game)


class Loop:
    def __init__(self, family: Family, cards: Sequence[Card]) -> None:
        self.family = family
        self._cards = cards  # as the family has them
        self.cards = family.pool.in_order(cards)

    @cached_property
    def line(self) -> Line:
        family = self.family
        return family.line.with_kits(dict(zip(family.kits, map(family.pool.kit, self._cards), strict=True)))

    @cached_property
    def gains(self) -> list[str]:
        return gains_of(self.line, self.family.pool.game)


class LoopFinder:
    def __init__(self, pool: Pool, budget: Budget) -> None:
        self.pool = pool
        self.game: Game = pool.game
        self.budget = budget
        self._found: dict[frozenset[Kit], Family] = {}
        self._unconfirmed: dict[frozenset[Kit], Kits] = {}
        self._unfinished: dict[Kit, None] = {}
        self._looping: set[Kit] = set()  # those that are in a loop
        self._is_searched = False

    def loops(self, among: Collection[str] | None = None) -> list[Loop]:
        """The smallest first. With `among`, one of the cards has to have one of these ids."""
        return [one for one in self._loops if among is None or any(card.id in among for card in one.cards)]

    @cached_property
    def _loops(self) -> list[Loop]:
        loops = [Loop(family, cards) for family in self.families for cards in family.sets]
        return sorted(loops, key=lambda one: (len(one.cards), [self.pool.place[card.id] for card in one.cards]))

    @property
    def families(self) -> list[Family]:
        self._search()
        return list(self._found.values())

    @property
    def unconfirmed(self) -> list[tuple[Card, ...]]:
        """Sets that loop by the sums, where no play bears that out."""
        self._search()
        unexplained = [
            kits for key, kits in self._unconfirmed.items() if not any(key <= found for found in self._found)
        ]
        smallest = [kits for kits in unexplained if not any(set(other) < set(kits) for other in unexplained)]
        sets = (cards for kits in smallest for cards in islice(self.pool.sets_like(kits), _MOST_ALIKE))
        return list(map(self.pool.in_order, sets))

    @property
    def cut_short(self) -> dict[str, Card]:
        """The cards that were not fully searched."""
        self._search()
        return {card.id: card for kit in self._unfinished for card in self.pool.like[kit]}

    def _search(self) -> None:
        if self._is_searched:
            return
        self._is_searched = True
        kits = self.pool.stand_ins
        self._kinds = Kinds(kits, {kit: self.pool.copies_of(kit.card) for kit in kits}, self.game)
        changes = net_of(self._kinds)
        if not any(change.move or change.is_triggered for change in changes):
            return
        from validator.play.net import solving  # HiGHS is slow to import

        self._sums: Sums = solving.Sums(changes, self.budget)
        leaders = self._lacking((), self._sums.cards, False)
        sets = []
        for at, leader in enumerate(leaders):
            done = [kit for one in leaders[:at] for kit in self.pool.twins[one]]
            sets.append(_Set((leader,), [kit for kit in self._sums.cards if kit not in done], False))
        if self._sums.can_spend:
            sets += [_Set((kit,), self._sums.cards, True) for kit in self._lacking((), self._sums.cards, True)]
        growing = [*filter(None, map(self._tried, sets))]
        for size in range(2, LARGEST + 1):
            growing = [*filter(None, map(self._tried, self._larger(growing, size)))]

    def _tried(self, one: _Set) -> _Set | None:
        """The set, if a larger one with its cards may still be a smallest loop."""
        if self._holds_a_loop(one.kits):
            return None
        if self.budget.left <= 0:
            self._give_up(one.kits)
            return None
        is_allowed = self._try(one.kits, one.spends)
        return None if frozenset(one.kits) in self._found else one._replace(is_allowed=is_allowed)

    def _larger(self, sets: list[_Set], size: int) -> Iterator[_Set]:
        """By one card. They are given as they are found, so that a search that is cut short has tried some."""
        seen = set()
        for done, (kits, others, spends, is_allowed) in enumerate(sets):
            progress.show(f"Looking for loops of {size} cards", done, len(sets))
            if self.budget.left <= 0:
                self._give_up(kits)
                continue
            others = [kit for kit in others if kit not in kits and not self._holds_a_loop((*kits, kit))]
            for kit in self._counted(kits, others) if is_allowed else self._lacking(kits, others, spends):
                if (key := (frozenset((*kits, kit)), spends)) not in seen:
                    seen.add(key)
                    yield _Set((*kits, kit), others, spends)

    def _give_up(self, kits: Kits) -> None:
        """Naming the first card is enough, since every loop that was not looked for has it."""
        self._unfinished[kits[0]] = None

    def _holds_a_loop(self, kits: Kits) -> bool:
        looping = [kit for kit in kits if self.pool.twins[kit][0] in self._looping]
        parts = (some for size in range(1, len(looping) + 1) for some in combinations(looping, size))
        return any(self.pool.first_like(some) in self._found for some in parts)

    def _try(self, kits: Kits, spends: bool) -> bool:
        """Whether the sums allow a loop."""
        copies = {kit: self.pool.copies_of(kit.card) for kit in kits}
        is_counting = any(has_conditions(kit, self.game) for kit in kits)
        for attempt in range(_ATTEMPTS):
            # The first keeps to the shortest plan. The others stray from it, and the same way on every run.
            whim = partial(Random(attempt).uniform, 0, 2 if attempt else 0)
            if (plan := self._sums.plan(kits, spends, whim)) is None:
                return False
            budget = Budget(_STEPS_FOR_A_PLAN // (1 + attempt))
            self.budget.left -= budget.left
            line = played(Round(plan), copies, is_counting, self.game, budget, whim)
            self.budget.left += budget.left
            if line:
                self._found[frozenset(kits)] = Family(kits, line, self.pool)
                self._looping.update(kits)
                break
        else:
            self._unconfirmed[frozenset(kits)] = kits
        if prod(len(self.pool.like[kit]) for kit in kits) > _MOST_ALIKE:
            self._give_up((min(kits, key=lambda kit: len(self.pool.like[kit])),))
        return True

    def _lacking(self, kits: Kits, others: Sequence[Kit], spends: bool) -> list[Kit]:
        return self.pool.next_twins(self._sums.lacking(kits, others, spends), kits)

    def _counted(self, kits: Kits, others: Sequence[Kit]) -> list[Kit]:
        """The sums take every condition to hold. In play, that may need cards that are only there."""
        wanted = [
            other
            for kit in kits
            for cards in counted_cards(kit, self.game)
            for other in self._kinds.fitting(cards, kit)
            if other.stays and other in others
        ]
        return self.pool.next_twins(wanted, kits)
