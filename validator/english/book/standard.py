"""The standard phrases, from `data/verbs.yaml` and `data/english/`."""

import re
from functools import cache
from typing import Any, get_args

from validator.english.book.notation import FLAGS, BadLine, Parsed, Pattern, parse_line
from validator.english.drafts import DRAFT_MANNERS, LIMITING
from validator.english.words import stems_of
from validator.model.ability import Deed, Filter, Trigger
from validator.model.flags import Manner, Occasion
from validator.model.flat import FIELDS
from validator.system.resources import bundled_yaml
from validator.verbs import VERBS

_FILTER = {*Filter._fields, *Deed._fields, "filter"}
_TARGET = {"noun", "side", "owner", "pick", "count", "zone", "role", *_FILTER}
_MOMENT = {"period", "part", "whose"}
# Each section's file, and the fields that its lines may set.
_SECTIONS = {
    "effects": ("verbs", {*FIELDS, "player", "from", "beside", "usual"}),
    "triggers": ("triggers", {*Trigger._fields, "beside", "owner"}),
    "modifiers": (
        "modifiers",
        {
            *_FILTER,
            *_MOMENT,
            "cards",
            "card",
            "zone",
            "owner",
            "was",
            "payment",
            "fate",
            "times",
            "per",
            "trigger",
            "name",
        },
    ),
    **dict.fromkeys(("whole", "before", "nouns", "after"), ("targets", _TARGET)),
    "owners": ("targets", set()),
    "measures": ("amounts", {"cards", "attribute", "of", "how", "name"}),
    "formulas": ("amounts", {"times", "before", "amount", "after"}),
    "equals": ("amounts", {"amount"}),
    "bodies": ("amounts", {"atk", "def", "both"}),
    "reminders": ("amounts", {"number"}),
    "adverbs": ("grammar", set()),
    "marks": ("grammar", {"picks", "least", "most", "stats", "how", "amount", "chooser", "other", "about"}),
}
SECTIONS = tuple(_SECTIONS)
_FLAGS = {
    "effects": {flag for family in get_args(Manner) for flag in get_args(family)} | set(DRAFT_MANNERS),
    "triggers": {*get_args(Occasion), *LIMITING},
}


@cache
def _file(name: str) -> dict[str, Any]:
    if name == "verbs":
        return {"effects": {kind: one.says for kind, one in VERBS.items() if one.says}}
    return bundled_yaml(f"english/{name}.yaml")


@cache
def macros() -> dict[str, Parsed]:
    known: dict[str, Parsed] = {}
    for name, line in _file("grammar")["macros"].items():
        known[name] = parse_line(line, known)
    return known


def checked_line(section: str, line: str) -> Pattern:
    pattern, captures = parse_line(line, macros())
    if lost := {one.field for one in captures} - _SECTIONS[section][1]:
        raise BadLine(f"{section} have no field {min(lost)}, in: {line}")
    flags = {str(one.value) for one in captures if one.field == FLAGS}
    if section in _FLAGS and (unknown := flags - _FLAGS[section]):
        raise BadLine(f"{section} have no flag {min(unknown)}, in: {line}")
    return pattern


@cache
def standard_phrases(section: str) -> dict[str, list[Pattern]]:
    """The lines of each entry, in order."""
    entries = _file(_SECTIONS[section][0])[section]
    return {
        name: [checked_line(section, line) for line in lines.splitlines()] for name, lines in entries.items()
    }


@cache
def standard_words() -> frozenset[str]:
    sections = [_file(file)[section] for section, (file, _) in _SECTIONS.items()]
    text = " ".join(lines for entries in (*sections, _file("grammar")["macros"]) for lines in entries.values())
    return frozenset(stems_of(" ".join(set(re.sub(r"\{.*?\}|[@$][\w=+]+|[][<>()|?]", " ", text).split()))))


def standard_synonyms() -> dict[str, str]:
    synonyms: dict[str, str] = _file("grammar")["synonyms"]
    return synonyms


@cache
def never_names() -> frozenset[str]:
    return frozenset(stems_of(_file("grammar")["never_names"]))


def example_of(section: str, name: str) -> str:
    example: str = _file("examples").get(section, {}).get(name, "")
    return example
