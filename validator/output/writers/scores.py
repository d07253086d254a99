"""A score as the cells of a table."""

from decimal import Decimal

from validator.model.score import Score
from validator.text.wording import number, signed


def score_cells(score: Score) -> tuple[str, str, str]:
    """Budget, spent and delta."""
    mark = " (partial)" if score.partial else ""
    return number(score.budget), number(score.spent), signed(score.delta) + mark


def give_or_take(doubt: Decimal) -> str:
    """What follows a figure that is in doubt."""
    return f", give or take {number(doubt)}" if doubt else ""
