"""Abilities as a list of effects."""

from collections.abc import Iterable, Iterator

from validator.model.ability import PAY, Ability, Action, May, Step
from validator.model.card import Card
from validator.model.cost import Cost
from validator.model.effect import Effect
from validator.model.walk import energy_in, inner_steps, payments_in, printed_number


def all_effects(card: Card) -> tuple[Effect, ...]:
    """What a card does, without targets and conditions. A cost goes with its first effect."""
    return tuple(effect for ability in card.abilities for effect in effects_of(ability))


def effects_of(ability: Ability) -> list[Effect]:
    whens: list[str | None] = [trigger.name for trigger in ability.triggers]
    return [
        Effect(
            kind=action.kind,
            amount=printed_number(action),
            when=when,
            cost=cost,
            points=action.points,
            words=action.said.words,
        )
        for when in whens or [None]
        for action, cost in actions_with_costs(ability.steps, energy_in(ability.payment))
        if action.kind != PAY
    ]


def actions_with_costs(steps: Iterable[Step], cost: Cost | None) -> Iterator[tuple[Action, Cost | None]]:
    for step in steps:
        if isinstance(step, Action):
            yield step, cost
        else:
            own = energy_in(step.payment) if isinstance(step, May) else None
            yield from actions_with_costs(inner_steps(step), cost if own is None else own)
        cost = None


def activation_costs(card: Card) -> tuple[Cost | None, ...]:
    """The cost of each of `all_effects`, or nothing if none has one."""
    if not any(map(payments_in, card.abilities)):
        return ()
    costs = tuple([effect.cost for effect in all_effects(card)])
    return costs if any(costs) else ()
