"""The chance of a win, as a logistic function of scale × (a lead in points + its changes) + an edge.

The changes have a normal prior in points, so their pull depends on the scale, which is not known either.
The result is therefore averaged over scales, each as likely as the games make it. If winners are random,
that is a scale near 0, at which the changes stay where the prior has them.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.linalg import cho_factor, cho_solve
from scipy.sparse import csr_array, hstack
from scipy.special import expit

from validator.fitting.regression import Array, gram

# The log-odds that a point of lead is worth, before any game is seen: its median and the spread of its log.
_USUAL_SCALE, _SCALE_SPREAD = 0.02, 1.5
_EDGE_SPREAD = 0.5  # log-odds
_ROUNDS = 6
_SCALES = 25  # that are tried in each pass


class Games(NamedTuple):
    x: csr_array  # for each game: A's lead, the side that went first, and how each change moves the lead
    won: Array  # by A: 1, 0.5 or 0
    spreads: Array  # of each change's prior

    @classmethod
    def of(cls, lead: Array, first: Array, changes: csr_array, won: Array, spreads: Array) -> "Games":
        return cls(csr_array(hstack([csr_array(np.column_stack([lead, first])), changes])), won, spreads)

    def rows(self, chosen: Array) -> "Games":
        return self._replace(x=self.x[np.flatnonzero(chosen)], won=self.won[np.flatnonzero(chosen)])

    def changing(self, changes: Sequence[int]) -> "Games":
        columns = [0, 1, *(change + 2 for change in changes)]
        return self._replace(x=self.x[:, columns], spreads=self.spreads[list(changes)])


class Belief(NamedTuple):
    coefficients: Array  # of the columns of x, in log-odds
    values: Array  # the edge, then the changes in points
    errors: Array  # of the same
    evidence: float  # the log of how likely the games are under this model, up to a constant

    def chances(self, games: Games) -> Array:
        return np.asarray(expit(games.x @ self.coefficients))


def believe(games: Games) -> Belief:
    """Newton's method: each round takes the likelihood as normal around the last round's result."""
    coefficients = np.zeros(games.x.shape[1])
    for _ in range(_ROUNDS):
        odds = games.x @ coefficients
        chances = expit(odds)
        weights = chances * (1 - chances)
        curvature = gram(games.x, weights)
        slope = games.x.T @ (games.won - chances + weights * odds)
        level = (
            np.sum(games.won * odds - np.logaddexp(0, odds))
            - slope @ coefficients
            + odds @ (weights * odds) / 2
        )
        belief = _over_scales(curvature, slope, games.spreads)
        is_settled = np.abs(games.x @ belief.coefficients - odds).max() < 0.02
        coefficients = belief.coefficients
        if is_settled:
            break
    return belief._replace(evidence=belief.evidence + float(level))


def _over_scales(curvature: Array, slope: Array, spreads: Array) -> Belief:
    logs = np.linspace(-9, 2, _SCALES)
    for _ in range(3):  # the later passes look closely at where the earlier found the likely scales
        beliefs = [_at_scale(float(np.exp(log)), curvature, slope, spreads) for log in logs]
        evidence = (
            np.array([one.evidence for one in beliefs])
            - ((logs - np.log(_USUAL_SCALE)) / _SCALE_SPREAD) ** 2 / 2
        )
        step, likely = logs[1] - logs[0], logs[evidence > evidence.max() - 8]
        if len(likely) > 6:
            break
        logs = np.linspace(likely[0] - step, likely[-1] + step, _SCALES)
    shares = np.exp(evidence - evidence.max())
    total = evidence.max() + np.log(shares.sum() * step)
    coefficients, values, errors = (np.array([one[field] for one in beliefs]) for field in range(3))
    mean = np.average(values, axis=0, weights=shares)
    variance = np.average(errors**2 + (values - mean) ** 2, axis=0, weights=shares)
    return Belief(np.average(coefficients, axis=0, weights=shares), mean, np.sqrt(variance), float(total))


def _at_scale(scale: float, curvature: Array, slope: Array, spreads: Array) -> Belief:
    """The unknowns are measured in their own priors' spreads, which keeps the matrix well behaved."""
    units = np.concatenate([[_EDGE_SPREAD], spreads])
    sizes = units * np.concatenate([[1.0], np.full(len(spreads), scale)])
    pull = sizes * (slope[1:] - scale * curvature[1:, 0])
    factor = cho_factor(curvature[1:, 1:] * np.outer(sizes, sizes) + np.eye(len(sizes)))
    covariance = cho_solve(factor, np.eye(len(sizes)))
    moves = covariance @ pull
    evidence = (
        scale * slope[0] - scale**2 * curvature[0, 0] / 2 + pull @ moves / 2 - np.log(np.diag(factor[0])).sum()
    )
    return Belief(
        np.concatenate([[scale], moves * sizes]),
        moves * units,
        np.sqrt(np.diag(covariance)) * units,
        float(evidence),
    )
