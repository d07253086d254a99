"""Wording things for designers."""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from validator.text.names import closest

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Spell out line breaks and control characters, which could otherwise drive a terminal."""
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def clip(text: str, width: int = 80) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."


def quote(value: object) -> str:
    return f'"{clip(str(value), 60)}"'


def number(value: Decimal | int) -> str:
    text = f"{Decimal(value):f}"
    if "." in text:
        text = text.rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def signed(value: Decimal) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


def percent(chance: Fraction | Decimal | float) -> str:
    """Rounded down, so that a miss never reads as the threshold or as a certainty."""
    tenths = int(Fraction(chance) * 1000)
    if tenths == 0 and chance > 0:
        return "<0.1%"
    return f"{number(Decimal(tenths).scaleb(-1))}%"


def count(amount: int, noun: str, plural: str = "") -> str:
    return f"{amount:,} {noun if amount == 1 else plural or noun + 's'}"


def listing(items: Iterable[str], last: str = "and", most: int = 12) -> str:
    names = [clip(item) for item in items]
    if len(names) > most:
        names = [*names[:most], f"{len(names) - most:,} more"]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {last} {names[-1]}"


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint for a name that is not among `known`."""
    names = tuple(known)
    if match := closest(word, names):
        return f"did you mean {quote(match)}?"
    return f"use {listing(names, 'or', most=24)}" if names else "remove it"


def split_lines(text: str) -> list[str]:
    """Lines as the YAML parser counts them."""
    return re.split("\r\n|[\n\r\x85\u2028\u2029]", text)


def visible(text: str) -> str:
    """Control characters spelled out, but line breaks and tabs kept. XML can hold whatever is left."""
    return re.sub(r"[^\r\n\t]+", lambda found: printable(found[0]), text)


def cell(value: object) -> str:
    if isinstance(value, Decimal):
        return number(value)
    return "" if value is None else str(value)
