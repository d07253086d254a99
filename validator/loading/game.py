"""A game's settings: the defaults, then `game.yaml`, then each `--set`."""

from collections.abc import Sequence
from functools import cache
from typing import Any, cast

from validator.loading.game_builder import SettingsError, build_game
from validator.loading.reader import read_value, read_yaml
from validator.loading.schemas import shape
from validator.loading.tree import TOP, Map, Node, untyped
from validator.model.errors import BadValue
from validator.model.finding import Finding
from validator.model.game import FORMAT, Game
from validator.model.rule import RuleInfo
from validator.model.settings import Settings
from validator.system.resources import bundled
from validator.text.names import fold
from validator.text.numbers import whole
from validator.text.wording import clip, quote

_Data = dict[str, Any]  # settings, or a part of them
_REPLACED_WHOLE = ("colors", "triggers", "rarities", "plan")


def load_game(text: str, file: str, overrides: Sequence[str], rules: tuple[RuleInfo, ...]) -> Game:
    """`text` is the game file's, or empty for the defaults."""
    node = _read(text, file)
    given = untyped(node.data)
    settings = _merge(default_settings(), given) | {key: given[key] for key in _REPLACED_WHOLE if key in given}
    changed = {}
    for override in overrides:
        try:
            path, settings = _override(settings, override)
        except BadValue as error:
            raise BadValue(f"--set {clip(override)}: {error.message}", error.hint) from error
        changed[path] = override
    try:
        return build_game(cast(Settings, settings), rules, node)
    except SettingsError as error:
        for path, override in changed.items():
            if all(step == other for step, other in zip(path, error.path, strict=False)):
                raise BadValue(f"--set {clip(override)}: {error.message}", error.hint) from error
        raise BadValue(error.message, error.hint, node.key_at(*error.path) if given else None) from error


@cache
def default_settings() -> _Data:
    name = f"game-{FORMAT}.yaml"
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
    merged = settings | given if len(path) == 1 and path[0] in _REPLACED_WHOLE else _merge(settings, given)
    # Judged after the merge, since a part (a color's aliases) may not be valid alone.
    _raise_first(shape("game").faults(Node("--set", merged)))
    return path, merged
