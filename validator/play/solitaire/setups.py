"""From a deck's cards to what solitaire plays with."""

from collections.abc import Sequence

from validator.model.card import Card
from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.play.engine.kits import kit_of
from validator.play.engine.worth import needs_engine
from validator.play.solitaire.games import Carried, DeckCard, Setup
from validator.pricing.scoring import score_card


def setup_of(cards: Sequence[tuple[Card, int]], game: Game, turns: int) -> Setup:
    pieces = []
    for card, copies in cards:
        score = score_card(card, game)
        if score is None:
            message = f"{card.label} has an ability with no price, so its points are not known"
            raise CardlintError(message, "price it first: `cardlint check` says how", card.origin.at())
        pieces += [_piece(card, game, float(score.spent))] * copies
    is_carried = any(needs_engine(kit_of(card, game), game) for card, _ in cards)
    carried = Carried(tuple(card for card, _ in cards), game) if is_carried else None
    return Setup(_in_order(pieces), game.deck, turns, carried=carried)


def first_turn_setup(cards: Sequence[tuple[Card, int]], game: Game, with_effects: bool) -> Setup:
    """Its score is the cost of the Creatures and Blocks that are in play after turn 1."""
    pieces = [
        _piece(card, game, card.cost.total if card.type in ("creature", "block") else 0)
        for card, copies in cards
        for _ in range(copies)
    ]
    carried = Carried(tuple(card for card, _ in cards), game, counts_costs=True) if with_effects else None
    return Setup(_in_order(pieces), game.deck, 1, carried=carried)


def _piece(card: Card, game: Game, points: float) -> DeckCard:
    return DeckCard(card.id, card.name, card.type, card.color, card.cost, game.energy(card), points)


def _in_order(pieces: list[DeckCard]) -> tuple[DeckCard, ...]:
    return tuple(sorted(pieces, key=lambda piece: (piece.cost.total, piece.id)))
