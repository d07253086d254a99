"""The odds of every card of a deck, with its curve and its Blocks."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from validator.commands.odds.turns import check_turn
from validator.model.card import Card
from validator.model.deck import Mix
from validator.model.game import Game
from validator.model.page import Heading, Page, Table
from validator.output.writers.json import as_data
from validator.output.writers.records import Record
from validator.play.odds.chance import TooManyCases
from validator.play.odds.playability import Judge, Verdict
from validator.text.wording import count, percent


class CardOdds(NamedTuple):
    id: str
    name: str
    copies: int
    cost: str
    turn: int
    discards: int
    chance: Fraction | None  # None if there are too many cases to work through
    verdict: str


class Boost(NamedTuple):
    color: str
    blocks: int
    creatures: int


class DeckOdds(NamedTuple):
    mix: Mix
    game: Game
    cards: list[CardOdds]
    curve: dict[int, int]  # cards, by total cost
    boosts: list[Boost]

    def page(self) -> Page:
        discards = count(self.game.playability.discards, "discard")
        rows = [
            (
                one.name,
                str(one.copies),
                one.cost,
                str(one.turn),
                "" if one.chance is None else percent(one.chance),
                one.verdict,
            )
            for one in self.cards
        ]
        bars = [(str(total), str(cards), "#" * cards) for total, cards in self.curve.items()]
        blocks: Page = [
            Heading(f"{self.mix.label}: {count(self.mix.size, 'card')}, paid with {discards}"),
            Table(("card", ">copies", "cost", ">turn", ">odds", "verdict"), rows),
            Table((">cost", ">cards", "curve"), bars),
        ]
        if self.boosts:
            blocks.append(
                Table(
                    ("color", ">Blocks", ">Creatures to boost"),
                    [list(map(str, boost)) for boost in self.boosts],
                )
            )
            if not self.game.synergy.enabled:
                blocks.append("Color Synergy is off, so Blocks boost nothing.")
        return blocks

    def data(self) -> Record:
        return {
            "deck": self.mix.label,
            "cards": as_data(self.cards),
            "curve": {str(total): cards for total, cards in self.curve.items()},
            "blocks": as_data(self.boosts),
        }


def deck_odds(cards: Sequence[tuple[Card, int]], mix: Mix, game: Game, turn: int | None) -> DeckOdds:
    check_turn(turn, mix.size, game)
    judge = Judge(game)
    odds = []
    by_cost: Counter[int] = Counter()
    by_kind: Counter[tuple[str, str]] = Counter()
    for card, copies in sorted(cards, key=lambda item: (item[0].cost.total, item[0].id)):
        verdict = judge(card, mix)
        payer = verdict.payer._replace(turn=turn)
        try:
            chance = payer.on_curve(mix, game)
        except TooManyCases:
            chance = None
        odds.append(
            CardOdds(
                id=card.id,
                name=card.name,
                copies=copies,
                cost=str(card.cost),
                turn=payer.curve_turn(game),
                discards=game.playability.discards,
                chance=chance,
                verdict=_word(verdict, chance, game),
            )
        )
        by_cost[card.cost.total] += copies
        by_kind[card.color, card.type] += copies
    curve = {total: by_cost[total] for total in range(min(by_cost), max(by_cost) + 1)}
    boosts = [
        Boost(color, by_kind[color, "block"], by_kind[color, "creature"] if game.synergy.enabled else 0)
        for color in game.colors
        if by_kind[color, "block"]
    ]
    return DeckOdds(mix, game, odds, curve, boosts)


def _word(verdict: Verdict, chance: Fraction | None, game: Game) -> str:
    """For the turn that `chance` is of, which need not be the card's own."""
    if verdict.unpayable:
        return "unplayable"
    if chance is None:
        return "too many cases"
    if chance < game.playability.threshold:
        return "hard to pay" if chance or verdict.hard else "too early"
    return "ok"
