"""Whether a card matches a query."""

import operator
from collections.abc import Callable, Iterable
from typing import Any

from validator.model.card import Card
from validator.model.cost import Cost
from validator.model.game import Game
from validator.model.query import Comparison, Group, Match, Not, Query
from validator.model.score import ScoredCard
from validator.queries.fields import LABELS, NUMBERS, TEXTS
from validator.text.names import fold

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "!=": operator.ne,
    **dict.fromkeys((":", "=", "=="), operator.eq),
}


def matches(query: Query, scored: ScoredCard, game: Game) -> bool:
    match query:
        case Match():
            return _has(query, scored.card, game)
        case Comparison(field, sign, other):
            left = NUMBERS[field](scored)
            right = NUMBERS[other](scored) if isinstance(other, str) else other
            return left is not None and right is not None and _COMPARISONS[sign](left, right)
        case Not(part):
            return not matches(part, scored, game)
        case Group(parts, needs):
            results = (matches(part, scored, game) for part in parts)
            return all(results) if needs == "all" else any(results)


def count_matches(query: Query, cards: Iterable[ScoredCard], game: Game) -> int:
    return sum(matches(query, scored, game) for scored in cards)


def _has(query: Match, card: Card, game: Game) -> bool:
    field, wanted, whole = query
    if isinstance(wanted, Cost):
        return card.cost == wanted
    if field in LABELS:
        return any(fold(label) == wanted for label in LABELS[field](card) if label)
    text = TEXTS[field](card, game) if field in TEXTS else str(dict(card.extras).get(field, ""))
    return fold(text or "") == wanted if whole else wanted in fold(text or "")
