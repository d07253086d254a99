"""The weights of a game, by their places in the game file."""

from typing import Any

from validator.model.game import Game
from validator.model.score import Weight

MULTIPLIERS = ("triggers", "modifiers", "targets")


def weight_name(weight: Weight) -> str:
    """As `--keep` takes it. A place in `by_amount` goes by its amount."""
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in weight)


def value_of(weight: Weight, game: Game) -> float:
    if weight[0] in MULTIPLIERS:
        return float(getattr(game, str(weight[0]))[weight[1]])
    data: Any = game.settings
    for step in weight:
        data = data[step] if isinstance(step, int) else data.get(step, 0)
    return float(data)
