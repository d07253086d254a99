"""From scored cards to new settings, and how well those do on cards that the fit did not see."""

import copy
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.stats import spearmanr

from validator.english.stray_numbers import unpriced_text
from validator.fitting.fit import FOLDS, Fit, Problem, fit_weights
from validator.fitting.from_games import GamesFit, fit_to_games
from validator.fitting.regression import Array
from validator.fitting.weights import (
    ATK,
    CURVE,
    DEF,
    OPTIONAL,
    all_weights,
    coefficients,
    slope_matrix,
    value_of,
    weight_name,
)
from validator.model.card import Card
from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.model.score import ScoredCard, Weight
from validator.sources.playtests.game_log import GameLog
from validator.sources.yaml.game import standard_effects
from validator.text.names import fold
from validator.text.wording import count, quote, suggest

_LEAST_CARDS = 12
_POLICY = ("triggers", "rarities", "synergy", "budget.activation", "budget.over", "budget.under")


class FittedWeight(NamedTuple):
    name: str
    old: float
    new: float
    error: float | None
    kept: str | None  # why it was not fitted


class Calibration(NamedTuple):
    settings: dict[str, Any]
    weights: list[FittedWeight]
    cards: int
    passed_over: int
    brought_in: tuple[str, ...]
    outliers: list[str]
    left_out: dict[str, float | None]
    tolerance: dict[str, float]
    mean_delta: float


def calibrate(
    pool: Sequence[ScoredCard],
    game: Game,
    keep: Sequence[str],
    results: Mapping[str, tuple[float, float]] | None,
) -> Calibration:
    """`results` gives strength and games, by card id."""
    asked = [scored for scored in pool if results is None or scored.id in results]
    usable = [scored for scored in asked if scored.score and not unpriced_text(scored.card, game)]
    if len(usable) < _LEAST_CARDS:
        which = "priced cards" if results is None else "priced cards with a result"
        raise CardlintError(
            f"too few cards to fit: {len(usable)} {which}, and it takes {_LEAST_CARDS}", "give more cards"
        )
    cards = [scored.card for scored in usable]
    problem = _problem(usable, game, keep, results)
    fit = fit_weights(problem)
    fitted = int(np.count_nonzero(fit.errors))
    if len(cards) < 2 * fitted:
        message = f"too few cards to fit: {len(cards)}, for {count(fitted, 'weight')}"
        raise CardlintError(message, f"give {2 * fitted} cards or more, or hold some weights with --keep")
    new = _rounded(problem, fit)
    if (np.array(new) != problem.old).any() and np.median(_price_of_energy(problem, cards, np.array(new))) <= 0:
        raise CardlintError(
            "these cards do not get better as they get dearer, so no budget fits them", "check their costs"
        )
    return _calibration(problem, fit, cards, game, len(asked) - len(cards), _left_out(problem, cards))


def calibrate_to_games(
    pool: Sequence[ScoredCard], game: Game, keep: Sequence[str], log: GameLog
) -> tuple[Calibration, GamesFit]:
    logged = {card for deck in log.decks for card in deck.cards}
    played = {scored.id: scored for scored in reversed(pool) if scored.id in logged}
    usable = [scored for scored in played.values() if scored.score and not unpriced_text(scored.card, game)]
    problem = _problem(usable, game, keep, None)
    result = fit_to_games(problem, [scored.id for scored in usable], log)
    cards = [scored.card for scored in usable]
    return _calibration(problem, result.fit, cards, game, len(logged) - len(cards), result.left_out), result


def _rounded(problem: Problem, fit: Fit) -> list[float]:
    new = [
        old if value == old else round(value, 4 if weight == CURVE else 2) + 0.0
        for weight, old, value in zip(problem.weights, problem.old.tolist(), fit.values.tolist(), strict=True)
    ]
    atk, defense = problem.weights.index(ATK), problem.weights.index(DEF)
    if defense not in problem.held:
        new[defense] = round(2 - new[atk], 6)
    return new


def _calibration(
    problem: Problem,
    fit: Fit,
    cards: list[Card],
    game: Game,
    passed_over: int,
    left_out: dict[str, float | None],
) -> Calibration:
    new = _rounded(problem, fit)
    settings = copy.deepcopy(dict(game.settings))
    records = []
    used = set(problem.slopes.nonzero()[1].tolist())
    standard = {("effects", name) for name in standard_effects(game)}
    for index, (weight, old, value) in enumerate(zip(problem.weights, problem.old.tolist(), new, strict=True)):
        if value != old:
            _put(settings, weight, value)
        is_unused_standard = weight[:2] in standard and index not in used
        if (old or value or weight[-1] not in OPTIONAL) and not is_unused_standard:
            error = None if index in fit.held else round(float(fit.errors[index]), 4)
            records.append(FittedWeight(weight_name(weight), old, value, error, fit.held.get(index)))
    outliers = [card.id for card, wild in zip(cards, fit.outliers, strict=True) if wild]
    deltas = problem.deltas(np.array(new))
    tolerance = {"over": _half(np.quantile(deltas, 0.9)), "under": _half(-np.quantile(deltas, 0.1))}
    return Calibration(
        settings=settings,
        weights=records,
        cards=len(cards),
        passed_over=passed_over,
        brought_in=fit.brought_in,
        outliers=outliers,
        left_out=left_out,
        tolerance=tolerance,
        mean_delta=round(float(deltas.mean()), 2),
    )


def _problem(
    cards: list[ScoredCard], game: Game, keep: Sequence[str], results: Mapping[str, tuple[float, float]] | None
) -> Problem:
    weights = list(all_weights(game))
    old = np.array([value_of(weight, game) for weight in weights])
    rows = coefficients([scored.card for scored in cards], game)
    slopes = slope_matrix(rows, weights)
    rest = np.array([float(scored.delta or 0) for scored in cards]) - slopes @ old
    held = {
        index: "Conduit is free by design"
        for index, weight in enumerate(weights)
        if weight[:2] == ("keywords", "conduit")
    }
    held |= {index: "--keep" for name in keep for index in _named(name, weights)}
    if results is None:
        return Problem(weights, old, held, slopes, rest, None, np.ones(len(cards)))
    strength, games = np.array([results[scored.id] for scored in cards]).T
    return Problem(weights, old, held, slopes, rest, strength, games / games.mean())


def _named(name: str, weights: list[Weight]) -> list[int]:
    """`budget.pip`, or any run of a weight's parts: `pip`, `flying`, `keywords`."""
    wanted = fold(name)
    found = [index for index, weight in enumerate(weights) if f".{wanted}." in f".{weight_name(weight)}."]
    if not found and not wanted.startswith(_POLICY):
        raise CardlintError(
            f"--keep: there is no weight {quote(name)}", suggest(name, map(weight_name, weights))
        )
    return found


def _left_out(problem: Problem, cards: list[Card]) -> dict[str, float | None]:
    """Every card is scored by a whole new fit, refinements and all, to the other folds."""
    shuffled = np.argsort([zlib.crc32(card.id.encode()) for card in cards], kind="stable")
    folds = np.argsort(shuffled) % FOLDS
    deltas, prices = np.zeros(len(cards)), np.zeros(len(cards))
    for part in range(FOLDS):
        try:
            values = fit_weights(problem.of(folds != part)).values
        except CardlintError:
            return {}
        deltas[folds == part] = problem.deltas(values)[folds == part]
        prices[folds == part] = _price_of_energy(problem, cards, values)[folds == part]
    if problem.strength is not None:
        before = problem.deltas(problem.old)
        return {
            "spearman": _agreement(deltas, problem.strength, True),
            "spearman_before": _agreement(before, problem.strength, True),
        }
    totals = np.array([float(card.cost.total) for card in cards])
    return {
        "cost_error": _cost_error(deltas, prices),
        "cost_error_before": _cost_error(
            problem.deltas(problem.old), _price_of_energy(problem, cards, problem.old)
        ),
        "lean": _agreement(deltas, totals, False),
    }


def _price_of_energy(problem: Problem, cards: list[Card], values: Array) -> Array:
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


def _half(points: float) -> float:
    return max(0.5, round(float(points) * 2) / 2)


def _put(settings: Any, weight: Weight, value: float) -> None:
    for step in weight[:-1]:
        settings = settings[step]
    settings[weight[-1]] = int(value) if value.is_integer() else value
