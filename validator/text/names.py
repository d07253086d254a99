"""Matching names as designers type them."""

import re
import unicodedata
from functools import lru_cache

_ASCII_WORD = re.compile("[a-z0-9]+")


def fold(name: str) -> str:
    """The form in which names are compared: letter case, outer spaces and Unicode form aside."""
    if name.isascii():
        return name.strip().lower()
    return unicodedata.normalize("NFKC", name).strip().casefold()


def slug(name: str) -> str:
    """A card's default id: `Dragon's Hoard` is `dragons-hoard`."""
    text = name.lower().replace("'", "")
    if text.isascii():
        words = _ASCII_WORD.findall(text)
    else:
        text = unicodedata.normalize("NFC", text).replace("’", "")
        words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()
    return "-".join(words) or name.lower()


@lru_cache(maxsize=4096)
def closest(word: str, known: tuple[str, ...]) -> str | None:
    from difflib import get_close_matches

    matches = get_close_matches(fold(word[:80]), known, n=1, cutoff=0.6)
    return matches[0] if matches else None
