"""Where a project's files come from: the working tree, or anything that can stand in for it."""

import os
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Protocol

from validator.model.errors import BadValue
from validator.model.position import Position
from validator.model.signature import REVIEWS
from validator.project.discovery import is_absent, project_files
from validator.project.scope import GameOptions, Scope
from validator.system.reading import read_bytes

Excluded = Callable[[str], bool]


class Tree(Protocol):
    """A project's files. Paths are from the project's folder, with forward slashes."""

    def game(self) -> tuple[str, bytes] | None:
        """The name and the contents of the game file."""

    def walk(self, folder: str, excluded: Excluded) -> Iterable[str]:
        """The `project_files` below a folder, which is "" or ends in a slash."""

    def is_absent(self, path: str) -> bool: ...

    def has_file(self, path: str) -> bool: ...

    def read(self, path: str, name: str) -> bytes: ...


class WorkingTree:
    def __init__(self, scope: Scope, settings: GameOptions) -> None:
        self.scope = scope
        self.game_file = settings.game or (scope.game_file and scope.name(scope.game_file))

    def game(self) -> tuple[str, bytes] | None:
        return (self.game_file, read_bytes(self.game_file, self.game_file)) if self.game_file else None

    def walk(self, folder: str, excluded: Excluded) -> Iterable[str]:
        return project_files(os.path.join(self.scope.root, folder), excluded, folder)

    def is_absent(self, path: str) -> bool:
        return is_absent(os.path.join(self.scope.root, path))

    def has_file(self, path: str) -> bool:
        path = os.path.join(self.scope.root, path)
        return os.path.lexists(path) and not os.path.isdir(path)

    def read(self, path: str, name: str) -> bytes:
        return read_bytes(f"{self.scope.root}/{path}", name)


class TrackedTree(WorkingTree):
    """The working tree without the files that git has not been told of."""

    def __init__(self, scope: Scope, settings: GameOptions) -> None:
        from validator.system.git import Repository  # subprocess is slow to import

        super().__init__(scope, settings)
        repository = Repository(scope.root, needs_history=False)
        self.tracked = set(map(_alike, repository.tracked()))
        self.folder = repository.inside(scope.root) or "."  # as git names it
        if not settings.game and scope.game_file and not self._has(os.path.basename(scope.game_file)):
            self.game_file = None

    def _has(self, path: str) -> bool:
        """A file below a link to a folder comes with that link."""
        inside = Path(self.folder, path)
        return any(_alike(one.as_posix()) in self.tracked for one in (inside, *inside.parents))

    def walk(self, folder: str, excluded: Excluded) -> Iterable[str]:
        return filter(self._has, super().walk(folder, excluded))

    def has_file(self, path: str) -> bool:
        return super().has_file(path) and (path != REVIEWS or self._has(path))

    def read(self, path: str, name: str) -> bytes:
        if not self._has(path):
            raise BadValue("git does not track this file", "add it with git add", Position(name))
        return super().read(path, name)


def _alike(path: str) -> str:
    """On macOS and Windows, git and the disk may differ in letter case, and in how accents are stored."""
    return unicodedata.normalize("NFC", path).casefold()


def working_tree(scope: Scope, settings: GameOptions) -> WorkingTree:
    return (TrackedTree if settings.tracked_only else WorkingTree)(scope, settings)
