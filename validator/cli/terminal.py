"""Results go to stdout and everything else to stderr, whatever those turn out to be."""

import errno
import io
import os
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TextIO

from validator.model.errors import CardlintError, LostCards
from validator.model.finding import Finding
from validator.output.reporters import Style
from validator.output.reporters.text import render_findings
from validator.output.writers.logs import inert
from validator.system.progress import progress
from validator.text.wording import clip, count, printable

_MOST_SHOWN = 10
_ARROWS = str.maketrans({"→": "->", "×": "x", "±": "+-"})


def prepare() -> None:
    progress.terminal = sys.stderr if sys.stderr.isatty() else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    if sys.platform == "win32" and use_color():
        from colorama import just_fix_windows_console  # the classic console would show the escapes

        just_fix_windows_console()


def use_color() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def emit(result: str | bytes, format_name: str = "text") -> None:
    """Text follows the terminal's encoding. Every other format is UTF-8, wherever it goes."""
    progress.clear()
    if isinstance(result, str) and format_name == "json":
        result = result.replace("##[", "#\\u0023[")  # the same text, and no command of GitHub Actions
    elif isinstance(result, str) and format_name in ("text", "markdown"):
        result = inert(result)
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
        # A reader that has seen enough, such as head, does not change the verdict. Windows says EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL) and not isinstance(error, BrokenPipeError):
            raise CardlintError(f"cannot write the output: {error.strerror}", "check the free space") from error


def tell(*lines: str) -> None:
    progress.clear()
    try:
        sys.stderr.write("".join(f"{inert(printable(clip(line, 1000)))}\n" for line in lines))
        sys.stderr.flush()
    except OSError:
        _silence(sys.stderr)


def note(notices: Iterable[str], kind: str = "note") -> None:
    tell(*(f"cardlint: {kind}: {notice}" for notice in notices))


def warn(warning: str) -> None:
    note([warning], "warning")


def complain(error: CardlintError) -> None:
    if isinstance(error, LostCards):
        tell_findings(error.findings, error.sources)
    hint = [f"  hint: {error.hint}"] if error.hint else []
    tell(
        f"{error.position or 'cardlint'}: error: {error.message}",
        *(f"    {line}" for line in error.lines),
        *hint,
    )


def tell_findings(findings: list[Finding], sources: Mapping[str, str]) -> None:
    """On stderr, beside a result that they cut short."""
    for text in render_findings(findings[:_MOST_SHOWN], sources, Style()):
        tell(*text.split("\n")[:-1])
    if findings[_MOST_SHOWN:]:
        tell(f"`cardlint check` shows {count(len(findings) - _MOST_SHOWN, 'more such finding')}.")


def _silence(stream: TextIO) -> None:
    """Keep Python from failing again when it flushes the stream on the way out."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
