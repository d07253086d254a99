"""Which token cards a card creates."""

from collections.abc import Iterable, Iterator

from validator.model.ability import Ability
from validator.model.card import Card
from validator.model.walk import actions_in
from validator.text.names import fold


def tokens_made(cards: Iterable[Card], tokens: Iterable[Card]) -> list[Card]:
    """Those of `tokens` that the cards create, or that their tokens do."""
    names = {name for card in cards for name in _names(card.abilities)}
    return [token for token in tokens if fold(token.name) in names]


def _names(abilities: Iterable[Ability]) -> Iterator[str]:
    for ability in abilities:
        for action in actions_in(ability.steps):
            if action.token:
                yield action.token.name
            if text := action.token.text if action.token else action.text:
                yield from _names(text.abilities)
