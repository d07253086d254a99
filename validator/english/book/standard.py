"""The standard phrases and what each effect is like, from `data/english/`."""

from functools import cache
from typing import Any, NamedTuple

import yaml

from validator.english.book.notation import Pattern, standard
from validator.model.ability import Zone
from validator.model.game import Game
from validator.system.resources import bundled


class Traits(NamedTuple):
    """effects.yaml describes these. The defaults are those of a game's own effect."""

    harms: bool | None = None
    lasts: bool | None = None
    exact: bool = False
    takes: bool = False
    fighters: bool = False
    standing: bool = False
    own_turn: bool = False
    sends: Zone | None = None
    resource: str | None = None
    causes: str | None = None
    undoes: tuple[str, ...] = ()
    becomes: tuple[tuple[str, str], ...] = ()


class TriggerTraits(NamedTuple):
    """triggers.yaml describes these."""

    role: str = ""
    needs: str = ""
    sends: Zone | None = None


@cache
def _file(name: str) -> dict[str, Any]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    data: dict[str, Any] = yaml.load(bundled(f"english/{name}.yaml").read_bytes(), loader)
    return data


@cache
def _macros() -> dict[str, Pattern]:
    macros: dict[str, Pattern] = {}
    for name, line in _file("grammar")["macros"].items():
        macros[name] = standard(line, macros)
    return macros


def _entries(section: str) -> dict[str, Any]:
    entries: dict[str, Any] = (
        _file(section) if section in ("effects", "triggers", "modifiers") else _file("grammar")[section]
    )
    return entries


@cache
def standard_phrases(section: str) -> dict[str, list[Pattern]]:
    phrases = {}
    for name, entry in _entries(section).items():
        lines = entry if isinstance(entry, str) else entry["says"]
        phrases[name] = [standard(line, _macros()) for line in lines.splitlines()]
    return phrases


def standard_synonyms() -> dict[str, str]:
    return _entries("synonyms")


@cache
def traits(effect: str) -> Traits:
    if (entry := _entries("effects").get(effect)) is None:
        return Traits()
    words = entry.get("is", ())
    return Traits(
        harms=True if "harmful" in words else False if "helpful" in words else None,
        lasts="lasting" in words,
        exact="exact" in words,
        takes="taking" in words,
        fighters="for fighters" in words,
        standing="standing" in words,
        own_turn="on its own turn" in words,
        undoes=tuple(entry.get("undoes", ())),
        sends=entry.get("sends"),
        resource=entry.get("resource"),
        causes=entry.get("causes"),
        becomes=tuple(entry.get("becomes", {}).items()),
    )


@cache
def trigger_traits(trigger: str) -> TriggerTraits:
    entry = _entries("triggers").get(trigger)
    if not isinstance(entry, dict):
        return TriggerTraits()
    return TriggerTraits(entry.get("role", ""), entry.get("needs", ""), entry.get("sends"))


@cache
def kind_of(section: str, name: str) -> str:
    """What sort of trigger or modifier this is. It is empty for a game's own."""
    entry = _entries(section).get(name)
    return entry.get("kind", "") if isinstance(entry, dict) else ""


def harms(effect: str, game: Game) -> bool | None:
    """Whether it is bad for its target. None: it is never taken for a drawback."""
    known = game.effects.get(effect)
    return known.harms if known and known.harms is not None else traits(effect).harms


def example_of(section: str, name: str) -> str:
    example: str = _file("examples").get(section, {}).get(name, "")
    return example
