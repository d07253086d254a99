"""Reading an input file."""

import os
import re
import stat

from validator.model.errors import BadValue
from validator.model.limits import MAX_FILE_BYTES
from validator.model.position import Position

# Not blocking, or opening a pipe would wait for its writer.
_READ_ONLY = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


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


def lfs_digest(data: bytes) -> str | None:
    """The SHA-256 of the file that this stands for, if it is a pointer of Git LFS."""
    pointer = re.match(rb"version https://git-lfs\S+\s+oid sha256:([0-9a-f]{64})", data)
    return pointer[1].decode() if pointer else None
