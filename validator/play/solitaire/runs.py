"""Many games of several setups, on the same shuffles and on every core."""

import gc
import os
import signal
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain
from multiprocessing import parent_process
from operator import sub
from typing import NamedTuple

from validator.play.solitaire.acting import Acting
from validator.play.solitaire.games import Setup, Solitaire, score
from validator.play.solitaire.tally import GameSums, Spread
from validator.system.memory import collector_paused
from validator.system.progress import progress

# Games are summed in batches of this size, in order, so that the result does not depend on the cores.
_BATCH = 2000
_ROUND = 50_000  # games whose scores are held at once, to compare the setups game by game
_WORTH_PROCESSES = 300  # games

_tables: dict[Setup, Solitaire | Acting] = {}


class Batch(NamedTuple):
    scores: list[float]
    tally: GameSums


class Totals(NamedTuple):
    scores: dict[Setup, Spread]
    tallies: dict[Setup, GameSums]
    differences: dict[tuple[Setup, Setup], Spread]  # the first's score less the second's, game by game


def play_all(pairs: Sequence[tuple[Setup, Setup]], games: int, seed: int) -> Totals:
    setups = list(dict.fromkeys(chain(*pairs)))
    totals = Totals(defaultdict(Spread), defaultdict(GameSums), {pair: Spread() for pair in pairs})
    played = 0
    with _workers(games * len(setups)) as workers:
        for first in range(0, games, _ROUND):
            last = min(first + _ROUND, games)
            parts = [range(start, min(start + _BATCH, last)) for start in range(first, last, _BATCH)]
            # One setup after another, so that a process is done with a player before it needs the next.
            waiting = [
                (setup, workers.submit(_play_batch, setup, seed, numbers))
                for setup in setups
                for numbers in parts
            ]
            scores: dict[Setup, list[float]] = defaultdict(list)
            for setup, future in waiting:
                progress.show("Playing", played, games * len(setups))
                batch = future.result()
                totals.tallies[setup].add(batch.tally)
                scores[setup] += batch.scores
                played += len(batch.scores)
            _add_scores(totals, scores)
    _tables.clear()
    return totals


def _add_scores(totals: Totals, scores: dict[Setup, list[float]]) -> None:
    for setup, own in scores.items():
        for value in own:
            totals.scores[setup].note(value)
    for (one, other), spread in totals.differences.items():
        for difference in map(sub, scores[one], scores[other]):
            spread.note(difference)


@contextmanager
def _workers(games: int) -> Iterator[Executor]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    cores = min(cores, 61) if games >= _WORTH_PROCESSES else 1  # Windows takes no more
    workers = ProcessPoolExecutor(cores, initializer=_start_worker) if cores > 1 else ThreadPoolExecutor(1)
    try:
        yield workers
    finally:
        workers.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """It stops quietly on Ctrl+C, and does not outlive a parent that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def player_of(setup: Setup) -> Solitaire | Acting:
    return Acting(setup, setup.carried) if setup.carried else Solitaire(setup)


def _table(setup: Setup) -> Solitaire | Acting:
    """A player takes seconds and much memory to work out its outlook, so a process keeps only its latest."""
    if setup not in _tables:
        _tables.clear()
        gc.collect()  # a player's caches refer back to it, and must go before the next one's come
        _tables[setup] = player_of(setup)
    return _tables[setup]


def _play_batch(setup: Setup, seed: int, numbers: range) -> Batch:
    batch = Batch([], GameSums())
    table = _table(setup)
    with collector_paused():
        for number in numbers:
            game = table.play(seed, number)
            batch.scores.append(score(game))
            if not setup.lacking:
                batch.tally.note(game)
    return batch
