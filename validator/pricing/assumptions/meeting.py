"""What it costs a player to make a condition hold, in points. A condition never earns more than that."""

from collections.abc import Callable
from decimal import Decimal

from validator.model.ability import (
    Compare,
    Condition,
    Count,
    Deed,
    Logic,
    Moment,
    Outcome,
    Pays,
    Stat,
    Target,
)
from validator.pricing.assumptions.economy import Economy
from validator.pricing.assumptions.factors import to_cents
from validator.pricing.bodies import ZERO

NEVER = Decimal("Infinity")  # no price will do it


class Meeting:
    def __init__(self, economy: Economy, price_of: Callable[[Pays], Decimal]) -> None:
        self.economy = economy
        self.price_of = price_of
        self.energy = economy.game.budget.income["spell"].generic  # which any card in hand is worth
        self.turn = economy.turns[0]

    def cost(self, condition: Condition, holds: bool = True) -> Decimal:
        """Of making it hold or, without `holds`, fail."""
        if isinstance(condition, Logic):
            if condition.op in ("not", "unless"):
                return self.cost(condition.parts[0], not holds)
            costs = [self.cost(part, holds) for part in condition.parts]
            return sum(costs, ZERO) if (condition.op == "and") == holds else min(costs)
        if isinstance(condition, Pays) and condition.player.side == "own":
            return self.price_of(condition) if holds else ZERO
        if isinstance(condition, Outcome):
            return ZERO if holds and condition.was != "failed" else NEVER
        if isinstance(condition, Moment):
            is_played = self.economy.ability.kind in ("spell", "activated") and condition.period == "turn"
            return ZERO if is_played and holds == (condition.whose != "enemy") else NEVER
        if isinstance(condition, Compare) and isinstance(condition.right, int):
            return self._compared(condition.left, *_bounds(condition.op, condition.right, holds))
        return NEVER

    def _compared(self, amount: object, least: int, most: int | None) -> Decimal:
        game = self.economy.game
        if isinstance(amount, Stat) and amount.name == "life" and amount.of.side == "own" and most is not None:
            heal = game.effects.get("heal")
            return max(game.life - most, 0) * (heal.per_amount or ZERO) if heal else NEVER
        if not isinstance(amount, Count) or amount.cards.binding:
            return NEVER
        cards = amount.cards
        if deed := next((one.value for one in cards.filters if isinstance(one.value, Deed)), None):
            return self._done(deed, least, cards) if deed.player and deed.player.side == "own" else NEVER
        if cards.side == "enemy" or (cards.side != "own" and most is not None):
            return NEVER
        return self._more(cards, least) + (ZERO if most is None else self._fewer(cards, most))

    def _done(self, deed: Deed, least: int, cards: Target) -> Decimal:
        """Discards pay for the card itself, and Reclaim and energizing are free."""
        is_paid_now = self.economy.ability.kind == "spell" or self.economy.is_on_entry
        free = {"discarded": self.economy.bearer.cost if is_paid_now else 0, "reclaimed": 1, "energized": 1}
        if least and (deed.event not in free or least > self.turn.seen - 1):
            return NEVER
        return (least - min(least, free.get(deed.event, 0))) * self.energy + self._of_a_kind(cards, least)

    def _of_a_kind(self, cards: Target, many: int) -> Decimal:
        """For each, the cards that have to be drawn to find one."""
        share = to_cents(self.economy.share(cards))
        return many * self.energy * (1 / share - 1) if share else NEVER

    def _more(self, cards: Target, least: int) -> Decimal:
        """Each card that is lacking takes a turn or an energy, and one in play has to be paid for too."""
        if not least:
            return ZERO
        if least > self.economy.turns[-1].seen - 1 or cards.zone not in ("board", "hand", "energy", "discards"):
            return NEVER
        turn, is_body = self.turn, self.economy.bearer.type in cards.nouns and not cards.filters
        usual = {"board": int(is_body), "hand": turn.hand, "energy": turn.sources, "discards": turn.played // 2}
        each = self.energy * (2 if cards.zone == "board" else 1)
        kind = ZERO if cards.zone == "board" and not cards.filters else self._of_a_kind(cards, least)
        return max(least - usual[cards.zone], 0) * each + kind

    def _fewer(self, cards: Target, most: int) -> Decimal:
        """A hand is emptied by paying with it, and sources by Reclaim."""
        turn = self.turn
        usual = {"hand": max(turn.hand - self.economy.bearer.cost, 0), "energy": turn.sources}
        if cards.zone == "board":
            return max(self.economy.headcount(cards, False) - most, ZERO) * 2 * self.energy
        if cards.zone == "hand":  # it will be empty a few turns later
            return min(max(usual["hand"] - most, 0), 1) * self.energy
        return max(usual[cards.zone] - most, 0) * self.energy if cards.zone in usual else NEVER


def _bounds(op: str, number: int, holds: bool) -> tuple[int, int | None]:
    """The least and the most that the amount may be."""
    least, most = {"at_least": (number, None), "more": (number + 1, None), "less": (0, number - 1)}.get(
        op, (0 if op == "at_most" else number, number)
    )
    if holds == (op != "is_not"):
        return least, most
    return (0, least - 1) if most is None else (most + 1, None)
