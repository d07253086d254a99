"""Who beat whom, and whether that many games can tell. A draw is half a win."""

from collections import defaultdict
from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

from validator.model.page import Drawing, Heading, Page
from validator.sources.playtests.game_log import GameLog
from validator.text.wording import clip, count

_Z = 1.959964
_SMALL_EDGE = 0.05  # the lead that an even record is asked to rule out
_MOST_SHOWN = 30


class Matchup(NamedTuple):
    """Deck `a`'s record against `b` or, with no `b`, against all other decks."""

    a: str
    b: str | None
    games: int
    wins: int
    draws: int
    rate: float
    low: float
    high: float
    games_to_tell: int | None  # in all, if the rate held; None if these tell already

    def __str__(self) -> str:
        if self.a == self.b:
            return f"{clip(self.a, 40)} played itself {count(self.games, 'time')}"
        who = f"beats {clip(self.b, 40)}" if self.b else "wins"
        draws = f", with {count(self.draws, 'draw')}" if self.draws else ""
        record = f"{clip(self.a, 40)} {who} {self.wins:,} of {self.games:,}{draws}"
        interval = f"{self.low * 100:.0f} to {self.high:.0%}"
        if self.games_to_tell is None:
            verdict = f"clearly {'ahead' if self.rate > 0.5 else 'behind'}"
        elif self.games_to_tell <= self.games:
            verdict = "about even"
        else:
            verdict = f"too few games to tell; about {self.games_to_tell:,} in all would"
        return f"{record} ({interval}): {verdict}"


def matchups(log: GameLog) -> list[Matchup]:
    """The most played first. Each is the way round in which the log first has it."""
    results: dict[tuple[int, int], list[int]] = {}
    for a, b, winner, _ in log.games:
        if a != b and (b, a) in results:
            results[b, a].append(-winner)
        else:
            results.setdefault((a, b), []).append(winner)
    found = [_record(log.decks[a].name, log.decks[b].name, own) for (a, b), own in results.items()]
    return sorted(found, key=lambda one: -one.games)


def deck_records(log: GameLog) -> list[Matchup]:
    results = defaultdict(list)
    for a, b, winner, _ in log.games:
        if a != b:
            results[a].append(winner)
            results[b].append(-winner)
    return sorted(
        (_record(log.decks[deck].name, None, own) for deck, own in results.items()), key=lambda one: -one.games
    )


def _record(a: str, b: str | None, results: list[int]) -> Matchup:
    games, wins, draws = len(results), results.count(1), results.count(0)
    return Matchup(a, b, games, wins, draws, *_estimate(wins + draws / 2, games))


@lru_cache(maxsize=4096)
def _estimate(points: float, games: int) -> tuple[float, float, float, int | None]:
    """The rate, Wilson's interval, and the games at which that would leave out an even rate."""
    rate, pull = points / games, _Z**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    half = _Z * sqrt(rate * (1 - rate) / games + pull / (4 * games)) / (1 + pull)
    low, high = max(0.0, middle - half), min(1.0, middle + half)
    enough = ceil((_Z / 2 / max(abs(rate - 0.5), _SMALL_EDGE)) ** 2)
    is_clear = low > 0.5 or high < 0.5
    return round(rate, 6), round(low, 6), round(high, 6), None if is_clear else -(-enough // 10) * 10


def record_blocks(title: str, records: list[Matchup]) -> Page:
    """A log in which every game has decks of its own has nothing to show here."""
    shown = [one for one in records if one.games > 1 or len(records) <= _MOST_SHOWN][:_MOST_SHOWN]
    rest = len(records) - len(shown)
    more = [f"Not shown, as seldom played: {rest:,}. To see them all, add --format json."] if rest else []
    return [Heading(title), Drawing([*map(str, shown), *more])] if records else []
