"""A card's points."""

from decimal import Decimal
from typing import NamedTuple

from validator.model.card import Card


class Term(NamedTuple):
    """One line of a budget or of what is spent."""

    label: str
    points: Decimal
    working: str = ""


class Score(NamedTuple):
    budget: Decimal
    spent: Decimal
    delta: Decimal
    budget_terms: tuple[Term, ...]
    spent_terms: tuple[Term, ...]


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
