"""From settings that fit the schema to a `Game`, checking what a schema cannot."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any, cast

from validator.costs import GENERIC
from validator.loading.tree import Node
from validator.model.card import CUSTOM, TYPE_NAMES, TYPES
from validator.model.errors import BadValue
from validator.model.game import (
    Budget,
    Color,
    DeckRules,
    Definition,
    Game,
    Income,
    Language,
    Phrase,
    Playability,
    Slot,
    Synergy,
)
from validator.model.rule import RuleInfo, Severity
from validator.model.settings import (
    BudgetSettings,
    ColorSettings,
    DeckSettings,
    EntrySettings,
    FactorSettings,
    Number,
    Settings,
)
from validator.queries.parsing import parse_query
from validator.text.numbers import exact
from validator.text.wording import quote, suggest

_PAINTS = {"red": "#c43c2b", "green": "#2f8446", "black": "#3d3547", "blue": "#2a6fbb", "white": "#b39b4d"}
_SPARE_PAINTS = ("#8a5aa8", "#c9741a", "#1b8a8f", "#b0487d", "#6b7a2a", "#6f7780")

_Factors = Mapping[str, Number | FactorSettings | None]


class SettingsError(BadValue):
    def __init__(self, message: str, hint: str, *path: str | int) -> None:
        super().__init__(message, hint)
        self.path = path


def build_game(settings: Settings, standard: Settings, rules: tuple[RuleInfo, ...], node: Node) -> Game:
    """`standard` are the defaults that reading text falls back on, which format 1 has none of."""
    colors, names = _colors(settings["colors"])
    settings = _fit_conduit(settings, names, node)
    deck = _deck(settings["deck"])
    if settings["effects"].get(CUSTOM):
        raise SettingsError("custom effects are priced on each card", "choose another name", "effects", CUSTOM)
    odds, synergy = settings["playability"], settings["synergy"]
    game = Game(
        colors=colors,
        color_names=names,
        deck=deck,
        max_colors=settings["cost"]["max_colors"],
        budget=_budget(settings["budget"]),
        playability=Playability(exact(odds["threshold"]), odds["discards"], exact(odds["share"])),
        synergy=Synergy(synergy["enabled"], synergy["atk"], synergy["def"], exact(synergy["neighbors"])),
        keywords=_abilities(settings["keywords"], "keywords", names),
        effects=_abilities(settings["effects"], "effects", names),
        triggers=_factors(settings["triggers"], {}, "triggers"),
        modifiers=_factors(settings.get("modifiers", {}), standard.get("modifiers", {}), "modifiers"),
        targets=_targets(settings.get("targets", {}), standard.get("targets", {})),
        read_text=settings.get("read_text", False),
        language=_language(settings, standard),
        rarities={name: exact(value) for name, value in settings["rarities"].items()},
        rules=rules,
        severities=_severities(settings["rules"], rules),
        exclude=tuple(settings["exclude"]),
        plan=(),
        settings=settings,
    )
    if game.read_text and (game.language.phrases or game.language.synonyms):
        from validator.abilities.own_phrases import (
            bad_words,  # most games of format 1 have no use for the grammar
        )

        for message, hint, path in bad_words(game):
            raise SettingsError(message, hint, *path)
    return game._replace(
        plan=tuple(_slot(where, wanted, game, node) for where, wanted in settings.get("plan", {}).items())
    )


def _deck(given: DeckSettings) -> DeckRules:
    size, hand = given["size"], given["opening_hand"]
    if hand > size:
        message = f"a deck of {size} cards is smaller than the opening hand of {hand}"
        raise SettingsError(message, "raise deck.size or lower deck.opening_hand", "deck")
    return DeckRules(size, hand, given["draws"], given["max_copies"], given["last_turn"])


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
        colors[name] = Color(name, letter, aliases, paint)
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
        uses=_price(given.get("uses")),
        drawbacks=_price(given.get("drawbacks")),
    )


def _abilities(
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
            points=_price(data.get("points")),
            per_atk=_price(data.get("per_atk")),
            per_def=_price(data.get("per_def")),
            per_amount=_price(data.get("per_amount")),
            by_amount=tuple(map(exact, data["by_amount"])) if "by_amount" in data else None,
            colors=tuple(names[color] for color in data["colors"]) if "colors" in data else None,
            types=tuple(TYPE_NAMES[kind] for kind in data["types"]) if "types" in data else None,
            energy=data.get("energy", 1),
            text=data.get("text"),
            times=_price(data.get("times")),
            harms=data.get("harms"),
        )
    return abilities


def _factors(given: _Factors, standard: _Factors, section: str) -> dict[str, Decimal]:
    factors = {}
    for name, entry in {**standard, **given}.items():
        times = entry.get("times", standard.get(name)) if isinstance(entry, dict) else entry
        if isinstance(times, int | float):
            factors[name] = exact(times)
        elif entry is not None:
            hint = "give it one, as in times: 0.6, or check the spelling of its name"
            raise SettingsError(f"{name} has no multiplier", hint, section, name)
    return factors


def _targets(given: dict[str, Number], standard: dict[str, Number]) -> dict[str, Decimal]:
    for name in given:
        if standard and name not in standard:
            raise SettingsError(f"targets has no entry {quote(name)}", suggest(name, standard), "targets", name)
    return {name: exact(value) for name, value in (standard | given).items()}


def _language(settings: Settings, standard: Settings) -> Language:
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


def _price(value: Number | None) -> Decimal | None:
    return None if value is None else exact(value)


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
