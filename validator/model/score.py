"""A card's points."""

from decimal import Decimal
from typing import NamedTuple

from validator.model.card import Card

# A path into the game file, such as ("effects", "draw", "by_amount", 0).
Weight = tuple[str | int, ...]


class Term(NamedTuple):
    """One line of a budget or of what is spent."""

    label: str
    points: Decimal
    working: str = ""
    shares: tuple[tuple[Weight, Decimal | int], ...] = ()  # how far the points move with each weight
    words: str = ""  # of the card's text
    doubt: Decimal = Decimal(0)  # how far off its points may well be, either way


class FreeUse(NamedTuple):
    """What a card does in one way that never pays its printed cost."""

    way: str  # its entry under `budget.free`
    budget: Decimal
    term: Term  # less what is paid for it

    @property
    def excess(self) -> Decimal:
        """By our best estimate."""
        return self.term.points - self.budget


class Score(NamedTuple):
    budget: Decimal
    spent: Decimal
    delta: Decimal
    budget_terms: tuple[Term, ...]
    spent_terms: tuple[Term, ...]
    partial: bool = False  # some of the card's text was not read
    doubt: Decimal = Decimal(0)
    free_uses: tuple[FreeUse, ...] = ()

    @property
    def is_too_free(self) -> bool:
        return any(use.excess > 0 for use in self.free_uses)


class ScoredCard(NamedTuple):
    """A card and its score. A card with an ability that has no price has no score."""

    card: Card
    score: Score | None

    @property
    def id(self) -> str:
        return self.card.id

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def budget(self) -> Decimal | None:
        return self.score.budget if self.score else None

    @property
    def spent(self) -> Decimal | None:
        return self.score.spent if self.score else None

    @property
    def delta(self) -> Decimal | None:
        return self.score.delta if self.score else None

    @property
    def doubt(self) -> Decimal | None:
        return self.score.doubt if self.score else None
