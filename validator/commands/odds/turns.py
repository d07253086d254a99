"""Which turns a deck lasts for."""

from math import ceil

from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.model.limits import MAX_DECK


def last_draw(size: int, game: Game) -> int:
    """The turn on which the deck's last card is drawn."""
    rules = game.deck
    return 1 + ceil((size - rules.opening_hand) / rules.draws) if rules.draws else MAX_DECK


def judged_turns(size: int, game: Game) -> range:
    return range(1, min(game.deck.last_turn, last_draw(size, game)) + 1)


def check_turn(turn: int | None, size: int, game: Game) -> None:
    last = last_draw(size, game)
    if turn and turn > last:
        raise CardlintError(
            f"turn {turn} is past the end of a deck of {size} cards", f"use a turn from 1 to {last}"
        )
