"""Labels count from 1, and only the actions that something refers to keep one."""

from typing import Any

from validator.english.meaning.actions import unaimed
from validator.model.ability import Ability, Action, Target
from validator.model.walk import nodes_in, rebuilt


def relabelled(abilities: list[Ability], has_bindings: bool) -> list[Ability]:
    nodes = list(nodes_in(tuple(abilities))) if has_bindings else []
    used = {node.binding for node in nodes if type(node) is Target}
    kept = dict.fromkeys(node.label for node in nodes if type(node) is Action and node.label in used)
    labels = {label: str(index) for index, label in enumerate(filter(None, kept), start=1)}

    def change(node: Any) -> Any:
        if type(node) is Action:
            return (
                node._replace(label=labels[node.label])
                if node.label in labels
                else unaimed(node._replace(label=""))
            )
        is_bound = type(node) is Target and node.binding in labels
        return node._replace(binding=labels[node.binding]) if is_bound else node

    return [
        rebuilt(ability, change)
        if labels or ability.payment or any(type(step) is not Action for step in ability.steps)
        else ability._replace(steps=tuple(map(change, ability.steps)))
        for ability in abilities
    ]
