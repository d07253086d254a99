"""Multipliers, and how sure a price is that rests on them."""

from decimal import Decimal
from typing import NamedTuple

from validator.model.game import Game
from validator.model.score import Term
from validator.pricing.bodies import CENT, scaled

ONE = Decimal(1)


class Factor(NamedTuple):
    """A multiplier, and its entry under `modifiers`."""

    name: str
    times: Decimal
    why: str = ""  # what was assumed, in a designer's words


def modifier(name: str, game: Game) -> Factor:
    return Factor(name, game.modifiers.get(name, ONE))


def rounded(factor: Decimal) -> Decimal:
    return factor.quantize(CENT) if factor >= CENT or not factor else CENT


def to_cents(value: float) -> Decimal:
    return Decimal(value).quantize(CENT)


def assumed(term: Term, factor: Decimal, why: str, game: Game) -> Term:
    """`scaled`, by a number that is a guess. The further it is from 1, the more the price rests on it."""
    return doubted(scaled(term, factor, why), abs(1 - factor), game)


def doubted(term: Term, share: Decimal, game: Game) -> Term:
    size = abs(term.points)
    most = max(game.doubt.plain, game.doubt.guessed) * size
    return term._replace(doubt=min(term.doubt + share * size, most))
