"""The schemas as other tools get them: filled in with one game's words, in any letter case."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from validator.model.card import CUSTOM
from validator.model.game import Game
from validator.sources.yaml.schemas import read_schema
from validator.sources.yaml.typing_by_field import Schema

SCHEMA_NAMES = ("cards", "game", "deck", "scenario", "reviews")


def editor_schema(name: str, game: Game) -> Schema:
    schema = read_schema(name)
    if name == "cards":
        card, effect = (schema["definitions"][key]["properties"] for key in ("card", "effect"))
        for field, names in (
            (card["color"], game.color_names),
            (card["element"], game.color_names),
            (card["rarity"], game.rarities),
            (card["keywords"]["items"], game.keywords),
            (effect["kind"], [*game.effects, CUSTOM]),
            (effect["when"], game.triggers),
        ):
            field["enum"] = list(names)
        _add_own_types(schema["definitions"]["card"], game.types)
        _name_keys(card["allow"], [rule.name for rule in game.rules if rule.waivable])
    elif name == "game":
        _name_keys(schema["properties"]["rules"], game.severities)
    elif name == "reviews":
        rules = schema["definitions"]["signature"]["properties"]["rules"]
        rules["items"]["enum"] = [rule.name for rule in game.rules if rule.can_be_signed]
    relaxed: Schema = _any_case(schema)
    return relaxed


def _add_own_types(schema: Any, types: Mapping[str, str]) -> None:
    """Wherever a built-in type is named, so are those that are treated as it."""
    if isinstance(schema, dict) and isinstance(schema.get("enum"), list):
        schema["enum"] += [name for name, kind in types.items() if kind in schema["enum"]]
    if isinstance(schema, dict | list):
        for inner in schema.values() if isinstance(schema, dict) else schema:
            _add_own_types(inner, types)


def _name_keys(table: Schema, keys: Iterable[str]) -> None:
    table["properties"] = dict.fromkeys(keys, table["additionalProperties"])
    table["additionalProperties"] = False


def _any_case(schema: Any) -> Any:
    """Editors complete from the enum, and the pattern lets `Fire` pass as cardlint does."""
    if isinstance(schema, list):
        return [_any_case(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    relaxed = {key: _any_case(value) for key, value in schema.items() if key not in ("enum", "$comment")}
    if "enum" not in schema:
        return relaxed
    names = schema["enum"]
    if not names:
        return relaxed | {"not": {}}
    pattern = {"type": "string", "pattern": f"^ *({'|'.join(map(_spellings, names))}) *$"}
    if "off" in names:  # YAML 1.1 tools read it as false
        return {"description": schema["description"], "anyOf": [{"enum": [*names, False]}, pattern]}
    return relaxed | {"anyOf": [{"enum": names}, pattern]}


def _spellings(name: str) -> str:
    return "".join(
        f"[{c}{c.upper()}]"
        if c != c.upper() and len(c.upper()) == 1
        else re.sub(r"[\\^$.*+?()[\]{}|]", r"\\\g<0>", c)
        for c in name
    )
