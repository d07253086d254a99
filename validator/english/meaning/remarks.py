"""Words that only restate a rule, such as "diagonals do not count", and where the tree bears them out."""

from collections.abc import Callable
from typing import Any

from validator.model.ability import Ability, Action, Filter, Target
from validator.model.walk import nodes_in
from validator.verbs import destination, verb


def goes_without_saying(about: str, abilities: list[Ability], card_type: str) -> bool:
    """`about` is as the remark's line in grammar.yaml has it."""
    if card_type in _TYPES.get(about, ()):
        return True
    kind, test = _NODES.get(about, (None, bool))
    return any(type(node) is kind and test(node) for node in nodes_in(tuple(abilities)))


def _takes_in_yours(cards: Target) -> bool:
    return cards.side == "both" or (cards.side == "any" and not cards.binding and not cards.is_player)


def _takes_in_this(cards: Target) -> bool:
    is_spared = any(one[:2] == ("card", "is_not") for one in cards.filters)
    return cards.pick != "this" and cards.side != "enemy" and not cards.is_player and not is_spared


def _is_their_pick(action: Action) -> bool:
    doer = action.by or action.target
    is_chosen = action.target is not None and action.target.pick == "chosen"
    return doer is not None and doer.is_player and doer.side != "own" and is_chosen and verb(action.kind).moves


_TYPES = {"adjacency": ("block",), "synergy": ("block",), "trap": ("trap", "spell")}
_NODES: dict[str, tuple[type, Callable[[Any], bool]]] = {
    "adjacency": (Filter, lambda one: one.attribute == "adjacent"),
    "tie": (Filter, lambda one: one.op in ("lowest", "highest")),
    "yours": (Target, _takes_in_yours),
    "itself": (Target, _takes_in_this),
    "their_pick": (Action, _is_their_pick),
    "energy": (Action, lambda one: verb(one.kind).gives == "energy"),
    "energize": (Action, lambda one: destination(one) == "energy" and "ready" not in one.how),
    "cell": (Action, lambda one: destination(one) == "board" or one.kind == "move"),
    "control": (Action, lambda one: one.kind in ("flip", "create") and not one.duration),
    "move": (Action, lambda one: verb(one.kind).moves),
    "floor": (Action, lambda one: one.kind in ("discount", "weaken")),
    "synergy": (Action, lambda one: one.kind in ("any_color", "wide_synergy")),
}
