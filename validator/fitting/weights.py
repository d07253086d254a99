"""Delta as a linear function of the weights that can be fitted, around their present values.

The activation discount, synergy's numbers and rarity bonuses are a designer's policy. They are held, and
shape the coefficients of the rest.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import chain
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from validator.fitting.regression import Array, sparse
from validator.model.card import Card
from validator.model.game import Game
from validator.model.score import Weight
from validator.pricing.scoring import Scorer, score_card, score_cards
from validator.pricing.weights import MULTIPLIERS, value_of
from validator.sources.yaml.game_builder import repriced

ATK: Weight = ("budget", "atk")
DEF: Weight = ("budget", "def")
CURVE: Weight = ("budget", "curve")
LOPSIDED: Weight = ("budget", "lopsided")
INCOME = ("base", "generic", "pip")
# Refinements, which a game does without unless it sets them or the evidence calls for them.
OPTIONAL = ("curve", "lopsided", "per_atk", "per_def")
# Multipliers that are so by definition, or are whole numbers.
_GIVEN = ("enter", "twice", "thrice", "for_each", "forever", "at_will", "typical_stat")
_NUDGE = 0.1  # of a multiplier. Prices are rounded, so a smaller one would measure that.


class _Watched(dict[str, Decimal]):
    """Multipliers, which note those that are looked at."""

    def __init__(self, values: Mapping[str, Decimal], section: str, seen: set[Weight]) -> None:
        super().__init__(values)
        self.section, self.seen = section, seen

    def __getitem__(self, name: str) -> Decimal:
        self.seen.add((self.section, name))
        return super().__getitem__(name)

    def get(self, name: str, default: Any = None) -> Any:
        self.seen.add((self.section, name))
        return super().get(name, default)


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
    for section in MULTIPLIERS:
        yield from (
            (section, name) for name, times in getattr(game, section).items() if times and name not in _GIVEN
        )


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
    for weight, users in _users(cards, game).items():
        old, some = value_of(weight, game), [cards[index] for index in users]
        before, after = (deltas_of(some, repriced(game, {weight: old * (1 + way * _NUDGE)})) for way in (-1, 1))
        for index, rise in zip(users, after - before, strict=True):
            rows[index][weight] = rise / (2 * _NUDGE * old)
    return rows


def deltas_of(cards: Sequence[Card], game: Game) -> Array:
    return np.array([float(scored.delta or 0) for scored in score_cards(list(cards), game)])


def _users(cards: Sequence[Card], game: Game) -> dict[Weight, list[int]]:
    """The cards whose price goes by each multiplier."""
    seen: set[Weight] = set()
    fitted = {weight for weight in all_weights(game) if weight[0] in MULTIPLIERS}
    sections: dict[str, Any] = {name: _Watched(getattr(game, name), name, seen) for name in MULTIPLIERS}
    watched = game._replace(**sections)
    users = defaultdict(list)
    for index, card in enumerate(cards):
        if fitted and card.abilities:
            seen.clear()
            score_card(card, watched)
            for weight in sorted(seen & fitted):
                users[weight].append(index)
    return users


def slope_matrix(rows: list[dict[Weight, float]], weights: list[Weight]) -> csr_array:
    columns = {weight: index for index, weight in enumerate(weights)}
    entries = [
        (index, columns[weight], slope)
        for index, row in enumerate(rows)
        for weight, slope in row.items()
        if slope and weight in columns
    ]
    return sparse(entries, len(rows), len(weights))
