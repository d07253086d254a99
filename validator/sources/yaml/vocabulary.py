"""The part of a game file that prices abilities and teaches words."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, cast

from validator.model.card import TYPE_NAMES
from validator.model.errors import SettingsError
from validator.model.game import Definition, Language, Mechanic, Phrase
from validator.model.settings import EntrySettings, FactorSettings, MechanicSettings, Number, Settings
from validator.text.numbers import exact
from validator.text.wording import quote, suggest

_Factors = Mapping[str, Number | FactorSettings | None]


def build_definitions(
    given: dict[str, EntrySettings | None], group: str, names: dict[str, str]
) -> dict[str, Definition]:
    abilities = {}
    for name, data in given.items():
        if data is None:
            continue
        if "by_amount" in data and ("points" in data or "per_amount" in data):
            message = f"{name} has two prices: by_amount is a whole price"
            raise SettingsError(
                message, "keep by_amount, or keep points and per_amount", group, name, "by_amount"
            )
        if "times" in data and ("by_amount" in data or "per_amount" in data):
            raise SettingsError(
                f"{name} has two prices", "keep times, or keep its price by amount", group, name, "times"
            )
        for index, color in enumerate(data.get("colors", ())):
            if color not in names:
                message = f"{name} is for {quote(color)}, which is not a color of this game"
                raise SettingsError(message, suggest(color, names), group, name, "colors", index)
        abilities[name] = Definition(
            points=_optional_price(data.get("points")),
            per_atk=_optional_price(data.get("per_atk")),
            per_def=_optional_price(data.get("per_def")),
            per_amount=_optional_price(data.get("per_amount")),
            by_amount=tuple(map(exact, data["by_amount"])) if "by_amount" in data else None,
            colors=tuple(names[color] for color in data["colors"]) if "colors" in data else None,
            types=tuple(TYPE_NAMES[kind] for kind in data["types"]) if "types" in data else None,
            energy=data.get("energy", 1),
            text=data.get("text"),
            times=_optional_price(data.get("times")),
            harms=data.get("harms"),
        )
    return abilities


def build_factors(given: _Factors, section: str, derived: dict[str, Decimal]) -> dict[str, Decimal]:
    """`derived` follow from other settings, and hold unless the game says otherwise."""
    factors = dict(derived)
    for name, entry in given.items():
        times = entry.get("times") if isinstance(entry, dict) else entry
        if isinstance(times, int | float):
            factors[name] = exact(times)
        elif entry is None:
            factors.pop(name, None)
        elif name not in derived:
            hint = "give it one, as in times: 0.6, or check the spelling of its name"
            raise SettingsError(f"{name} has no multiplier", hint, section, name)
    return factors


def build_targets(given: dict[str, Number], standard: dict[str, Number]) -> dict[str, Decimal]:
    for name in given:
        if name not in standard:
            raise SettingsError(f"targets has no entry {quote(name)}", suggest(name, standard), "targets", name)
    return {name: exact(value) for name, value in given.items()}


def build_language(settings: Settings, standard: Settings) -> Language:
    phrases = []
    for section in ("keywords", "effects", "triggers", "modifiers"):
        for name, entry in cast(dict[str, Any], settings).get(section, {}).items():
            if isinstance(entry, dict):
                says = enumerate(entry.get("says", ()))
                phrases += [Phrase(section, name, words, ("says", index)) for index, words in says]
    for name, effect in settings["effects"].items():
        if effect and "text" in effect and effect["text"] != (standard["effects"].get(name) or {}).get("text"):
            phrases.append(Phrase("effects", name, effect["text"], ("text",)))
    return Language(tuple(phrases), settings.get("synonyms", {}), tuple(settings.get("tribes", ())))


def build_mechanics(given: Mapping[str, MechanicSettings | str | None]) -> dict[str, Mechanic]:
    return {
        name: Mechanic(entry) if isinstance(entry, str) else Mechanic(entry["means"], entry.get("text", ""))
        for name, entry in given.items()
        if entry
    }


def _optional_price(value: Number | None) -> Decimal | None:
    return None if value is None else exact(value)
