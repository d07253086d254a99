"""Giving each value the type that its field calls for, so that a card may be named `No` or `007`.

A value that cannot take its field's type is left as it is, for the schema to refuse.
"""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from validator.sources.yaml.tree import Map, Null, Seq, untyped
from validator.text.names import fold
from validator.text.numbers import exact, whole

Schema = dict[str, Any]
Convert = Callable[[Any], Any]

_DECIMAL = re.compile(r"[+-]?([0-9]{1,18}(\.[0-9]{0,30})?|\.[0-9]{1,30})")
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# Where an unquoted `null` is a card's name. Anywhere else it leaves the field out.
_NAMES = ("name", "card")
_ANY_CASE = "any letter case"


class KeyClash(Exception):
    """Two keys of one mapping differ only in letter case or spaces. The arguments: mapping, first, second."""


def resolve(schema: Schema, root: Schema) -> Schema:
    while "$ref" in schema:
        schema = root["definitions"][schema["$ref"].rpartition("/")[2]]
    return schema


def converter(schema: Schema, root: Schema) -> Convert:
    schema = resolve(schema, root)
    kinds = schema.get("type", [])
    kinds = [kinds] if isinstance(kinds, str) else kinds
    if "enum" in schema:
        scalar: Convert = _severity if "off" in schema["enum"] else fold
    elif schema.get("$comment") == _ANY_CASE:
        scalar = fold
    else:
        scalar = next((convert for kind, convert in _SCALARS.items() if kind in kinds), str)
    mapping = _mapping(schema, root) if "properties" in schema or "additionalProperties" in schema else untyped
    sequence = _sequence(schema, root) if "items" in schema else untyped

    def convert(data: Any) -> Any:
        kind = type(data)
        if kind is str:
            text = data.strip()
            return scalar(text) if text else None
        if kind is Map:
            return mapping(data)
        return sequence(data) if kind is Seq else None

    return convert


def _mapping(schema: Schema, root: Schema) -> Convert:
    fields = {key: converter(field, root) for key, field in schema.get("properties", {}).items()}
    rest = schema.get("additionalProperties")
    others = converter(rest, root) if isinstance(rest, dict) else untyped

    def convert(data: Map) -> Map:
        if not data.keys() <= fields.keys():
            data = _fold_keys(data)
        typed = Map()
        typed.marks = data.marks
        for key, raw in data.items():
            if (field := fields.get(key)) is None:
                typed[key] = others(raw)
            elif (value := field(raw)) is not None:
                typed[key] = value
            elif key in _NAMES and type(raw) is Null and raw:
                typed[key] = str(raw)
        return typed

    return convert


def _fold_keys(data: Map) -> Map:
    folded = Map()
    folded.marks = {}
    for key, value in data.items():
        name = fold(key)
        if name in folded:
            raise KeyClash(data, next(other for other in data if fold(other) == name), key)
        folded[name], folded.marks[name] = value, data.marks[key]
    return folded


def _sequence(schema: Schema, root: Schema) -> Convert:
    item = converter(schema["items"], root)

    def convert(data: Seq) -> Seq:
        typed = Seq([item(str(raw) if type(raw) is Null else raw) for raw in data])
        typed.marks = data.marks
        return typed

    return convert


def _number(text: str) -> int | float | str:
    """A float only carries the number through the schema check: `exact` gets the same digits back."""
    if not _DECIMAL.fullmatch(text):
        return text
    if isinstance(value := whole(text), int):
        return value
    return float(text) if exact(float(text)) == Decimal(text) else text


def _severity(text: str) -> str:
    """Other YAML tools rewrite `off` as `false`."""
    return "off" if _TRUTH.get(text.lower()) is False else fold(text)


_SCALARS: dict[str, Convert] = {
    "string": str,
    "integer": whole,
    "number": _number,
    "boolean": lambda text: _TRUTH.get(text.lower(), text),
}
