"""cardlint: check card designs against a schema, a budget and the odds of paying for them.

Only the names in `__all__` are public. They load on first use, which keeps the command quick to start.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from validator.model.version import __version__

if TYPE_CHECKING:
    from validator.model.errors import CardlintError
    from validator.model.finding import Finding
    from validator.output.report import Report

__all__ = ["CardlintError", "Finding", "Report", "__version__", "check"]

_HOMES = {
    "CardlintError": "model.errors",
    "Finding": "model.finding",
    "Report": "output.report",
    "check": "commands.check",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
