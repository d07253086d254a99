"""A game's settings: the defaults, then `game.yaml`, then each `--set`."""

from collections.abc import Sequence
from functools import cache
from typing import Any, cast

from validator.model.errors import BadValue, SettingsError
from validator.model.finding import Finding
from validator.model.game import FORMAT, Game
from validator.model.rule import RuleInfo
from validator.model.settings import Settings
from validator.sources.yaml.game_builder import build_game
from validator.sources.yaml.reader import read_value, read_yaml
from validator.sources.yaml.schemas import shape
from validator.sources.yaml.tree import TOP, Map, Node, untyped
from validator.system.resources import bundled
from validator.text.names import fold
from validator.text.numbers import whole
from validator.text.wording import clip, quote

_Data = dict[str, Any]  # settings, or a part of them
_REPLACED_WHOLE = ("colors", "rarities", "plan")
_PRICES = frozenset(("points", "per_amount", "by_amount", "times"))


def load_game(text: str, file: str, overrides: Sequence[str], rules: tuple[RuleInfo, ...]) -> Game:
    """`text` is the game file's, or empty for the defaults."""
    node = _read(text, file)
    given = untyped(node.data)
    version = _format(given, overrides)
    settings = _combined(default_settings(version), given | {"format": version})
    changed = {}
    for override in overrides:
        try:
            path, settings = _override(settings, override)
        except BadValue as error:
            raise BadValue(f"--set {clip(override)}: {error.message}", error.hint) from error
        changed[path] = override
    try:
        standard = default_settings(max(version, 2) if settings.get("read_text") else version)
        return build_game(cast(Settings, settings), cast(Settings, standard), rules, node)
    except SettingsError as error:
        for path, override in changed.items():
            if all(step == other for step, other in zip(path, error.path, strict=False)):
                raise BadValue(f"--set {clip(override)}: {error.message}", error.hint) from error
        raise BadValue(error.message, error.hint, node.key_at(*error.path) if given else None) from error


@cache
def default_settings(version: int = 1) -> _Data:
    name = f"game-{version}.yaml"
    node = read_value(bundled(name).read_text("utf-8"), name)
    settings: _Data = untyped(shape("game").convert(node.data))
    return settings


def newer_format(document: Node) -> None:
    """Refuse a file of a later format before its unknown keys can mislead anyone."""
    for key, value in document.data.items():
        version = whole(value.strip()) if isinstance(value, str) and fold(key) == "format" else None
        if isinstance(version, int) and version > FORMAT:
            message = f"this file is format {version}, newer than the format {FORMAT} that this cardlint reads"
            raise BadValue(message, "upgrade cardlint", document.at(key))


def _read(text: str, file: str) -> Node:
    documents, flaws = read_yaml(text, file)
    if not documents:
        return Node(file, {})
    if documents[1:]:
        raise BadValue("a game file is one YAML document", "remove the --- line above", documents[1].at())
    if type(documents[0].data) is Map:
        newer_format(documents[0])
    node, faults = shape("game").read(documents[0])
    _raise_first([*flaws, *faults])
    return node


def _raise_first(faults: list[Finding]) -> None:
    if faults:
        first = min(faults, key=lambda fault: fault.position)
        raise BadValue(first.message, first.hint, first.position)


def _format(given: _Data, overrides: Sequence[str]) -> int:
    """It chooses the defaults, so it has to be known before anything is merged."""
    pairs = (override.partition("=") for override in overrides)
    versions = [
        given.get("format", 1),
        *(whole(value.strip()) for key, _, value in pairs if fold(key) == "format"),
    ]
    return next(int(version) for version in reversed(versions) if version in range(1, FORMAT + 1))


def _combined(base: _Data, given: _Data) -> _Data:
    given = _alike(base, given)
    replaced = (*_REPLACED_WHOLE, "triggers") if base["format"] == 1 else _REPLACED_WHOLE
    combined = _merge(base, given) | {key: given[key] for key in replaced if key in given}
    # A game that priced a name before the standard vocabulary had it must keep its own meaning for it.
    for name, entry in given.get("effects", {}).items():
        if entry and not _PRICES.isdisjoint(entry) and _is_only_standard(name, base):
            combined["effects"][name] = entry
    return combined


def _is_only_standard(effect: str, base: _Data) -> bool:
    version = base["format"]
    return (
        version > 1
        and effect not in ("damage", "draw")
        and base["effects"].get(effect) == default_settings(version)["effects"].get(effect)
    )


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


def _override(settings: _Data, override: str) -> tuple[tuple[str, ...], _Data]:
    name, equals, text = override.partition("=")
    path = tuple(map(fold, name.split(".")))
    if not (equals and text.strip() and all(path)) or len(path) > 5:
        raise BadValue("this is not a setting and a value", "write one as in --set budget.pip=3")
    data: Any = read_value(text, "--set").data
    for key in reversed(path):
        data = Map({key: data})
        data.marks = {key: TOP}
    node, clashes = shape("game").typed(Node("--set", data))
    _raise_first(clashes)
    value = given = untyped(node.data)
    for key in path:
        if isinstance(value, dict) and key not in value:
            raise BadValue(f"{quote(name)} needs a value", "write one as in --set budget.pip=3")
        value = value[key] if isinstance(value, dict) else value
    merged = _combined(settings, given) if len(path) == 1 else _merge(settings, _alike(settings, given))
    # Judged after the merge, since a part (a color's aliases) may not be valid alone.
    _raise_first(shape("game").faults(Node("--set", merged)))
    return path, merged


def standard_effects(game: Game) -> set[str]:
    """The effects of the standard vocabulary that the game has left as they are. Format 1 has none."""
    version, effects = game.settings["format"], game.settings["effects"]
    standard = default_settings(version)["effects"] if version > 1 else {}
    return {name for name in standard if effects.get(name) == standard[name]}
