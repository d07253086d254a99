"""This installation as a wheel, which a CI runner can install with no address for cardlint."""

import base64
import hashlib
import io
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from validator.model.version import __version__
from validator.system.resources import bundled

WHEEL_NAME = f"cardlint-{__version__}-py3-none-any.whl"
_INFO = f"cardlint-{__version__}.dist-info"
_TAGS = "Wheel-Version: 1.0\nGenerator: cardlint\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def own_wheel() -> bytes:
    installed = distribution("cardlint")
    files = {
        f"{_INFO}/{name}": (installed.read_text(name) or "").encode()
        for name in ("METADATA", "entry_points.txt")
    }
    files[f"{_INFO}/WHEEL"] = _TAGS.encode()
    folders = {"validator": Path(__file__).parent.parent}
    folders |= {f"validator/data/{name}": bundled(name) for name in ("schema", "cards")}
    for place, folder in folders.items():
        for path in sorted(folder.rglob("*")):
            if path.is_file() and path.suffix != ".pyc":
                files[f"{place}/{path.relative_to(folder).as_posix()}"] = path.read_bytes()
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{_INFO}/RECORD"] = "".join([*record, f"{_INFO}/RECORD,,\n"]).encode()
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
