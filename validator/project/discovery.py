"""Finding a project's folder, and the YAML files that belong to it."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fnmatch import translate
from pathlib import Path
from typing import NamedTuple

from validator.model.errors import CardlintError
from validator.system.paths import is_submodule, is_yaml

GAME_FILES = ("game.yaml", "game.yml")

_NEARLY_YAML = re.compile(
    r"(?:\.(?:ymal|yalm|ylm|yam|yal|yamal|yamll|yaaml|yyaml|ymll|yamk|yanl|ymla|ayml|myl|aml)"
    r"|[,_]ya?ml|\.ya?ml(?:[. ]+|\.(?:txt|text|rtf|docx?)|[ _-]?\(\d+\)))$"
)


class _Found(NamedTuple):
    path: str
    real: str  # with links resolved
    name: str  # from the project's folder
    is_folder: bool = True


def is_sheet(name: str) -> bool:
    return name.lower().endswith((".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".fods"))


def may_hold_cards(name: str) -> bool:
    """Whether it is looked into, though it is not read unless it is listed or named."""
    return is_sheet(name) or name.lower().endswith((".json", ".jsonl"))


def is_game_file(path: str) -> bool:
    return os.path.basename(path).lower() in GAME_FILES


def game_file_in(folder: str) -> str | None:
    if os.path.lexists(usual := os.path.join(folder, GAME_FILES[0])):
        return usual
    try:
        name = game_file_among(os.listdir(folder))
    except OSError:
        return None
    return name and os.path.join(folder, name)


def game_file_among(names: Iterable[str]) -> str | None:
    found = (name for name in names if name.lower() in GAME_FILES)
    return min(found, key=lambda name: (name != GAME_FILES[0], name), default=None)


def find_game_file(folder: str) -> str | None:
    """The nearest game file in an absolute `folder` or above it."""
    while not (found := game_file_in(folder)) and os.path.dirname(folder) != folder:
        folder = os.path.dirname(folder)
    return found


def exclusion(globs: Sequence[str]) -> Callable[[str], bool]:
    """A test for paths from the project's folder. A glob with no slash matches at any depth."""
    patterns = []
    for glob in globs:
        glob = glob.replace("\\", "/").rstrip("/")
        anywhere = glob.startswith("**/") or "/" not in glob
        glob = glob.removeprefix("**/").removeprefix("./").lstrip("/")
        for spelling in {glob, glob.replace("/**/", "/")}:
            patterns.append(("(?s:.*/)?" if anywhere else "") + translate(spelling))
    matcher = re.compile("|".join(patterns) or "(?!)")
    return lambda path: matcher.match(path) is not None


def looks_like_yaml(name: str) -> bool:
    """A name that is a slip for a YAML file's. A backup, such as set.yaml.bak, is not."""
    return _NEARLY_YAML.search(name.lower()) is not None and not is_yaml(name)


def is_meant(name: str) -> bool:
    return is_yaml(name) or looks_like_yaml(name) or may_hold_cards(name)


def project_files(folder: str, excluded: Callable[[str], bool], prefix: str = "") -> Iterator[str]:
    """What is meant to be read below `folder`, each as `prefix` and its path from there.

    That is YAML files, slips for them, sheets, JSON files, links that lead nowhere, and submodules that are
    not checked out.
    """
    top = os.path.realpath(folder)
    seen = {top}  # real paths, so that what has two names is taken once
    folders = [_Found(folder, top, prefix.removesuffix("/"))]
    links: list[_Found] = []
    while folders or links:
        # Links come last, so that a file goes by its own name where it has one in the project.
        found = _inside(folders.pop(), excluded, links) if folders else [links.pop(0)]
        for one in found:
            if one.real in seen:
                continue
            if one.is_folder:
                seen.add(one.real)
                folders.append(one)
                if is_absent(one.path):
                    yield one.name
            elif is_meant(one.name) or not os.path.exists(one.path):
                seen.update([one.real] if is_yaml(one.name) else [])
                yield one.name


def is_absent(path: str) -> bool:
    """Whether it stands for files that are not there: a link that leads nowhere, or an empty submodule."""
    if not os.path.exists(path):
        return True
    return os.path.isdir(path) and not _entries(path) and is_submodule(Path(path))


def _inside(folder: _Found, excluded: Callable[[str], bool], links: list[_Found]) -> list[_Found]:
    """What a folder holds. Its links are added to `links` instead."""
    found = []
    for entry in _entries(folder.path):
        name = f"{folder.name}/{entry.name}" if folder.name else entry.name
        if entry.name.startswith(".") or excluded(name):
            continue
        if entry.is_symlink():
            links.append(_Found(entry.path, os.path.realpath(entry.path), name, os.path.isdir(entry.path)))
        else:
            found.append(_Found(entry.path, os.path.join(folder.real, entry.name), name, entry.is_dir()))
    return found


def _entries(folder: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted(entries, key=lambda entry: entry.name)
    except OSError as error:
        hint = "fix its permissions, or list it under exclude in game.yaml"
        raise CardlintError(f"cannot read the folder {folder}: {error.strerror}", hint) from error
