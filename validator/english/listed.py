"""A card's list of `effects` is a way to write text. Here it is spelled out, and becomes the same tree."""

from collections.abc import Callable, Iterable

from validator.english.printed import effect_sentence, effect_text
from validator.english.shorthand.styling import unstruck
from validator.model.ability import PAY, THIS, Ability, Action, May, Said, Step, Trigger
from validator.model.card import CUSTOM
from validator.model.effect import Effect
from validator.model.flat import action_of
from validator.model.game import Game
from validator.model.listed import effects_of
from validator.model.triggers import trigger_traits
from validator.model.walk import actions_in, payments_in


def spelled_out(effect: Effect, read: Callable[[str], list[Ability]], game: Game) -> list[Ability]:
    """What the line that a card prints for it reads as.

    Some lines do not say all of their effect: that of a custom one, a slip, or a game's own that shows no
    amount. Such an effect is taken as it is listed, with no target.
    """
    if effect.kind != CUSTOM:
        abilities = read(effect_text(effect, game))
        unprinted, unlisted = compared([effect], abilities, is_trap=False)
        is_sized = effect.amount is not None or not any(one.amount for one in _said(abilities))
        if is_sized and not (unprinted or unlisted):
            return abilities
    words = Said(effect_sentence(effect, game).rstrip("."))
    name = effect.text and unstruck(effect.text)
    action = action_of(effect.kind, amount=effect.amount, points=effect.points, name=name, said=words)
    return [with_lead(action, effect)]


def with_lead(step: Step, effect: Effect) -> Ability:
    """With the effect's `when` and `cost`."""
    payment = () if effect.cost is None else (Action(PAY, what=effect.cost),)
    if not effect.when:
        return Ability("activated" if payment else "spell", (step,), payment=payment)
    is_about_this = effect.when == "enter" or bool(trigger_traits(effect.when).needs)
    trigger = Trigger(effect.when, THIS if is_about_this else None)
    return Ability("triggered", (May((step,), payment) if payment else step,), (trigger,))


def compared(
    listed: Iterable[Effect], abilities: list[Ability], is_trap: bool
) -> tuple[list[Effect], list[Effect]]:
    """The listed effects that the abilities do not have, and theirs that are not listed."""
    said, unprinted = _said(abilities), []
    for effect in listed:
        if same := next((one for one in said if _is_same(effect, one, is_trap)), None):
            said.remove(same)
        else:
            unprinted.append(effect)
    return unprinted, [one for one in said if one.kind != CUSTOM]


def _said(abilities: list[Ability]) -> list[Effect]:
    """A list gives +2/+2 as the amount 2. A custom sentence may be a cost."""
    effects = []
    for ability in abilities:
        actions = actions_in(ability.steps)
        stats = {one.said.words: one.stats[0] for one in actions if one.stats and len(set(one.stats)) == 1}
        effects += [one._replace(amount=stats.get(one.words or "", one.amount)) for one in effects_of(ability)]
        effects += [Effect(CUSTOM, points=one.points) for one in payments_in(ability) if one.kind == CUSTOM]
    return effects


def _is_same(listed: Effect, said: Effect, is_trap: bool) -> bool:
    """A list cannot give a trap's condition."""
    if listed.kind == CUSTOM or said.kind != listed.kind:
        return (said.kind, said.points) == (listed.kind, listed.points)
    is_on_time = said.when == listed.when or (is_trap and listed.when is None)
    amounts = {1 if one.amount is None else one.amount for one in (listed, said)}
    return is_on_time and len(amounts) == 1 and said.cost == listed.cost
