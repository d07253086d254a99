"""Cards as the engine needs them, with their abilities sorted by how they come about."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from validator.model.ability import (
    Ability,
    Action,
    Condition,
    Deed,
    If,
    Logic,
    May,
    Step,
    Target,
    Token,
    Trigger,
    Unsure,
)
from validator.model.card import STAYS_IN_PLAY, TOKEN, Card
from validator.model.cost import Cost
from validator.model.game import Game
from validator.model.triggers import trigger_traits
from validator.model.walk import actions_in, nodes_in
from validator.play.engine.kinds import STANDING, is_carried
from validator.pricing.bearer import Bearer, bearer_of
from validator.text.names import fold

ANY_COLOR = "any"


class Standing(NamedTuple):
    """An effect that changes the rules while its card is in the zone and the conditions hold."""

    action: Action
    zone: str
    conditions: tuple[Condition, ...]


@dataclass(eq=False)
class Kit:
    """All that the copies of a card share. It is equal only to itself."""

    id: str
    label: str
    type: str
    color: str
    cost: Cost = Cost()  # noqa: RUF009
    energy: int = 1
    abilities: tuple[Ability, ...] = ()
    atk: int = 0
    defense: int = 0
    keywords: tuple[str, ...] = ()
    kinds: frozenset[str] = frozenset()  # its tags and the words of its name, for "a Goblin"
    mechanics: tuple[str, ...] = ()
    is_token: bool = False
    card: Card | None = None
    # Sorted from `abilities`. An int is an ability's place there.
    standing: dict[str, list[Standing]] = field(default_factory=lambda: defaultdict(list))
    watchers: dict[str, list[tuple[int, Trigger]]] = field(default_factory=lambda: defaultdict(list))
    usable: list[int] = field(default_factory=list)
    on_play: list[int] = field(default_factory=list)
    looks_back: bool = False  # it asks what has happened

    @property
    def bearer(self) -> Bearer:
        if self.card:
            return bearer_of(self.card)._replace(abilities=self.abilities)
        return Bearer(self.type, self.atk, self.defense, self.abilities)

    @property
    def changes(self) -> set[str]:
        """The ways in which it can change the rules."""
        return {action.kind for one in self.abilities for action in actions_in(one.steps)} & STANDING

    @property
    def stays(self) -> bool:
        return self.type in STAYS_IN_PLAY


# It can be energized, Reclaimed and discarded, and is never played.
BLANK = Kit("blank", "a blank", "blank", ANY_COLOR)


def kit_of(card: Card, game: Game) -> Kit:
    kinds = frozenset([*map(fold, card.tags), *fold(card.name).replace(",", " ").split(), card.type_name])
    kit = Kit(card.id, card.label, card.plays_as, card.color, card.cost, game.energy(card), card.abilities)
    kit.atk, kit.defense, kit.keywords = card.atk or 0, card.defense or 0, card.all_keywords
    kit.kinds, kit.mechanics, kit.is_token, kit.card = kinds, card.mechanics, card.type == TOKEN, card
    return sorted_out(kit, game)


def token_kit(token: Token, game: Game) -> Kit:
    name = token.name or " ".join(token.tribes) or "token"
    kit = Kit(name.replace(" ", "-"), name.title(), token.type, "".join(token.colors[:1]), is_token=True)
    kit.atk, kit.defense, kit.keywords = token.atk, token.defense, token.keywords
    kit.kinds = frozenset([*token.tribes, *name.split()])
    kit.abilities = token.text.abilities if token.text else ()
    return sorted_out(kit, game)


def sorted_out(kit: Kit, game: Game) -> Kit:
    for index, ability in enumerate(kit.abilities):
        if _simply_holds(ability, kit):
            for one in _standing(ability.steps, ability.zone, ()):
                if is_carried(one.action, game):
                    kit.standing[one.action.kind].append(one)
        elif _is_usable(ability, kit):
            kit.usable.append(index)
        elif ability.kind == "spell" or is_sprung(ability, kit):
            kit.on_play.append(index)  # a trap's trigger is taken to have come
        else:
            for trigger in ability.triggers:
                kit.watchers[trigger.name].append((index, trigger))
    kit.kinds |= {action.name for action in _about_itself(kit) if action.kind == "tribe" and action.name}
    kit.looks_back = any(type(node) is Deed for node in nodes_in(kit.abilities))
    return kit


def _about_itself(kit: Kit) -> list[Action]:
    steps = (step for ability in kit.abilities if ability.kind == "static" for step in ability.steps)
    return [step for step in steps if isinstance(step, Action) and step.target and step.target.is_this]


def is_sprung(ability: Ability, kit: Kit) -> bool:
    """Whether it is what a trap does when it is activated."""
    return kit.type == "trap" and ability.kind != "static" and not any(map(is_off_the_board, ability.triggers))


def own_subject(ability: Ability) -> Target | None:
    """The player's card that a trap's trigger is about, where that event leaves it."""
    for trigger in ability.triggers:
        subject = trigger.subject
        if subject and subject.side != "enemy" and not (subject.is_player or subject.is_this):
            return subject._replace(zone=trigger_traits(trigger.name).zone or subject.zone)
    return None


def is_off_the_board(trigger: Trigger) -> bool:
    return trigger.is_about_this and trigger.name in ("energized", "reclaimed", "discarded")


def _simply_holds(ability: Ability, kit: Kit) -> bool:
    if ability.kind == "static":
        return True
    kinds = {action.kind for action in actions_in(ability.steps)}
    is_a_rule = ability.kind == "spell" and kit.stays and kinds <= {"extra_energize", "free_reclaim", "echo"}
    # "When you discard this to pay, it pays 2" has to be known before the payment.
    return is_a_rule or (kinds == {"rich_discard"} and any(map(is_off_the_board, ability.triggers)))


def _is_usable(ability: Ability, kit: Kit) -> bool:
    """ "You may play this for free" is used from the hand."""
    if ability.kind == "activated":
        return kit.stays or ability.zone != "board"
    moves_this = any(one.kind in ("deploy", "raise") for one in actions_in(ability.steps))
    return ability.kind == "spell" and ability.zone != "board" and moves_this


def _standing(steps: Iterable[Step], zone: str, conditions: tuple[Condition, ...]) -> Iterator[Standing]:
    for step in steps:
        if isinstance(step, Action) and step.kind in STANDING:
            yield Standing(step, zone, conditions)
        elif isinstance(step, If):
            yield from _standing(step.steps, zone, (*conditions, step.condition))
            yield from _standing(step.otherwise, zone, (*conditions, Logic("not", (step.condition,))))
        elif isinstance(step, May) or (isinstance(step, Unsure) and not step.narrowed):
            yield from _standing(step.steps, zone, conditions)
