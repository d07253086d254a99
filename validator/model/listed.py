"""Listed effects as abilities, and abilities as a list of effects."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from validator.model.ability import THIS, Ability, Action, May, Step, Trigger
from validator.model.card import Card, Effect
from validator.model.cost import Cost
from validator.model.traits import PAY, trigger_traits
from validator.model.walk import energy_in, inner_steps, payments_in, printed_number


@lru_cache(maxsize=4096)
def listed_ability(effect: Effect) -> Ability:
    steps: tuple[Step, ...] = (Action(effect.kind, amount=effect.amount, points=effect.points),)
    payment = () if effect.cost is None else (Action(PAY, cost=effect.cost),)
    if not effect.when:
        return Ability("activated" if payment else "spell", steps, payment=payment, is_listed=True)
    is_about_this = effect.when == "enter" or bool(trigger_traits(effect.when).needs)
    trigger = Trigger(effect.when, THIS if is_about_this else None)
    return Ability("triggered", (May(steps, payment),) if payment else steps, (trigger,), is_listed=True)


def abilities_of(card: Card) -> tuple[Ability, ...]:
    return card.reading.abilities if card.reading else tuple(map(listed_ability, card.effects))


def all_effects(card: Card) -> tuple[Effect, ...]:
    """What a card does, listed or read, without targets and conditions. A cost goes with its first effect."""
    if card.reading is None:
        return card.effects
    return tuple(effect for ability in card.reading.abilities for effect in effects_of(ability))


def effects_of(ability: Ability) -> list[Effect]:
    whens: list[str | None] = [trigger.name for trigger in ability.triggers]
    return [
        Effect(
            kind=action.kind,
            amount=printed_number(action),
            when=when,
            cost=cost,
            points=action.points,
            words=None if ability.is_listed else action.said.words,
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
    if card.reading and not any(map(payments_in, card.reading.abilities)):
        return ()
    costs = tuple([effect.cost for effect in all_effects(card)])
    return costs if any(costs) else ()
