"""What an exporter is given."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from validator.model.card import Card
from validator.model.deck import Deck
from validator.model.game import Game
from validator.model.position import Origin
from validator.model.score import ScoredCard


class Options(NamedTuple):
    columns: str | None = None
    paper: str | None = None
    template: str | None = None
    stamp: str | None = None
    base_url: str | None = None
    output: Path | None = None
    backs: bool | None = None
    suffix: str | None = None
    bleed: float | None = None  # in mm
    private: bool | None = None
    by_name: bool | None = None


class Entry(NamedTuple):
    scored: ScoredCard
    copies: int


class Job(NamedTuple):
    entries: list[Entry]
    game: Game
    root: Path
    deck: Deck | None
    options: Options
    findings: Callable[[], dict[Origin, list[str]]]  # as `Report.rules_by_card` gives them
    warnings: list[str]  # an exporter adds to these, and to the notes
    notes: list[str]
    find: Callable[[str], Card | None]  # any card of the project, by its id or name

    @property
    def title(self) -> str:
        return (
            (self.deck.name or Path(self.deck.position.file).stem) if self.deck else self.root.name or "cards"
        )
