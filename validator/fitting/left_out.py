"""How well a fit does on cards that it did not see."""

import zlib

import numpy as np
from scipy.stats import spearmanr

from validator.fitting.fit import FOLDS, Problem, fit_weights
from validator.fitting.regression import Array
from validator.fitting.weights import CURVE, deltas_of
from validator.model.card import Card
from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.sources.yaml.game_builder import repriced


def left_out_figures(problem: Problem, cards: list[Card], game: Game) -> dict[str, float | None]:
    """Every card is scored by a whole new fit, refinements and all, to the other folds."""
    shuffled = np.argsort([zlib.crc32(card.id.encode()) for card in cards], kind="stable")
    folds = np.argsort(shuffled) % FOLDS
    deltas, prices, slopes = np.zeros((3, len(cards)))
    for part in range(FOLDS):
        unseen = [card for card, fold in zip(cards, folds, strict=True) if fold == part]
        try:
            fit = fit_weights(problem.of(folds != part))
            deltas[folds == part] = deltas_of(unseen, with_values(game, problem, fit.values))
        except CardlintError:
            return {}
        prices[folds == part] = price_of_energy(problem, unseen, fit.values)
        slopes[folds == part] = fit.cost_slope
    before = problem.deltas(problem.old)
    if problem.strength is not None and problem.costs is not None:
        for_cost = slopes * (problem.costs - np.median(problem.costs))
        return {
            "spearman": _agreement(deltas + for_cost, problem.strength, True),
            "spearman_before": _agreement(before + for_cost, problem.strength, True),
            "delta_alone": _agreement(deltas, problem.strength, True),
            "delta_alone_before": _agreement(before, problem.strength, True),
        }
    if problem.strength is not None:
        return {
            "spearman": _agreement(deltas, problem.strength, True),
            "spearman_before": _agreement(before, problem.strength, True),
        }
    return {
        "cost_error": _cost_error(deltas, prices),
        "cost_error_before": _cost_error(before, price_of_energy(problem, cards, problem.old)),
        "lean": _agreement(deltas, np.array([float(card.cost.total) for card in cards]), False),
    }


def is_worse(figures: dict[str, float | None]) -> bool:
    """Whether the present weights do better than the fit."""
    for name, better in (("spearman", 1), ("cost_error", -1)):
        new, old = figures.get(name), figures.get(f"{name}_before")
        if new is not None and old is not None and (new - old) * better < 0:
            return True
    return False


def with_values(game: Game, problem: Problem, values: Array) -> Game:
    moved = np.flatnonzero(values != problem.old)
    return repriced(game, {problem.weights[index]: round(float(values[index]), 6) for index in moved})


def price_of_energy(problem: Problem, cards: list[Card], values: Array) -> Array:
    """The budget that one more generic energy would give each card."""
    by_weight = dict(zip(problem.weights, values, strict=True))
    generic = [
        by_weight.get(("budget", "by_type", card.type, "generic"), by_weight["budget", "generic"])
        for card in cards
    ]
    prices: Array = np.array(generic) + by_weight[CURVE] * np.array([2 * card.cost.total + 1 for card in cards])
    return prices


def _cost_error(deltas: Array, prices: Array) -> float | None:
    return round(float(np.mean(np.abs(deltas) / prices)), 3) if prices.min() > 0 else None


def _agreement(one: Array, other: Array, by_rank: bool) -> float | None:
    if min(np.ptp(one), np.ptp(other)) < 1e-6:
        return None
    return round(float(spearmanr(one, other)[0] if by_rank else np.corrcoef(one, other)[0, 1]), 3)
