"""What the pricer has to assume: how likely a condition is, how large a count, and how often a trigger."""

from validator.model.game import Game
from validator.pricing.assumptions.flat import Flat


def assumptions_of(game: Game) -> Flat:
    return Flat(game)
