"""Loading a project, from the working tree or from anything else that can stand in for it."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from validator.english.cards import CardTexts, read_cards
from validator.model.card import TOKEN
from validator.model.errors import CardlintError, LostCards
from validator.model.finding import Finding
from validator.model.game import Game, SheetSpec
from validator.model.lookup import CardIndex
from validator.model.project import EVERYTHING, Contents, Focus, Project
from validator.model.signature import REVIEWS
from validator.project.discovery import exclusion, game_file_among, is_game_file, is_sheet, may_hold_cards
from validator.project.scope import GameOptions, Scope, find_scope, scope_around, settings_scope
from validator.project.strays import empty_game_file, says_nothing, stray, unused_game_file
from validator.project.trees import Excluded, Tree, WorkingTree, working_tree
from validator.rules import RULES
from validator.sources.yaml.cards import CardReader
from validator.sources.yaml.files import read_file
from validator.sources.yaml.game import load_game
from validator.sources.yaml.reviews import read_reviews
from validator.system.decoding import decode
from validator.system.memory import collector_paused
from validator.system.paths import is_yaml, relative
from validator.system.progress import progress
from validator.system.reading import read_bytes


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
            fault._replace(severity="error")
            for contents in broken
            for fault in contents.faults
            if not fault.readable
        ]

    def notices(self) -> list[str]:
        asked = (contents for name, contents in self.project.files.items() if self.focus.covers(name))
        return [*self.game.notices, *(notice for contents in asked for notice in contents.notices)]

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
    loaded, files_by_path = read_project(scope, settings, working_tree(scope, settings))
    for path, names in files_by_path.items():
        if all(loaded.project.files.get(name, Contents()).empty for name in names):
            hint = "give a folder of .yaml card files, or start one with: cardlint init DIR"
            if strays := [one for one in loaded.project.strays if one.file in names]:
                hint = f"{strays[0].file}: {strays[0].message}; {strays[0].hint}"
            elif settings.tracked_only:
                hint = "only files that git tracks are read; add the cards with git add"
            elif os.path.isfile(path) and path != scope.game_file:
                hint = "add cards to it; if it is a game file, give it with --game"
            raise CardlintError(f"there are no cards in {scope.name(path)}", hint)
    return loaded


def contents_of(project: Project, path: str) -> Contents:
    """A deck or scenario file, in the project or outside it. A fault in it ends the run."""
    spellings = (relative(path), os.path.abspath(path))
    if path.lower().endswith(".txt") and not _is_yaml_inside(path):
        from validator.sources.deck_lists import read_deck_list  # it brings in the sheets

        return Contents(decks=[read_deck_list(read_bytes(path, path), path, CardIndex(project))])
    known = next((project.files[name] for name in spellings if name in project.files), None)
    contents = known or read_file(path, partial(read_bytes, path, path), CardReader(project.game))
    for fault in contents.faults:
        if not fault.readable:
            raise CardlintError(fault.message, fault.hint, fault.position)
    return contents


def _is_yaml_inside(path: str) -> bool:
    """A deck or a scenario is read whatever its ending."""
    return bool(re.search(rb"(?im)^[^#/\n]{0,200}\b(?:decklist|scenario)\W? *:", read_bytes(path, path)))


def open_game(scope: Scope, settings: GameOptions) -> Game:
    name, text = _game_file(WorkingTree(scope, settings))
    return load_game(text, name, settings.overrides, RULES)


def read_project(
    scope: Scope, settings: GameOptions, tree: Tree, like: Project | None = None, game: Game | None = None
) -> tuple[Loaded, dict[str, list[str]]]:
    """The project, and the files that each given path stands for.

    `like` saves reading a file twice. `game` takes the place of the tree's own.
    """
    game_name, game_text = _game_file(tree)
    game = game or load_game(game_text, game_name, settings.overrides, RULES)
    excluded = exclusion(game.exclude)
    sheets = {spec.file for spec in game.sheets}
    pool = set(tree.walk("", excluded)) | sheets if scope.game_file or sheets else set()
    reviews_name = scope.name(os.path.join(scope.root, REVIEWS))
    reviews = _reviews(tree, reviews_name, game)
    # The settings and the signatures bear on every card.
    whole = {scope.root, scope.game_file, os.path.join(scope.root, REVIEWS) if reviews else None}
    meant = {
        given: list(pool or tree.walk("", excluded))
        if given in whole
        else _files_meant(given, scope, tree, excluded, pool)
        for given in scope.paths
    }
    paths = pool.union(*meant.values()) - ({REVIEWS} if reviews else set())
    names = _card_files(sorted(paths), scope, settings)
    # A file that is asked for by name is read, whatever its ending.
    asked = {Path(relative(given, scope.root)).as_posix() for given in scope.paths}
    readable = {path: name for path, name in names.items() if is_yaml(path) or path in asked or path in sheets}
    files = {game_name: Contents(game_text)} if game_name else {}
    if reviews:
        files[reviews_name] = reviews
    with collector_paused():
        files |= _read_files(readable, tree, game, like)
        game = game._replace(
            tokens=tuple(card for one in files.values() for card in one.cards if card.type == TOKEN)
        )
        texts = CardTexts(game)
        files = {name: one._replace(cards=read_cards(one.cards, texts)) for name, one in files.items()}
    spreadsheets = {path: name for path, name in names.items() if may_hold_cards(path)}
    strays = [
        stray(path, name, tree)
        for path, name in names.items()
        if path not in readable and path not in spreadsheets
    ]
    strays += [finding for contents in files.values() for finding in contents.strays]
    if spreadsheets:
        from validator.project.stray_sheets import stray_sheets  # most projects have no sheet

        strays += stray_sheets(spreadsheets, files, tree, game)
    unused_games = {path: name for path, name in readable.items() if is_game_file(path) and files[name].empty}
    strays += [unused_game_file(name, files[name], game_name) for name in unused_games.values()]
    is_default = says_nothing(game_text)
    if game_name and is_default:
        strays.append(empty_game_file(game_name))
    named = {given: [names[path] for path in paths if path in names] for given, paths in meant.items()}
    is_whole = not whole.isdisjoint(scope.paths)
    about_all = [name for path, name in unused_games.items() if "/" not in path]
    if reviews:
        about_all.append(reviews_name)
    if is_default:
        about_all.append(game_name)
    focus = EVERYTHING if is_whole else Focus(frozenset(about_all).union(*named.values()))
    return Loaded(Project(game, scope.root, files, game_name, tuple(strays), reviews_name), focus), named


def _reviews(tree: Tree, name: str, game: Game) -> Contents | None:
    return read_reviews(name, partial(tree.read, REVIEWS, name), game) if tree.has_file(REVIEWS) else None


def _read_files(names: dict[str, str], tree: Tree, game: Game, like: Project | None) -> dict[str, Contents]:
    known = like.files if like and _reading_settings(like.game) == _reading_settings(game) else {}
    reader = CardReader(game)
    files: dict[str, Contents] = {}
    for path, name in names.items():
        progress.show("Reading the files", len(files), len(names))
        fetch = partial(tree.read, path, name)
        specs = [spec for spec in game.sheets if spec.file == path]
        if specs or is_sheet(path):
            from validator.sources.sheets.in_place import read_sheet_file  # most projects have no sheet

            files[name] = read_sheet_file(name, fetch, specs or [SheetSpec(path)], reader)
        else:
            files[name] = read_file(name, fetch, reader, known.get(name))
    return files


def _card_files(paths: list[str], scope: Scope, settings: GameOptions) -> dict[str, str]:
    """What messages call each of the files that is not the game file in use."""
    other_game = settings.game and Path(relative(settings.game, scope.root)).as_posix()
    game_files = (other_game, game_file_among(paths))
    paths = [path for path in paths if path not in game_files]
    if os.getcwd().startswith(scope.root + os.sep) or scope.name(scope.root).startswith(".."):
        return {path: scope.name(os.path.join(scope.root, path)) for path in paths}
    # Seen from outside or from the top, every name starts alike, which saves working out each.
    folder = scope.name(scope.root)
    prefix = "" if folder == "." else folder.rstrip("/") + "/"
    return {path: prefix + path for path in paths}


def _game_file(tree: Tree) -> tuple[str, str]:
    """Its name and text, which are empty if there is none."""
    name, data = tree.game() or ("", b"")
    return name, decode(data, name)


def _files_meant(given: str, scope: Scope, tree: Tree, excluded: Excluded, pool: set[str]) -> list[str]:
    """A path that is given is read even if it is excluded or hidden."""
    path = Path(relative(given, scope.root)).as_posix()
    if path in pool:
        return [path]
    # Through a link, it may be files that the project has under other names.
    real = Path(relative(os.path.realpath(given), os.path.realpath(scope.root))).as_posix()
    for name in (path, real):
        if known := [file for file in pool if f"{file}/".startswith(f"{name}/") or name == "."]:
            return known
    return [path] if tree.has_file(path) else list(tree.walk(f"{path}/", excluded))


def _reading_settings(game: Game) -> object:
    """All that `CardReader` takes from a game. Prices play no part in reading."""
    return list(game.colors.values()), game.max_colors, list(game.rarities), game.types


def listed_sheets(folder: str) -> list[str]:
    """Those of the project around a folder, by its own game file, whichever is in use."""
    with suppress(CardlintError):
        scope = settings_scope(folder)
        return [os.path.join(scope.root, spec.file) for spec in open_game(scope, GameOptions()).sheets]
    return []


def project_inputs(project: Project) -> Iterator[str]:
    """The files that no output may replace."""
    root = Path(project.root)
    yield from project.files
    yield from listed_sheets(project.root)
    yield from map(str, [root / "card.typ", *root.glob("fonts/*")])
    for card in project.cards:
        if card.art and "\0" not in card.art:
            yield from (
                str(folder / card.art.replace("\\", "/")) for folder in (root, Path(card.origin.file).parent)
            )
