"""Weights that are more likely to be wrong than all the cards that share them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from validator.model.card import Card
from validator.model.game import Game
from validator.model.score import Score, ScoredCard, Weight
from validator.pricing.scoring import budget_verdict, score_cards
from validator.pricing.weights import value_of
from validator.sources.yaml.game_builder import repriced

_LEAST_CARDS = 3  # that are off alike
_MOST_TRIED = 50  # cards, to find the value
_STEP = 0.25


class Cause(NamedTuple):
    weight: Weight
    sharing: int  # how many cards have it
    off: list[Card]
    verdict: str
    value: float
    cleared: int


def shared_causes(cards: Sequence[ScoredCard], game: Game) -> Iterator[Cause]:
    """The one that explains the most cards comes first."""
    judged = [
        (card, score, budget_verdict(score, game)) for card, score in cards if score and not score.partial
    ]
    everywhere = Counter(verdict for _, _, verdict in judged)
    groups = defaultdict(list)
    for card, score, verdict in judged:
        for weight in _shared_weights(card):
            groups[weight].append((card, score, verdict))
    found = []
    for weight, group in groups.items():
        for verdict in ("overstatted", "understatted"):
            off = [(card, score) for card, score, own in group if own == verdict]
            is_like_the_rest = 2 * (everywhere[verdict] - len(off)) > len(judged) - len(group)
            if len(off) >= _LEAST_CARDS and 2 * len(off) > len(group) and not is_like_the_rest:
                found.append(_cause(weight, [card for card, _, _ in group], off, verdict, game))
    yield from sorted(filter(None, found), key=lambda cause: -cause.cleared)


def _shared_weights(card: Card) -> set[Weight]:
    weights: set[Weight] = {("budget", "block")} if card.type == "block" else set()
    weights.update(("keywords", name, "points") for name in card.all_keywords if name != "conduit")
    for ability in card.abilities:
        weights.update(("triggers", one.name) for one in ability.triggers if one.name != "enter")
    return weights


def _cause(
    weight: Weight, group: list[Card], off: list[tuple[Card, Score]], verdict: str, game: Game
) -> Cause | None:
    """If one value clears most of them, and upsets fewer."""
    old, tried = value_of(weight, game), off[:_MOST_TRIED]
    nudged = score_cards([card for card, _ in tried], repriced(game, {weight: old + _STEP}))
    wanted = [
        old - _STEP * float(score.delta / (later.delta - score.delta))
        for (_, score), (_, later) in zip(tried, nudged, strict=True)
        if later and later.delta != score.delta
    ]
    if not wanted:
        return None
    # From the present value to the one that suits the middle card.
    values = [round((old + (median(wanted) - old) * part / 4) / _STEP) * _STEP for part in (4, 3, 2, 1)]
    # A benefit that would have to be a drawback, or free, is not what is wrong.
    values = [
        one for one in dict.fromkeys(values) if weight[0] == "budget" or one * old > 0 or (not old and one)
    ]
    ids, best = {card.id for card, _ in off}, None
    for value in values:
        other = repriced(game, {weight: value})
        within = {
            card.id
            for card, score in score_cards(group, other)
            if score and budget_verdict(score, other) in ("ok", "close-call")
        }
        cleared = len(within & ids)
        if 2 * cleared > len(off) and 2 * len(within) > len(group) and (not best or len(within) > best[0]):
            best = len(within), Cause(weight, len(group), [card for card, _ in off], verdict, value, cleared)
    return best[1] if best else None
