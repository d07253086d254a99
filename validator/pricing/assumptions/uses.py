"""How long an ability lasts and how often it is used, in format 3."""

from decimal import Decimal

from validator.model.ability import (
    Ability,
    Action,
    Limit,
    Trigger,
)
from validator.model.game import Assumed, Game
from validator.model.traits import OWN_TRIGGER_OF, STAYS_IN_PLAY, TURNS, traits
from validator.model.walk import actions_in
from validator.pricing.assumptions.counts import Counts
from validator.pricing.assumptions.flat import ONE, Factor, Flat, rounded
from validator.pricing.bearer import Bearer
from validator.pricing.bodies import CENT
from validator.pricing.lifetimes import is_one_use
from validator.text.wording import number

_LOCKS = ("lockout", "forbid", "lock")
_COST_CHANGES = ("discount", "surcharge", "rich_discard")
_ONCE_A_TURN = ("enter", "death", "leave", "energized", "reclaimed", "discarded", *TURNS)
_USES_NOTHING_UP = ("spy", "look", "choose", "shuffle", "arrange")


class Uses(Flat):
    def __init__(self, game: Game, bearer: Bearer, ability: Ability, assume: Assumed) -> None:
        super().__init__(game, bearer, ability)
        self.assume = assume
        self.counts = Counts(self, assume)

    def _is_by_the_turn(self, action: Action) -> bool:
        """Whether it changes the cost of whatever is played while it lasts."""
        target = action.target
        if action.kind not in _COST_CHANGES or target is None or target.binding:
            return False
        is_each_turn = any(one.value == "each_turn" for one in target.filters)
        is_lasting = self.ability.kind == "static" or action.duration is not None
        return is_each_turn or (target.pick == "all" and is_lasting)

    def length(self, action: Action) -> Factor | None:
        is_lock = action.kind in _LOCKS and not (action.target and action.target.is_this)
        if not (is_lock or self._is_by_the_turn(action)):
            return super().length(action)
        duration = action.duration
        if duration and duration.until:
            if not is_lock:
                return Factor("", self.assume.spare, "the cards that one turn can add")
            return self.modifier("this_turn") if duration.until.period != "next_turn" else None
        if duration.card is not None if duration else self.ability.kind == "static":
            return Factor("", self.assume.stay, "the turns that it lasts")
        return Factor("", max(Decimal(len(self.counts.turns)), self.assume.stay), "the turns that are left")

    def springs(self) -> Decimal:
        kinds = [one.subject for one in self.ability.triggers if one.subject and not one.subject.is_player]
        narrowed = (self.narrowing(one._replace(nouns=("card",), zone="board")) for one in kinds)
        return super().springs() * max(narrowed, default=ONE)

    def frequency(self, trigger: Trigger) -> Decimal:
        """A card that is Reclaimed is so by whichever words."""
        name = OWN_TRIGGER_OF.get(trigger.name, trigger.name) if trigger.is_about_this else trigger.name
        return super().frequency(trigger._replace(name=name if name in self.game.triggers else trigger.name))

    def repeats(self) -> Factor:
        repeats, limit = super().repeats(), self.ability.limit
        if limit and limit.times and limit.per == "game":
            return Factor(
                "", min(repeats.times, limit.times * self.modifier("trap").times), f'"{limit.said.words}"'
            )
        if (limit and limit.times) or not (refunded := list(filter(self._is_refunded, self.ability.triggers))):
            return repeats
        spent = sum(turn.sources for turn in self.counts.turns) / len(self.counts.turns)
        share = max(self.counts.share(one.subject) if one.subject else 1 for one in refunded)
        times = to_cents(spent * share * float(self.assume.stay))
        return Factor(
            "", max(times, repeats.times), "all the energy that is spent while it stays, which it refunds"
        )

    def _is_engine(self) -> bool:
        """A refund is counted in full already."""
        ability = self.ability
        if ability.zone != "board" or self.bearer.type not in STAYS_IN_PLAY or is_one_use(ability, self.bearer):
            return False
        return self.repeats().times > 1 and bool(
            ability.limit or not any(map(self._is_refunded, ability.triggers))
        )

    def _is_refunded(self, trigger: Trigger) -> bool:
        """Whether the ability gives back a card or an energy for each that is spent."""
        is_spending = trigger.name == "you_discard" or (
            trigger.name == "you_exhaust" and not (trigger.subject and trigger.subject.zone == "board")
        )
        is_own = not trigger.is_about_this and not (trigger.player and trigger.player.side == "enemy")
        gives_back = any(map(gives_energy, actions_in(self.ability.steps)))
        return is_spending and is_own and gives_back and "together" not in trigger.how

    def limit(self, limit: Limit) -> Factor:
        """`uses` and `repeats` count the other limits."""
        ability = self.ability
        if ability.kind != "activated" and limit.times is None and limit.per == "turn":
            return Factor("", self.assume.endless)
        can_repeat = any(
            one.name not in _ONCE_A_TURN or not one.is_about_this
            for one in ability.triggers
            if one.name not in TURNS
        )
        return self.modifier("limit") if limit.times and limit.per != "game" and can_repeat else Factor("", ONE)

    def uses(self, paid: Decimal) -> Factor | None:
        ability, limit, turns = self.ability, self.ability.limit, self.game.budget.uses or ONE
        if ability.zone in ("energy", "discards", "hand") and not is_one_use(ability, self.bearer):
            turns *= self.modifier("out_of_reach").times
        elif self.bearer.type not in STAYS_IN_PLAY or is_one_use(ability, self.bearer):
            is_repeatable = limit is not None and limit.times is None and limit.per == "turn"
            if not is_repeatable or is_one_use(ability, self.bearer):
                return None
            turns = ONE
        if limit and limit.times and limit.per == "game":
            return None if limit.times == 1 else Factor("", min(turns, Decimal(limit.times)), "its uses")
        if any(
            one.target and one.target.is_this and one.kind in ("freeze", "exhaust") for one in ability.payment
        ):
            each_turn = ONE
        elif all(one.kind in _USES_NOTHING_UP or (one.cost and not one.cost.total) for one in ability.payment):
            each_turn = self.assume.endless
        else:
            each_turn = rounded(1 + self.assume.spare / max(paid, ONE))
        each_turn = min(each_turn, Decimal(limit.times)) if limit and limit.times else each_turn
        return Factor("", turns * each_turn, f"its uses, {number(each_turn)} a turn")


def gives_energy(action: Action) -> bool:
    known = traits(action.kind)
    return known.harms is False and (known.resource is not None or known.sends == "energy")


def to_cents(value: float) -> Decimal:
    return Decimal(value).quantize(CENT)
