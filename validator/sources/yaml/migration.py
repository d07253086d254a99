"""Files that earlier releases wrote, as they would be written today. Nothing past this knows of a format.

Card and deck files have not changed. In a game or scenario file, every value that a user wrote is kept.
"""

from typing import Any

from validator.model.errors import BadValue
from validator.model.game import FORMAT
from validator.sources.yaml.tree import Map, Node
from validator.text.names import fold
from validator.text.numbers import whole

# Keys that once switched something off, and what is now always so.
_RETIRED = {"read_text": "rules text is always read", "carry_out": "effects are always carried out"}


def refuse_newer(document: Node) -> None:
    """Before its unknown keys can mislead anyone."""
    for key, value in document.data.items():
        version = whole(value.strip()) if isinstance(value, str) and fold(key) == "format" else None
        if isinstance(version, int) and version > FORMAT:
            message = f"this file is format {version}, newer than the format {FORMAT} that this cardlint reads"
            raise BadValue(message, "upgrade cardlint", document.at(key))


def without_retired_keys(document: Node) -> tuple[Node, list[str]]:
    """And a note for each."""
    retired = [key for key in document.data if fold(key) in _RETIRED]
    kept = Map({key: value for key, value in document.data.items() if key not in retired})
    kept.marks, kept.flaws = document.data.marks, getattr(document.data, "flaws", ())
    notes = [
        f"{fold(key)} in {document.file} does nothing, since {_RETIRED[fold(key)]}; you can delete it"
        for key in retired
    ]
    return document.holding(kept), notes


def migrated_settings(given: dict[str, Any], standard: dict[str, Any]) -> dict[str, Any]:
    """A game file that fits the schema, with no `format`. One that gave none was written as format 1.

    Format 1's `triggers` took the place of its three standard ones. They need no change: they merge, so each
    keeps its value, and text can name all the others.
    """
    settings = {key: value for key, value in given.items() if key != "format"}
    if given.get("format", 1) == 1 and "effects" in given:
        effects = given["effects"].items()
        settings["effects"] = {name: _own_effect(name, entry, standard["effects"]) for name, entry in effects}
    return settings


def _own_effect(name: str, entry: dict[str, Any] | None, standard: dict[str, Any]) -> dict[str, Any] | None:
    """In format 1 only `damage` and `draw` were standard. Any other was the game's own, and printed its name.

    It goes on doing so, and does not take on the sentence of a standard effect that has its name now.
    """
    if not entry or "text" in entry or name not in standard or name in ("damage", "draw"):
        return entry
    heading = name.replace("_", " ").capitalize()
    if "per_amount" in entry or "by_amount" in entry:
        return entry | {"text": heading + " {amount}."}
    return entry | {"text": f"{heading}."} if "points" in entry else entry
