"""Loading a project, from the working tree or from anything else that can stand in for it."""

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from validator.abilities.reading import CardTexts, read_cards
from validator.loading.cards import CardReader
from validator.loading.discovery import exclusion, game_file_among
from validator.loading.files import read_file
from validator.loading.game import load_game
from validator.model.errors import CardlintError, LostCards
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.project import EVERYTHING, Contents, Focus, Project
from validator.pipeline.scope import GameOptions, Scope, find_scope, scope_around
from validator.pipeline.trees import Excluded, Tree, WorkingTree
from validator.rules import RULES
from validator.system.reading import decode, read_bytes


class Loaded(NamedTuple):
    """A project, and the part of it that the user asked about."""

    project: Project
    focus: Focus = EVERYTHING

    @property
    def game(self) -> Game:
        return self.project.game

    def lost_cards(self) -> list[Finding]:
        """The faults that keep cards of the given paths from being read."""
        files = self.project.files
        broken = [contents for name, contents in files.items() if contents.unread and self.focus.covers(name)]
        return [
            replace(fault, severity="error")
            for contents in broken
            for fault in contents.faults
            if not fault.readable
        ]

    def require_every_card(self, outcome: str) -> None:
        if lost := self.lost_cards():
            raise LostCards(outcome, lost, self.project.sources)


def open_project(paths: Sequence[str], settings: GameOptions) -> Loaded:
    return open_scope(find_scope(paths), settings)


def open_around(path: str | None, file: str | None, settings: GameOptions) -> Project:
    """All of the project that a deck or scenario `file` belongs with. It may have no cards."""
    scope = scope_around(path, file)
    loaded, _ = read_project(scope, settings, WorkingTree(scope, settings))
    return loaded.project


def open_scope(scope: Scope, settings: GameOptions) -> Loaded:
    """The working tree. A path that leads to nothing to check is an error, never a pass."""
    loaded, files_by_path = read_project(scope, settings, WorkingTree(scope, settings))
    for path, names in files_by_path.items():
        if all(loaded.project.files[name].empty for name in names):
            hint = "give a folder of .yaml card files, or start one with: cardlint init DIR"
            if os.path.isfile(path) and path != scope.game_file:
                hint = "add cards to it; if it is a game file, give it with --game"
            raise CardlintError(f"there are no cards in {scope.name(path)}", hint)
    return loaded


def contents_of(project: Project, path: str) -> Contents:
    """A deck or scenario file, in the project or outside it. A fault in it ends the run."""
    spellings = (os.path.relpath(path), os.path.abspath(path))
    known = next((project.files[name] for name in spellings if name in project.files), None)
    contents = known or read_file(path, partial(read_bytes, path, path), CardReader(project.game))
    for fault in contents.faults:
        if not fault.readable:
            raise CardlintError(fault.message, fault.hint, fault.position)
    return contents


def open_game(scope: Scope, settings: GameOptions) -> Game:
    return _read_game(WorkingTree(scope, settings), settings)[0]


def read_project(
    scope: Scope, settings: GameOptions, tree: Tree, like: Project | None = None
) -> tuple[Loaded, dict[str, list[str]]]:
    """The project, and the files that each given path stands for. `like` saves reading a file twice."""
    game, files = _read_game(tree, settings)
    excluded = exclusion(game.exclude)
    pool = set(tree.walk("", excluded)) if scope.game_file else set()
    meant = {given: _files_meant(given, scope, tree, excluded, pool) for given in scope.paths}
    names = _card_files(sorted(pool.union(*meant.values())), scope, settings)
    known = like.files if like and _reading_settings(like.game) == _reading_settings(game) else {}
    reader, texts = CardReader(game), CardTexts(game)
    with _collector_paused():
        for path, name in names.items():
            files[name] = contents = read_file(name, partial(tree.read, path, name), reader, known.get(name))
            if game.read_text or (like and like.game.read_text):
                files[name] = contents._replace(cards=read_cards(contents.cards, texts))
    named = {given: [names[path] for path in paths if path in names] for given, paths in meant.items()}
    is_whole = scope.root in scope.paths or scope.game_file in scope.paths
    focus = EVERYTHING if is_whole else Focus(frozenset().union(*named.values()))
    return Loaded(Project(game, scope.root, files), focus), named


def _card_files(paths: list[str], scope: Scope, settings: GameOptions) -> dict[str, str]:
    """What messages call each of the files that is not the game file in use."""
    other_game = settings.game and Path(os.path.relpath(settings.game, scope.root)).as_posix()
    game_files = (other_game, game_file_among(paths))
    paths = [path for path in paths if path not in game_files]
    if os.getcwd().startswith(scope.root + os.sep) or scope.name(scope.root).startswith(".."):
        return {path: scope.name(os.path.join(scope.root, path)) for path in paths}
    # Seen from outside or from the top, every name starts alike, which saves working out each.
    folder = scope.name(scope.root)
    prefix = "" if folder == "." else folder.rstrip("/") + "/"
    return {path: prefix + path for path in paths}


def _read_game(tree: Tree, settings: GameOptions) -> tuple[Game, dict[str, Contents]]:
    name, data = tree.game() or ("", b"")
    text = decode(data, name)
    return load_game(text, name, settings.overrides, RULES), {name: Contents(text)} if name else {}


def _files_meant(given: str, scope: Scope, tree: Tree, excluded: Excluded, pool: set[str]) -> list[str]:
    """A path that is given is read even if it is excluded or hidden."""
    if given in (scope.root, scope.game_file):
        return list(pool or tree.walk("", excluded))
    path = Path(os.path.relpath(given, scope.root)).as_posix()
    if path in pool:
        return [path]
    # Through a link, it may be files that the project has under other names.
    real = Path(os.path.relpath(os.path.realpath(given), os.path.realpath(scope.root))).as_posix()
    for name in (path, real):
        if known := [file for file in pool if f"{file}/".startswith(f"{name}/") or name == "."]:
            return known
    return [path] if tree.has_file(path) else list(tree.walk(f"{path}/", excluded))


def _reading_settings(game: Game) -> object:
    """All that `CardReader` takes from a game. Prices play no part in reading."""
    return list(game.colors.values()), game.max_colors, list(game.rarities)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes many objects and no cycles, so collecting meanwhile only costs time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
