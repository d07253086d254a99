"""X as an amount. It is read as a number that no card can print, and "where X is…" then takes its place."""

from typing import Any

from validator.english.drafts import Unreadable, X
from validator.english.parsing.clauses import Clause
from validator.english.parsing.modifiers import Modifier
from validator.model.ability import Action, Amount, Compare, Filter, Number, Stats, Target
from validator.model.walk import nodes_in, rebuilt

_MAY_BE_X = {Filter: "value", Target: "count", Compare: "right"}


def with_x(part: Any, value: Amount | None) -> Any:
    """Raises `Unreadable` for an X that has no value, or that stands where only a number can."""
    if isinstance(part, Clause):
        return part._replace(action=_filled(part.action, value), loss=part.loss and _filled(part.loss, value))
    return part._replace(node=_filled(part.node, value)) if isinstance(part, Modifier) else _filled(part, value)


def _filled(tree: Any, value: Amount | None) -> Any:
    def fill(node: Any) -> Any:
        field = _MAY_BE_X.get(type(node))
        if field and getattr(node, field) == X:
            return node._replace(**{field: value})
        return _sized(node, value) if type(node) is Action and value else node

    filled = rebuilt(tree, fill) if value else tree
    if any(type(one) is int and abs(one) >= X - 1 for node in nodes_in(filled) for one in node):
        raise Unreadable
    return filled


def _sized(action: Action, value: Amount) -> Action:
    stats, token = action.stats, action.token
    if action.amount == X:
        return action._replace(amount=value)
    if stats and X in stats and set(stats) <= {0, X} and action.amount is None:
        return action._replace(what=Stats(stats[0] // X, stats[1] // X), amount=value)
    if token and token.copies == X:
        return action._replace(what=token._replace(copies=1), amount=value)
    if token and token.atk == token.defense == X:
        return action._replace(what=token._replace(atk=1, defense=1, size=value))
    return action._replace(what=Number(value)) if action.number == X else action
