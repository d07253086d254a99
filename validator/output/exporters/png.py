"""A folder with a picture of each card, as print services ask."""

import struct
import zlib
from pathlib import Path

from validator.output.exporters.job import Job
from validator.output.exporters.naming import picture_names
from validator.output.exporters.press import Layout, Press
from validator.system.progress import progress
from validator.text.wording import listing

_PPI = 300
_AT_ONCE = 100  # cards
_HEADER = 33  # bytes


def export(job: Job) -> dict[str, bytes]:
    press, names = Press(job), picture_names(job)
    files = {"back.png": press.draw([None], Layout(), format="png", ppi=_PPI)} if job.options.backs else {}
    for start in range(0, len(press.faces), _AT_ONCE):
        progress.show("Drawing the cards", start, len(press.faces))
        faces = press.faces[start : start + _AT_ONCE]
        drawn = press.draw(faces, Layout(), format="png", ppi=_PPI)
        for face, picture in zip(faces, drawn if faces[1:] else [drawn], strict=True):
            files[names[face["index"]]] = picture
    if others := sorted({path.name for path in (job.options.output or Path()).glob("*.png")} - files.keys()):
        job.warnings.append(
            f"the folder has other pictures, which are left as they were: {listing(others, most=4)}"
        )
    return {name: _with_density(picture) for name, picture in files.items()}


def _with_density(picture: bytes) -> bytes:
    """Without it, a program takes the picture to be four times as large. It goes after the header."""
    dots = round(_PPI / 0.0254)  # to the meter
    chunk = b"pHYs" + struct.pack(">IIB", dots, dots, 1)
    whole = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return picture[:_HEADER] + whole + picture[_HEADER:]
