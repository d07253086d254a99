"""Abilities that can be repeated without limit, for nothing."""

from collections import Counter

from validator.model.ability import Ability, Action, May, Opaque, Trigger
from validator.model.game import Game
from validator.model.limits import MAX_COST
from validator.model.traits import STAYS_IN_PLAY, harms, is_aimed_badly, traits
from validator.model.walk import actions_in, nodes_in, payments_in, printed_number
from validator.pricing.abilities import action_points
from validator.pricing.assumptions import Bearer
from validator.pricing.lifetimes import is_one_use


def is_endless(ability: Ability, bearer: Bearer, game: Game) -> bool:
    if ability.kind not in ("activated", "triggered") or _is_limited(ability):
        return False
    actions = actions_in(ability.steps)
    pairs = [(action, trigger) for action in _sure_actions(ability) for trigger in ability.triggers]
    refunds = [trigger for action, trigger in pairs if _gives_back(action, trigger)]
    if not any(trigger.is_about_this or bearer.type in STAYS_IN_PLAY for trigger in refunds):
        if bearer.type not in STAYS_IN_PLAY or is_one_use(ability, bearer):
            return False
        if ability.triggers and (ability.is_listed or not any(_sets_off(*pair) for pair in pairs)):
            return False
    return _pays_for_itself(ability, game) and any(action_points(one, bearer, game) > 0 for one in actions)


def _is_limited(ability: Ability) -> bool:
    """A game's own modifier may well be a limit, and a card that is played has its own cost."""
    if ability.limit and ability.limit.times:
        return True
    plays = any("played" in action.how for action in actions_in(ability.steps))
    return plays or any(type(node) is Opaque for node in nodes_in(ability))


def _sure_actions(ability: Ability) -> list[Action]:
    steps = [one for step in ability.steps for one in (step.steps if isinstance(step, May) else [step])]
    return [step for step in steps if isinstance(step, Action)]


def _gives_back(action: Action, trigger: Trigger) -> bool:
    """As in "whenever you exhaust a source, ready it", which is energy without end."""
    if trigger.name not in traits(action.kind).undoes or "ready" in trigger.how:
        return False
    is_theirs = any(one.side == "enemy" for one in (trigger.subject, trigger.player) if one)
    return (
        not is_theirs and action.target is not None and (bool(action.target.binding) or action.target.is_this)
    )


def _sets_off(action: Action, trigger: Trigger) -> bool:
    """As in "whenever you draw a card, draw a card"."""
    if traits(action.kind).causes != trigger.name or trigger.how:
        return False
    if traits(action.kind).harms and not (action.target and action.target.is_player):
        return False
    watched = trigger.player or trigger.subject
    if watched is None or watched.is_this or (trigger.subject and trigger.subject.filters):
        return False
    return watched.side in ("any", "both", action.target.side if action.target else "own")


def _pays_for_itself(ability: Ability, game: Game) -> bool:
    balance: Counter[str | None] = Counter()
    for action in payments_in(ability):
        if action.cost is not None:
            balance["energy"] -= action.cost.total
        elif action.kind == "freeze" and action.target and action.target.is_this:
            balance["this"] -= 1
        else:
            balance[traits(action.kind).resource] -= _size(action)
    for action in actions_in(ability.steps):
        target = action.target
        if action.kind == "ready" and target and target.is_this:
            balance["this"] += 1
        elif game.read_text and (resource := traits(action.kind).resource):
            is_on_board = target is not None and not target.is_player and target.zone == "board"
            if harms(action.kind, game) is False and not is_aimed_badly(action, game) and not is_on_board:
                balance[resource] += _size(action)
    return min(balance.values(), default=0) >= 0


def _size(action: Action) -> int:
    target = action.target
    if target and target.pick in ("all", "any_number"):
        return MAX_COST
    return printed_number(action) or (target.count if target and isinstance(target.count, int) else 1)
