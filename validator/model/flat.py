"""An action as a flat set of fields, which is how a phrase sets it and how the JSON shows it."""

from typing import Any

from validator.model.ability import (
    Action,
    Amount,
    Color,
    Custom,
    Keyword,
    Name,
    Number,
    Object,
    Route,
    Stats,
    Target,
)

OBJECT_FIELDS = ("stats", "keyword", "token", "text", "cost", "points", "name", "color", "number")
FIELDS = ("kind", "target", "amount", *OBJECT_FIELDS, "by", "other", *Route._fields, "how", "duration", "label")


def action_of(kind: str, target: Target | None = None, amount: Amount | None = None, **fields: Any) -> Action:
    route = Route(*(fields.pop(name, None) for name in Route._fields))
    given = {name: value for name in OBJECT_FIELDS if (value := fields.pop(name, None)) is not None}
    return Action(kind, target, amount, _object_of(given), route=route, **fields)


def _object_of(given: dict[str, Any]) -> Object | None:
    if "points" in given:
        return Custom(given["points"], given.get("name"))
    if not given:
        return None
    ((name, value),) = given.items()
    if name == "stats":
        return Stats(*value)
    wrapper = {"keyword": Keyword, "name": Name, "color": Color, "number": Number}.get(name)
    what: Object = wrapper(value) if wrapper else value
    return what


def fields_of(action: Action) -> dict[str, Any]:
    """Those that are set."""
    fields = {name: getattr(action.route if name in Route._fields else action, name) for name in FIELDS}
    return {name: value for name, value in fields.items() if value not in (None, ())}
