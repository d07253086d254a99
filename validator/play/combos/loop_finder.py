"""Every smallest loop of a pool."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, combinations_with_replacement, product
from operator import le
from typing import NamedTuple

from validator.model.card import Card
from validator.model.cost import Cost
from validator.play.combos.lines import Budget, Line
from validator.play.combos.loops import LoopSearch, gains_of, trimmed
from validator.play.combos.pool import Case, Pool
from validator.play.combos.proposing import Profile, Proposal, all_take_part, gist_of, propose
from validator.play.combos.sketch import Sketch

_STEPS_FOR_A_SET = 1500
# These take about as long as one step.
_GLANCES_FOR_A_STEP = 100
_PROPOSALS_FOR_A_STEP = 5


class Loop(NamedTuple):
    cards: tuple[Card, ...]
    line: Line
    gains: list[str]


class _Kind(NamedTuple):
    """Cases that cannot be told apart without playing them."""

    profile: Profile
    cases: list[Case]
    body: str = ""  # the type, if it stands for any card of that type, only there to be counted


class LoopFinder:
    def __init__(self, pool: Pool, budget: Budget, progress: Callable[[str], None] = lambda _: None) -> None:
        self.pool = pool
        self.budget = budget
        self.progress = progress
        self.found: dict[frozenset[str], Loop] = {}
        self.cut_short: dict[str, Card] = {}  # cards that were not fully searched
        self._searched = 0  # the size of the sets that are done
        self._kinds: list[_Kind] = []
        self._order: dict[Case, int] = {}
        self._spares: dict[tuple[int, ...], float | None] = {}

    def loops(self, size: int, among: Collection[str] | None = None) -> list[Loop]:
        """Those of this many cards. With `among`, one of the cards has to have one of these ids."""
        for smaller in range(self._searched + 1, size + 1):
            wanted = among if smaller == size else None
            if smaller == 1:
                for case in self.pool.cases:
                    if self.pool.profile(case, _least_cost(case)).can_lead:
                        self._search((case,), None)
            else:
                self._search_sets(smaller, wanted)
            self._searched = smaller if wanted is None else self._searched
        place = {card.id: at for at, card in enumerate(self.pool.cards)}
        loops = [
            one
            for ids, one in self.found.items()
            if len(ids) == size and (among is None or not ids.isdisjoint(among))
        ]
        loops = [one._replace(cards=tuple(sorted(one.cards, key=lambda card: place[card.id]))) for one in loops]
        return sorted(loops, key=lambda one: [place[card.id] for card in one.cards])

    def _search_sets(self, size: int, among: Collection[str] | None) -> None:
        kinds = self._kinds = self._kinds or self._sorted_kinds()
        leaders = sum(kind.profile.can_lead for kind in kinds)
        wanted = {
            at
            for at, kind in enumerate(kinds)
            if among is None or any(card.id in among for case in kind.cases for card in case.cards)
        }
        gists = [gist_of(kind.profile) for kind in kinds]
        for first in range(leaders):
            self.progress(f"Looking for loops of {size} cards: {first / leaders:.0%} done")
            for count, rest in enumerate(combinations_with_replacement(range(first, len(kinds)), size - 1)):
                if self.budget.left <= 0:
                    self._stop_short(case for kind in kinds[first:leaders] for case in kind.cases)
                    return
                places = (first, *rest)
                self.budget.left -= not count % _GLANCES_FOR_A_STEP
                if wanted.isdisjoint(places) or not all_take_part([gists[at] for at in places]):
                    continue
                if self._needs_them_all(places):
                    for cases in dict.fromkeys(
                        tuple(sorted(some, key=self._order.__getitem__))
                        for some in product(*(kinds[at].cases for at in places))
                    ):
                        self._search(cases, among)

    def _sorted_kinds(self) -> list[_Kind]:
        """Those that can lead come first. A card that loops alone is in no larger loop."""
        by_profile: dict[Profile, list[Case]] = defaultdict(list)
        by_type: dict[str, list[Card]] = defaultdict(list)
        for case in self.pool.cases:
            cards = [card for card in case.cards if frozenset([card.id]) not in self.found]
            if case.is_whole and cards:
                by_profile[self.pool.profile(case, min(card.cost.total for card in cards))].append(
                    Case(case.kit, cards, True, case.profiles)
                )
                by_type[case.kit.type] += cards
        kinds = sorted(
            (_Kind(*item) for item in by_profile.items()), key=lambda kind: not kind.profile.can_lead
        )
        for body in sorted({one for kind in kinds for one in kind.profile.asks} & by_type.keys()):
            cards = sorted(by_type[body], key=lambda card: len(card.abilities))
            kinds.append(_Kind(Profile(), [Case(self.pool.kit(cards[0]), cards, is_counted=True)], body))
        self._order = {case: at for at, case in enumerate(case for kind in kinds for case in kind.cases)}
        return kinds

    def _spare(self, places: tuple[int, ...]) -> float | None:
        """The more, the better these would loop. None if they cannot."""
        if len(places) > 2 or places not in self._spares:
            self.budget.left -= 1 / _PROPOSALS_FOR_A_STEP
            proposal = propose([self._kinds[at].profile for at in places], self.pool.copies, is_alone=False)
            spare = proposal and proposal.spare + (len(proposal.parts) / 100 if proposal.is_chain else 0)
            if len(places) > 2:
                return spare
            self._spares[places] = spare
        return self._spares[places]

    def _needs_them_all(self, places: tuple[int, ...]) -> bool:
        kinds = [self._kinds[at] for at in places]
        if any(kind.body and not any(kind.body in other.profile.asks for other in kinds) for kind in kinds):
            return False
        if (spare := self._spare(places)) is None:
            return False
        for at, kind in enumerate(kinds):
            without = None if kind.body else self._spare(places[:at] + places[at + 1 :])
            if without is not None and without >= spare:
                return False
        return True

    def _search(self, cases: Sequence[Case], among: Collection[str] | None) -> None:
        """Cards of one case may still differ in what matters to these."""
        pool = self.pool
        if (rough := self._proposal(cases, [_least_cost(case) for case in cases])) is None:
            return
        asked = pool.asked(cases)
        played = {place for place, part in rough.parts if part.how == "play"}
        parts = [
            pool.split(case.cards, _wanted_of(asked, pool.asked([case]), at in played))
            for at, case in enumerate(cases)
        ]
        sketched: dict[object, list[tuple[list[int], bool]]] = defaultdict(list)
        for groups in sorted(product(*parts), key=lambda groups: sum(cards[0].cost.total for cards in groups)):
            sets = (cards for cards in product(*groups) if self._is_wanted(cards, among))
            line = model = None
            for cards in sets:
                if self.budget.left <= 0:
                    self._stop_short(cases)
                    return
                kits = [pool.kit(card) for card in cards]
                twin = line and model and line.with_kits(dict(zip(model, kits, strict=True)))
                self.budget.left -= 2 * len(twin.lead + twin.cycle) if twin else 0
                if not (twin and (gains := gains_of(twin, pool.game))):
                    likeness = tuple(pool.likeness(card, asked) for card in cards)
                    if (twin := self._play(cases, cards, played, sketched[likeness])) is None:
                        break
                    line, model, gains = twin, kits, gains_of(twin, pool.game)
                if {spot.kit for spot in twin.layout.spots} >= set(kits):
                    self.found[frozenset(card.id for card in cards)] = Loop(cards, twin, gains)

    def _is_wanted(self, cards: Sequence[Card], among: Collection[str] | None) -> bool:
        ids = [card.id for card in cards]
        if len(set(ids)) < len(ids) or (among is not None and not any(one in among for one in ids)):
            return False
        return not any(
            frozenset(some) in self.found for size in range(1, len(ids) + 1) for some in combinations(ids, size)
        )

    def _proposal(self, cases: Sequence[Case], costs: Sequence[int]) -> Proposal | None:
        profiles = [self.pool.profile(case, cost) for case, cost in zip(cases, costs, strict=True)]
        return propose(profiles, self.pool.copies, is_alone=len(cases) == 1)

    def _play(
        self,
        cases: Sequence[Case],
        cards: Sequence[Card],
        played: set[int],
        sketched: list[tuple[list[int], bool]],
    ) -> Line | None:
        """`sketched` has the costs that have been tried. What fails at some costs fails at higher ones."""
        pool, totals = self.pool, [card.cost.total for card in cards]
        costs = [total if at in played else 0 for at, total in enumerate(totals)]
        if any(not may_loop and all(map(le, tried, costs)) for tried, may_loop in sketched):
            return None
        if (proposal := self._proposal(cases, totals)) is None:
            return None
        profiles = [pool.profile(case, cost) for case, cost in zip(cases, totals, strict=True)]
        kits = [pool.kit(card) for card in cards]
        steps = min(_STEPS_FOR_A_SET, self.budget.left)
        budget, line = Budget(steps), None
        if (costs, True) not in sketched:
            colorless = [replace(kit, cost=Cost((), kit.cost.total)) for kit in kits]
            sketched.append((costs, Sketch(colorless, profiles, proposal, pool).may_loop(budget)))
        has_pips = any(kits[at].cost.pips for at in played)
        if (costs, True) in sketched and (
            not has_pips or Sketch(kits, profiles, proposal, pool).may_loop(budget)
        ):
            line = LoopSearch(kits, profiles, proposal, pool).run(budget)
        self.budget.left -= steps - budget.left
        if line is None and budget.left <= 0:
            self.cut_short.update({card.id: card for card in cards})
            sketched.append((costs, False))
        return line and trimmed(line, pool.game)

    def _stop_short(self, cases: Iterator[Case] | Sequence[Case]) -> None:
        self.cut_short.update({card.id: card for case in cases for card in case.cards})


def _least_cost(case: Case) -> int:
    return min(card.cost.total for card in case.cards)


def _wanted_of(asked: set[str], its_own: set[str], is_played: bool) -> set[str]:
    """A card that stays where it is shows its color only in the energy that it gives."""
    shows_color = "energy" in (asked if is_played else its_own)
    return asked | {name for name, matters in (("cost", is_played), ("color", shows_color)) if matters}
