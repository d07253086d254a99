"""Limits and doubts that would suit a set. They are a designer's policy, so they are only suggested."""

from collections.abc import Sequence
from decimal import Decimal

import numpy as np

from validator.fitting.regression import Array
from validator.model.game import Game
from validator.model.score import Score

_LEAST_DOUBTED = 10
_CLEARED = 0.9  # of the cards


def suggested_tolerance(deltas: Array) -> dict[str, float]:
    return {"over": _half(np.quantile(deltas, _CLEARED)), "under": _half(-np.quantile(deltas, 1 - _CLEARED))}


def suggested_doubt(scores: Sequence[Score], game: Game) -> dict[str, float] | None:
    """The game's own, made just large enough to clear nine in ten of the cards that have any."""
    needed = [
        float(max(score.delta - game.budget.over, -score.delta - game.budget.under, Decimal(0)) / score.doubt)
        for score in scores
        if score.doubt
    ]
    if len(needed) < _LEAST_DOUBTED:
        return None
    times = float(np.quantile(needed, _CLEARED))
    plain, guessed, most = (float(one) * times for one in game.doubt)
    return {"plain": min(1, round(plain, 2)), "guessed": min(1, round(guessed, 2)), "most": _half(most)}


def _half(points: float) -> float:
    return max(0.5, round(float(points) * 2) / 2)
