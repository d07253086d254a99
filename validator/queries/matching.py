"""Whether a card matches a query."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from validator.model.card import Card
from validator.model.cost import Cost
from validator.model.game import Game
from validator.model.query import Comparison, Group, Match, Not, Query
from validator.model.score import ScoredCard
from validator.queries.fields import LABELS, NUMBERS, TEXTS
from validator.text.names import fold, loose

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


def count_matches(query: Query, cards: Sequence[ScoredCard], game: Game) -> int:
    return len(matching(query, cards, game))


def matching(query: Query, cards: Sequence[ScoredCard], game: Game) -> list[ScoredCard]:
    settled = _settled(query, cards, game)
    return [scored for scored in cards if matches(settled, scored, game)]


def _settled(query: Query, cards: Sequence[ScoredCard], game: Game) -> Query:
    """A whole value that some card has exactly means only that one."""
    match query:
        case Match(whole=True):
            exact = query._replace(exact=True)
            return exact if any(_has(exact, scored.card, game) for scored in cards) else query
        case Not(part):
            return Not(_settled(part, cards, game))
        case Group(parts, needs):
            return Group(tuple(_settled(part, cards, game) for part in parts), needs)
    return query


def _has(query: Match, card: Card, game: Game) -> bool:
    field, wanted, whole, exact = query
    if isinstance(wanted, Cost):
        return card.cost == wanted
    form = fold if exact else loose
    wanted = form(wanted)
    if field in LABELS:
        return any(form(label) == wanted for label in LABELS[field](card) if label)
    text = TEXTS[field](card, game) if field in TEXTS else str(dict(card.extras).get(field, ""))
    return form(text or "") == wanted if whole else wanted in form(text or "")
