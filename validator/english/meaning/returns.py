""" "Banish a Creature. Return it at the end of the turn" is a banish that ends, and not two effects."""

from collections.abc import Iterator
from typing import Any

from validator.model.ability import Ability, Action, Duration, Later, Moment, Step
from validator.model.game import Game
from validator.model.triggers import TURNS
from validator.model.walk import rebuilt

_FATES = {"leave": "leaves", "death": "dies", "flipped": "flipped"}


def with_timed_banishes(abilities: list[Ability], game: Game) -> list[Ability]:
    for ability in abilities:
        for step, label, duration in _returns(ability):
            if duration.name in game.modifiers:
                left = ability._replace(steps=tuple(one for one in ability.steps if one is not step))
                rest = [left if one is ability else one for one in abilities]
                return with_timed_banishes(_timed([one for one in rest if one.steps], label, duration), game)
    return abilities


def _returns(ability: Ability) -> Iterator[tuple[Step, str, Duration]]:
    for index, step in enumerate(ability.steps):
        action = step.steps[0] if isinstance(step, Later) and len(step.steps) == 1 else step
        if (
            not isinstance(action, Action)
            or action.kind != "raise"
            or action.route.owner
            or action.route.place
            or action.how
        ):
            continue
        if not (action.target and action.target.zone == "banished" and action.target.binding):
            continue
        if isinstance(step, Later):
            duration: Duration | None = _until(step.moment)._replace(said=step.said)
        else:
            duration = _until(Moment("moment")) if index else _of_trigger(ability)
        if duration:
            yield step, action.target.binding, duration


def _until(moment: Moment) -> Duration:
    if moment.period == "next_turn":
        return Duration("next_turn", moment)
    return Duration("this_turn", Moment(moment.period))


def _of_trigger(ability: Ability) -> Duration | None:
    trigger = ability.triggers[0] if len(ability.triggers) == 1 else None
    if trigger and trigger.name in TURNS:
        return _until(Moment("turn") if "end" in trigger.how else Moment("next_turn", "start", "own"))
    if trigger and trigger.is_about_this and trigger.name in _FATES:
        return Duration("while_here", card=trigger.subject, fate=_FATES[trigger.name])
    return None


def _timed(abilities: list[Ability], label: str, duration: Duration) -> list[Ability]:
    def timed(node: Any) -> Any:
        return node._replace(duration=duration) if isinstance(node, Action) and node.label == label else node

    return [rebuilt(ability, timed) for ability in abilities]
