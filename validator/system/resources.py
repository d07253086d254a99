"""Files that ship with cardlint, and packages that may not."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import yaml

from validator.model.errors import CardlintError

_PACKAGE = Path(__file__).parent.parent


def bundled(name: str) -> Path:
    """A data file or folder. In a checkout, `schema/` and `cards/` lie beside the package."""
    inside = _PACKAGE / "data" / name
    return inside if inside.exists() else _PACKAGE.parent / name


def bundled_yaml(name: str) -> dict[str, Any]:
    data: dict[str, Any] = yaml.load(bundled(name).read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return data


def require(extra: str, purpose: str, *modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            raise CardlintError(
                f"{purpose} needs {module}, which comes with the extra cardlint[{extra}]",
                f'in your copy of cardlint, run: pip install ".[{extra}]"'
                f" (with pipx: pipx inject cardlint {' '.join(modules)})",
            )
