"""Delta as a linear function of the weights that can be fitted.

Trigger multipliers, the activation discount, synergy's numbers and rarity bonuses are a designer's
policy. They are held, and shape the coefficients of the rest.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from scipy.sparse import csr_array

from validator.fitting.regression import sparse
from validator.model.card import Card
from validator.model.game import Game
from validator.model.score import Weight
from validator.pricing.scoring import Scorer

ATK: Weight = ("budget", "atk")
DEF: Weight = ("budget", "def")
CURVE: Weight = ("budget", "curve")
LOPSIDED: Weight = ("budget", "lopsided")
INCOME = ("base", "generic", "pip")
# Refinements, which a game does without unless it sets them or the evidence calls for them.
OPTIONAL = ("curve", "lopsided", "per_atk", "per_def")


def weight_name(weight: Weight) -> str:
    """As `--keep` takes it. A place in `by_amount` goes by its amount."""
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in weight)


def value_of(weight: Weight, game: Game) -> float:
    data: Any = game.settings
    for step in weight:
        data = data[step] if isinstance(step, int) else data.get(step, 0)
    return float(data)


def all_weights(game: Game) -> Iterator[Weight]:
    """In the order in which they are preferred, where the cards cannot tell two apart."""
    settings = game.settings
    yield from (("budget", key) for key in INCOME)
    for kind, own in settings["budget"].get("by_type", {}).items():
        yield from (("budget", "by_type", kind, key) for key in INCOME if key in own)
    yield from (ATK, DEF, ("budget", "block"))
    yield from (("keywords", name, "points") for name in game.keywords)
    for name, effect in game.effects.items():
        yield from (("effects", name, "by_amount", index) for index in range(len(effect.by_amount or ())))
        yield from (
            ("effects", name, key) for key in ("per_amount", "points") if getattr(effect, key) is not None
        )
    yield from (CURVE, LOPSIDED)
    yield from (("keywords", name, key) for key in ("per_atk", "per_def") for name in game.keywords)


def coefficients(cards: Sequence[Card], game: Game) -> list[dict[Weight, float]]:
    """How much each card's delta moves with each weight. The cards must have a score."""
    scorer = Scorer(game, every_term=True)
    rows = []
    for score in filter(None, map(scorer.score, cards)):
        slopes: dict[Weight, float] = defaultdict(float)
        for sign, terms in ((-1, score.budget_terms), (1, score.spent_terms)):
            for weight, share in chain.from_iterable(term.shares for term in terms):
                slopes[weight] += sign * float(share)
        rows.append(slopes)
    return rows


def slope_matrix(rows: list[dict[Weight, float]], weights: list[Weight]) -> csr_array:
    columns = {weight: index for index, weight in enumerate(weights)}
    entries = [
        (index, columns[weight], slope)
        for index, row in enumerate(rows)
        for weight, slope in row.items()
        if slope and weight in columns
    ]
    return sparse(entries, len(rows), len(weights))
