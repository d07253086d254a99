"""A project as it was at a commit."""

import os
from collections.abc import Iterator
from functools import cache

from validator.model.errors import BadValue
from validator.model.position import Position
from validator.model.project import Project
from validator.project.discovery import game_file_among, is_game_file, is_meant
from validator.project.projects import Loaded, read_project
from validator.project.scope import GameOptions, Scope
from validator.project.trees import Excluded, WorkingTree
from validator.system.git import DANGLING, Repository
from validator.system.paths import is_yaml
from validator.system.reading import check_size, lfs_digest


def project_at(
    repository: Repository, commit: str, scope: Scope, settings: GameOptions, like: Project | None
) -> Loaded:
    """It is judged by its own game file, or by the defaults if it had none."""
    loaded, _ = read_project(scope, settings, Revision(repository, commit, scope, settings), like)
    return loaded


class Revision:
    def __init__(self, repository: Repository, commit: str, scope: Scope, settings: GameOptions) -> None:
        self.repository = repository
        self.commit = commit
        self.scope = scope
        self.settings = settings
        self.blobs = repository.files(commit, repository.inside(scope.root) or ".")
        if scope.game_file and not any(map(is_yaml, self.blobs)) and (folder := self._old_folder()):
            self.blobs = repository.files(commit, folder)
        self.not_fetched: set[str] = set()
        self.contents = repository.read(blob for path, blob in self.blobs.items() if is_yaml(path))

    def _old_folder(self) -> str | None:
        """Where the project was, if it has moved: the one game file of that commit that is gone now."""
        games = filter(is_game_file, self.repository.files(self.commit, "."))
        gone = [path for path in games if not os.path.lexists(os.path.join(self.repository.root, path))]
        return os.path.dirname(gone[0]) or "." if len(gone) == 1 else None

    def game(self) -> tuple[str, bytes] | None:
        if self.settings.game:
            path = self.repository.inside(self.settings.game)
            if path and (blob := self.repository.files(self.commit, path).get("")):
                return self.settings.game, self.repository.read([blob])[blob]
            return WorkingTree(self.scope, self.settings).game()
        if path := game_file_among(self.blobs):
            name = self.scope.name(os.path.join(self.scope.root, path))
            return name, self.read(path, name)
        return None

    def walk(self, folder: str, excluded: Excluded) -> Iterator[str]:
        @cache
        def visible(path: str) -> bool:
            parent, _, name = path.rpartition("/")
            return not (name.startswith(".") or excluded(path)) and (
                len(parent) <= len(folder) or visible(parent)
            )

        meant = (path for path in self.blobs if is_meant(path) or self.is_absent(path))
        return (path for path in meant if path.startswith(folder) and visible(path))

    def is_absent(self, path: str) -> bool:
        return self.blobs[path] == DANGLING

    def has_file(self, path: str) -> bool:
        return path in self.blobs

    def read(self, path: str, name: str) -> bytes:
        if (blob := self.blobs.get(path, DANGLING)) == DANGLING:
            raise BadValue("the file cannot be read: it is missing", "add it", Position(name))
        data = self.contents[blob] if blob in self.contents else self.repository.read([blob])[blob]
        if digest := lfs_digest(data):
            data = self.repository.large_file(digest, os.path.join(self.scope.root, path)) or data
            self.not_fetched.update([name] if lfs_digest(data) else [])
        check_size(len(data), name)
        return data
