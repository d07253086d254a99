"""Finding a project's folder, and the YAML files that belong to it."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fnmatch import translate

from validator.model.errors import CardlintError

GAME_FILES = ("game.yaml", "game.yml")


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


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


def yaml_files(folder: str, excluded: Callable[[str], bool], prefix: str = "") -> Iterator[str]:
    """Every YAML file below `folder`, as `prefix` and its path from there. Links are followed once."""
    top = os.path.realpath(folder)
    seen = {top}
    pending = [(folder, top, prefix)]
    links: list[tuple[str, str, str]] = []
    while pending or links:
        # Links come last, so that a file goes by its own name where it has one in the project.
        path, real, relative = pending.pop() if pending else links.pop(0)
        if not relative.endswith("/") and relative:
            if real not in seen and os.path.isdir(path):
                pending.append((path, real, relative + "/"))
            elif real not in seen and is_yaml(relative):
                yield relative
            seen.add(real)
            continue
        for entry in _entries(path):
            inner, target = relative + entry.name, os.path.join(real, entry.name)
            if entry.name.startswith(".") or excluded(inner):
                continue
            if entry.is_symlink():
                links.append((entry.path, os.path.realpath(entry.path), inner))
            elif target not in seen:
                seen.add(target)
                if entry.is_dir():
                    pending.append((entry.path, target, inner + "/"))
                elif is_yaml(entry.name):
                    yield inner


def _entries(folder: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted(entries, key=lambda entry: entry.name)
    except OSError as error:
        hint = "fix its permissions, or list it under exclude in game.yaml"
        raise CardlintError(f"cannot read the folder {folder}: {error.strerror}", hint) from error
