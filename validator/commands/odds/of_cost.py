"""The odds of one cost, by turn and by discards."""

from fractions import Fraction
from typing import NamedTuple

from validator.commands.odds.turns import check_turn, judged_turns
from validator.model.cost import Cost
from validator.model.deck import Mix
from validator.model.game import Game
from validator.model.page import Drawing, Heading, Page, Table
from validator.output.writers.json import as_data
from validator.output.writers.records import Record
from validator.play.odds.playability import WHOLE_HAND, Payer
from validator.text.wording import count, percent


class Moment(NamedTuple):
    turn: int
    chance: Fraction


class CostOdds(NamedTuple):
    title: str
    cost: Cost
    mix: Mix
    game: Game
    discards: list[int]
    chances: dict[int, list[Fraction]]  # by turn, one for each of `discards`
    asked_discards: bool
    on_curve: Moment
    first_without_discard: Moment | None
    first_with_whole_hand: Moment | None

    def page(self) -> Page:
        headers = [
            ">whole hand" if many == WHOLE_HAND else f">{count(many, 'discard')}" for many in self.discards
        ]
        rows = [(str(turn), *map(percent, chances)) for turn, chances in self.chances.items()]
        moments = {
            f"On curve, with {count(self.game.playability.discards, 'discard')}": self.on_curve,
            "First without a discard": self.first_without_discard,
            "First with the whole hand thrown in": self.first_with_whole_hand,
        }
        never = f"not by turn {self.game.deck.last_turn}"
        lines = [
            f"{label}: " + (f"turn {moment.turn} ({percent(moment.chance)})" if moment else never)
            for label, moment in moments.items()
        ]
        return [Heading(f"{self.title} in {self.mix.label}"), Table((">turn", *headers), rows), Drawing(lines)]

    def data(self) -> Record:
        odds = []
        for turn, chances in self.chances.items():
            # By count, since the whole hand may be as many cards as another column.
            by_count = {
                self._cards(many, turn): chance for many, chance in zip(self.discards, chances, strict=True)
            }
            odds += [
                {"turn": turn, "discards": many, "chance": float(chance)} for many, chance in by_count.items()
            ]
        return {
            "odds": odds,
            "cost": str(self.cost),
            "deck": self.mix.label,
            "on_curve": as_data(self.on_curve),
            "first_without_discard": as_data(self.first_without_discard),
            "first_with_whole_hand": as_data(self.first_with_whole_hand),
        }

    def _cards(self, discards: int, turn: int) -> int:
        """The whole hand is given as the most cards that it could hold."""
        if discards != WHOLE_HAND or self.asked_discards:
            return discards
        return self.game.deck.opening_hand - 1 + self.game.deck.draws * (turn - 1)


def cost_odds(
    title: str, payer: Payer, mix: Mix, game: Game, turn: int | None, discards: int | None
) -> CostOdds:
    check_turn(turn, mix.size, game)
    usual = game.playability.discards
    if turn or discards is not None:
        columns = [usual if discards is None else discards]
    else:
        columns = sorted({0, 1, 2, 3, usual, WHOLE_HAND})
    turns = [turn] if turn else judged_turns(mix.size, game)

    def first(allowed: int) -> Moment | None:
        when = payer.first_turn(mix, game, allowed)
        return Moment(when, payer.chance(mix, game, when, allowed)) if when else None

    return CostOdds(
        title=title,
        cost=payer.cost,
        mix=mix,
        game=game,
        discards=columns,
        chances={when: [payer.chance(mix, game, when, many) for many in columns] for when in turns},
        asked_discards=discards is not None,
        on_curve=Moment(payer.curve_turn(game), payer.on_curve(mix, game)),
        first_without_discard=first(0),
        first_with_whole_hand=first(WHOLE_HAND),
    )
