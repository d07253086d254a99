"""The ways to fail: a run that cannot go on, and a value that cannot be read."""

from collections.abc import Mapping

from validator.model.finding import Finding
from validator.model.position import Position


class CardlintError(Exception):
    """cardlint could not run, so there is no verdict. The command line exits with status 2."""

    def __init__(
        self, message: str, hint: str = "", position: Position | None = None, lines: tuple[str, ...] = ()
    ) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.position = position
        self.lines = lines  # shown under the message as they are

    def __str__(self) -> str:
        where = f"{self.position}: " if self.position else ""
        return f"{where}{self.message}" + (f" ({self.hint})" if self.hint else "")


class BadValue(CardlintError):
    """Text that a parser refused. A caller that knows the text's file turns this into a finding."""


class LostCards(CardlintError):
    """A command that needs every card met some that cannot be read."""

    def __init__(self, outcome: str, findings: list[Finding], sources: Mapping[str, str]) -> None:
        super().__init__(f"{outcome}, since some cards cannot be read", "mend those first")
        self.findings = findings
        self.sources = sources


class SettingsError(BadValue):
    """A setting that cannot be used. `path` leads to it in the game file."""

    def __init__(self, message: str, hint: str, *path: str | int) -> None:
        super().__init__(message, hint)
        self.path = path
