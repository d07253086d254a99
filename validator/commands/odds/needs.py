"""`odds --table`: how many cards of its color each cost needs."""

from typing import NamedTuple

from validator.commands.odds.turns import check_turn, judged_turns
from validator.model.cost import Cost, Pips
from validator.model.deck import Kind, Mix
from validator.model.game import Game, Playability
from validator.model.limits import MAX_COST
from validator.model.page import Page, Table
from validator.output.writers.json import as_data
from validator.output.writers.records import Record
from validator.play.odds.playability import Payer
from validator.text.wording import cell, count, percent

_MOST_PIPS = 5


class Need(NamedTuple):
    pips: int
    generic: int
    total: int
    turn: int
    cards: int | None  # None if no number is enough


class Needs(NamedTuple):
    size: int
    playability: Playability
    turn: int | None
    needs: list[Need]

    def page(self) -> Page:
        when = f"on turn {self.turn}" if self.turn else "on curve"
        title = (
            f"Cards of the color, the card itself included, that a deck of {self.size} needs to pay"
            f" {when} {percent(self.playability.threshold)} of the time,"
            f" with {count(self.playability.discards, 'discard')} and no Conduits:"
        )
        rows = {need.total: [str(need.total)] + [""] * _MOST_PIPS for need in self.needs}
        for need in self.needs:
            rows[need.total][need.pips] = cell(need.cards) or "never"
        headers = (">total cost", *(f">{count(pips, 'pip')}" for pips in range(1, _MOST_PIPS + 1)))
        return [title, Table(headers, list(rows.values()))]

    def data(self) -> Record:
        return {
            "size": self.size,
            "threshold": float(self.playability.threshold),
            "discards": self.playability.discards,
            "table": as_data(self.needs),
        }


def color_needs(size: int, game: Game, turn: int | None) -> Needs:
    check_turn(turn, size, game)
    color = next(iter(game.colors.values()))
    only_the_card = Mix((Kind(color.name, 1, 1), Kind(None, 1, size - 1)), "")
    needs = []
    for total in judged_turns(size, game)[:MAX_COST]:
        for pips in range(1, min(total, _MOST_PIPS) + 1):
            payer = Payer(Cost((Pips(color.name, color.letter, pips),), total - pips), color.name, turn=turn)
            cards = payer.copies_needed(color.name, only_the_card, game)
            needs.append(Need(pips, total - pips, total, payer.curve_turn(game), cards))
    return Needs(size, game.playability, turn, needs)
