"""Writing files so that a failure leaves the old ones whole."""

import os
import signal
import stat
import sys
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from validator.model.errors import CardlintError
from validator.system.paths import is_yaml
from validator.system.seals import is_as_written, sealed
from validator.text.wording import listing


class Saved(NamedTuple):
    what: str
    replaced: bool


def save(files: Mapping[Path, bytes], what: str, inputs: Iterable[str | None] = ()) -> Saved:
    refuse_inputs(files, inputs)
    replaced = any(path.is_file() for path in files)
    with _exit_on_signals():
        _write_files(files)
    return Saved(what, replaced)


def save_sealed(
    files: Mapping[Path, bytes], what: str, force: bool, inputs: Iterable[str | None] = ()
) -> Saved:
    """Without `force`, it replaces only files that cardlint wrote, and that are still as it left them."""
    refuse_inputs(files, inputs)
    if not force:
        theirs = [str(path) for path in files if path.is_file() and not is_as_written(path.read_bytes())]
        if theirs:
            raise CardlintError(
                f"{listing(theirs, most=4)} would be lost: cardlint did not write that, or it was edited since",
                "write somewhere else, or add --force to replace it",
            )
    return save({path: sealed(data) for path, data in files.items()}, what)


def is_read_only(path: Path) -> bool:
    """By its mode too, since nothing stops an administrator."""
    return path.is_file() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222)


@contextmanager
def _exit_on_signals() -> Iterator[None]:
    """Being terminated would otherwise skip the cleaning up."""
    is_main = threading.current_thread() is threading.main_thread()
    stops = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if is_main and hasattr(signal, name)]
    before = {stop: signal.signal(stop, lambda number, _: sys.exit(128 + number)) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)


def _write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its target first, and only then move them all into place."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in files.items():
            if path.is_dir():
                raise CardlintError(f"{path} is a folder", "give the name of a file to write")
            if path.exists() and not path.is_file():
                path.write_bytes(data)  # a device or a pipe, which must not be replaced
                continue
            if is_read_only(path):
                raise CardlintError(f"{path} is read-only", "make it writable, or give the output another name")
            target = Path(os.path.realpath(path))
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_name(f".cardlint-{os.urandom(6).hex()}.tmp")
            staged[draft] = target
            with draft.open("xb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
        for draft, path in staged.items():
            if path.exists() and path.stat().st_nlink > 1:  # a new file would leave its other names behind
                with path.open("r+b") as stream:
                    stream.write(draft.read_bytes())
                    stream.truncate()
            else:
                draft.replace(path)
    except OSError as error:
        raise CardlintError(
            f"cannot write {path}: {error.strerror}", "check the path, its permissions and the free space"
        ) from error
    finally:
        for draft in staged:
            with suppress(OSError):
                draft.unlink()


def refuse_inputs(outputs: Iterable[Path], inputs: Iterable[str | None]) -> None:
    """By what the files are and not by their names, so that a link hides nothing."""
    taken = {identity: path for path in outputs if (identity := _identity(path))}
    for file in filter(None, inputs if taken else ()):
        if (identity := _identity(file)) and identity in taken:
            output = taken[identity]
            same = "" if Path(file) == output else f" is {file}, which"
            raise CardlintError(
                f"{output}{same} is one of this command's inputs", "give the output another name"
            )


def _identity(path: str | Path) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def refuse_existing(paths: list[Path], hint: str) -> None:
    for path in paths:
        if os.path.lexists(path):
            raise CardlintError(f"{path} already exists", hint)


def refuse_source(path: Path) -> None:
    """Generated files are replaced freely, so they must not take a name that cards could have."""
    if is_yaml(path.suffix):
        raise CardlintError(f"{path} has the name of a card or game file", "give the output another ending")
    if is_yaml(target := os.path.realpath(path)):
        raise CardlintError(
            f"{path} is a link to {target}, a card or game file", "give the output another name"
        )
