"""Where a project's files come from: the working tree, or anything that can stand in for it."""

import os
from collections.abc import Callable, Iterable
from typing import Protocol

from validator.loading.discovery import yaml_files
from validator.pipeline.scope import GameOptions, Scope
from validator.system.reading import read_bytes

Excluded = Callable[[str], bool]


class Tree(Protocol):
    """A project's files. Paths are from the project's folder, with forward slashes."""

    def game(self) -> tuple[str, bytes] | None:
        """The name and the contents of the game file."""

    def walk(self, folder: str, excluded: Excluded) -> Iterable[str]:
        """The YAML files below a folder, which is "" or ends in a slash."""

    def has_file(self, path: str) -> bool: ...

    def read(self, path: str, name: str) -> bytes: ...


class WorkingTree:
    def __init__(self, scope: Scope, settings: GameOptions) -> None:
        self.scope = scope
        self.game_file = settings.game or (scope.game_file and scope.name(scope.game_file))

    def game(self) -> tuple[str, bytes] | None:
        return (self.game_file, read_bytes(self.game_file, self.game_file)) if self.game_file else None

    def walk(self, folder: str, excluded: Excluded) -> Iterable[str]:
        return yaml_files(os.path.join(self.scope.root, folder), excluded, folder)

    def has_file(self, path: str) -> bool:
        return not os.path.isdir(os.path.join(self.scope.root, path))

    def read(self, path: str, name: str) -> bytes:
        return read_bytes(f"{self.scope.root}/{path}", name)
