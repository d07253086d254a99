"""Matching names as designers type them."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

_PLAIN = str.maketrans(
    {**dict.fromkeys("‘’ʼ`", "'"), **dict.fromkeys("“”", '"'), **dict.fromkeys("‐‑–—", "-")}
    | {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
)
_ASCII_WORD = re.compile("[a-z0-9]+")


def fold(name: str) -> str:
    """The form in which names are compared: letter case, outer spaces and Unicode form aside."""
    if name.isascii():
        return name.strip().lower()
    return unicodedata.normalize("NFKC", name).strip().casefold()


def loose(name: str) -> str:
    """As it might be typed: also without accents, and with plain quotes and dashes."""
    if name.isascii():
        return name.strip().lower()
    letters = unicodedata.normalize("NFD", fold(name).translate(_PLAIN))
    return re.sub("[\u0300-\u036f]", "", letters)


def natural_key(text: str) -> tuple[object, ...]:
    """For sorting: 2 comes before 10, and Åsa among the As."""
    if re.fullmatch(r"[+-]?[0-9]{1,30}(\.[0-9]{1,30})?", text.strip()):
        return ("", Decimal(text.strip()), ""), text
    pieces = re.split("([0-9]{1,30})", loose(text))
    return tuple(Decimal(piece) if index % 2 else piece for index, piece in enumerate(pieces)), fold(text)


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
