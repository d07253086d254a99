"""What `calibrate` comes to."""

from typing import NamedTuple

from validator.changes.comparing import Flip
from validator.fitting.calibration import Calibration
from validator.fitting.from_games import GamesFit
from validator.fitting.matchups import Matchup
from validator.model.errors import CardlintError
from validator.sources.playtests.game_log import GameLog
from validator.system.output import Saved


class Logged(NamedTuple):
    """What a log of games shows, whether or not it can be fitted."""

    log: GameLog
    matchups: list[Matchup]
    records: list[Matchup]
    fit: GamesFit | None = None


class Fitted(NamedTuple):
    calibration: Calibration
    to_results: bool  # or else to printed costs
    source: str  # in words
    flips: list[Flip]
    names: dict[str, str]  # of the cards, by id
    saved: Saved
    logged: Logged | None


class Unfitted(NamedTuple):
    logged: Logged
    why: CardlintError
