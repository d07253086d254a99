"""What a card's abilities want to know about the other cards on the table."""

from collections.abc import Iterator
from typing import Any

from validator.model.ability import Ability, Action, Compare, Count, Filter, If, Repeat, Stat, State, Target
from validator.model.game import Game
from validator.model.walk import actions_in, nodes_in, payments_in
from validator.play.combos.economy import matters
from validator.play.engine.kinds import is_carried
from validator.play.engine.kits import Kit


def asked_attributes(kit: Kit, game: Game) -> set[str]:
    """What its abilities want to know about other cards."""
    nodes = list(_asking_nodes(kit, game))
    asked = {node.attribute for node in nodes if type(node) is Filter}
    asked |= {node.name.removeprefix("printed_") for node in nodes if type(node) is Stat}
    return asked | {"energy" for node in nodes if type(node) is Action and node.kind == "energy"}


def counted_cards(kit: Kit, game: Game) -> Iterator[Target]:
    """The player's other cards on the board that its conditions and amounts ask about."""
    for node in _asking_nodes(kit, game):
        is_beside = type(node) is Filter and node.attribute in ("adjacent", "boosted_by")
        cards = node.cards if type(node) is Count else node.value if is_beside else None
        if isinstance(cards, Target) and cards.side != "enemy" and cards.zone == "board" and not cards.is_this:
            yield cards


def has_conditions(kit: Kit, game: Game) -> bool:
    return any(type(node) in (Compare, Count, State) for node in _asking_nodes(kit, game))


def _asking_nodes(kit: Kit, game: Game) -> Iterator[Any]:
    for ability in kit.abilities:
        if matters(ability, kit, game):
            yield from _economic_nodes(ability, game)


def _economic_nodes(ability: Ability, game: Game) -> Iterator[Any]:
    """Without what only a payoff is aimed at."""
    yield from nodes_in((ability.triggers, ability.only))
    for action in (*actions_in(ability.steps), *payments_in(ability)):
        yield from nodes_in(action if is_carried(action, game) else action.amount)
    for node in nodes_in(ability.steps):
        yield from nodes_in(
            node.condition if type(node) is If else node.times if type(node) is Repeat else None
        )
