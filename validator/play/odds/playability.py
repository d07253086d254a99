"""What the odds mean for a card: on curve, hard to pay or unplayable."""

from bisect import bisect_left
from fractions import Fraction
from typing import NamedTuple

from validator.model.card import Card
from validator.model.cost import Cost
from validator.model.deck import Kind, Mix
from validator.model.game import Game
from validator.model.limits import MAX_DECK
from validator.model.listed import activation_costs
from validator.play.odds.chance import TooManyCases, chance
from validator.play.odds.mixes import home_mix, without_card

WHOLE_HAND = MAX_DECK


class Payer(NamedTuple):
    """A cost, and the card that bears it as a part of its deck."""

    cost: Cost
    color: str | None
    energy: int = 1
    turn: int | None = None  # stands in for the on-curve turn

    @classmethod
    def of(cls, card: Card, game: Game) -> "Payer":
        return cls(card.cost, card.color, game.energy(card))

    @classmethod
    def bare(cls, cost: Cost) -> "Payer":
        return cls(cost, cost.pips[0].color if cost.pips else None)

    def chance(self, mix: Mix, game: Game, turn: int, discards: int) -> Fraction:
        return chance(self.cost, without_card(mix, self.color, self.energy), game.deck, turn, discards)

    def curve_turn(self, game: Game) -> int:
        return self.turn or min(max(self.cost.total, 1), game.deck.last_turn)

    def on_curve(self, mix: Mix, game: Game) -> Fraction:
        return self.chance(mix, game, self.curve_turn(game), game.playability.discards)

    def first_turn(self, mix: Mix, game: Game, discards: int) -> int | None:
        """The first turn on which some draw pays the cost."""
        turns = range(1, game.deck.last_turn + 1)
        return next((turn for turn in turns if self.chance(mix, game, turn, discards)), None)

    def copies_needed(self, color: str, mix: Mix, game: Game) -> int | None:
        """The fewest cards of `color` that reach the threshold, swapping out the deck's other cards."""
        needed = {pips.color for pips in self.cost.pips}
        spare = sorted(
            (kind for kind in mix.kinds if kind.color != color),
            key=lambda kind: (kind.color in needed, kind.energy),
        )

        def enough(swapped: int) -> bool:
            kinds = [kind for kind in mix.kinds if kind.color == color] + [Kind(color, 1, swapped)]
            for kind in spare:
                kinds.append(kind._replace(copies=max(0, kind.copies - swapped)))
                swapped = max(0, swapped - kind.copies)
            return self.on_curve(Mix(tuple(kinds), ""), game) >= game.playability.threshold

        room = sum(kind.copies for kind in spare if kind.color not in needed)
        try:
            swaps = bisect_left(range(room + 1), True, key=enough)
        except TooManyCases:
            return None
        return mix.of_color(color) + swaps if swaps <= room else None


class Verdict(NamedTuple):
    payer: Payer
    mix: Mix
    chance: Fraction  # on curve
    hard: bool
    # The costs that no draw can pay: the card's own (None), or else those of its effects (by index).
    unpayable: tuple[tuple[int | None, Cost], ...]
    unknown: bool = False  # the odds are too many cases to work out, so it counts as hard


class Judge:
    """Verdicts for one game. Cards that cost the same share one."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._verdicts: dict[object, Verdict] = {}

    def __call__(self, card: Card, mix: Mix | None = None) -> Verdict:
        activations = activation_costs(card)
        key = (card.cost, card.color, self.game.energy(card), activations, mix)
        if (verdict := self._verdicts.get(key)) is None:
            mix = mix or home_mix(card.color, card.cost, self.game)
            payer = Payer.of(card, self.game)
            try:
                verdict = self._judge(payer, activations, mix)
            except TooManyCases:
                verdict = Verdict(payer, mix, Fraction(0), True, (), unknown=True)
            self._verdicts[key] = verdict
        return verdict

    def _judge(self, payer: Payer, activations: tuple[Cost | None, ...], mix: Mix) -> Verdict:
        game = self.game
        odds = payer.on_curve(mix, game)

        def never(cost: Cost) -> bool:
            return not payer._replace(cost=cost).chance(mix, game, game.deck.last_turn, WHOLE_HAND)

        if not odds and never(payer.cost):
            return Verdict(payer, mix, odds, False, ((None, payer.cost),))
        unpayable = tuple((index, cost) for index, cost in enumerate(activations) if cost and never(cost))
        return Verdict(payer, mix, odds, not unpayable and odds < game.playability.threshold, unpayable)
