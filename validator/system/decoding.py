"""Bytes to text."""

from json import detect_encoding

from validator.model.errors import BadValue
from validator.model.position import Position


def decode(data: bytes, name: str) -> str:
    """UTF-8, UTF-16 or UTF-32, which YAML tells apart just as JSON does."""
    try:
        return data.decode(detect_encoding(data))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding).removeprefix("\ufeff")
        expected = error.encoding.upper()
        message = f"the file is not {expected} here: it mixes encodings, or has one such as Windows-1252"
        hint = "save it again with the encoding UTF-8"
        raise BadValue(message, hint, position_after(before, name)) from error


def position_after(text: str, name: str) -> Position:
    line = text.count("\n") + text.count("\r") - text.count("\r\n")
    return Position(name, line + 1, len(text) - max(text.rfind("\n"), text.rfind("\r")))
