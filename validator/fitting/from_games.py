"""Fitting the weights to a log of games, as far as its decks can tell them apart."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.linalg import eigh
from scipy.sparse import csr_array, hstack

from validator.fitting.fit import (
    FOLDS,
    MULTIPLIER_SPREAD,
    Fit,
    NothingToTell,
    Problem,
    freedoms,
    move_columns,
    moved,
    refinement,
    within_reach,
)
from validator.fitting.logistic import Belief, Games, believe
from validator.fitting.regression import Array, gram
from validator.fitting.weights import OPTIONAL
from validator.pricing.weights import MULTIPLIERS
from validator.sources.playtests.game_log import GameLog
from validator.text.wording import count

# How far off a present value may well be, in points.
_SPREADS = {"curve": 0.05, "lopsided": 0.3, "per_atk": 0.2, "per_def": 0.2, "atk": 0.3, "per_amount": 0.7}
_USUAL_SPREAD = 1.5
_UNPRICED_SPREAD = 3.0  # of the delta of a card that has no score
_UNVARIED = "the decks do not differ in it"
_TANGLED = "these decks cannot tell it from other weights"
_MANY_DECKS = 6
_MUST_HELP_BY = 0.25  # in the log of the evidence


class GamesFit(NamedTuple):
    fit: Fit
    edge: float  # the first player's chance between equal decks
    edge_low: float
    edge_high: float
    left_out: dict[str, float | None]
    is_clear: bool  # whether it predicts games left out clearly better than the present weights
    lacks_variety: bool


def fit_to_games(problem: Problem, card_ids: list[str], log: GameLog) -> GamesFit:
    """`problem` has a row for each of `card_ids`. The log's other cards have no score."""
    start, moves, held = freedoms(problem, refinements=True)
    counts = _card_counts(log, card_ids)
    a, b, winner, first = np.array(log.games).T
    differences = counts[a] - counts[b]
    priced, unpriced = differences[:, : len(card_ids)], differences[:, len(card_ids) :]
    changes = csr_array(priced @ move_columns(problem, moves))
    lead = priced @ problem.deltas(start)
    order = list(moves)
    groups = [refinement(problem, index) for index in order]
    plain = [column for column, group in enumerate(groups) if not group]
    untold, is_scale_known = _untold(changes, lead - changes @ start[order], plain, log)
    fitted = [column for column in plain if column not in untold]
    if not fitted or (
        not is_scale_known and _tangled(csr_array(hstack([csr_array(lead[:, None]), changes[:, fitted]])), log)
    ):
        raise _nothing_to_tell(log, len(plain))
    spreads = [
        MULTIPLIER_SPREAD * problem.old[index]
        if problem.weights[index][0] in MULTIPLIERS
        else _SPREADS.get(str(problem.weights[index][-1]), _USUAL_SPREAD)
        for index in order
    ]
    games = Games.of(
        lead=lead,
        first=first if log.says_who_is_first else np.ones(len(first)),
        changes=csr_array(hstack([changes, unpriced])),
        won=(winner + 1) / 2,
        spreads=np.array([*spreads, *[_UNPRICED_SPREAD] * unpriced.shape[1]]),
    )
    # What is not to be written still takes its share of the blame, unless it has to set the scale.
    unwritten = [*(untold if is_scale_known else ()), *range(len(order), len(games.spreads))]
    offered = {group: [column for column, own in enumerate(groups) if own == group] for group in OPTIONAL}
    lacks_variety = _TANGLED in untold.values()
    chosen = partial(_with_refinements, always=[*fitted, *unwritten], offered={} if lacks_variety else offered)
    columns, brought_in, belief = chosen(games)
    held |= {order[column]: why for column, why in untold.items()}
    held |= {against: held[index] for index, against in moves.items() if against is not None and index in held}
    written = {order[column]: moves[order[column]] for column in columns if column not in unwritten}
    is_written = [column not in unwritten for column in columns]
    values, errors = moved(start, written, belief.values[1:][is_written], belief.errors[1:][is_written])
    edge, low, high = (
        round(float(1 / (1 + np.exp(-belief.values[0] - z * belief.errors[0]))), 4) for z in (0, -1.96, 1.96)
    )
    fit = Fit(within_reach(problem, values), errors, held, brought_in, np.zeros(len(card_ids)))
    return GamesFit(fit, edge, low, high, *_left_out(games, chosen), lacks_variety)


def _card_counts(log: GameLog, card_ids: list[str]) -> csr_array:
    """Decks by cards. The cards that have no score come last."""
    others = {card for deck in log.decks for card in deck.cards} - set(card_ids)
    columns = {card: column for column, card in enumerate([*card_ids, *sorted(others)])}
    cards = np.fromiter((columns[card] for deck in log.decks for card in deck.cards), np.int32)
    starts = np.cumsum([0, *(len(deck.cards) for deck in log.decks)])
    counts = csr_array((np.ones(len(cards)), cards, starts), shape=(len(log.decks), len(columns)))
    counts.sum_duplicates()
    return counts


def _untold(
    changes: csr_array, fixed_lead: Array, columns: list[int], log: GameLog
) -> tuple[dict[int, str], bool]:
    """The changes that no number of these games could tell, and why; and whether they can tell the scale."""
    sizes = np.asarray(abs(changes).sum(axis=0)).ravel()
    used = [column for column in columns if sizes[column] > 1e-6]
    tangled = _tangled(csr_array(hstack([csr_array(fixed_lead[:, None]), changes[:, used]])), log)
    untold = {column: _UNVARIED for column in columns if column not in used}
    return untold | {used[place - 1]: _TANGLED for place in tangled if place}, 0 not in tangled


def _tangled(x: csr_array, log: GameLog) -> list[int]:
    """The columns that others add up to. Where nearly every game has new decks, it is games that are short."""
    is_varied = len(log.decks) >= max(_MANY_DECKS, len(log.games))
    if is_varied and len(log.games) < 2 * x.shape[1]:
        return []
    square = gram(x, np.ones(x.shape[0]))
    norms = np.where(np.diag(square) > 1e-9, np.sqrt(np.diag(square)), 1e9)
    sizes, directions = eigh(square / np.outer(norms, norms))
    unseen = directions[:, sizes < 1e-9]
    return [int(column) for column in np.flatnonzero(np.sum(unseen**2, axis=1) > 1e-8)]


def _nothing_to_tell(log: GameLog, weights: int) -> NothingToTell:
    return NothingToTell(
        f"nothing was fitted: {count(len(log.decks), 'deck')} cannot tell {count(weights, 'weight')} apart,"
        " however often they play. It is the variety of decks that is short, not the games",
        "log games between more decks that differ in their cards, such as drafted or random ones",
    )


def _with_refinements(
    games: Games, always: list[int], offered: dict[str, list[int]]
) -> tuple[list[int], tuple[str, ...], Belief]:
    """Each refinement is brought in if it makes the games likelier."""
    columns, brought_in, belief = always, [], believe(games.changing(always))
    for group, more in offered.items():
        if (
            more
            and (refined := believe(games.changing(columns + more))).evidence > belief.evidence + _MUST_HELP_BY
        ):
            columns, belief = columns + more, refined
            brought_in.append(group)
    return columns, tuple(brought_in), belief


def _left_out(
    games: Games, fit: Callable[[Games], tuple[list[int], tuple[str, ...], Belief]]
) -> tuple[dict[str, float | None], bool]:
    """Every game is predicted by a whole new fit to the other folds, and by the present weights."""
    if len(games.won) < 2 * FOLDS:
        return {}, False
    folds = np.random.default_rng(0).permutation(len(games.won)) % FOLDS
    new, old = np.zeros(len(folds)), np.zeros(len(folds))
    for fold in range(FOLDS):
        seen, unseen = games.rows(folds != fold), games.rows(folds == fold)
        columns, _, belief = fit(seen)
        new[folds == fold] = belief.chances(unseen.changing(columns))
        old[folds == fold] = believe(seen.changing([])).chances(unseen.changing([]))
    figures: dict[str, float | None] = {}
    for suffix, chances in (("", new), ("_before", old), ("_coin", np.full(len(folds), 0.5))):
        right = np.where(chances == 0.5, 0.5, np.where(chances > 0.5, games.won, 1 - games.won))
        figures[f"accuracy{suffix}"] = round(float(right.mean()), 4)
        figures[f"log_loss{suffix}"] = round(float(_losses(chances, games.won).mean()), 4)
    gains = _losses(old, games.won) - _losses(new, games.won)
    return dict(sorted(figures.items())), bool(gains.mean() > 2 * gains.std() / np.sqrt(len(gains)) + 1e-9)


def _losses(chances: Array, won: Array) -> Array:
    safe = np.clip(chances, 1e-9, 1 - 1e-9)
    return np.asarray(-won * np.log(safe) - (1 - won) * np.log(1 - safe))
