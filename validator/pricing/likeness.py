"""Which cards are most like another."""

from collections import Counter
from collections.abc import Iterable

from validator.model.ability import Action, Trigger
from validator.model.card import Card
from validator.model.game import Game
from validator.model.walk import nodes_in, printed_number
from validator.verbs import is_aimed_badly

_EFFECT = 3  # what a card does counts for more than how much, to whom or when
_LEAST = 0.2


def nearest(card: Card, others: Iterable[Card], game: Game, most: int) -> list[Card]:
    """By what they do, and then by type, stats, cost and color. One that shares no ability is not near."""
    own = _traits(card, game)
    ranked = []
    for other in others:
        theirs = _traits(other, game)
        shared = (own & theirs).total() / (own | theirs).total() if own or theirs else 1
        if shared >= _LEAST and (own or other.type == card.type):
            stats = abs((card.atk or 0) - (other.atk or 0)) + abs((card.defense or 0) - (other.defense or 0))
            apart = stats / 2 + abs(other.cost.total - card.cost.total) / 2
            if other.type != card.type:
                apart += 2
            ranked.append((10 * (1 - shared) + apart + (other.color != card.color) / 4, other))
    return [other for _, other in sorted(ranked, key=lambda one: one[0])[:most]]


def _traits(card: Card, game: Game) -> Counter[object]:
    traits: Counter[object] = Counter(dict.fromkeys(card.all_keywords, _EFFECT))
    for node in nodes_in(tuple(card.abilities)):
        if isinstance(node, Action):
            target = node.target and (node.target.nouns, node.target.is_several)
            deed = node.kind, is_aimed_badly(node, game)
            traits.update({deed: _EFFECT, (deed, "much", printed_number(node)): 1, (deed, "to", target): 1})
        elif isinstance(node, Trigger):
            traits["when", node.name] += 1
    return traits
