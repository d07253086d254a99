"""Asking the sums: x ≥ 0 with C·x ≥ 0. One linear program holds the whole pool, and bounds pick its cards."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from itertools import combinations

import highspy
import numpy as np

from validator.play.combos.lines import Budget
from validator.play.engine.kits import BLANK, Kit
from validator.play.net.cards import SPEND
from validator.play.net.changes import GAIN, MUST, USE, Change, Stock

_ENDLESS = highspy.kHighsInf
_SMALL = 1e-7
_FIRST_ROUNDS = 3
_USES, _WEIGHT = 1000, 1000
_PRIMAL = 4  # the number of that simplex strategy
_NO_SOLUTION = (highspy.HighsModelStatus.kInfeasible, highspy.HighsModelStatus.kUnboundedOrInfeasible)
# A solve is charged to the budget by its columns times its iterations. Setting one up is like a few more.
_WORK_IN_A_STEP, _FEWEST_ITERATIONS = 60_000, 1000
_SCORE = Change({GAIN: -1})
_STEP, _DETAIL = 1.0, 0.01  # what a plan pays for a step, and for any other change

Plan = list[tuple[Change, float]]  # how often each happens


class Sums:
    def __init__(self, changes: Sequence[Change], budget: Budget) -> None:
        self.budget = budget
        self.changes = [*changes, _SCORE]
        # By the cards that each needs, so that a few cards' own changes are quick to find.
        self._by_cards: dict[frozenset[object], list[Change]] = defaultdict(list)
        self._supply: dict[Kit, int] = {}  # the change that supplies each card's "use"
        for at, change in enumerate(changes):
            cards = [stock[1] for stock in change.amounts if stock[0] == USE]
            named = [kit for kit in cards if isinstance(kit, Kit) and not kit.is_token]
            # A copy of a card needs that card too.
            kits = [*named, change.flow.kit if change.flow else BLANK, change.home[0] if change.home else BLANK]
            self._by_cards[frozenset(kit.card.id for kit in kits if kit.card)].append(change)
            if named and change.amounts == {(USE, named[0]): 1}:
                self._supply[named[0]] = at
        self._spends = [at for at, change in enumerate(changes) if change.move == SPEND]
        self._draws = [at for at, change in enumerate(changes) if _is_a_draw(change)]
        self._needed: Counter[Kit] = Counter()  # how much each card has been lacking
        self._whole, self._part = _solver(), _solver()
        self._whole.setOptionValue("simplex_strategy", _PRIMAL)  # to do nothing is always a solution
        self._whole.passModel(_program(self.changes))

    @property
    def cards(self) -> list[Kit]:
        return list(self._supply)

    @property
    def can_spend(self) -> bool:
        return bool(self._spends)

    def plan(self, cards: Collection[Kit], spends: bool, whim: Callable[[], float]) -> Plan | None:
        """The fewest steps of just these cards that are a loop by the sums. A whim gives other plans."""
        parts = (some for size in range(len(cards) + 1) for some in combinations(cards, size))
        changes = [
            change for some in parts for change in self._by_cards.get(frozenset(kit.id for kit in some), ())
        ]
        changes = [one for one in changes if not (_is_a_draw(one) if spends else one.move == SPEND)]
        program = _program([*changes, _SCORE])
        program.col_cost_ = [_trouble(one) * 10 ** whim() for one in (*changes, _SCORE)]
        program.col_lower_ = [0.0] * len(changes) + [1.0]
        self._part.passModel(program)
        if not self._is_solved(self._part):
            # A solver that gives up has ruled nothing out.
            return None if self._part.getModelStatus() in _NO_SOLUTION else []
        times = self._part.getSolution().col_value
        return [(change, many) for change, many in zip(changes, times, strict=False) if many > _SMALL]

    def lacking(self, cards: Sequence[Kit], others: Collection[Kit], spends: bool) -> list[Kit]:
        """Some of `others`, one of which is in every loop that has these cards and more.

        These may be used without end, and each other card only so often. The cards whose bound holds the sum
        back are the ones: at the prices of the dual, no other card gives more than it takes. Any bounds will
        do, and tight ones on the cards that were lacking before make the answer short.
        """
        gain = [len(self.changes) - 1]
        # Cards that can go round and round for nothing lack only what would gain by that.
        aims = [self._spends] if spends else [[self._supply[kit]] for kit in cards[:1]]
        for wanted in (*aims, gain):
            for _ in range(1 if cards else _FIRST_ROUNDS):
                if (worth := self._worth(wanted, cards, others, spends)) is None:
                    break
                total = sum(worth.values())
                self._needed.update({kit: _WEIGHT * one / total for kit, one in worth.items()})
            else:
                return sorted(worth or (), key=lambda kit: -self._needed[kit])
        return list(others)

    def _worth(
        self, wanted: list[int], cards: Sequence[Kit], others: Collection[Kit], spends: bool
    ) -> dict[Kit, float] | None:
        """How much each of the others holds back the changes that are `wanted`. None if nothing does."""
        size, highs = len(self.changes), self._whole
        most, costs = np.full(size, _ENDLESS), np.zeros(size)
        most[list(self._supply.values())] = 0
        most[[self._supply[kit] for kit in others]] = [_USES / (1 + self._needed[kit]) for kit in others]
        most[[self._supply[kit] for kit in cards]] = _ENDLESS
        most[self._draws if spends else self._spends] = 0
        costs[wanted] = -1
        highs.clearSolver()
        highs.changeColsCost(size, np.arange(size, dtype=np.int32), costs)
        highs.changeColsBounds(size, np.arange(size, dtype=np.int32), np.zeros(size), most)
        if not self._is_solved(highs):
            return None
        prices = highs.getSolution().col_dual
        return {kit: -price for kit in others if (price := prices[self._supply[kit]]) < -_SMALL}

    def _is_solved(self, highs: highspy.Highs) -> bool:
        size = highs.getNumCol()
        most = max(self.budget.left, 0) * _WORK_IN_A_STEP // size + _FEWEST_ITERATIONS
        highs.setOptionValue("simplex_iteration_limit", int(min(most, 10**9)))
        highs.run()
        iterations = highs.getInfo().simplex_iteration_count + _FEWEST_ITERATIONS
        self.budget.left -= 3 + size * iterations / _WORK_IN_A_STEP
        return bool(highs.getModelStatus() == highspy.HighsModelStatus.kOptimal)


def _trouble(change: Change) -> float:
    """A card that works from the board is best left there."""
    kit, start, _ = change.flow or (BLANK, "", "")
    if start == "board" and not kit.is_token and (kit.watchers or kit.standing):
        return _STEP
    return _STEP if change.move or change.is_triggered else _DETAIL


def _is_a_draw(change: Change) -> bool:
    """A card that is drawn for each that is spent is a loop only beside something to pay for."""
    return change.flow is not None and change.flow[:2] == (BLANK, "deck")


def _solver() -> highspy.Highs:
    highs = highspy.Highs()  # type: ignore[no-untyped-call]
    highs.setOptionValue("output_flag", False)
    highs.setOptionValue("threads", 1)
    highs.setOptionValue("presolve", "off")  # it takes longer than it saves
    return highs


def _program(changes: Sequence[Change]) -> highspy.HighsLp:
    rows: dict[Stock, int] = {}
    starts, places = [0], []
    amounts: list[float] = []
    for change in changes:
        places += [rows.setdefault(stock, len(rows)) for stock in change.amounts]
        amounts += change.amounts.values()
        starts.append(len(places))
    program = highspy.HighsLp()
    program.num_col_, program.num_row_ = len(changes), len(rows)
    program.col_cost_ = program.col_lower_ = np.zeros(len(changes))
    program.col_upper_ = np.full(len(changes), _ENDLESS)
    program.row_lower_ = np.zeros(len(rows))
    program.row_upper_ = np.array([0 if stock[0] in (MUST, USE) else _ENDLESS for stock in rows])
    matrix = program.a_matrix_
    matrix.start_, matrix.index_, matrix.value_ = starts, places, amounts
    return program
