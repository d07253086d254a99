"""How large a number in a card's text gets, turn by turn: as it usually is, and as a player can make it."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache
from itertools import product
from math import factorial
from operator import add, mul
from typing import NamedTuple

from validator.model.ability import (
    COUNTERS,
    Ability,
    Action,
    Amount,
    Count,
    Deed,
    EventValue,
    Formula,
    Stat,
    Target,
)
from validator.model.card import TYPES
from validator.model.game import Game
from validator.model.walk import actions_in
from validator.pricing.assumptions.breadth import breadth, narrowing, usual_number
from validator.pricing.assumptions.factors import ONE, modifier, rounded, to_cents
from validator.pricing.assumptions.turns import Turn, turns_of
from validator.pricing.bearer import Bearer

_LIVES = 10  # how many different life totals stand for all that a player may have
_SCATTERS_UP_TO = 20
_BOOST = 2  # how far a player can move a stat, by a boost or by the choice of a target
_FORMULAS: dict[str, Callable[[float, float], float]] = {"sum": add, "product": mul, "least": min}


class Case(NamedTuple):
    """One way that a number may turn out."""

    chance: float
    usual: float
    low: float  # for a player who tries
    high: float


Cases = tuple[Case, ...]


class Economy:
    """The game as one ability of one card meets it, from the turn on which that card can be played."""

    def __init__(self, game: Game, bearer: Bearer, ability: Ability) -> None:
        self.game = game
        self.assume = game.assume
        self.bearer = bearer
        self.ability = ability
        self.turns = turns_of(game.deck)[min(bearer.turn, game.deck.last_turn) - 1 :]

    @property
    def is_on_entry(self) -> bool:
        triggers = self.ability.triggers
        return bool(triggers) and all(one.name == "enter" and one.is_about_this for one in triggers)

    def cards_in(self, action: Action) -> Decimal:
        """How many cards it is done to."""
        target = action.target
        if target is None or target.is_player:
            return self.size(action.amount or 1)
        if target.pick not in ("all", "any_number"):
            return self.size(target.count)
        many = self.headcount(target, True)
        return min(many, Decimal(self.game.deck.opening_hand - 1)) if target.zone == "hand" else many

    def size(self, amount: Amount, is_wanted: bool = True) -> Decimal:
        """One number for all turns."""
        bearer, game = self.bearer, self.game
        if isinstance(amount, int):
            return Decimal(amount)
        if isinstance(amount, Count):
            return modifier("for_each", game).times * self.headcount(amount.cards, is_wanted)
        if isinstance(amount, Stat):
            if amount.name == "cost" and amount.of.is_this:
                return Decimal(bearer.cost)
            name = COUNTERS if amount.name.endswith(COUNTERS) else amount.name.removeprefix("printed_")
            own = {"atk": bearer.atk, "def": bearer.defense}.get(name, 0) if amount.of.is_this else 0
            return max(modifier(f"by_{name}", game).times, Decimal(own))
        if isinstance(amount, EventValue):  # the damage that this deals goes by its ATK
            is_own = any(trigger.name == "hit" and trigger.is_about_this for trigger in self.ability.triggers)
            return max(modifier("by_atk", game).times, Decimal(bearer.atk if is_own else 0))
        first, second = (self.size(part, is_wanted) for part in amount.parts)
        return {"sum": first + second, "product": first * second, "least": min(first, second)}[amount.op]

    def headcount(self, cards: Target, is_wanted: bool) -> Decimal:
        return to_cents(self.mean(Count(cards), is_wanted))

    def mean(self, amount: Amount, is_wanted: bool) -> float:
        steering = float(self.assume.steering)
        return sum(
            case.chance * ((1 - steering) * case.usual + steering * (case.high if is_wanted else case.low))
            for turn in self.turns
            for case in self.cases(amount, turn)
        ) / len(self.turns)

    def cases(self, amount: Amount, turn: Turn) -> Cases:
        if isinstance(amount, int):
            return _between(amount, amount, amount)
        if isinstance(amount, Count):
            return self._cards(amount.cards, turn)
        if isinstance(amount, Stat):
            return self._stat(amount, turn)
        if isinstance(amount, Formula):
            first, second = (self.cases(part, turn) for part in amount.parts)
            return combined(first, second, _FORMULAS[amount.op])
        return _scattered(float(self.size(amount)), 0)

    def share(self, cards: Target) -> float:
        """Of the cards in a deck, that are of this kind."""
        if "card" in cards.nouns or set(TYPES) <= set(cards.nouns):
            return self._passing(cards)
        missing = 1.0
        for noun in cards.nouns:
            missing *= 1 - float(self.assume.share * self.game.targets.get(noun, 1))
        return (1 - missing) * self._passing(cards)

    def _passing(self, cards: Target) -> float:
        filters = tuple(one for one in cards.filters if not isinstance(one.value, Deed))
        is_by_readiness = any(one.attribute == "readiness" for one in filters)
        left = narrowing(Target(("card",), filters=filters), self.game)
        return float(min(left, ONE) * (self.assume.share if is_by_readiness else 1))

    def _cards(self, cards: Target, turn: Turn) -> Cases:
        if deed := next((one.value for one in cards.filters if isinstance(one.value, Deed)), None):
            return _thinned(self._deeds(deed, turn), self.share(cards) if deed.player else self._passing(cards))
        if cards.nouns == ("cell",):
            return _between(*[self._cells(cards)] * 3)
        namer = next((one for one in actions_in(self.ability.steps) if one.label == cards.binding), None)
        if cards.binding and namer and not (namer.target and namer.target.binding) and cards.pick != "rest":
            return _between(*[float(self.cards_in(namer)) * self.share(cards._replace(filters=()))] * 3)
        if cards.binding or cards.zone in ("anywhere", "banished"):
            return _scattered(self._whatever_the_turn(cards), 1)
        side = self._on_board if cards.zone == "board" else self._in_pile
        own, theirs = side(cards, turn, True), _left_alone(side(cards, turn, False))
        return combined(own, theirs, add) if cards.side == "both" else theirs if cards.side == "enemy" else own

    def _cells(self, cells: Target) -> float:
        side = float(self.assume.board)
        inner = max(side - 2, 0)
        regions = {
            **dict.fromkeys(("adjacent", "diagonal"), 4 * (side - 1) / side),  # fewer at an edge
            **dict.fromkeys(("row", "column", "front", "back"), side),
            **dict.fromkeys(("holds", "center", "above", "below", "in_front", "behind", "opposite"), 1),
            "around": 8 * (side - 1) / side,
            "line": 2 * side - 1,
            "edge": side**2 - inner**2,
            "corner": 4,
        }
        named = [one.value if one.attribute == "cell" else one.attribute for one in cells.filters]
        many = min([side**2, *(regions[name] for name in named if name in regions)])
        taken = min(2 * float(self.assume.creatures + self.assume.blocks) / side**2, 1)
        empty = next((one.op for one in cells.filters if one.attribute == "empty"), None)
        return many * {None: 1, "is": 1 - taken}.get(empty, taken)

    def _whatever_the_turn(self, cards: Target) -> float:
        game = self.game
        many = breadth(cards, self.size(cards.count), usual_number(cards, game), game)
        return float(rounded(many * (game.targets["either_side"] if cards.side == "both" else ONE)))

    def _on_board(self, cards: Target, turn: Turn, is_own: bool) -> Cases:
        means = {"creature": self.assume.creatures, "block": self.assume.blocks, "trap": self.assume.traps}
        mean = float(sum(many for noun, many in means.items() if {noun, "card"} & set(cards.nouns)))
        counts_itself = is_own and self.bearer.type in cards.nouns and self.bearer.type in ("creature", "block")
        if counts_itself and not cards.filters:
            return combined(_scattered(max(mean - 0.5, 0), 1), _between(1, 1, 1), add)
        return _scattered(mean * self._passing(cards), 1)

    def _in_pile(self, cards: Target, turn: Turn, is_own: bool) -> Cases:
        others = turn.seen - 1  # the cards beside this one
        if cards.zone == "hand":  # the card that is about to be energized is still there
            spent = self.bearer.turn if is_own else 0
            pile = _about(turn.hand + 1, max(others - spent, turn.hand + 1))
        elif cards.zone == "energy":
            most = min(turn.number, others)
            pile = _about(turn.sources, most) if turn.sources < most else _between(most, 0, most)
        elif cards.zone == "discards":  # half of what was played is gone, and any card can be discarded to pay
            pile = _about(turn.played // 2, others - turn.sources // 2)
        else:
            left = self.game.deck.size - turn.seen
            pile = _between(left, left, left)
        return _thinned(pile, self.share(cards))

    def _deeds(self, deed: Deed, turn: Turn) -> Cases:
        """Of the cards that something has happened to."""
        if deed.player is None or deed.player.side == "enemy":
            return _scattered(float(self.assume.events), int(deed.player is None))
        if deed.event == "discarded":
            most = min(turn.seen - 1, self.bearer.cost) if deed.other else turn.hand + int(self.assume.spare)
            return _between(0, 0, most)
        if deed.event == "reclaimed":
            return _between(0, 0, min(turn.sources, int(self.assume.spare)))
        if deed.event == "energized":
            return _between(int(turn.sources == turn.number), 0, 1)
        return _scattered(float(self.assume.events), 1)

    def _stat(self, stat: Stat, turn: Turn) -> Cases:
        if stat.name == "life":  # anything from untouched down to what the turns so far could have taken
            most = self.game.life
            least = max(1, most * (1 - turn.number / self.game.deck.last_turn))
            lives = (round(least + (most - least) * step / (_LIVES - 1)) for step in range(_LIVES))
            return tuple(Case(1 / _LIVES, life, life, life) for life in lives)
        printed = {"atk": self.bearer.atk, "def": self.bearer.defense, "cost": self.bearer.cost}
        name = stat.name.removeprefix("printed_")
        if stat.of.is_this and name in printed:
            boost = _BOOST if stat.name in ("atk", "def") else 0
            return _between(printed[name], printed[name], printed[name] + boost)
        return _scattered(float(self.size(stat)), _BOOST)


def combined(first: Cases, second: Cases, join: Callable[[float, float], float]) -> Cases:
    chances: dict[tuple[float, ...], float] = {}
    for one, other in product(first, second):
        values = tuple(map(join, one[1:], other[1:]))
        chances[values] = chances.get(values, 0) + one.chance * other.chance
    return tuple(Case(chance, *values) for values, chance in chances.items())


def _between(usual: float, low: float, high: float) -> Cases:
    return (Case(1, usual, low, high),)


def _about(usual: int, most: int) -> Cases:
    """One more or fewer, in a pile that its player can empty or fill."""
    spread = ((0.25, usual - 1), (0.5, usual), (0.25, usual + 1))
    return tuple(Case(chance, min(max(many, 0), most), 0, most) for chance, many in spread)


@cache
def _scattered(mean: float, reach: int) -> Cases:
    """By Poisson's law, as things are that come one at a time. A player can change it by `reach`."""
    if mean > _SCATTERS_UP_TO:
        return _between(mean, mean, mean)
    chances = [mean**many / factorial(many) for many in range(int(3 * mean) + 5)]
    whole = sum(chances)
    return tuple(
        Case(chance / whole, many, max(many - reach, 0), many + reach) for many, chance in enumerate(chances)
    )


def _thinned(cases: Cases, share: float) -> Cases:
    """A player who wants them keeps the cards of the kind, so the most is never less than one."""
    if share == 1:
        return cases
    return tuple(
        Case(chance, round(usual * share), round(low * share), max(min(high, 1), round(high * share)))
        for chance, usual, low, high in cases
    )


def _left_alone(cases: Cases) -> Cases:
    """A player cannot arrange the opponent's cards."""
    return tuple(Case(chance, usual, usual, usual) for chance, usual, _, _ in cases)
