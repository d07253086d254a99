"""Results go to stdout and everything else to stderr, whatever those turn out to be."""

import io
import os
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from validator.model.errors import CardlintError
from validator.text.wording import clip, printable

_ARROWS = str.maketrans({"→": "->", "×": "x", "±": "+-"})


def prepare() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def use_color() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def emit(result: str | bytes, format_name: str = "text") -> None:
    """Text follows the terminal's encoding. Every other format is UTF-8, wherever it goes."""
    try:
        if isinstance(result, str) and format_name == "text":
            unicode = (sys.stdout.encoding or "").lower().startswith("utf")
            sys.stdout.write(result if unicode else result.translate(_ARROWS))
        else:
            sys.stdout.buffer.write(
                result if isinstance(result, bytes) else result.encode(errors="backslashreplace")
            )
        sys.stdout.flush()
    except OSError as error:
        _silence(sys.stdout)
        # A reader that has seen enough, such as head, does not change the verdict.
        if not isinstance(error, BrokenPipeError):
            raise CardlintError(f"cannot write the output: {error.strerror}", "check the free space") from error


def tell(*lines: str) -> None:
    try:
        sys.stderr.write("".join(f"{printable(clip(line, 1000))}\n" for line in lines))
        sys.stderr.flush()
    except OSError:
        _silence(sys.stderr)


def note(notices: Iterable[str], kind: str = "note") -> None:
    tell(*(f"cardlint: {kind}: {notice}" for notice in notices))


def complain(error: CardlintError) -> None:
    hint = [f"  hint: {error.hint}"] if error.hint else []
    tell(
        f"{error.position or 'cardlint'}: error: {error.message}",
        *(f"    {line}" for line in error.lines),
        *hint,
    )


def progress(line: str) -> None:
    """Show a line in place of the last one, on a terminal only. An empty line clears it."""
    if sys.stderr.isatty():
        with suppress(OSError):
            sys.stderr.write(f"\r{line:<50}\r")
            sys.stderr.flush()


def save(files: Mapping[Path, bytes], what: str) -> None:
    """Write the files, and say so if that replaces any."""
    from validator.system.output import write_files

    verb = "Replaced" if any(path.is_file() for path in files) else "Wrote"
    write_files(files)
    tell(f"{verb} {what}.")


def _silence(stream: TextIO) -> None:
    """Keep Python from failing again when it flushes the stream on the way out."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
