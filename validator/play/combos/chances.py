"""How often a deck makes an opening, with best play toward it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import comb, prod

from validator.model.card import Card
from validator.play.combos.lines import Budget, Way, ways
from validator.play.combos.opening_finder import Opening, OpeningFinder
from validator.play.combos.openings import Goal, has_arrived
from validator.play.engine.kits import BLANK, Kit
from validator.play.engine.steps import Move
from validator.play.engine.table import House, Table

_STEPS = 150_000  # for one opening
_MOST_HELPERS = 4  # kinds. Any others count as plain cards of their color.
_NEGLIGIBLE = 0.002  # of all hands
_MOST_WAYS = 2000  # for one step, whose draws each have their ways


def chance_of(opening: Opening, finder: OpeningFinder, cards: Sequence[tuple[Card, int]]) -> float | None:
    """None if there are too many ways to play."""
    pool, game = finder.pool, finder.game
    target = pool.kit(opening.card)
    helpers = sorted(
        finder.helpers, key=lambda one: not any(card in (*opening.helpers, opening.card) for card in one.cards)
    )
    helps, stands_for = {}, {opening.card.id: target}
    for helper in helpers[:_MOST_HELPERS]:
        firsts: dict[str, Kit] = {}  # by color
        for card in helper.cards:
            kit = target if card is opening.card else firsts.setdefault(card.color, pool.kit(card))
            stands_for[card.id], helps[kit] = kit, helper.help
    colors = {pips.color for kit in (target, *helps) for pips in kit.cost.pips}
    plain = {color: replace(BLANK, id=f"blank-{color}", color=color) for color in (*colors, "")}
    deck: Counter[Kit] = Counter()
    for card, copies in cards:
        deck[stands_for.get(card.id) or plain[card.color if card.color in colors else ""]] += copies
    is_cheating = any(finder.may_take(one, kit, target) for kit, known in helps.items() for one in known.cheats)
    player = _BestPlay(Goal(target, opening.turn, helps, is_cheating, game), Budget(_STEPS))
    house = House(game, deck="shuffled", spends_gains_first=True)
    chance, left = 0.0, 1.0
    for share, hand in sorted(_hands(deck, game.deck.opening_hand), key=lambda pair: -pair[0]):
        if left < _NEGLIGIBLE:
            break
        table = Table(house)
        for (kit, many), held in zip(deck.items(), hand, strict=True):
            for place in range(many):
                table.add(kit, "hand" if place < held else "deep")
        chance, left = chance + share * player.value(table), left - share
    return chance if player.budget.left > 0 else None


def _hands(deck: Counter[Kit], size: int) -> Iterator[tuple[float, tuple[int, ...]]]:
    def splits(counts: Sequence[int], many: int) -> Iterator[tuple[int, ...]]:
        if not counts and many == 0:
            yield ()
        for first in range(min(counts[0], many) + 1) if counts else ():
            yield from ((first, *rest) for rest in splits(counts[1:], many - first))

    for hand in splits(list(deck.values()), size):
        yield prod(map(comb, deck.values(), hand)) / comb(deck.total(), size), hand


class _BestPlay:
    def __init__(self, goal: Goal, budget: Budget) -> None:
        self.goal = goal
        self.budget = budget
        self.values: dict[object, float] = {}

    def value(self, table: Table) -> float:
        goal = self.goal
        if has_arrived(table, goal.target):
            return 1.0
        if self.budget.left <= 0 or not goal.is_in_reach(table):
            return 0.0
        if (key := table.likeness) not in self.values:
            best = self.values[key] = 0.0
            for move in goal.moves(table):
                if (best := max(best, self._of_move(table, move))) > 1 - 1e-9:
                    break
            self.values[key] = best
        return self.values[key]

    def _of_move(self, table: Table, move: Move) -> float:
        def after(way: Way) -> float:
            if not isinstance(way.result, Table):
                return 0.0
            is_dealt = move.action == "mine" and self.goal.draws
            return (
                self._of_move(way.result, Move("deal", effect=self.goal.draws))
                if is_dealt
                else self.value(way.result)
            )

        def folded(some: list[Way], depth: int) -> float:
            """The player takes the best of their choices, and luck's are averaged."""
            if len(some[0].picks) == depth:
                return after(some[0])
            branches = [list(group) for _, group in groupby(some, lambda way: way.picks[depth].place)]
            if some[0].picks[depth].chance is None:
                return max(folded(branch, depth + 1) for branch in branches)
            return sum((branch[0].picks[depth].chance or 0) * folded(branch, depth + 1) for branch in branches)

        every = list(ways(table, move, self.budget, _MOST_WAYS))
        if len(every) == _MOST_WAYS:
            self.budget.left = 0
        return folded(every, 0)
