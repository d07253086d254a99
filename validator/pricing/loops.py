"""Abilities that can be repeated without limit, for nothing."""

from collections import Counter

from validator.english.book.standard import harms, kind_of, traits
from validator.english.words import stems_of
from validator.model.ability import THIS, Ability, Action, Trigger
from validator.model.game import Game
from validator.model.limits import MAX_COST
from validator.pricing.abilities import Bearer, action_points, is_aimed_badly, uses_up_this
from validator.pricing.drawbacks import STAYS_IN_PLAY


def is_endless(ability: Ability, bearer: Bearer, game: Game) -> bool:
    if ability.payment is None and not ability.triggers:
        return False
    actions = [*ability.actions, *(ability.payment or ())]
    if any(map(_is_limited, actions)):
        return False
    pairs = [(action, trigger) for action in ability.actions for trigger in ability.triggers]
    refunds = [trigger for action, trigger in pairs if _gives_back(action, trigger)]
    if not any(trigger.doer == THIS or bearer.type in STAYS_IN_PLAY for trigger in refunds):
        if bearer.type not in STAYS_IN_PLAY or any(map(uses_up_this, actions)):
            return False
        if ability.triggers and not any(_sets_off(*pair) for pair in pairs):
            return False
    return _pays_for_itself(ability, game) and any(
        action_points(one, bearer, game) > 0 for one in ability.actions
    )


def _is_limited(action: Action) -> bool:
    """A game's own modifier may well be a limit."""
    return any(kind_of("modifiers", modifier.name) in ("limit", "") for modifier in action.modifiers)


def _gives_back(action: Action, trigger: Trigger) -> bool:
    """As in "whenever you exhaust a source, ready it", which is energy without end."""
    if trigger.name not in traits(action.kind).undoes or action.modifiers or "first" in stems_of(trigger.words):
        return False
    is_theirs = any(one.side == "enemy" for one in (trigger.doer, *trigger.others) if one)
    return not is_theirs and action.target is not None and (action.target.again or action.target.pick == "this")


def _sets_off(action: Action, trigger: Trigger) -> bool:
    """As in "whenever you draw a card, draw a card"."""
    if not action.words or traits(action.kind).causes != trigger.name or action.modifiers:
        return False
    if traits(action.kind).harms and not (action.target and action.target.is_player):
        return False
    watched = trigger.doer or next(iter(trigger.others), None)
    if watched is None or watched.pick == "this" or watched.filters or "first" in stems_of(trigger.words):
        return False
    return watched.side in ("any", "both", action.target.side if action.target else "own")


def _pays_for_itself(ability: Ability, game: Game) -> bool:
    balance: Counter[str | None] = Counter()
    for action in ability.payment or ():
        if action.cost is not None:
            balance["energy"] -= action.cost.total
        elif action.kind == "freeze" and action.target == THIS:
            balance["this"] -= 1
        else:
            balance[traits(action.kind).resource] -= _size(action)
    for action in ability.actions:
        if action.kind == "ready" and action.target and action.target.pick == "this":
            balance["this"] += 1
        elif (action.words or game.read_text) and (resource := traits(action.kind).resource):
            is_on_board = (
                action.target is not None and not action.target.is_player and action.target.zone == "board"
            )
            if harms(action.kind, game) is False and not is_aimed_badly(action, game) and not is_on_board:
                balance[resource] += _size(action)
    return min(balance.values(), default=0) >= 0


def _size(action: Action) -> int:
    if action.target and action.target.pick in ("all", "any_number"):
        return MAX_COST
    return action.amount or (action.target.count if action.target else 1)
