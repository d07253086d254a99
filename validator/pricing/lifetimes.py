"""Abilities that end with their own card, and so happen only once."""

from collections.abc import Iterable

from validator.model.ability import Ability, Action, May, Step
from validator.model.card import STAYS_IN_PLAY
from validator.model.walk import actions_in
from validator.pricing.bearer import Bearer
from validator.verbs import destination, verb


def is_one_use(ability: Ability, bearer: Bearer) -> bool:
    """Whether its card is sure to be gone afterwards."""
    return _is_gone_after((*ability.payment, *ability.steps), ability, bearer)


def keeps_working(ability: Ability, bearer: Bearer) -> bool:
    """Whether it is of use turn after turn, however small its card's body."""
    if bearer.type not in STAYS_IN_PLAY or ability.kind == "spell" or is_one_use(ability, bearer):
        return False
    if all(one.target and one.target.is_this for one in actions_in(ability.steps)):
        return False
    return not ability.triggers or any(not one.is_about_this for one in ability.triggers)


def happens_once(ability: Ability, step: Step, bearer: Bearer) -> bool:
    """For a step of a triggered ability."""
    if is_one_use(ability, bearer):
        return True
    if isinstance(step, May) and _is_gone_after((*step.payment, *step.steps), ability, bearer):
        return True
    actions = actions_in([step])
    if len(actions) == 1 and (_removes_this(actions[0], bearer) or _ends_choice(actions[0], ability)):
        return True
    is_by_turn = all(trigger.name == "each_turn" for trigger in ability.triggers)
    return is_by_turn and any(
        [trigger.name for trigger in other.triggers] == ["each_turn"] and is_one_use(other, bearer)
        for other in bearer.abilities
    )


def _is_gone_after(steps: Iterable[Step], ability: Ability, bearer: Bearer) -> bool:
    is_gone = False
    for step in steps:
        if isinstance(step, Action) and _removes_this(step, bearer):
            is_gone = step.duration is None and destination(step) != ability.zone
        elif any(_removes_this(one, bearer) and destination(one) == ability.zone for one in actions_in([step])):
            is_gone = False
    return is_gone


def _removes_this(action: Action, bearer: Bearer) -> bool:
    known, target = verb(action.kind), action.target
    if target is None or not known.displaces:
        return False
    is_swept = target.pick == "all" and target.zone == "board" and target.side in ("own", "both")
    return target.is_this or (
        is_swept and not target.filters and not target.binding and bearer.type in target.nouns
    )


def _ends_choice(action: Action, ability: Ability) -> bool:
    """Whether it removes a card that an earlier ability named."""
    labels = {one.label for one in actions_in(ability.steps)}
    binding = action.target.binding if action.target else ""
    is_timed = not any(any(trigger[1:5]) for trigger in ability.triggers)
    return is_timed and binding.isdigit() and binding not in labels and verb(action.kind).moves
