"""jsonschema's errors in a designer's words, one for each fault."""

from collections.abc import Callable, Iterator
from functools import reduce
from itertools import islice
from operator import getitem
from typing import Any, NamedTuple

from jsonschema import Draft7Validator
from referencing import Registry

from validator.model.finding import Finding
from validator.model.limits import MOST_SCHEMA_ERRORS
from validator.model.position import Position
from validator.sources.yaml.field_names import SYNONYMS
from validator.sources.yaml.tree import Node
from validator.sources.yaml.typing_by_field import Schema, resolve
from validator.text.names import closest
from validator.text.wording import clip, count, listing, quote, suggest

Path = tuple[str | int, ...]
_OTHER_FACES = ("back", "back_face", "backside", "faces", "other_side", "reverse", "transforms_into")
_FACES_PAGE = '"Two-faced cards" in docs/cards.md'
_KINDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a plain number",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys and values",
}


class _Error(NamedTuple):
    """What jsonschema says of an error, less the data."""

    validator: Any
    validator_value: Any
    schema: Any


def explainer(schema: Schema) -> Callable[[Node, object], list[Finding]]:
    """Its second argument is the same for data that is wrong in the same ways."""
    # An empty registry keeps jsonschema from ever fetching a $ref.
    engine = Draft7Validator(schema, registry=Registry())
    known: dict[object, dict[Path, list[_Error]]] = {}

    def explain(node: Node, refusals: object) -> list[Finding]:
        if refusals not in known:
            by_path = known[refusals] = {}
            for error in islice(engine.iter_errors(node.data), MOST_SCHEMA_ERRORS):
                by_path.setdefault(tuple(error.absolute_path), []).append(
                    _Error(error.validator, error.validator_value, error.schema)
                )
        return _explain(known[refusals], schema, node)

    return explain


def _explain(by_path: dict[Path, list[_Error]], schema: Schema, node: Node) -> list[Finding]:
    faults: dict[object, Finding] = {}
    for path, errors in by_path.items():
        if all(error.validator in ("required", "additionalProperties") for error in errors):
            for fault in _wrong_keys(node, path, errors, _schema_at(path, schema)):
                faults[fault] = fault
        elif banned := next((error.schema for error in errors if error.validator == "not"), None):
            fault = _fault(node.key_at(*path), path, banned["errorMessage"], _as_hint(banned))
            faults.setdefault((path[:-1], fault.hint), fault)
        else:
            faults[path] = _wrong_value(node, path, errors[0])
    # If the two engines ever disagree, the refusal stands.
    fallback = _fault(node.at(), (), "this does not fit the schema", "compare it with `cardlint schema`")
    return list(faults.values()) or [fallback]


def _wrong_keys(node: Node, path: Path, errors: list[Any], schema: Schema) -> Iterator[Finding]:
    data, fields = reduce(getitem, path, node.data), schema["properties"]
    needs = [error for error in errors if error.validator == "required"]
    missing = [key for key in fields if key not in data and any(key in need.validator_value for need in needs)]
    owner = schema.get("title") or _label(path)
    own_keys = "patternProperties" in schema
    unknown = [key for key in data if key not in fields and not (own_keys and key.startswith("x-"))]
    for key in unknown[:MOST_SCHEMA_ERRORS]:
        meant = SYNONYMS[key] if SYNONYMS.get(key) in fields else closest(key, tuple(fields))
        if not meant and missing == schema.get("required") == ["cards"] and isinstance(data[key], list):
            meant = "cards"
        if key in _OTHER_FACES and "flavor" in fields:
            meant, hint = (
                "",
                f"write each face as a card of its own, and this one as a token: see {_FACES_PAGE}",
            )
        elif data[key] is None and ":" in key:
            meant, hint = key.partition(":")[0], "put a space after the colon"
        elif meant:
            hint = f"did you mean {quote(meant)}?"
        elif data[key] is None:
            hint = "remove it or, if it is the rest of a text with a comma in it, put that text in quotes"
        else:
            hint = suggest(key, fields) + (", or start a key of your own with x-" if own_keys else "")
        if meant in missing:
            missing.remove(meant)
        yield _fault(node.key_at(*path, key), (*path, key), f"{owner} has no field {quote(key)}", hint)
    if missing:
        owners = {need.schema.get("title", owner) for need in needs if set(need.validator_value) & set(missing)}
        who = owners.pop() if len(owners) == 1 else owner
        hint = f"add {listing(missing)}. {_schema_at((missing[0],), schema).get('description', '')}"
        yield _fault(node.at(*path), (*path, missing[0]), f"{who} needs {listing(missing)}", hint.strip(". "))


def _wrong_value(node: Node, path: Path, error: Any) -> Finding:
    value, limit, hint = reduce(getitem, path, node.data), error.validator_value, _as_hint(error.schema)
    shown = (
        "a list" if isinstance(value, list) else "keys and values" if isinstance(value, dict) else quote(value)
    )
    match error.validator:
        case "type" | "enum" if value is None:
            problem = "is empty"
        case "type":
            kinds = [limit] if isinstance(limit, str) else limit
            problem = (
                f"must be {listing([_KINDS[kind] for kind in kinds if kind in _KINDS], 'or')}, not {shown}"
            )
            if "string" in kinds and "enum" not in error.schema:
                hint = "if this is text that starts with a bracket or has a colon, put it in quotes"
        case "enum":
            problem, hint = f"cannot be {shown}", suggest(str(value), limit)
        case "minimum":
            problem = f"must be {limit:,} or more, not {value}"
        case "exclusiveMinimum":
            problem = f"must be above {limit:,}, not {value}"
        case "maximum":
            problem = f"is {value}, above the limit of {limit:,}"
        case "maxLength" | "maxItems":
            unit = "character" if isinstance(value, str) else "item"
            problem, hint = f"is longer than the limit of {count(limit, unit)}", "shorten it"
        case "maxProperties":
            problem, hint = f"has more than the limit of {count(limit, 'entry', 'entries')}", "remove some"
        case "minItems" | "minProperties":
            problem = f"needs at least {count(limit, 'entry', 'entries')}"
        case _:
            problem = f"cannot be {shown}"
    return _fault(node.at(*path), path, f"{_label(path)} {problem}", hint)


def _schema_at(path: Path, root: Schema) -> Schema:
    schema = root
    for step in path:
        if isinstance(step, int):
            schema = schema["items"]
        else:
            schema = schema.get("properties", {}).get(step) or schema["additionalProperties"]
        schema = resolve(schema, root)
    return schema | {"definitions": root.get("definitions", {})}


def _as_hint(schema: Schema) -> str:
    text: str = schema.get("description", "Compare it with `cardlint schema`").rstrip(".")
    return text if text[:2].isupper() else text[0].lower() + text[1:]


def _label(path: Path) -> str:
    if not path:
        return "this"
    *parent, last = path
    if isinstance(last, int):
        return f"item {last + 1} of {_label(tuple(parent))}"
    if not parent or any(isinstance(step, int) for step in parent):
        return clip(last)
    return f"{_label(tuple(parent))}.{clip(last)}"


def _fault(position: Position, path: Path, message: str, hint: str) -> Finding:
    return Finding(position, message, hint, rule="schema", field=".".join(map(str, path)))
