"""Both searches of one pool, each made at most once."""

from collections.abc import Callable, Iterable, Mapping

from validator.model.card import Card
from validator.model.game import Game
from validator.play.combos.lines import Budget
from validator.play.combos.loop_finder import LoopFinder
from validator.play.combos.opening_finder import OpeningFinder
from validator.play.combos.pool import Pool

# Of the engine, for each search: so many to start with, and so many for each card.
STEPS_IN_A_CHECK = (10_000, 2)
STEPS_IN_FULL = (30_000, 100)


class Search:
    def __init__(
        self,
        cards: Iterable[Card],
        game: Game,
        steps: tuple[int, int] = STEPS_IN_A_CHECK,
        copies: Mapping[str, int] | None = None,
        progress: Callable[[str], None] = lambda _: None,
    ) -> None:
        """The cards all have a score. `copies` are a deck's."""
        self.pool = Pool(cards, game, copies)
        most = steps[0] + steps[1] * len(self.pool.cards)
        self.loops = LoopFinder(self.pool, Budget(most), progress)
        self.openings = OpeningFinder(self.pool, Budget(most), progress)

    @property
    def cut_short(self) -> list[Card]:
        """The cards that were not fully searched."""
        ids = self.loops.cut_short | self.openings.cut_short
        return [card for card in self.pool.cards if card.id in ids]
