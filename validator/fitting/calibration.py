"""From scored cards to new settings, and how well those do on cards that the fit did not see."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from validator.fitting.fit import Fit, NoStrongerForItsStats, Problem, fit_weights
from validator.fitting.from_games import GamesFit, fit_to_games
from validator.fitting.left_out import left_out_figures, price_of_energy, with_values
from validator.fitting.suggestions import suggested_doubt, suggested_tolerance
from validator.fitting.weights import (
    ATK,
    CURVE,
    DEF,
    OPTIONAL,
    all_weights,
    coefficients,
    slope_matrix,
)
from validator.model.card import Card
from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.model.score import ScoredCard, Weight
from validator.pricing.scoring import score_cards
from validator.pricing.weights import MULTIPLIERS, value_of, weight_name
from validator.sources.playtests.game_log import GameLog
from validator.sources.yaml.game import standard_effects
from validator.text.names import fold
from validator.text.wording import count, quote, suggest

_LEAST_CARDS = 12
_POLICY = (*MULTIPLIERS, "rarities", "synergy", "budget.activation", "budget.over", "budget.under")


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
    doubt: dict[str, float] | None  # if enough cards have text
    favors_dear_cards: bool  # the results do, so the price of energy was held


def calibrate(
    pool: Sequence[ScoredCard],
    game: Game,
    keep: Sequence[str],
    results: Mapping[str, tuple[float, float]] | None,
) -> Calibration:
    """`results` gives strength and games, by card id."""
    asked = [scored for scored in pool if results is None or scored.id in results]
    usable = [scored for scored in asked if scored.score and not scored.score.partial]
    if len(usable) < _LEAST_CARDS:
        which = "priced cards" if results is None else "priced cards with a result"
        raise CardlintError(
            f"too few cards to fit: {len(usable)} {which}, and it takes {_LEAST_CARDS}", "give more cards"
        )
    cards = [scored.card for scored in usable]
    problem = _problem(usable, game, keep, results)
    problem, fit = (problem, fit_weights(problem)) if results is None else _fit_to_results(problem, cards)
    # A multiplier is drawn so hard to its old value that few cards cannot take it far.
    fitted = sum(
        weight[0] not in MULTIPLIERS for weight, error in zip(problem.weights, fit.errors, strict=True) if error
    )
    if len(cards) < 2 * fitted:
        message = f"too few cards to fit: {len(cards)}, for {count(fitted, 'weight')}"
        raise CardlintError(message, f"give {2 * fitted} cards or more, or hold some weights with --keep")
    new = _rounded(problem, fit)
    if (np.array(new) != problem.old).any() and np.median(price_of_energy(problem, cards, np.array(new))) <= 0:
        raise CardlintError(
            "these cards do not get better as they get dearer, so no budget fits them", "check their costs"
        )
    return _calibration(
        problem, fit, cards, game, len(asked) - len(cards), left_out_figures(problem, cards, game)
    )


def _fit_to_results(problem: Problem, cards: list[Card]) -> tuple[Problem, Fit]:
    """Draft scores favor dear cards, which a free fit can only explain by making energy worthless.

    Then the price of energy is held, and cost gets a slope of its own beside delta.
    """
    with suppress(NoStrongerForItsStats):
        fit = fit_weights(problem)
        old, new = (np.median(price_of_energy(problem, cards, one)) for one in (problem.old, fit.values))
        if new >= old / 2:
            return problem, fit
    held = {
        index: "these results favor dear cards"
        for index, weight in enumerate(problem.weights)
        if weight[0] == "budget" and weight[-1] in ("generic", "pip", "curve")
    }
    costs = np.array([float(card.cost.total) for card in cards])
    problem = problem._replace(held=held | problem.held, costs=costs)
    return problem, fit_weights(problem)


def calibrate_to_games(
    pool: Sequence[ScoredCard], game: Game, keep: Sequence[str], log: GameLog
) -> tuple[Calibration, GamesFit]:
    logged = {card for deck in log.decks for card in deck.cards}
    played = {scored.id: scored for scored in reversed(pool) if scored.id in logged}
    usable = [scored for scored in played.values() if scored.score and not scored.score.partial]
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
    fitted = with_values(game, problem, np.array(new))
    records = []
    used = set(problem.slopes.nonzero()[1].tolist())
    standard = {("effects", name) for name in standard_effects(game)}
    for index, (weight, old, value) in enumerate(zip(problem.weights, problem.old.tolist(), new, strict=True)):
        is_unused_standard = (weight[:2] in standard or weight[0] in MULTIPLIERS) and index not in used
        if (old or value or weight[-1] not in OPTIONAL) and not is_unused_standard:
            error = None if index in fit.held else round(float(fit.errors[index]), 4)
            records.append(FittedWeight(weight_name(weight), old, value, error, fit.held.get(index)))
    outliers = [card.id for card, wild in zip(cards, fit.outliers, strict=True) if wild]
    scores = [score for _, score in score_cards(cards, fitted) if score]
    deltas = np.array([float(score.delta) for score in scores])
    return Calibration(
        settings=dict(fitted.settings),
        weights=records,
        cards=len(cards),
        passed_over=passed_over,
        brought_in=fit.brought_in,
        outliers=outliers,
        left_out=left_out,
        tolerance=suggested_tolerance(deltas),
        mean_delta=round(float(deltas.mean()), 2),
        doubt=suggested_doubt(scores, fitted),
        favors_dear_cards=problem.costs is not None,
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
