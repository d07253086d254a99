"""An ability's tree as plain data, with no printed words and no places. docs/meaning.md describes it."""

from decimal import Decimal
from typing import Any

from validator.model.ability import Action, Quoted, Said, Stats
from validator.model.card import Card
from validator.model.cost import Cost
from validator.model.flat import fields_of
from validator.text.numbers import plain


def meaning_record(card: Card) -> dict[str, Any]:
    return {"keywords": sorted(card.all_keywords), "abilities": node_data(card.abilities)}


def node_data(value: Any) -> Any:
    """A node says what it is under `node`, and leaves out the fields that are as usual."""
    if isinstance(value, Cost):
        return str(value)
    if isinstance(value, Quoted):
        return node_data(value.abilities)
    if isinstance(value, Action):
        return _action_data(value)
    if not isinstance(value, tuple):
        return plain(value) if isinstance(value, Decimal) else value
    if isinstance(value, Stats) or not hasattr(value, "_fields"):
        return [node_data(item) for item in value]
    usual = value._field_defaults  # type: ignore[attr-defined]
    data = {"node": type(value).__name__.lower()}
    for field, part in zip(value._fields, value, strict=True):
        if not isinstance(part, Said) and (field not in usual or part != usual[field]):
            data["def" if field == "defense" else field] = node_data(part)
    return data


def _action_data(action: Action) -> dict[str, Any]:
    fields = fields_of(action)
    if not action.label:
        del fields["label"]
    if (token := action.token) and token.size:
        fields |= {"token": token._replace(size=None), "number": token.size}
    return {"node": "action"} | {name: node_data(part) for name, part in fields.items()}
