"""A folder with a picture of each card, as print services ask."""

import re
from pathlib import Path

from validator.output.exporters.job import Job
from validator.output.exporters.press import Layout, Press
from validator.system.progress import progress
from validator.text.names import slug
from validator.text.wording import listing

_PPI = 300
_AT_ONCE = 100  # cards
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")  # no file on Windows can have these names


def export(job: Job) -> dict[str, bytes]:
    press = Press(job)
    files = {"back.png": press.draw([None], Layout(), format="png", ppi=_PPI)} if job.options.backs else {}
    for start in range(0, len(press.faces), _AT_ONCE):
        progress.show("Drawing the cards", start, len(press.faces))
        faces = press.faces[start : start + _AT_ONCE]
        drawn = press.draw(faces, Layout(), format="png", ppi=_PPI)
        for face, picture in zip(faces, drawn if faces[1:] else [drawn], strict=True):
            name = slug(job.entries[face["index"]].scored.id)[:60] or "card"
            while f"{name}.png" in files or _DEVICE.fullmatch(name):
                name += f"-{face['index'] + 1}"
            files[f"{name}.png"] = picture
    if others := sorted({path.name for path in (job.options.output or Path()).glob("*.png")} - files.keys()):
        job.warnings.append(
            f"the folder has other pictures, which are left as they were: {listing(others, most=4)}"
        )
    return files
