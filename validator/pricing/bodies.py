"""What stats and keywords are worth, on a card or on a token."""

from collections.abc import Iterator, Sequence
from decimal import Context, Decimal

from validator.model.game import Game
from validator.model.score import Term
from validator.text.wording import number

ZERO = Decimal(0)
CENT = Decimal("0.01")
# Far more digits than products of the numbers that the schemas allow can need.
EXACT = Context(prec=200)


def weighted(label: str, amount: int, price: Decimal, *weight: str) -> Term:
    return Term(label, amount * price, f"{amount} × {number(price)}", ((weight, amount),))


def body_terms(kind: str, atk: int, defense: int, game: Game) -> Iterator[Term]:
    weights, synergy = game.budget, game.synergy
    if kind == "creature":
        yield weighted("ATK", atk, weights.atk, "budget", "atk")
    if kind == "creature" or defense:
        yield weighted("DEF", defense, weights.defense, "budget", "def")
    if kind == "creature" and atk != defense:
        yield weighted("lopsided", abs(atk - defense), weights.lopsided, "budget", "lopsided")
    if kind == "block":
        yield Term("block", weights.block, shares=((("budget", "block"), 1),))
    if kind == "block" and synergy.enabled:
        bonus = stats_term(synergy.atk, synergy.defense, game)
        neighbors = "1 neighbor" if synergy.neighbors == 1 else f"{number(synergy.neighbors)} neighbors"
        working = f"{neighbors} × {number(bonus.points)}"
        term = scaled(bonus, synergy.neighbors, "")
        yield term._replace(label="synergy", working=working, doubt=abs(term.points) * game.doubt.guessed)


def stats_term(atk: int, defense: int, game: Game) -> Term:
    points = atk * game.budget.atk + defense * game.budget.defense
    shares = ((("budget", "atk"), atk), (("budget", "def"), defense))
    return Term("stats", points, f"{number(points)} for {atk}/{defense}", shares)


def keyword_term(name: str, atk: int, defense: int, game: Game) -> Term | None:
    known = game.keywords.get(name)
    if not (known and known.prices):
        return None
    points = known.points or ZERO
    working = [number(points)] if points else []
    for label, stat, price in (("ATK", atk, known.per_atk), ("DEF", defense, known.per_def)):
        if price:
            points += price * stat
            working.append(f"{stat} {label} × {number(price)}")
    shares = tuple(
        (("keywords", name, key), amount)
        for key, amount in (("points", 1), ("per_atk", atk), ("per_def", defense))
    )
    return Term(name, points, " + ".join(working) if known.per_atk or known.per_def else "", shares)


def scaled(term: Term, factor: Decimal | int, why: str) -> Term:
    shares = tuple([(weight, share * factor) for weight, share in term.shares])
    working = f"{term.working}, × {number(factor)} for {why}"
    return Term(
        term.label, term.points * factor, working, shares, term.words, term.doubt * Decimal(factor).copy_abs()
    )


def summed(terms: Sequence[Term]) -> Term:
    if len(terms) == 1:
        return terms[0]
    return Term(
        label=" and ".join(dict.fromkeys(term.label for term in terms)),
        points=sum([term.points for term in terms], ZERO),
        working=" + ".join(f"({term.working})" if " " in term.working else term.working for term in terms)
        or "0",
        shares=tuple(share for term in terms for share in term.shares),
        words="; ".join(term.words for term in terms if term.words),
        doubt=sum([term.doubt for term in terms], ZERO),
    )
