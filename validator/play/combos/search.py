"""Both searches of one pool, each made at most once."""

from collections.abc import Iterable, Mapping

from validator.model.card import Card
from validator.model.game import Game
from validator.play.combos.lines import Budget
from validator.play.combos.loop_finder import LoopFinder
from validator.play.combos.opening_finder import OpeningFinder
from validator.play.combos.pool import Pool

# Of the engine, for each search.
STEPS_TO_START_WITH = 50_000
STEPS_FOR_A_CARD = 20


class Search:
    def __init__(self, cards: Iterable[Card], game: Game, copies: Mapping[str, int] | None = None) -> None:
        """`copies` are a deck's."""
        self.pool = Pool(cards, game, copies)
        steps = STEPS_TO_START_WITH + STEPS_FOR_A_CARD * len(self.pool.cards)
        self.loops = LoopFinder(self.pool, Budget(steps))
        self.openings = OpeningFinder(self.pool, Budget(steps))

    @property
    def cut_short(self) -> list[Card]:
        """The cards that were not fully searched."""
        ids = self.loops.cut_short | self.openings.cut_short
        return [card for card in self.pool.cards if card.id in ids]
