"""Many games of several setups, on the same shuffles and on every core."""

import os
import signal
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import chain
from operator import sub
from typing import NamedTuple

from validator.solitaire.games import Setup, Solitaire, score
from validator.solitaire.tally import GameSums, Spread

# Games are summed in batches of this size, in order, so that the result does not depend on the cores.
_BATCH = 2000
_WORTH_PROCESSES = 300  # games


class Batch(NamedTuple):
    scores: list[float]
    tally: GameSums


class Totals(NamedTuple):
    scores: dict[Setup, Spread]
    tallies: dict[Setup, GameSums]
    differences: dict[tuple[Setup, Setup], Spread]  # the first's score less the second's, game by game


def play_all(
    pairs: Sequence[tuple[Setup, Setup]], games: int, seed: int, progress: Callable[[str], None]
) -> Totals:
    setups = list(dict.fromkeys(chain(*pairs)))
    totals = Totals(defaultdict(Spread), defaultdict(GameSums), {pair: Spread() for pair in pairs})
    rounds = [range(start, min(start + _BATCH, games)) for start in range(0, games, _BATCH)]
    with _workers(games * len(setups)) as (workers, cores):
        at_once = -(-cores // len(setups)) + 1
        for first in range(0, len(rounds), at_once):
            progress(f"Playing game {rounds[first].start + 1:,} of {games:,}")
            waiting = [
                {setup: workers.submit(_play_batch, setup, seed, numbers) for setup in setups}
                for numbers in rounds[first : first + at_once]
            ]
            for futures in waiting:
                _add(totals, {setup: future.result() for setup, future in futures.items()})
    _table.cache_clear()
    return totals


def _add(totals: Totals, batches: dict[Setup, Batch]) -> None:
    for setup, (scores, tally) in batches.items():
        totals.tallies[setup].add(tally)
        totals.scores[setup].add(_spread(scores))
    for (one, other), spread in totals.differences.items():
        spread.add(_spread(map(sub, batches[one].scores, batches[other].scores)))


def _spread(values: Iterable[float]) -> Spread:
    spread = Spread()
    for value in values:
        spread.note(value)
    return spread


@contextmanager
def _workers(games: int) -> Iterator[tuple[Executor, int]]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    cores = min(cores, 61) if games >= _WORTH_PROCESSES else 1  # Windows takes no more
    workers = (
        ProcessPoolExecutor(cores, initializer=_stop_quietly_on_ctrl_c) if cores > 1 else ThreadPoolExecutor(1)
    )
    try:
        yield workers, cores
    finally:
        workers.shutdown(cancel_futures=True)


def _stop_quietly_on_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@cache
def _table(setup: Setup) -> Solitaire:
    """A player takes seconds to work out its outlook, so each process keeps those that it has."""
    return Solitaire(setup)


def _play_batch(setup: Setup, seed: int, numbers: range) -> Batch:
    batch = Batch([], GameSums())
    table = _table(setup)
    for number in numbers:
        game = table.play(seed, number)
        batch.scores.append(score(game))
        if not setup.lacking:
            batch.tally.note(game)
    return batch
