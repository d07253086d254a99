"""Files that earlier releases wrote, as they would be written today. Nothing past this knows of a format.

Card and deck files have not changed. In a game or scenario file, every value that a user wrote is kept.
"""

import re
from decimal import Decimal
from statistics import mean
from typing import Any

from validator.model.errors import BadValue
from validator.model.game import FORMAT
from validator.sources.yaml.tree import TOP, Map, Node
from validator.text.names import fold
from validator.text.numbers import whole

# Keys that once switched something off, and what is now always so.
_RETIRED = {"read_text": "rules text is always read", "carry_out": "effects are always carried out"}
_RETIRED_NUMBERS = (("budget", "uses"), ("assume", "stay"), ("targets", "each_turn"))


def refuse_newer(document: Node) -> None:
    """Before its unknown keys can mislead anyone."""
    for key, value in document.data.items():
        version = whole(value.strip()) if isinstance(value, str) and fold(key) == "format" else None
        if isinstance(version, int) and version > FORMAT:
            message = f"this file is format {version}, newer than the format {FORMAT} that this cardlint reads"
            raise BadValue(message, "upgrade cardlint", document.at(key))


def without_retired_keys(document: Node) -> tuple[Node, list[str]]:
    """And a note for each."""
    document, carried = _with_lifetime(document)
    retired = [key for key in document.data if fold(key) in _RETIRED]
    kept = Map({key: value for key, value in document.data.items() if key not in retired})
    kept.marks, kept.flaws = document.data.marks, getattr(document.data, "flaws", ())
    notes = [
        f"{fold(key)} in {document.file} does nothing, since {_RETIRED[fold(key)]}; you can delete it"
        for key in retired
    ]
    return document.holding(kept), notes + carried


def _with_lifetime(document: Node) -> tuple[Node, list[str]]:
    """`budget.uses` and `assume.stay` were each a card's lifetime. If a file has both, that is their mean."""
    data, turns, notes = _copied(document.data), [], []
    for section, key in _RETIRED_NUMBERS:
        for name in [name for name in data if fold(name) == section and type(data[name]) is Map]:
            for own in [own for own in data[name] if fold(own) == key and _is_a_number(data[name][own])]:
                data[name] = _copied(data[name])
                value = Decimal(data[name].pop(own))
                turns += [] if section == "targets" else [value or Decimal(1)]
                fate = "does nothing; you can delete it" if section == "targets" else "is now assume.lifetime"
                notes.append(f"{section}.{key} in {document.file} {fate}")
    name = next((name for name in data if fold(name) == "assume"), "assume")
    assume = data.get(name)
    if turns and not (type(assume) is Map and "lifetime" in map(fold, assume)):
        data[name] = assume = _copied(assume)
        assume["lifetime"], assume.marks["lifetime"] = f"{mean(turns):f}", TOP
        data.marks.setdefault(name, TOP)
    return document.holding(data) if notes else document, notes


def _is_a_number(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"\s*[0-9]{1,9}(\.[0-9]{1,9})?\s*", value))


def _copied(pairs: Any) -> Map:
    copy = Map(pairs if type(pairs) is Map else {})
    copy.marks, copy.flaws = dict(getattr(pairs, "marks", {})), getattr(pairs, "flaws", ())
    return copy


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
