"""Ridge regression that a few wild rows cannot move."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import cho_factor, cho_solve, cholesky, pinvh
from scipy.sparse import csr_array

Array = NDArray[np.float64]

# In standard deviations. Tukey's cut-off is wider than the usual 4.685: real sets have long tails,
# and those cards are evidence, not typos.
_HUBER, _TUKEY = 1.345, 7.0
_MAD_TO_SD = 1.4826
_NUDGES = (1e-11, 1e-9)
_ROUNDS = 12
_DENSE = 0.05  # the share of entries from which plain matrices multiply faster
_CHUNK = 1000  # rows at a time, to bound the memory


class Solution(NamedTuple):
    values: Array
    covariance: Array
    weights: Array  # of the rows, after outliers were discounted
    left_out_error: float  # root mean square, over fits that each leave one row out


def sparse(entries: Sequence[tuple[int, int, float]], rows: int, columns: int) -> csr_array:
    """From row, column and value."""
    at_rows, at_columns, values = zip(*entries, strict=True) if entries else ((), (), ())
    return csr_array((values, (at_rows, at_columns)), shape=(rows, columns), dtype=float)


def variances(x: csr_array) -> Array:
    means, squares = (np.asarray(one.mean(axis=0)).ravel() for one in (x, x.multiply(x)))
    spread: Array = np.maximum(0, squares - means**2)
    return spread


def gram(x: csr_array, weights: Array, penalty: Array | float = 0.0) -> Array:
    square: Array = np.zeros((x.shape[1], x.shape[1]))
    if x.nnz < _DENSE * x.shape[0] * x.shape[1]:
        square += (x.T @ csr_array(x.multiply(weights[:, None]))).toarray()
    else:
        for start in range(0, x.shape[0], 10 * _CHUNK):
            rows = x[start : start + 10 * _CHUNK].toarray()
            square += rows.T @ (rows * weights[start : start + 10 * _CHUNK, None])
    square[np.diag_indices_from(square)] += penalty
    return square


def solved(square: Array, right: Array) -> Array:
    """Cholesky's method is by far the quicker, but needs weights that the rows can tell apart."""
    with suppress(np.linalg.LinAlgError):
        factor = cho_factor(square, check_finite=False)
        if np.all(np.diag(factor[0]) ** 2 > 1e-12 * np.diag(square)):
            return np.asarray(cho_solve(factor, right, check_finite=False))
    return np.asarray(pinvh(square) @ right)


def ridge(x: csr_array, y: Array, weights: Array, penalty: Array) -> Solution:
    inverse = solved(gram(x, weights, penalty), np.eye(x.shape[1]))
    values = inverse @ (x.T @ (weights * y))
    residuals = y - x @ values
    chunks = (x[start : start + _CHUNK] for start in range(0, x.shape[0], _CHUNK))
    reach = np.concatenate([np.asarray(rows.multiply(rows @ inverse).sum(axis=1)).ravel() for rows in chunks])
    leverage = np.minimum(reach * weights, 0.99)
    variance = np.sum(weights * residuals**2) / max(1.0, np.sum(weights > 0) - leverage.sum())
    error = np.sqrt(np.average((residuals / (1 - leverage)) ** 2, weights=weights))
    return Solution(values, variance * inverse, weights, float(error))


def robust_ridge(x: csr_array, y: Array, trust: Array, penalty: Array, least_scale: float) -> Solution:
    """Huber's weights find the bulk of the rows, and Tukey's then drop those far from it.

    Errors under `least_scale` are never outliers, however exactly the other rows fit.
    """
    # A row far out in x pulls the line to itself and hides its own error, so it starts with little say.
    caution = 1 / np.maximum(1, _farthest(x) / 4) ** 2
    weights = trust * caution
    for turn in range(2 * _ROUNDS):
        values = solved(gram(x, weights, penalty), x.T @ (weights * y))
        residuals = np.abs(y - x @ values) * np.sqrt(trust)
        size = residuals / max(least_scale, _MAD_TO_SD * float(np.median(residuals)))
        if turn < _ROUNDS:
            weights = trust * caution * _HUBER / np.maximum(size, _HUBER)
        else:
            weights = trust * np.maximum(0, 1 - (size / _TUKEY) ** 2) ** 2
    return ridge(x, y, weights, penalty)


def _farthest(x: csr_array) -> Array:
    """For each row, its greatest distance from a column's median, in that column's usual distances."""
    farthest = np.zeros(x.shape[0])
    by_column = x.T.tocsr()
    for index in range(x.shape[1]):
        column = by_column[[index]].toarray()[0]
        distance = np.abs(column - np.median(column))
        if distance.any():
            farthest = np.maximum(farthest, distance / np.median(distance[distance > 0]))
    return farthest


def dependencies(x: csr_array) -> dict[int, list[int]]:
    """Each column that earlier ones add up to, and which those are.

    The diagonal of Cholesky's factor is what is left of each column beside those before it. A nudge to
    the matrix lets it be factored. Where nothing is left, there is only the nudge, and it grows with that.
    """
    square = gram(x, np.ones(x.shape[0]))
    sizes = np.sqrt(np.diag(square))
    scale = np.outer(sizes, sizes)
    alike = np.divide(square, scale, out=np.zeros_like(square), where=scale > 0)
    less, more = (np.diag(cholesky(alike + nudge * np.eye(len(alike)))) for nudge in _NUDGES)
    is_free = more < 3 * less
    basis, others = np.flatnonzero(is_free), np.flatnonzero(~is_free)
    if not len(basis):
        return {int(column): [] for column in others}
    mixes = (
        solved(square[np.ix_(basis, basis)], square[np.ix_(basis, others)]) if len(others) else square[:, :0]
    )
    return {
        int(column): basis[np.abs(mix) > 1e-6].tolist() for column, mix in zip(others, mixes.T, strict=True)
    }
