"""Reading an input file, and decoding its text."""

import codecs
import os
import stat

from validator.model.errors import BadValue
from validator.model.limits import MAX_FILE_BYTES
from validator.model.position import Position

# Not blocking, or opening a pipe would wait for its writer.
_READ_ONLY = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: str, name: str, limit: int = MAX_FILE_BYTES) -> bytes:
    """`name` is what messages call the file."""
    try:
        # Without a file object, which costs more than the reading when there is a file for each card.
        descriptor = os.open(path, _READ_ONLY)
        try:
            status = os.fstat(descriptor)
            if not stat.S_ISREG(status.st_mode):
                raise BadValue(
                    "this is not an ordinary file", "give a file, not a folder or a pipe", Position(name)
                )
            check_size(status.st_size, name, limit)
            data = os.read(descriptor, status.st_size)
            while len(data) < status.st_size and (more := os.read(descriptor, status.st_size)):
                data += more
            return data
        finally:
            os.close(descriptor)
    except OSError as error:
        hint = "check the path, the file's permissions and, if it is a link, its target"
        raise BadValue(f"the file cannot be read: {error.strerror}", hint, Position(name)) from error


def check_size(size: int, name: str, limit: int = MAX_FILE_BYTES) -> None:
    if size > limit:
        message = f"the file is over the limit of {limit // 1_000_000} MB"
        raise BadValue(message, "split it into smaller files", Position(name))


def decode(data: bytes, name: str) -> str:
    """UTF-8, or whatever a byte-order mark announces."""
    if data.isascii():
        return data.decode()
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8":
        data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        if encoding == "utf-8":
            character = data[error.start : error.start + 1].decode("cp1252", "replace")
            message = f'the file is not UTF-8: it looks like Windows-1252, where this byte is "{character}"'
        else:
            message = f"the file starts as {encoding.upper()}, but is cut short or damaged here"
        raise BadValue(
            message, "save it again with the encoding UTF-8", position_after(before, name)
        ) from error


def position_after(text: str, name: str) -> Position:
    line = text.count("\n") + text.count("\r") - text.count("\r\n")
    return Position(name, line + 1, len(text) - max(text.rfind("\n"), text.rfind("\r")))
