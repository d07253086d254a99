"""What of a card matters to cards and energy. Cards with the same economy are one case."""

from typing import Any

from validator.model.ability import (
    Ability,
    Action,
)
from validator.model.game import Game
from validator.model.triggers import DEEDS, TURNS
from validator.model.walk import actions_in, rebuilt
from validator.play.engine.kinds import is_carried
from validator.play.engine.kits import Kit
from validator.play.engine.payoffs import events_of, is_a_hit
from validator.verbs import is_aimed_badly

# The events that the player can bring about alone.
EVENTS = frozenset(
    (
        *DEEDS,
        "enter",
        "death",
        "leave",
        "energized",
        "reclaimed",
        "discarded",
        "player_hurt",
        "healed",
        "moved",
        "hit",
    )
)


def matters(ability: Ability, kit: Kit, game: Game) -> bool:
    """Whether the engine can make anything of it."""
    if ability.kind == "static":
        return any(is_carried(action, game) for action in actions_in(ability.steps))
    return (
        not ability.triggers
        or kit.type == "trap"
        or any(one.name in EVENTS or one.name in TURNS for one in ability.triggers)
    )


def economy_of(kit: Kit, game: Game) -> object:
    """Equal for cards that differ only in their costs, colors, stats and payoffs."""

    def plain(node: Any) -> Any:
        if type(node) is Action and not is_carried(node, game):
            is_own = node.target is not None and node.target.is_player and node.target.side != "enemy"
            is_costly = node.kind == "spy" or is_own or node.kind in ("heal", "drain")
            kind = node.kind if is_costly else "drawback" if is_aimed_badly(node, game) else "payoff"
            as_cost = node.how[:1] if "as_cost" in node.how else ()
            return Action(
                kind,
                amount=node.amount if is_costly else None,
                how=(*sorted(payoff_events(node)), *as_cost),  # type: ignore[arg-type]
            )
        return node

    abilities = [one for one in kit.abilities if matters(one, kit, game)]
    return kit.type, kit.energy, tuple(rebuilt(one, plain) for one in abilities)


def payoff_events(action: Action) -> set[str]:
    names = {f"{name} {subject.side}" if name == "player_hurt" else name for name, subject in events_of(action)}
    return names | {"hit"} if is_a_hit(action) else names
