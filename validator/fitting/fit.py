"""One fit of the weights to one set of cards."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, hstack

from validator.fitting.regression import (
    Array,
    Solution,
    dependencies,
    ridge,
    robust_ridge,
    sparse,
    variances,
)
from validator.fitting.weights import ATK, DEF, INCOME, OPTIONAL
from validator.model.errors import CardlintError
from validator.model.score import Weight
from validator.pricing.weights import MULTIPLIERS

FOLDS = 4
_LEAST_USES = 3
_LEAST_USES_OF_A_MULTIPLIER = 6
MULTIPLIER_SPREAD = 0.3  # as a share of its value
_MULTIPLIER_REACH = 4  # how many times larger or smaller one may become
_PRIOR_SPREAD = 3.0  # points: how far off a guessed price may well be
_PENALTIES = (0.001, 0.1, 0.3, 1.0, 3.0)
_MUST_HELP_BY = 0.02  # of the error, for any refinement to be brought in


# The weights that may move, by index, each with the one that moves against it, if any.
Moves = dict[int, int | None]


class NothingToTell(CardlintError):
    """The input cannot tell any weight."""


class NoStrongerForItsStats(CardlintError):
    """The results do not rise with delta."""


class Problem(NamedTuple):
    weights: list[Weight]
    old: Array
    held: dict[int, str]  # why, by index
    slopes: csr_array  # cards by weights; most cards use few
    rest: Array  # the part of each delta that no fitted weight moves
    strength: Array | None
    trust: Array
    costs: Array | None = None  # if strength may rise with cost, apart from delta

    def of(self, rows: Array) -> "Problem":
        index = rows.astype(bool)
        strength = None if self.strength is None else self.strength[index]
        return self._replace(
            slopes=self.slopes[np.flatnonzero(index)],
            rest=self.rest[index],
            strength=strength,
            trust=self.trust[index],
            costs=None if self.costs is None else self.costs[index],
        )

    def deltas(self, values: Array) -> Array:
        deltas: Array = self.slopes @ values + self.rest
        return deltas


class Fit(NamedTuple):
    values: Array
    errors: Array  # standard errors; 0 for a weight that was not fitted
    held: dict[int, str]
    brought_in: tuple[str, ...]
    outliers: Array
    cost_slope: float = 0.0  # the points of delta that one more energy of cost stands for in the results


def fit_weights(problem: Problem) -> Fit:
    start, moves, held = freedoms(problem, refinements=problem.strength is not None)
    optional = {index: name for index in moves if (name := refinement(problem, index))}
    brought_in: tuple[str, ...] = ()
    penalty = 0.0
    if problem.strength is not None:
        brought_in, penalty = _choose(problem, start, moves, optional)
    chosen = {index: move for index, move in moves.items() if optional.get(index, "") in ("", *brought_in)}
    if problem.strength is None:
        steps, covariance, solution = _to_costs(problem, start, chosen)
    else:
        steps, covariance, solution = _to_results(problem, start, chosen, penalty)
    values, errors = moved(start, chosen, steps, np.sqrt(np.maximum(0, np.diag(covariance))))
    slope = 0.0 if problem.costs is None else float(solution.values[-1] / solution.values[0])
    return Fit(within_reach(problem, values), errors, held, brought_in, solution.weights == 0, slope)


def within_reach(problem: Problem, values: Array) -> Array:
    """A multiplier stays above 0, and a discount stays a discount."""
    values = values.copy()
    for index, (weight, old) in enumerate(zip(problem.weights, problem.old, strict=True)):
        if weight[0] in MULTIPLIERS:
            most = 1 if old < 1 and weight[0] != "triggers" else old * _MULTIPLIER_REACH
            values[index] = np.clip(values[index], max(old / _MULTIPLIER_REACH, min(old, 0.01)), most)
    return values


def refinement(problem: Problem, index: int) -> str:
    """The weight's name, if it is an optional one that the game does not use yet."""
    name = str(problem.weights[index][-1])
    return name if name in OPTIONAL and not problem.old[index] else ""


def moved(start: Array, moves: Moves, steps: Array, step_errors: Array) -> tuple[Array, Array]:
    """The weights after a step along each move, and their errors."""
    values, errors = start.copy(), np.zeros(len(start))
    for (index, against), step, error in zip(moves.items(), steps, step_errors, strict=True):
        values[index] += step
        errors[index] = error
        if against is not None:
            values[against] -= step
            errors[against] = error
    return values, errors


def freedoms(problem: Problem, refinements: bool) -> tuple[Array, Moves, dict[int, str]]:
    """The weights to start from, the ways in which they may move, and those that may not."""
    weights, old, slopes = problem.weights, problem.old, problem.slopes
    atk, defense = weights.index(ATK), weights.index(DEF)
    held = dict(problem.held)
    uses = np.asarray((slopes != 0).sum(axis=0)).ravel()
    if uses[atk] < _LEAST_USES:
        raise NothingToTell(
            "too few Creatures to fit: their stats set the scale of every weight", "give more cards"
        )
    least = [_LEAST_USES_OF_A_MULTIPLIER if weight[0] in MULTIPLIERS else _LEAST_USES for weight in weights]
    for index in np.flatnonzero(uses < np.array(least)).tolist():
        held.setdefault(index, f"only {uses[index]} of the cards use it" if uses[index] else "no card uses it")
    # ATK and DEF average 1 point, so they move only against each other.
    moves: Moves = {index: None for index in range(len(old)) if index not in held and index != defense}
    if not refinements:
        moves = {index: None for index in moves if not refinement(problem, index)}
    if atk in moves and defense not in held:
        moves[atk] = defense
    else:
        moves.pop(atk, None)
    order = list(moves)
    for column, others in dependencies(move_columns(problem, moves)).items():
        index, weight = order[column], weights[order[column]]
        # Two abilities that always come together: neither price is known.
        rivals = [order[other] for other in others if weights[order[other]][0] != "budget"]
        is_extra = weight[-1] in OPTIONAL or weight[0] in MULTIPLIERS
        rivals = [] if is_extra else [other for other in rivals if weights[other][:2] != weight[:2]]
        for tangled in (index, *rivals):
            held[tangled] = "the cards cannot tell it from other weights"
            moves.pop(tangled, None)
    start = old.copy()
    scale = (old[atk] + old[defense]) / 2
    if (atk in problem.held) != (defense in problem.held):
        kept, other = (atk, defense) if atk in problem.held else (defense, atk)
        start[other] = 2 - old[kept]
    elif atk not in problem.held:
        start[[index for index in moves if weights[index][0] not in MULTIPLIERS]] /= scale if scale > 0 else 1
        start[[atk, defense]] = old[[atk, defense]] / scale if scale > 0 else 1
        held |= {defense: held[atk]} if atk in held else {}
    return start, moves, held


def move_columns(problem: Problem, moves: Moves) -> csr_array:
    """How each card's delta changes with each move."""
    entries = [(index, column, 1.0) for column, index in enumerate(moves)]
    entries += [(against, column, -1.0) for column, against in enumerate(moves.values()) if against is not None]
    return problem.slopes @ sparse(entries, len(problem.old), len(moves))


def _pulls(problem: Problem, moves: Moves, in_points: bool = False) -> Array:
    """How hard each weight is drawn to its old value.

    The cost's weights are not, since every card informs them. Prices for each ATK or DEF are drawn
    hardest, since there are many of them and few cards for each. With `in_points`, a multiplier's pull is in
    the units of a price.
    """
    by_name = {**dict.fromkeys(INCOME, 0.0), "per_atk": 10.0, "per_def": 10.0}
    return np.array(
        [
            (_PRIOR_SPREAD / (MULTIPLIER_SPREAD * problem.old[index])) ** 2
            if problem.weights[index][0] in MULTIPLIERS and in_points
            else by_name.get(str(problem.weights[index][-1]), 1.0)
            for index in moves
        ]
    )


def _to_costs(problem: Problem, start: Array, moves: Moves) -> tuple[Array, Array, Solution]:
    """Make delta small. Errors are in points, not energy, which keeps delta from leaning with cost."""
    x, y = move_columns(problem, moves), -problem.deltas(start)
    pulls = _pulls(problem, moves, in_points=True)
    rough = robust_ridge(x, y, problem.trust, pulls * 1e-6, least_scale=0.3)
    noise = np.average((y - x @ rough.values) ** 2, weights=rough.weights)
    solution = ridge(x, y, rough.weights, pulls * (noise / _PRIOR_SPREAD**2 + 1e-9))
    return solution.values, solution.covariance, solution


def _design(problem: Problem, start: Array, moves: Moves, penalty: float) -> tuple[csr_array, Array, Array]:
    """Strength = k × delta, where delta is its value at the start plus the moves. k comes first."""
    assert problem.strength is not None
    x = move_columns(problem, moves)
    pulls = [0.0, *_pulls(problem, moves) * variances(x) * penalty]
    columns = [csr_array(problem.deltas(start)[:, None]), x]
    if problem.weights.index(("budget", "base")) not in moves:
        columns.append(csr_array(np.ones((x.shape[0], 1))))
        pulls.append(0.0)
    if problem.costs is not None:
        columns.append(csr_array(problem.costs[:, None] - np.median(problem.costs)))
        pulls.append(0.0)
    centered = problem.strength - np.median(problem.strength)
    spread = float(np.median(np.abs(centered))) or float(np.abs(centered).mean())
    if not spread:
        raise CardlintError(
            "every card has the same result, so there is nothing to fit", "check the results file"
        )
    return csr_array(hstack(columns)), centered / spread, np.array(pulls)


def _choose(
    problem: Problem, start: Array, moves: Moves, optional: dict[int, str]
) -> tuple[tuple[str, ...], float]:
    """The refinements that help to predict cards left out, and the penalty that suits them."""
    x, y, pulls = _design(problem, start, moves, 1.0)
    trust = robust_ridge(x, y, problem.trust, pulls * _PENALTIES[1], least_scale=0.1).weights
    groups = ["", *(optional.get(index, "") for index in moves), "", ""][: x.shape[1]]

    def best(chosen: Collection[str]) -> tuple[float, float]:
        used = [group in ("", *chosen) for group in groups]
        errors = (
            ridge(x[:, np.flatnonzero(used)], y, trust, pulls[used] * penalty).left_out_error
            for penalty in _PENALTIES
        )
        # Rounding keeps a perfect fit from being improved on by noise.
        return min(zip((round(error, 4) for error in errors), _PENALTIES, strict=True))

    with_all = best(OPTIONAL)[0]
    helpful = tuple(group for group in OPTIONAL if best(set(OPTIONAL) - {group})[0] > with_all)
    if best(helpful)[0] >= best(())[0] * (1 - _MUST_HELP_BY):
        helpful = ()
    return helpful, best(helpful)[1]


def _to_results(problem: Problem, start: Array, moves: Moves, penalty: float) -> tuple[Array, Array, Solution]:
    x, y, pulls = _design(problem, start, moves, penalty)
    solution = robust_ridge(x, y, problem.trust, pulls, least_scale=0.1)
    k, fitted = solution.values[0], slice(1, len(moves) + 1)
    if k <= 2 * np.sqrt(max(0, solution.covariance[0, 0])):
        message = "in these results, cards with more stats for their cost are not clearly stronger"
        raise NoStrongerForItsStats(
            message, "check that a higher number means a stronger card, or gather more games"
        )
    steps = solution.values[fitted] / k
    gradient = np.column_stack([-steps, np.eye(len(moves), x.shape[1] - 1)]) / k
    return steps, gradient @ solution.covariance @ gradient.T, solution
