"""Reading single keys from a terminal. What is typed ahead is kept, for a person who answers quickly."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

_CTRL_C, _CTRL_D, _ESCAPE = "\x03", "\x04", "\x1b"


def read_key() -> str:
    """Raises `EOFError` for Ctrl+D. An arrow, or any other key that is no character, is empty."""
    if sys.platform == "win32":
        import msvcrt

        key = msvcrt.getwch()
        if key in ("\0", "\xe0"):
            msvcrt.getwch()
            return ""
        return _meant(key)
    with _without_waiting_for_enter():
        key = sys.stdin.read(1) or _CTRL_D
        if key == _ESCAPE and sys.stdin.read(1) in ("[", "O"):
            while sys.stdin.read(1) in list("0123456789;"):
                pass
    return _meant(key)


def _meant(key: str) -> str:
    if key == _CTRL_C:
        raise KeyboardInterrupt
    if key == _CTRL_D:
        raise EOFError
    return key.lower() if key.isprintable() else ""


@contextmanager
def _without_waiting_for_enter() -> Iterator[None]:
    import termios  # Windows has neither
    import tty

    before = termios.tcgetattr(sys.stdin)
    tty.setcbreak(sys.stdin, termios.TCSANOW)
    try:
        yield
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
