"""Keeping a spreadsheet from running a cell's text."""


def needs_guard(text: str) -> bool:
    """Whether a spreadsheet would run this text, or an import read it as a blank.

    CSV marks such text with a leading apostrophe, so text that already looks marked needs one more.
    """
    bare = text.lstrip("'")
    return bare.startswith(("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")) or bare in ("–", "—")


def guarded(text: str) -> str:
    """As a CSV cell."""
    return f"'{text}" if needs_guard(text) else text
