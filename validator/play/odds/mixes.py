"""The decks that cards are judged in."""

from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import ROUND_HALF_UP

from validator.model.card import Card
from validator.model.cost import Cost
from validator.model.deck import Kind, Mix
from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.model.limits import MAX_DECK
from validator.model.position import Position
from validator.text.wording import count, listing


def even_mix(colors: Sequence[str | None], game: Game) -> Mix:
    """The cards left over go to the last colors."""
    share, spare = divmod(game.deck.size, len(colors))
    kinds = tuple(Kind(color, 1, share + (index >= len(colors) - spare)) for index, color in enumerate(colors))
    names = listing([color or "another color" for color in colors])
    return Mix(kinds, f"an all-{names} deck" if len(colors) == 1 else f"a deck split evenly among {names}")


def home_mix(color: str | None, cost: Cost, game: Game) -> Mix:
    """The deck that a card is judged in unless another is named."""
    colors = [pips.color for pips in cost.pips]
    if len(colors) > 1 and color in colors:
        return even_mix([color, *(other for other in colors if other != color)], game)
    own = max(1, int((game.playability.share * game.deck.size).to_integral_value(ROUND_HALF_UP)))
    if color is None:
        return Mix((Kind(None, 1, game.deck.size),), "any deck")
    if own == game.deck.size:
        return even_mix([color], game)
    kinds = (Kind(color, 1, own), Kind(None, 1, game.deck.size - own))
    return Mix(kinds, f"a deck with {own} {color} cards in {game.deck.size}")


def mix_of(cards: Iterable[tuple[Card, int]], label: str, game: Game) -> Mix:
    counts: Counter[tuple[str, int]] = Counter()
    for card, copies in cards:
        counts[card.color, game.energy(card)] += copies
    return Mix(tuple(Kind(color, energy, copies) for (color, energy), copies in counts.items()), label)


def without_card(mix: Mix, color: str | None, energy: int) -> tuple[Kind, ...]:
    """The rest of the deck. The card is one of its own kind or plain color, or else replaces the first."""
    kinds = [kind for kind in mix.kinds if kind.copies]
    keys = [(kind.color, kind.energy) for kind in kinds]
    index = next((keys.index(key) for key in ((color, energy), (color, 1)) if key in keys), 0)
    kinds[index] = kinds[index]._replace(copies=kinds[index].copies - 1)
    return tuple(kinds)


def check_deck_size(size: int, game: Game, position: Position | None = None) -> None:
    if size > MAX_DECK:
        message = f"the deck has {size:,} cards, over the limit of {MAX_DECK}"
        raise CardlintError(message, "use a smaller deck", position)
    if size < game.deck.opening_hand:
        message = f"the deck has {count(size, 'card')}, fewer than the opening hand of {game.deck.opening_hand}"
        raise CardlintError(message, "add cards to it", position)
