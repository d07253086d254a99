"""Cards that are really paid, and so earn their whole price. A drawback can be played around."""

from decimal import Decimal

from validator.model.ability import Action, Count
from validator.model.game import Definition
from validator.model.score import Term
from validator.model.walk import nodes_in
from validator.pricing.assumptions.economy import Economy
from validator.pricing.bodies import ZERO
from validator.text.wording import number
from validator.verbs import destination, verb

PAID = "its cost"  # the label of an additional cost, which the limit on drawbacks does not cover


def paid_in_cards(action: Action, is_payment: bool, economy: Economy) -> Term | None:
    """A card in hand is worth the energy that it would pay. One in play, or a source, is worth a draw."""
    game, target = economy.game, action.target
    is_lost = verb(action.kind).moves and destination(action) in ("discards", "banished", "deck")
    if not (is_lost and target and target.side == "own" and (draw := game.effects.get("draw"))):
        return None
    zone = "hand" if target.is_player and action.kind == "discard" else target.zone
    is_counted = any(
        type(node) is Count and action.label and node.cards.binding == action.label
        for node in nodes_in(economy.ability.steps)
    )
    is_exact = target.pick in ("chosen", "random", "this") and (is_payment or "as_cost" in action.how)
    if zone not in ("hand", "board", "energy") or (target.is_player and zone != "hand"):
        return None
    if not (is_exact or is_counted) or (target.is_this and (zone != "board" or economy.bearer.type == "spell")):
        return None
    many = economy.cards_in(action)
    each = game.budget.income["spell"].generic if zone == "hand" else _one_card(draw)
    weight = ("budget", "generic") if zone == "hand" else ("effects", "draw", "per_amount")
    working = f"{number(many)} × {number(-each)} for a card that is given up"
    return Term(PAID, -many * each, working, ((weight, -many),), action.said.words)


def _one_card(draw: Definition) -> Decimal:
    return draw.by_amount[0] if draw.by_amount else draw.per_amount or draw.points or ZERO
