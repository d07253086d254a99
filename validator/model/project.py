"""Everything that was read from a project's files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from validator.model.card import Card, Unread
from validator.model.deck import Deck
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.scenario import Scenario
from validator.model.signature import Signature


class Contents(NamedTuple):
    """What one file holds."""

    text: str = ""
    cards: Sequence[Card] = ()
    decks: Sequence[Deck] = ()
    scenarios: Sequence[Scenario] = ()
    unread: Sequence[Unread] = ()
    faults: Sequence[Finding] = ()
    digest: str = ""  # of a workbook, which has no text
    notices: Sequence[str] = ()  # of what was passed over in it
    strays: Sequence[Finding] = ()  # of parts of a sheet that look meant to be read
    signatures: Sequence[Signature] = ()

    @property
    def empty(self) -> bool:
        return not (self.cards or self.decks or self.scenarios or self.faults)


@dataclass(frozen=True)
class Project:
    game: Game
    root: str
    files: Mapping[str, Contents]
    game_file: str = ""
    strays: tuple[Finding, ...] = ()  # about files that look meant to be read, and are not
    reviews_file: str = ""  # which need not be there yet

    @cached_property
    def cards(self) -> list[Card]:
        return [card for contents in self.files.values() for card in contents.cards]

    @cached_property
    def decks(self) -> list[Deck]:
        return [deck for contents in self.files.values() for deck in contents.decks]

    @cached_property
    def scenarios(self) -> list[Scenario]:
        return [scenario for contents in self.files.values() for scenario in contents.scenarios]

    @cached_property
    def unread(self) -> list[Unread]:
        return [unread for contents in self.files.values() for unread in contents.unread]

    @cached_property
    def faults(self) -> list[Finding]:
        return [fault for contents in self.files.values() for fault in contents.faults]

    @property
    def reviews(self) -> Contents:
        return self.files.get(self.reviews_file, Contents())

    @property
    def sources(self) -> dict[str, str]:
        return {name: contents.text for name, contents in self.files.items()}


class Focus(NamedTuple):
    """What to report: the files that the user asked about. None is all of them."""

    files: frozenset[str] | None = None

    def covers(self, file: str) -> bool:
        return self.files is None or file in self.files


class Base(NamedTuple):
    """What a comparison with an earlier revision tells the rules."""

    broken: frozenset[str] = frozenset()  # the content of its broken cards and files, which go unreported
    loosened: tuple[Finding, ...] = ()
    big_buffs: tuple[Finding, ...] = ()
    changed: frozenset[str] = frozenset()  # the ids of the cards that are new, or play differently

    @classmethod
    def of(cls, earlier: Project) -> "Base":
        return cls(frozenset(unread.content for unread in earlier.unread))


EVERYTHING = Focus()
NO_BASE = Base()
