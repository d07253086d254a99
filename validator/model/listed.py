"""Listed effects as abilities, and abilities as a list of effects."""

from functools import lru_cache

from validator.model.ability import Ability, Action, Trigger
from validator.model.card import Card, Effect
from validator.model.cost import Cost


@lru_cache(maxsize=4096)
def listed_ability(effect: Effect) -> Ability:
    action = Action(effect.kind, effect.amount, points=effect.points)
    triggers = (Trigger(effect.when),) if effect.when else ()
    return Ability((action,), triggers, None if effect.cost is None else (Action("pay", cost=effect.cost),))


def abilities_of(card: Card) -> tuple[Ability, ...]:
    return card.reading.abilities if card.reading else tuple(map(listed_ability, card.effects))


def all_effects(card: Card) -> tuple[Effect, ...]:
    """What a card does, listed or read, without targets and conditions. A cost goes with its first effect."""
    if card.reading is None:
        return card.effects
    effects = []
    for ability in card.reading.abilities:
        actions = [action for action in ability.actions if action.cost is None]
        whens: list[str | None] = [trigger.name for trigger in ability.triggers]
        for when in whens or [None]:
            effects += [
                Effect(
                    kind=action.kind,
                    amount=action.amount,
                    when=when,
                    cost=ability.cost if action is actions[0] else None,
                    points=action.points,
                    words=action.words or None,
                )
                for action in actions
            ]
    return tuple(effects)


def activation_costs(card: Card) -> tuple[Cost | None, ...]:
    """The cost of each of `all_effects`, or nothing if none has one."""
    if card.reading and not any(ability.payment for ability in card.reading.abilities):
        return ()
    costs = tuple([effect.cost for effect in all_effects(card)])
    return costs if any(costs) else ()
