"""Knowing a file that cardlint wrote, and that nobody has edited since.

Such a file holds a checksum of the rest of itself, where its format has room for a comment.
"""

import re
import struct
import zlib
from hashlib import sha256

_PNG = b"\x89PNG"
_PNG_END = 12  # bytes of the chunk that closes a picture
_SEAL = re.compile(rb"Written by cardlint, [0-9a-f]{16}")


def sealed(data: bytes) -> bytes:
    """A picture, a JSON object, XML or HTML, or text in which # starts a comment."""
    comment = _comment(b"Written by cardlint, " + sha256(data).hexdigest()[:16].encode(), data)
    if data.startswith(_PNG):
        place = len(data) - _PNG_END
    elif data.startswith(b"{"):
        place = data.rindex(b"\n}")
    else:
        place = len(data)
    return data[:place] + comment + data[place:]


def is_as_written(data: bytes) -> bool:
    if not data.startswith(_PNG):
        data = data.replace(b"\r\n", b"\n")  # git may have changed them
    seals = _SEAL.findall(data)
    if not seals:
        return False
    before, _, after = data.rpartition(_comment(seals[-1], data))
    return sha256(before + after).hexdigest()[:16].encode() in seals[-1]


def _comment(words: bytes, data: bytes) -> bytes:
    if data.startswith(_PNG):
        chunk = b"tEXtComment\0" + words
        return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    if data.startswith(b"{"):
        return b',\n  "$comment": "' + words + b'"'
    if data.startswith(b"<"):
        return b"<!-- " + words + b" -->\n"
    return b"# " + words + b"\n"
