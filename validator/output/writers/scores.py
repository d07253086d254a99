"""A score in a few words, for a table or a note."""

from decimal import Decimal

from validator.model.score import Score, Term
from validator.text.wording import clip, number, signed


def score_cells(score: Score) -> tuple[str, str, str]:
    """Budget, spent and delta."""
    mark = " (partial)" if score.partial else ""
    return number(score.budget), number(score.spent), signed(score.delta) + mark


def give_or_take(doubt: Decimal) -> str:
    """What follows a figure that is in doubt."""
    return f", give or take {number(doubt)}" if doubt else ""


def sums(score: Score) -> str:
    """What it spends, against its budget, term by term."""
    return clip(f"{_sum(score.spent_terms)}, against {_sum(score.budget_terms)}", 400)


def _sum(terms: tuple[Term, ...]) -> str:
    return " + ".join(f"{term.label} {number(term.points)}" for term in terms) or "nothing"
