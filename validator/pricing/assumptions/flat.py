"""The assumptions of formats 1 and 2: the flat numbers of the game file, whatever a condition asks for."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import NamedTuple

from validator.model.ability import (
    COUNTERS,
    Ability,
    Action,
    Amount,
    Condition,
    Count,
    Deed,
    EventValue,
    Filter,
    Limit,
    Logic,
    Moment,
    Opaque,
    Outcome,
    Stat,
    Target,
    Trigger,
)
from validator.model.game import Game
from validator.model.score import Term
from validator.model.traits import DEEDS, STAYS_IN_PLAY, is_opaque, traits
from validator.pricing.bearer import Bearer
from validator.pricing.bodies import CENT, scaled
from validator.pricing.lifetimes import is_one_use

ONE = Decimal(1)
_WIDEST_LIMIT = 6
_MOST_COUNTED = 200  # beyond this, more targets add less than is rounded away
# Each attribute's entry under `targets`. The rest do not narrow a target's worth.
_NARROWINGS = {
    **{name: name for name in ("color", "tribe", "token", "keyword")},
    **dict.fromkeys(("name", "mechanic", "counter"), "keyword"),
    "type": "except",
    **dict.fromkeys(("adjacent", "diagonal", "around"), "adjacent"),
    **dict.fromkeys(("row", "column", "line", "cell", "above", "below", "above_or_below"), "line"),
    **dict.fromkeys(("in_front", "behind", "opposite"), "line"),
    **dict.fromkeys(("atk", "def", "cost", "strength", "distance"), "compared"),
    **dict.fromkeys(
        ("state", "history", "boosted_by", "boosts", "attacks", "targets", "defeated", "fights"), "state"
    ),
}
_HAVE_OPPOSITES = ("color", "tribe", "token", "keyword", "adjacent")
# Cards that a player did this to are counted as they come, and not as a part of those on the board.
_TALLIED = ("discarded", "reclaimed", "energized", "played", "destroyed", "flipped", "exhausted", "returned")


class Factor(NamedTuple):
    """A multiplier, and its entry under `modifiers`."""

    name: str
    times: Decimal
    why: str = ""  # what was assumed, in a designer's words


class Stake(NamedTuple):
    """What a condition decides."""

    points: Decimal  # below 0 for a drawback
    action: Action | None
    price_of: Callable[[tuple[Action, ...]], Decimal]  # what a payment costs whoever makes it


def rounded(factor: Decimal) -> Decimal:
    return factor.quantize(CENT) if factor >= CENT or not factor else CENT


class Flat:
    """The assumptions for one ability of one card."""

    def __init__(self, game: Game, bearer: Bearer, ability: Ability) -> None:
        self.game = game
        self.bearer = bearer
        self.ability = ability

    def times(self, term: Term, factor: Decimal, why: str) -> Term:
        """`scaled`, by a number that is assumed."""
        return scaled(term, factor, why)

    def listed_as(self, action: Action) -> Action:
        """The action whose list price this one has."""
        return action

    def sized(self, action: Action, term: Term) -> Term:
        """One target's worth, given its list price."""
        return term

    def placed(self, action: Action, term: Term) -> Term:
        """What it comes to on this card."""
        return term

    def finished(self, term: Term) -> Term:
        return term

    def modifier(self, name: str) -> Factor:
        return Factor(name, self.game.modifiers.get(name, ONE))

    def chance(self, condition: Condition, stake: Stake) -> Iterator[Factor]:
        if isinstance(condition, Logic) and condition.op != "unless":
            for part in condition.parts:
                yield from self.chance(part, stake)
        elif isinstance(condition, Moment):
            yield self.modifier("timing" if condition.period == "turn" else "in_conflict")
        elif isinstance(condition, Logic | Opaque):
            yield self.modifier(condition[0])
        elif condition != Outcome("done"):
            yield self.modifier("condition")

    def size(self, amount: Amount, is_wanted: bool = True) -> Decimal:
        bearer = self.bearer
        if isinstance(amount, int):
            return Decimal(amount)
        if isinstance(amount, Count):
            return self.modifier("for_each").times * self.headcount(amount.cards, is_wanted)
        if isinstance(amount, Stat):
            name = COUNTERS if amount.name.endswith(COUNTERS) else amount.name.removeprefix("printed_")
            own = {"atk": bearer.atk, "def": bearer.defense}.get(name, 0) if amount.of.is_this else 0
            return max(self.modifier(f"by_{name}").times, Decimal(own))
        if isinstance(amount, EventValue):  # the damage that this deals goes by its ATK
            is_own = any(trigger.name == "hit" and trigger.is_about_this for trigger in self.ability.triggers)
            return max(self.modifier("by_atk").times, Decimal(bearer.atk if is_own else 0))
        first, second = (self.size(part, is_wanted) for part in amount.parts)
        return {"sum": first + second, "product": first * second, "least": min(first, second)}[amount.op]

    def narrowing(self, target: Target) -> Decimal:
        """What is left of one target's worth, when it has to be of this kind."""
        factors = self.game.targets
        share = max(factors.get(noun, ONE) for noun in target.nouns)
        if target.filters:
            for times in dict(sorted(map(self._narrowed_by, target.filters), reverse=True)).values():
                share *= times
        return max(share, factors["narrowest" if _is_on_board(target) else "narrowest_elsewhere"])

    def _narrowed_by(self, one: Filter) -> tuple[str, Decimal]:
        """Several filters of one kind count once."""
        factors = self.game.targets
        if one.op in ("at_most", "at_least") and isinstance(one.value, int):
            shut_out = _WIDEST_LIMIT - one.value if one.op == "at_most" else one.value - 1
            return one.op, ONE - factors["limit_step"] * min(max(shut_out, 0), _WIDEST_LIMIT)
        name = "each_turn" if one.value == "each_turn" else _NARROWINGS.get(one.attribute, "")
        name = "except" if one.op == "is_not" and name in _HAVE_OPPOSITES else name
        return name, factors.get(name, ONE)

    def reach(self, target: Target, action: Action | None = None) -> Decimal:
        """How many targets' worth it is, on one side. Each further one adds less, since it may not be there."""
        if target.is_player or target.is_this:
            return ONE
        factors, share, is_on_board = self.game.targets, self.narrowing(target), _is_on_board(target)
        everyone = self.everyone(target, action)
        if target.pick == "rest":
            everyone = min(everyone, factors["pile"])
        kinds = 2 if target.nouns == ("card",) and is_on_board else len(target.nouns)
        crowd = max(ONE, 1 + (everyone - 1 + factors["each_kind"] * (kinds - 1)) * share)
        if target.pick in ("all", "any_number", "rest"):
            return rounded(share * crowd)
        count = self.size(target.count)
        if not is_on_board:
            share *= min(count, crowd)
        elif count > 1:
            share *= crowd * (1 - (1 - 1 / crowd) ** min(count, Decimal(_MOST_COUNTED)))
        # A card that is taken from a hand at random is no worse than one that its holder picks.
        is_blind = target.pick == "random" and target.zone != "hand"
        return rounded(share * factors["random"] if is_blind else share)

    def everyone(self, target: Target, action: Action | None) -> Decimal:
        """How many cards one player has in its zone."""
        return self.game.targets["all" if _is_on_board(target) else "deck" if target.zone == "deck" else "pile"]

    def headcount(self, cards: Target, is_wanted: bool) -> Decimal:
        """For "for each"."""
        kept = tuple(one for one in cards.filters if not _is_tally(one.value))
        many = self.reach(cards._replace(filters=kept))
        return rounded(many * (self.game.targets["either_side"] if cards.side == "both" else ONE))

    def frequency(self, trigger: Trigger) -> Decimal:
        """How often it happens in one card's life."""
        factors, factor = self.game.targets, ONE
        subject = trigger.subject
        is_watched = subject and not subject.is_player and not (trigger.player and trigger.name in DEEDS)
        for one in filter(None, (subject, trigger.player, trigger.other, trigger.place)):
            if one.is_this or one.binding:
                continue
            is_either_side = one.side in ("any", "both") and (one is subject if is_watched else one.is_player)
            factor *= self.narrowing(one) * (factors["either_side"] if is_either_side else ONE)
            factor *= factors["watched"] if is_watched and one is subject else ONE
        return self.game.triggers[trigger.name] * (ONE if factor == 1 else rounded(factor))

    def repeats(self) -> Factor:
        """How often any of the ability's triggers happens."""
        triggers = self.ability.triggers
        return Factor(
            "", sum(map(self.frequency, triggers), Decimal(0)), " or ".join(one.name for one in triggers)
        )

    def springs(self) -> Decimal:
        """How often a trap's condition comes about."""
        return self.modifier("trap").times

    def limit(self, limit: Limit) -> Factor:
        return self.modifier("at_will" if limit.times is None else "limit")

    def uses(self, paid: Decimal) -> Factor | None:
        """Of an activated ability, whose cost takes `paid` points off each."""
        uses = self.game.budget.uses
        is_once = self.bearer.type not in STAYS_IN_PLAY or is_one_use(self.ability, self.bearer)
        return None if uses is None or is_once else Factor("", uses, "its uses")

    def length(self, action: Action) -> Factor | None:
        if action.duration and (traits(action.kind).lasts or is_opaque(action)):
            return self.modifier(action.duration.name)
        return None


def _is_tally(deed: object) -> bool:
    return isinstance(deed, Deed) and deed.event in _TALLIED and bool(deed.player or "to_pay" not in deed.how)


def _is_on_board(target: Target) -> bool:
    return target.zone in ("board", "anywhere")
