"""From settings that fit the schema to a `Game`, checking what a schema cannot."""

import posixpath
import re
from collections.abc import Mapping
from typing import Any

from validator.english.costs import GENERIC
from validator.model.card import CUSTOM, TYPE_NAMES, TYPES
from validator.model.errors import BadValue, SettingsError
from validator.model.game import (
    Assumed,
    Budget,
    Color,
    DeckRules,
    Doubt,
    Game,
    Income,
    Playability,
    SheetSpec,
    Slot,
    Synergy,
)
from validator.model.rule import RuleInfo, Severity
from validator.model.score import Weight
from validator.model.settings import (
    BudgetSettings,
    ColorSettings,
    DeckSettings,
    Number,
    Settings,
    SheetSettings,
)
from validator.pricing.assumptions.rates import standard_modifiers, standard_triggers
from validator.queries.parsing import parse_query
from validator.sources.yaml.tree import Node
from validator.sources.yaml.vocabulary import (
    build_definitions,
    build_factors,
    build_language,
    build_mechanics,
    build_targets,
)
from validator.text.numbers import exact
from validator.text.wording import quote, suggest

_PAINTS = {"red": "#c43c2b", "green": "#2f8446", "black": "#3d3547", "blue": "#2a6fbb", "white": "#b39b4d"}
_SPARE_PAINTS = ("#8a5aa8", "#c9741a", "#1b8a8f", "#b0487d", "#6b7a2a", "#6f7780")


def build_game(settings: Settings, standard: Settings, rules: tuple[RuleInfo, ...], node: Node) -> Game:
    """`standard` are the defaults."""
    colors, names = _colors(settings["colors"])
    settings = _fit_conduit(settings, names, node)
    deck = _deck(settings["deck"])
    if settings["effects"].get(CUSTOM):
        raise SettingsError("custom effects are priced on each card", "choose another name", "effects", CUSTOM)
    odds, synergy = settings["playability"], settings["synergy"]
    assume = Assumed(*(exact(settings["assume"][key]) for key in Assumed._fields))
    targets = build_targets(settings["targets"], standard["targets"])
    modifiers = standard_modifiers(targets["typical_stat"], settings["life"])
    game = Game(
        colors=colors,
        color_names=names,
        deck=deck,
        max_colors=settings["cost"]["max_colors"],
        budget=_budget(settings["budget"]),
        playability=Playability(exact(odds["threshold"]), odds["discards"], exact(odds["share"])),
        synergy=Synergy(synergy["enabled"], synergy["atk"], synergy["def"], exact(synergy["neighbors"])),
        keywords=build_definitions(settings["keywords"], "keywords", names),
        effects=build_definitions(settings["effects"], "effects", names),
        triggers=build_factors(settings["triggers"], "triggers", standard_triggers(deck, assume)),
        modifiers=build_factors(settings["modifiers"], "modifiers", modifiers),
        targets=targets,
        language=build_language(settings, standard),
        mechanics=build_mechanics(settings.get("mechanics", {})),
        rarities={name: exact(value) for name, value in settings["rarities"].items()},
        rules=rules,
        severities=_severities(settings["rules"], rules),
        exclude=tuple(settings["exclude"]),
        sheets=tuple(map(_sheet, settings.get("sheets", ()))),
        types=_own_types(settings.get("types", {})),
        plan=(),
        settings=settings,
        life=settings["life"],
        assume=assume,
        doubt=Doubt(*(exact(settings["doubt"][key]) for key in Doubt._fields)),
    )
    if game.language.phrases or game.language.synonyms:
        from validator.english.book.own_phrases import bad_words, usable_phrases  # slow to import

        game = game._replace(language=game.language._replace(phrases=usable_phrases(game)))
        for message, hint, path in bad_words(game):
            raise SettingsError(message, hint, *path)
    if game.mechanics:
        from validator.english.declared import bad_mechanics

        for message, hint, path in bad_mechanics(game):
            raise SettingsError(message, hint, *path)
    return game._replace(
        plan=tuple(_slot(where, wanted, game, node) for where, wanted in settings.get("plan", {}).items())
    )


def repriced(game: Game, weights: Mapping[Weight, float]) -> Game:
    """With other values for some weights of the budget, the keywords, the effects or the multipliers."""
    settings: Any = game.settings
    for weight, value in weights.items():
        settings = _with_value(settings, weight, int(value) if value == int(value) else value)
    changed: dict[str, Any] = {}
    for section in {str(weight[0]) for weight in weights}:
        if section == "budget":
            changed[section] = _budget(settings[section])
        elif section in ("keywords", "effects"):
            changed[section] = build_definitions(settings[section], section, dict(game.color_names))
        else:
            own = {weight[1]: exact(value) for weight, value in weights.items() if weight[0] == section}
            changed[section] = {**getattr(game, section), **own}
    return game._replace(settings=settings, **changed)


def _with_value(data: Any, path: Weight, value: float) -> Any:
    if not path:
        return data | {"times": value} if isinstance(data, dict) else value
    if isinstance(data, list):
        return [_with_value(one, path[1:], value) if at == path[0] else one for at, one in enumerate(data)]
    data = data or {}
    return data | {path[0]: _with_value(data.get(path[0]), path[1:], value)}


def _deck(given: DeckSettings) -> DeckRules:
    size, hand = given["size"], given["opening_hand"]
    if hand > size:
        message = f"a deck of {size} cards is smaller than the opening hand of {hand}"
        raise SettingsError(message, "raise deck.size or lower deck.opening_hand", "deck")
    limits = tuple((name, most) for name, most in given.get("limits", {}).items() if most is not None)
    return DeckRules(size, hand, given["draws"], given["max_copies"], given["last_turn"], limits)


def _colors(given: dict[str, ColorSettings]) -> tuple[dict[str, Color], dict[str, str]]:
    colors: dict[str, Color] = {}
    names: dict[str, str] = {}
    letters: dict[str, str] = {}
    for index, (name, data) in enumerate(given.items()):
        letter = data["letter"].upper()
        if letters.setdefault(letter, name) != name:
            message = f"{letters[letter]} and {name} both have the letter {letter}"
            raise SettingsError(message, "give each color its own letter", "colors", name, "letter")
        aliases = tuple(data.get("aliases", ()))
        for word in (name, *aliases):
            if word in (*GENERIC, "free", "x") or not re.fullmatch(r"[^\W\d_][\w -]*", word):
                hint = "start it with a letter, and avoid punctuation and the words any, generic and free"
                raise SettingsError(f"{quote(word)} cannot name a color", hint, "colors", name)
            if names.setdefault(word, name) != name:
                message = f"{quote(word)} names both {names[word]} and {name}"
                raise SettingsError(message, "give each color its own names", "colors", name)
        paint = data.get("paint") or _PAINTS.get(name) or _SPARE_PAINTS[index % len(_SPARE_PAINTS)]
        colors[name] = Color(name, letter, aliases, paint, data.get("label", name.title()))
    for word, name in names.items():
        if letters.get(word.upper(), name) != name:
            message = f"{quote(word)} names {name}, but is the letter of {letters[word.upper()]}"
            raise SettingsError(message, "give each color its own names", "colors", name)
    return colors, names


def _fit_conduit(settings: Settings, names: dict[str, str], node: Node) -> Settings:
    """The built-in Conduit drops out of a game with no Green, unless the game gives it colors."""
    conduit = settings["keywords"].get("conduit")
    own = node.data.get("keywords", {}).get("conduit") or {}
    if "green" in names or not conduit or conduit.get("colors") != ["green"] or "colors" in own:
        return settings
    if own:
        hint = "say which colors may have it, as in colors: [red], or remove it"
        raise SettingsError("conduit is for green, which this game does not have", hint, "keywords", "conduit")
    return settings | {"keywords": settings["keywords"] | {"conduit": None}}


def _budget(given: BudgetSettings) -> Budget:
    def income(own: Mapping[str, Number]) -> Income:
        return Income(
            base=exact(own.get("base", given["base"])),
            generic=exact(own.get("generic", given["generic"])),
            pip=exact(own.get("pip", given["pip"])),
        )

    return Budget(
        income={kind: income(given.get("by_type", {}).get(kind, {})) for kind in TYPES},
        curve=exact(given["curve"]),
        atk=exact(given["atk"]),
        defense=exact(given["def"]),
        lopsided=exact(given["lopsided"]),
        block=exact(given["block"]),
        activation=exact(given["activation"]),
        over=exact(given["over"]),
        under=exact(given["under"]),
        drawbacks=exact(given["drawbacks"]),
        free={way: exact(points) for way, points in given["free"].items()},
    )


def _severities(given: dict[str, Severity], rules: tuple[RuleInfo, ...]) -> dict[str, Severity]:
    known = {rule.name: rule for rule in rules}
    for name, severity in given.items():
        if name not in known:
            raise SettingsError(f"there is no rule {quote(name)}", suggest(name, known), "rules", name)
        if severity == "off" and known[name].essential:
            message = f"{name} cannot be off: cards that have no score would pass unseen"
            raise SettingsError(message, "make it a warning, or list the files under exclude", "rules", name)
    return {name: given.get(name, rule.default) for name, rule in known.items()}


def _slot(where: str, wanted: str | list[int], game: Game, node: Node) -> Slot:

    bounds = [int(bound) for bound in re.findall("[0-9]+", wanted)] if isinstance(wanted, str) else wanted
    if bounds[0] > bounds[-1]:
        raise SettingsError(
            f"the range for {quote(where)} runs backwards", "put the smaller first", "plan", where
        )
    try:
        query = parse_query(where, game)
    except BadValue as error:
        raise SettingsError(
            f"in the plan's {quote(where)}: {error.message}", error.hint, "plan", where
        ) from error
    most = None if isinstance(wanted, str) and wanted.endswith("+") else bounds[-1]
    return Slot(where, query, bounds[0], most, node.key_at("plan", where))


def _own_types(given: dict[str, str]) -> dict[str, str]:
    for name in given.keys() & TYPE_NAMES.keys():
        raise SettingsError(f"{name} is a built-in type", "give your own type another name", "types", name)
    return {name: TYPE_NAMES[kind] for name, kind in given.items()}


def _sheet(given: str | SheetSettings) -> SheetSpec:
    def pairs(entries: list[str] | Mapping[str, str | list[str]]) -> tuple[str, ...]:
        if isinstance(entries, list):
            return tuple(entries)
        lists = {key: [value] if isinstance(value, str) else value for key, value in entries.items()}
        return tuple(f"{key}={value}" for key, values in lists.items() for value in values)

    entry: SheetSettings = {"file": given} if isinstance(given, str) else given
    return SheetSpec(
        file=posixpath.normpath(entry["file"].replace("\\", "/")),
        tab=entry.get("sheet"),
        maps=pairs(entry.get("map", [])),
        defaults=pairs(entry.get("default", [])),
        magic=entry.get("cost_notation") == "magic",
        odd_stats=entry.get("odd_stats", "refuse"),
    )
