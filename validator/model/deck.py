"""Decks: as lists of cards, and as the kinds of energy that they hold."""

from typing import NamedTuple

from validator.model.card import Waiver
from validator.model.position import Position


class Mention(NamedTuple):
    """A card's id or name, as a deck or a scenario gives it."""

    name: str
    position: Position


class DeckEntry(NamedTuple):
    card: Mention
    copies: int


class Deck(NamedTuple):
    name: str | None
    entries: tuple[DeckEntry, ...]
    waivers: tuple[Waiver, ...]
    position: Position

    @property
    def size(self) -> int:
        return sum(entry.copies for entry in self.entries)

    @property
    def label(self) -> str:
        return self.name or self.position.file

    @property
    def subject(self) -> str:
        return f"deck {self.name}" if self.name else self.position.file


class Kind(NamedTuple):
    """Cards that are alike as energy. A color of None is any color that does not matter."""

    color: str | None
    energy: int
    copies: int


class Mix(NamedTuple):
    """All that the odds need to know of a deck."""

    kinds: tuple[Kind, ...]
    label: str

    @property
    def size(self) -> int:
        return sum(kind.copies for kind in self.kinds)

    def of_color(self, color: str) -> int:
        return sum(kind.copies for kind in self.kinds if kind.color == color)
