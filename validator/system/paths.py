"""Paths as the user and as a repository see them."""

import os
from pathlib import Path


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip(os.sep) + os.sep)


def repository_root(start: Path) -> Path | None:
    """The top of the git checkout around `start`, found without running git."""
    start = Path(os.path.abspath(start))
    return next((folder for folder in (start, *start.parents) if (folder / ".git").exists()), None)


def repository_path(file: str) -> str:
    """`file` from the top of its checkout, as code hosts want it; unchanged outside of one."""
    root = repository_root(Path(file).parent)
    return Path(os.path.relpath(file, root)).as_posix() if root else file
