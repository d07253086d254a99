"""From drafts to finished abilities: what kind each is, and where it works from."""

from collections.abc import Iterator, Sequence
from typing import Any

from validator.english.meaning.blocks import Draft, both, guarded, nested
from validator.english.meaning.labels import relabelled
from validator.english.meaning.returns import with_timed_banishes
from validator.model.ability import (
    Ability,
    Action,
    If,
    Limit,
    May,
    Moment,
    State,
    Step,
    Unsure,
    Zone,
)
from validator.model.card import STAYS_IN_PLAY
from validator.model.game import Game
from validator.model.triggers import trigger_traits
from validator.model.walk import actions_in, nodes_in, rebuilt
from validator.verbs import GRANT, is_opaque, verb


def is_standing(action: Action, stays: bool) -> bool:
    """Whether it simply holds, for as long as its card is there."""
    target, known = action.target, verb(action.kind)
    holds = known.holds and not action.duration
    if not holds or "counters" in action.how or target is None:
        return False
    if target.is_this:
        return stays or target.zone != "board" or action.kind == GRANT or known.is_rule
    is_each_turn = any(one.value == "each_turn" for one in target.filters)
    return stays and not target.binding and (target.pick == "all" or target.is_player or is_each_turn)


class Finisher:
    def __init__(self, game: Game, card_type: str) -> None:
        self.game = game
        self.card_type = card_type
        self.stays = card_type in STAYS_IN_PLAY
        self.keywords: list[str] = []

    def abilities(self, drafts: Sequence[Draft], has_bindings: bool) -> list[Ability]:
        abilities: list[Ability] = []
        for ability in (one for draft in drafts for one in self._of(draft)):
            last = abilities[-1] if abilities else None
            if last and last.kind == ability.kind == "spell" and last.limit == ability.limit:
                abilities[-1] = last._replace(steps=last.steps + ability.steps)
            elif not (_counts_once(ability) and _unlabelled(ability) in map(_unlabelled, abilities)):
                abilities.append(ability)
        if has_bindings:
            abilities = with_timed_banishes(abilities, self.game)
        return [self._tidied(ability) for ability in relabelled(abilities, has_bindings)]

    def _of(self, draft: Draft) -> Iterator[Ability]:
        steps = nested(guarded(draft.items, draft.only))
        if draft.triggers and steps:
            yield Ability("triggered", steps, draft.triggers, limit=draft.limit)
            return
        steps = tuple(step for step in steps if not self._is_own_keyword(step))
        is_usable = self.stays and draft.limit and not all(map(self._is_rule, actions_in(steps)))
        if is_usable and not (len(steps) == 1 and _activated(steps[0], None)):
            yield Ability("activated", steps, limit=draft.limit)
            return
        for step in steps:
            if (self.stays or draft.has_colon) and (activated := _activated(step, draft.limit)):
                yield activated
            elif self.stays and _is_offered(step):
                yield Ability("activated", (step,), limit=draft.limit)
            else:
                is_static = all(is_standing(action, self.stays) for action in actions_in([step]))
                yield Ability("static" if is_static else "spell", (step,), limit=draft.limit)

    def _is_rule(self, action: Action) -> bool:
        """ "Once per turn, this can't be flipped" is not something that a player does."""
        known = verb(action.kind)
        return known.is_rule and known.lasts and is_standing(action, self.stays)

    def _is_own_keyword(self, step: Step) -> bool:
        if isinstance(step, Unsure) and not step.narrowed and len(step.steps) == 1:
            step = step.steps[0]
        is_grant = isinstance(step, Action) and step.kind == GRANT and not step.duration
        if isinstance(step, Action) and is_grant and step.target and step.target.is_this and step.keyword:
            self.keywords.append(step.keyword)
            return True
        return False

    def _tidied(self, ability: Ability) -> Ability:
        """Drop what the words said, but makes no difference here."""

        def tidy(node: Any) -> Any:
            if type(node) is If and node.ongoing:
                lasts = any(verb(one.kind).lasts or is_opaque(one) for one in actions_in(node.steps))
                return node._replace(
                    ongoing=lasts and ability.kind != "static" and type(node.condition) is not Moment
                )
            if type(node) is Action and "extra" in node.how and node.stats and self.card_type != "block":
                node = node._replace(how=tuple(flag for flag in node.how if flag != "extra"))
            if type(node) is Action and node.duration and node.duration.name == "forever":
                is_usual = ability.kind != "spell" or not is_standing(node._replace(duration=None), self.stays)
                # A game that prices the word has said that it does make a difference.
                return (
                    node._replace(duration=None) if is_usual and self.game.modifiers["forever"] == 1 else node
                )
            return node

        if any(type(step) is not Action or step.how or step.duration for step in ability.steps) or ability.only:
            ability = rebuilt(ability, tidy)
        return ability._replace(zone=_zone(ability))


def _activated(step: Step, limit: Limit | None) -> Ability | None:
    """A payment for some steps, perhaps only under a condition."""
    only, doubt = None, None
    while isinstance(step, If | Unsure) and len(step.steps) == 1 and not getattr(step, "otherwise", ()):
        if isinstance(step, If):
            only = both(only, step)._replace(steps=()) if only else step._replace(steps=())
        else:
            doubt = step
        step = step.steps[0]
    if not (isinstance(step, May) and step.payment):
        return None
    steps = (doubt._replace(steps=step.steps),) if doubt else step.steps
    return Ability("activated", steps, payment=step.payment, only=only, limit=limit)


def _is_offered(step: Step) -> bool:
    """ "On your turn, draw a card" does not say that it happens only once, nor does leave to play a card."""
    actions = actions_in([step])
    known = verb(actions[0].kind)
    if isinstance(step, If) and step.ongoing and isinstance(step.condition, Moment):
        return step.condition.period == "turn" and not (known.lasts or known.is_rule or is_opaque(actions[0]))
    target = actions[0].target
    return isinstance(step, May) and "played" in actions[0].how and target is not None and not target.is_this


def _unlabelled(ability: Ability) -> Ability:
    return relabelled([ability], False)[0]


def _counts_once(ability: Ability) -> bool:
    """ "This can't attack. This can't attack." """
    return ability.kind == "static" and all(
        verb(one.kind).lasts and one.target and one.target.is_this and not (one.amount or one.stats)
        for one in actions_in(ability.steps)
    )


def _zone(ability: Ability) -> Zone:
    for trigger in ability.triggers:
        known = trigger_traits(trigger.name)
        if trigger.is_about_this and known.needs == "choice" and known.zone:
            return known.zone
    first = ability.only or ability.steps[0]
    for node in nodes_in(first.condition) if isinstance(first, If) else ():
        if isinstance(node, State) and node.card.is_this and node.zone:
            return node.zone
    if ability.triggers:
        return "board"
    own = (
        one.target
        for one in (*ability.payment, *actions_in(ability.steps))
        if one.target and one.target.is_this
    )
    return next((target.zone for target in own), "board")
