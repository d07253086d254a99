"""Paths as the user and as a repository see them."""

import os
import re
import shlex
import sys
from pathlib import Path


def relative(path: str | Path, start: str | Path = ".") -> str:
    """Windows has no way from one drive to another, so there the path stays absolute."""
    try:
        return os.path.relpath(path, start)
    except ValueError:
        return os.path.abspath(path)


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip(os.sep) + os.sep)


def repository_root(start: Path) -> Path | None:
    """The top of the git checkout around `start`, found without running git."""
    start = Path(os.path.abspath(start))
    return next((folder for folder in (start, *start.parents) if (folder / ".git").exists()), None)


def is_submodule(folder: Path) -> bool:
    folder = Path(os.path.abspath(folder))
    outer = repository_root(folder.parent) if folder != folder.parent else None
    if outer is None or not (outer / ".gitmodules").is_file():
        return False
    listed = re.findall(
        r'(?m)^\s*path\s*=\s*"?(.*?)"?\s*$', (outer / ".gitmodules").read_text("utf-8", "replace")
    )
    return folder.relative_to(outer).as_posix() in listed


def checkout_root(start: Path) -> Path | None:
    """Like `repository_root`, but a submodule belongs to the repository that the user is working in."""
    root = repository_root(start)
    while root and is_submodule(root) and not is_within(os.path.realpath("."), os.path.realpath(root)):
        root = repository_root(root.parent)
    return root


def repository_path(file: str) -> str:
    """`file` from the top of its checkout, if it has one, and with links resolved, as code hosts want it."""
    root = checkout_root(Path(file).parent)
    if root is None:
        return file
    real, real_root = os.path.realpath(file), os.path.realpath(root)
    return Path(relative(real, real_root) if is_within(real, real_root) else relative(file, root)).as_posix()


def shell_word(word: str) -> str:
    """Quoted for a command that the user is to type. Windows' shells agree only on double quotes."""
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.:/\\-]+", word) else '"' + word.replace('"', '""') + '"'
