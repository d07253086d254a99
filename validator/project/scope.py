"""Which project the given paths belong to, and what its files are called in messages."""

import glob
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from validator.model.errors import CardlintError
from validator.project.discovery import exclusion, find_game_file, is_game_file, project_files
from validator.system.paths import is_within, relative
from validator.text.names import closest
from validator.text.wording import listing, quote


class GameOptions(NamedTuple):
    """`--game`, `--set` and `--tracked`."""

    game: str | None = None
    overrides: Sequence[str] = ()
    tracked_only: bool = False


class Scope(NamedTuple):
    root: str
    game_file: str | None  # None: loose files, under the default game
    paths: tuple[str, ...]
    absolute: bool  # whether the user writes absolute paths

    def name(self, path: str) -> str:
        if self.absolute and not is_within(path, os.getcwd()):
            return Path(path).as_posix()
        return Path(relative(path)).as_posix()


def find_scopes(paths: Sequence[str]) -> list[Scope]:
    """One scope for each project among the paths, and one for any loose files."""
    given = [os.path.abspath(existing(path)) for pattern in paths for path in _expanded(pattern)] or [
        default_path()
    ]
    groups: dict[str | None, list[str]] = {}
    game_files: dict[str, str | None] = {}
    for path in dict.fromkeys(given):
        folder = path if os.path.isdir(path) else os.path.dirname(path)
        if folder not in game_files:
            game_files[folder] = find_game_file(folder)
        is_loose_folder = path == folder and game_files[folder] is None
        for game_file, part in _split(path) if is_loose_folder else [(game_files[folder], path)]:
            groups.setdefault(game_file, []).append(part)
    absolute = any(map(os.path.isabs, paths))
    return [
        Scope(_root(game_file, group), game_file, tuple(group), absolute) for game_file, group in groups.items()
    ]


def find_scope(paths: Sequence[str]) -> Scope:
    scopes = find_scopes(paths)
    if len(scopes) > 1:
        names = listing(scope.name(scope.root) for scope in scopes)
        raise CardlintError(
            f"these paths hold more than one project: {names}", "give the folder of one of them"
        )
    return scopes[0]


def scope_around(path: str | None, file: str | None) -> Scope:
    """The project at `path`, else the one around `file`, else the one here, else the file's folder."""
    if path is None and file and os.path.isfile(file):
        beside, here = settings_scope(os.path.dirname(file) or "."), settings_scope()
        if beside.game_file or (here.game_file is None and here.root == os.getcwd()):
            path = beside.name(beside.root)
    return find_scope([path] if path else [])


def settings_scope(path: str | None = None) -> Scope:
    """For a command that needs a game but no cards. `path` need not exist yet."""
    folder = os.path.abspath(path) if path else default_path()
    game_file = find_game_file(folder)
    root = os.path.dirname(game_file) if game_file else folder
    return Scope(root, game_file, (root,), os.path.isabs(path or ""))


def default_path() -> str:
    if game_file := find_game_file(os.getcwd()):
        return os.path.dirname(game_file)
    return os.path.abspath("cards" if os.path.isdir("cards") else ".")


def existing(path: str) -> str:
    if not os.path.exists(path):
        folder, name = os.path.split(path.rstrip("/"))
        siblings = (
            os.listdir(folder or ".")
            if os.access(folder or ".", os.R_OK) and os.path.isdir(folder or ".")
            else []
        )
        match = closest(name, tuple(siblings[:2000]))
        hint = (
            f"did you mean {quote(os.path.join(folder, match))}?"
            if match and match != name
            else "check the path"
        )
        raise CardlintError(f"there is no file or folder {path or quote('')}", hint)
    return path


def _expanded(path: str) -> list[str]:
    """Windows' shells leave wildcards to the program."""
    if os.path.lexists(path) or not re.search(r"[*?\[]", path):
        return [path]
    return sorted(glob.glob(path, recursive=True)) or [path]


def _split(folder: str) -> list[tuple[str | None, str]]:
    """A folder outside any project may hold projects, which the default game must not judge."""
    files = [os.path.normpath(os.path.join(folder, name)) for name in project_files(folder, exclusion(()))]
    projects: dict[str, str] = {}
    for file in sorted(filter(is_game_file, files), key=lambda file: (len(os.path.dirname(file)), file)):
        if not any(is_within(file, root) for root in projects):
            projects[os.path.dirname(file)] = file
    if not projects:
        return [(None, folder)]
    loose = [file for file in files if not any(is_within(file, root) for root in projects)]
    return [*((file, root) for root, file in projects.items()), *((None, file) for file in loose)]


def _root(game_file: str | None, paths: list[str]) -> str:
    if game_file:
        return os.path.dirname(game_file)
    try:
        return os.path.commonpath([path if os.path.isdir(path) else os.path.dirname(path) for path in paths])
    except ValueError as error:
        raise CardlintError("these files are on different drives", "check those of each drive apart") from error
