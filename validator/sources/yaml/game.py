"""A game's settings: the defaults, then `game.yaml`, then each `--set`."""

from collections.abc import Sequence
from functools import cache
from typing import Any, cast

from validator.model.errors import BadValue, SettingsError
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.rule import RuleInfo
from validator.model.settings import Settings
from validator.sources.yaml.game_builder import build_game
from validator.sources.yaml.migration import migrated_settings, refuse_newer, without_retired_keys
from validator.sources.yaml.reader import read_value, read_yaml
from validator.sources.yaml.schemas import shape
from validator.sources.yaml.tree import TOP, Map, Node, untyped
from validator.system.resources import bundled
from validator.text.names import fold
from validator.text.wording import clip, quote
from validator.verbs import standard_prices

_Data = dict[str, Any]  # settings, or a part of them
_REPLACED_WHOLE = ("colors", "rarities", "plan")
_PRICED_IN_PARTS = ("damage", "draw")  # `points` is added to their price for each amount
_PRICES = frozenset(("points", "per_amount", "by_amount", "times"))


def load_game(text: str, file: str, overrides: Sequence[str], rules: tuple[RuleInfo, ...]) -> Game:
    """`text` is the game file's, or empty for the defaults."""
    node, notices = _read(text, file)
    given, standard = untyped(node.data), default_settings()
    settings = _combined(standard, migrated_settings(given, standard))
    changed = {}
    for override in overrides:
        try:
            path, settings, notes = _override(settings, override)
        except BadValue as error:
            raise BadValue(f"--set {clip(override)}: {error.message}", error.hint) from error
        changed[path] = override
        notices += notes
    try:
        game = build_game(cast(Settings, settings), cast(Settings, standard), rules, node)
        return game._replace(notices=tuple(notices))
    except SettingsError as error:
        for path, override in changed.items():
            if all(step == other for step, other in zip(path, error.path, strict=False)):
                raise BadValue(f"--set {clip(override)}: {error.message}", error.hint) from error
        raise BadValue(error.message, error.hint, node.key_at(*error.path) if given else None) from error


@cache
def default_settings() -> _Data:
    node = read_value(bundled("defaults.yaml").read_text("utf-8"), "defaults.yaml")
    settings: _Data = untyped(shape("game").convert(node.data))
    return settings | {"effects": standard_prices()}


def _read(text: str, file: str) -> tuple[Node, list[str]]:
    """And the notes on it."""
    documents, flaws = read_yaml(text, file)
    if not documents:
        return Node(file, {}), []
    if documents[1:]:
        raise BadValue("a game file is one YAML document", "remove the --- line above", documents[1].at())
    document = documents[0]
    notes: list[str] = []
    if type(document.data) is Map:
        refuse_newer(document)
        document, notes = without_retired_keys(document)
    node, faults = shape("game").read(document)
    _raise_first([*flaws, *faults])
    return node, notes


def _raise_first(faults: list[Finding]) -> None:
    if faults:
        first = min(faults, key=lambda fault: fault.position)
        raise BadValue(first.message, first.hint, first.position)


def _combined(base: _Data, given: _Data) -> _Data:
    given = _alike(base, given)
    combined = _merge(base, given) | {key: given[key] for key in _REPLACED_WHOLE if key in given}
    for name, entry in given.get("effects", {}).items():
        standard = default_settings()["effects"].get(name)
        is_priced = entry and not _PRICES.isdisjoint(entry)
        if is_priced and standard and standard == base["effects"].get(name) and name not in _PRICED_IN_PARTS:
            combined["effects"][name] = _repriced(standard, entry)
    return combined


def _repriced(standard: _Data, entry: _Data) -> _Data:
    """A price is a whole price. The standard sentence stays, unless that price cannot be for it."""
    text = standard.get("text", "")
    takes_amount = not {"per_amount", "by_amount", "times"}.isdisjoint(entry)
    prices = [entry.get("points", 0), entry.get("per_amount", 0), *entry.get("by_amount", ())]
    if text and takes_amount == ("{amount}" in text) and max(prices) > 0:
        return {"text": text} | entry
    return entry


def _alike(base: _Data, given: _Data) -> _Data:
    """A trigger or a modifier is a number or has `times`. Spell the given ones so that they can merge."""
    given = dict(given)
    for section in ("triggers", "modifiers"):
        if isinstance(entries := given.get(section), dict):
            given[section] = {
                name: _factor(base.get(section, {}).get(name), entry) for name, entry in entries.items()
            }
    return given


def _factor(old: Any, new: Any) -> Any:
    if old is None or new is None or isinstance(old, dict) == isinstance(new, dict):
        return new
    return {"times": old} | new if isinstance(new, dict) else old | {"times": new}


def _merge(base: _Data, given: _Data) -> _Data:
    merged = dict(base)
    # An effect is priced by a table or by a formula, so giving one drops the other's default.
    if "by_amount" in given:
        merged = {key: value for key, value in merged.items() if key not in ("points", "per_amount")}
    elif "points" in given or "per_amount" in given:
        merged.pop("by_amount", None)
    for key, value in given.items():
        inner = merged.get(key)
        merged[key] = _merge(inner, value) if isinstance(inner, dict) and isinstance(value, dict) else value
    return merged


def _override(settings: _Data, override: str) -> tuple[tuple[str, ...], _Data, list[str]]:
    """Its path, the settings with it, and the notes on it."""
    name, equals, text = override.partition("=")
    path = tuple(map(fold, name.split(".")))
    if not (equals and text.strip() and all(path)) or len(path) > 5:
        raise BadValue("this is not a setting and a value", "write one as in --set budget.pip=3")
    data: Any = read_value(text, "--set").data
    for key in reversed(path):
        data = Map({key: data})
        data.marks = {key: TOP}
    node, notes = without_retired_keys(Node("--set", data))
    if not any(value != {} for value in node.data.values()) and notes:
        return path, settings, notes
    if notes and "lifetime" in node.data.get("assume", ()):
        path = ("assume", "lifetime")
    node, clashes = shape("game").typed(node)
    _raise_first(clashes)
    value = given = untyped(node.data)
    for key in path:
        if isinstance(value, dict) and key not in value:
            raise BadValue(f"{quote(name)} needs a value", "write one as in --set budget.pip=3")
        value = value[key] if isinstance(value, dict) else value
    merged = _combined(settings, given) if len(path) == 1 else _merge(settings, _alike(settings, given))
    # Judged after the merge, since a part (a color's aliases) may not be valid alone.
    _raise_first(shape("game").faults(Node("--set", merged)))
    return path, {key: value for key, value in merged.items() if key != "format"}, notes


def standard_effects(game: Game) -> set[str]:
    """The effects of the standard vocabulary that the game has left as they are."""
    effects, standard = game.settings["effects"], default_settings()["effects"]
    return {name for name in standard if effects.get(name) == standard[name]}


def with_entries(game: Game, given: Node) -> Game:
    """With these entries of its vocabulary in place of its own. Raises `BadValue`."""
    node, faults = shape("game").read(given)
    _raise_first(faults)
    settings = cast(_Data, dict(game.settings))
    for section, entries in untyped(node.data).items():
        if isinstance(entries, dict):
            settings[section] = settings.get(section, {}) | entries
    if settings == game.settings:
        return game
    return build_game(cast(Settings, settings), cast(Settings, default_settings()), game.rules, node)
