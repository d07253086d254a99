"""How often a condition holds, for a player who wants it to or who does not."""

from collections.abc import Callable
from decimal import Decimal
from operator import ge, gt, le, lt
from typing import NamedTuple

from validator.model.ability import (
    Action,
    Compare,
    Condition,
    Count,
    Filter,
    Logic,
    Moment,
    Opaque,
    Outcome,
    Pays,
    Stat,
    State,
    Target,
)
from validator.pricing.assumptions.economy import Case, Economy, combined
from validator.pricing.assumptions.factors import Factor, modifier, to_cents
from validator.pricing.assumptions.meeting import Meeting
from validator.text.wording import count, number

_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "at_least": ge,
    "at_most": le,
    "more": gt,
    "less": lt,
}


class Stake(NamedTuple):
    """What a condition decides."""

    points: Decimal  # below 0 for a drawback
    action: Action | None
    price_of: Callable[[Pays], Decimal]  # what a payment costs whoever makes it


def chance_of(condition: Condition, stake: Stake, economy: Economy) -> Factor:
    if isinstance(condition, Opaque):
        return modifier(condition.name, economy.game)
    is_wanted = stake.points >= 0
    chance = to_cents(_Chances(economy, stake).of(condition, is_wanted))
    # The player wants a benefit's condition to hold, and a drawback's to fail.
    cost = Meeting(economy, stake.price_of).cost(condition, is_wanted)
    if cost < abs(stake.points) * (1 - chance if is_wanted else chance):
        share = (cost / abs(stake.points)).quantize(Decimal("0.0001"))
        why = f"costs only {number(round(cost, 2))} points" if cost else "costs nothing"
        return Factor(
            "condition", 1 - share if is_wanted else share, f"{why} to {'meet' if is_wanted else 'avoid'}"
        )
    tenths = round(chance * 10)
    if tenths >= 10:
        why = "nearly always holds"
    elif tenths:
        why = f"holds in about {count(tenths, 'game')} of 10"
    else:
        why = "hardly ever holds" if chance or is_wanted else "never holds"
    return Factor("condition", max(chance, economy.assume.unlikely) if is_wanted else chance, why)


class _Chances:
    def __init__(self, economy: Economy, stake: Stake) -> None:
        self.economy = economy
        self.stake = stake

    def of(self, condition: Condition, is_wanted: bool) -> float:
        if isinstance(condition, Logic):
            if condition.op in ("not", "unless"):
                return 1 - self.of(condition.parts[0], not is_wanted)
            chances = [self.of(part, is_wanted) for part in condition.parts]
            # Conditions on one card tend to come true together.
            return min(chances) if condition.op == "and" else max(chances)
        if isinstance(condition, Compare):
            return (
                1 if _is_needed_anyway(condition, self.stake.action) else self._compared(condition, is_wanted)
            )
        if isinstance(condition, State):
            return min((self._passes(condition.card, one, is_wanted) for one in condition.filters), default=1)
        if isinstance(condition, Pays):
            return self._pays(condition, is_wanted)
        if isinstance(condition, Opaque):
            return self._setting(condition.name)
        if isinstance(condition, Moment):
            timing = self._setting("timing" if condition.period == "turn" else "in_conflict")
            return timing if is_wanted else timing / 2
        return 1 if condition == Outcome("done") else self._unknown(is_wanted)

    def _setting(self, name: str) -> float:
        return float(modifier(name, self.economy.game).times)

    def _unknown(self, is_wanted: bool) -> float:
        return self._setting("condition") if is_wanted else 1 - self._setting("condition")

    def _compared(self, compare: Compare, is_wanted: bool) -> float:
        economy, chance = self.economy, 0.0
        steering = float(economy.assume.steering)
        for turn in economy.turns:
            taken = tuple(
                Case(one.chance, -one.usual, -one.high, -one.low) for one in economy.cases(compare.right, turn)
            )
            for lead in combined(economy.cases(compare.left, turn), taken, lambda left, right: left + right):
                usually = _holds(compare.op, lead.usual)
                outcomes = [
                    _holds(compare.op, one) for one in (lead.low, min(max(0, lead.low), lead.high), lead.high)
                ]
                steered = any(outcomes) if is_wanted else all(outcomes)
                chance += lead.chance * ((1 - steering) * usually + steering * steered)
        return chance / len(economy.turns)

    def _passes(self, card: Target, one: Filter, is_wanted: bool) -> float:
        if one.attribute in ("atk", "def", "cost") and isinstance(one.value, int):
            return self._compared(Compare(Stat(one.attribute, card), one.op, one.value), is_wanted)
        if card.is_this and one.attribute == "zone":  # it says where the ability works
            return 1
        known = {"color": self.economy.bearer.colors, "type": {self.economy.bearer.type}}.get(one.attribute)
        if card.is_this and known and (one.attribute == "type" or one.value in self.economy.game.colors):
            return (one.value in known) == (one.op == "is")
        return self._unknown(is_wanted)

    def _pays(self, pays: Pays, is_wanted: bool) -> float:
        """Whoever may pay takes what hurts them less, so the stake is worth no more than the payment."""
        if (pays.player.side != "own") == is_wanted:
            return 0
        price, at_stake = float(self.stake.price_of(pays)), abs(float(self.stake.points))
        return 1 - min(price / at_stake, 1) if at_stake else 1


def _holds(op: str, lead: float) -> bool:
    """`lead` is how far the left side is above the right."""
    return _COMPARISONS[op](lead, 0) if op in _COMPARISONS else (lead == 0) == (op == "is")


def _is_needed_anyway(compare: Compare, action: Action | None) -> bool:
    """As in "if your opponent controls a Creature, destroy it": without one, there is nothing to do."""
    target = action.target if action else None
    if not (target and isinstance(compare.left, Count) and compare[1:] == ("at_least", 1)):
        return False
    asked = compare.left.cards
    return (
        asked.zone == target.zone
        and (asked.side in (target.side, "both") or target.side == "any")
        and ("card" in asked.nouns or set(target.nouns) <= set(asked.nouns))
        and set(asked.filters) <= set(target.filters)
        and not target.is_player
    )
