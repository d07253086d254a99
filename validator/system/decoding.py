"""Bytes to text, and back in the same encoding."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from validator.model.errors import BadValue
from validator.model.position import Position

UNICODE = ("utf_8", "utf_16", "utf_32")  # the last two with a byte-order mark


class Decoded(NamedTuple):
    text: str
    codec: str = "utf_8"
    mark: str = ""  # of the byte order

    def encoded(self, text: str) -> bytes:
        return (self.mark + text).encode(self.codec)


def decode(data: bytes, name: str) -> str:
    return decoded(data, name).text


def decoded(data: bytes, name: str, encodings: Sequence[str] = UNICODE) -> Decoded:
    if "utf_8" in encodings and data.isascii():  # the import alone is a sixth of a small check
        return Decoded(data.decode())
    from charset_normalizer import from_bytes

    # No text is too odd to be a card's. Left to rank them, it takes some UTF-8 for Windows-1252.
    matches = from_bytes(data, cp_isolation=list(encodings), threshold=inf, preemptive_behaviour=False)
    match = next((one for one in matches if one.encoding == "utf_8"), matches.best())
    if match is None:
        raise undecodable(data, name)
    byte_order = "_le" if data[0] == 0xFF else "_be" if match.encoding in UNICODE[1:] else ""
    return Decoded(str(match), match.encoding + byte_order, "\ufeff" * match.bom)


def undecodable(data: bytes, name: str, message: str = "") -> BadValue:
    """It is placed at the first byte that is not UTF-8."""
    before = re.split("[\udc80-\udcff]", data.decode("utf-8-sig", "surrogateescape"), maxsplit=1)[0]
    character = data.removeprefix(BOM_UTF8)[len(before.encode()) :][:1].decode("cp1252", "replace")
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        message = "the file starts as UTF-16, but is cut short or damaged"
    message = message or f'the file is not UTF-8: it looks like Windows-1252, where this byte is "{character}"'
    return BadValue(message, "save it again with the encoding UTF-8", position_after(before, name))


def position_after(text: str, name: str) -> Position:
    line = text.count("\n") + text.count("\r") - text.count("\r\n")
    return Position(name, line + 1, len(text) - max(text.rfind("\n"), text.rfind("\r")))
