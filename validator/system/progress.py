"""Showing that long work goes on. Nothing is shown until a command line names a terminal for it."""

import time
from contextlib import suppress
from typing import TextIO

_QUIET_SECONDS = 2.0  # work that is done by then shows nothing
_SECONDS_BETWEEN = 0.1
_WIDTH = 60


class _Progress:
    def __init__(self) -> None:
        self.terminal: TextIO | None = None
        self._next: float | None = None  # when a line may be shown
        self._is_shown = False

    def show(self, work: str, done: int = 0, total: int = 0) -> None:
        """In place of the last line."""
        if self.terminal is None:
            return
        now = time.monotonic()
        if self._next is None:
            self._next = now + _QUIET_SECONDS
        elif now >= self._next:
            self._next, self._is_shown = now + _SECONDS_BETWEEN, True
            self._write(f"{work}: {done / total:.0%} done" if total else work)

    def clear(self) -> None:
        """The work is done, or something else is to be written."""
        if self._is_shown:
            self._write("")
        self._next, self._is_shown = None, False

    def _write(self, line: str) -> None:
        assert self.terminal
        with suppress(OSError):
            self.terminal.write(f"\r{line[:_WIDTH]:<{_WIDTH}}\r")
            self.terminal.flush()


progress = _Progress()
