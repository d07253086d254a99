"""Ridge regression that a few wild rows cannot move."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import pinvh

Array = NDArray[np.float64]

# In standard deviations. Tukey's cut-off is wider than the usual 4.685: real sets have long tails,
# and those cards are evidence, not typos.
_HUBER, _TUKEY = 1.345, 7.0
_MAD_TO_SD = 1.4826
_ROUNDS = 12


class Solution(NamedTuple):
    values: Array
    covariance: Array
    weights: Array  # of the rows, after outliers were discounted
    left_out_error: float  # root mean square, over fits that each leave one row out


def ridge(x: Array, y: Array, weights: Array, penalty: Array) -> Solution:
    weighted = x * weights[:, None]
    inverse = pinvh(x.T @ weighted + np.diag(penalty))
    values = inverse @ (weighted.T @ y)
    residuals = y - x @ values
    leverage = np.minimum(np.sum((x @ inverse) * weighted, axis=1), 0.99)
    variance = np.sum(weights * residuals**2) / max(1.0, np.sum(weights > 0) - leverage.sum())
    error = np.sqrt(np.average((residuals / (1 - leverage)) ** 2, weights=weights))
    return Solution(values, variance * inverse, weights, float(error))


def robust_ridge(x: Array, y: Array, trust: Array, penalty: Array, least_scale: float) -> Solution:
    """Huber's weights find the bulk of the rows, and Tukey's then drop those far from it.

    Errors under `least_scale` are never outliers, however exactly the other rows fit.
    """
    # A row far out in x pulls the line to itself and hides its own error, so it starts with little say.
    reach = np.abs(x - np.median(x, axis=0))
    usual = np.array([np.median(column[column > 0]) if column.any() else 1.0 for column in reach.T])
    caution = 1 / np.maximum(1, (reach / usual).max(axis=1, initial=0) / 4) ** 2
    weights = trust * caution
    for turn in range(2 * _ROUNDS):
        weighted = x * weights[:, None]
        residuals = np.abs(y - x @ (pinvh(x.T @ weighted + np.diag(penalty)) @ (weighted.T @ y))) * np.sqrt(
            trust
        )
        size = residuals / max(least_scale, _MAD_TO_SD * float(np.median(residuals)))
        if turn < _ROUNDS:
            weights = trust * caution * _HUBER / np.maximum(size, _HUBER)
        else:
            weights = trust * np.maximum(0, 1 - (size / _TUKEY) ** 2) ** 2
    return ridge(x, y, weights, penalty)


def dependencies(x: Array) -> dict[int, list[int]]:
    """Each column that earlier ones add up to, and which those are."""
    gram = x.T @ x
    basis: list[int] = []
    found = {}
    for column in range(len(gram)):
        mix = np.linalg.solve(gram[np.ix_(basis, basis)], gram[basis, column]) if basis else np.zeros(0)
        if gram[column, column] - gram[column, basis] @ mix > 1e-8 * gram[column, column]:
            basis.append(column)
        else:
            found[column] = [other for other, share in zip(basis, mix, strict=True) if abs(share) > 1e-6]
    return found
