"""Scoring cards, exactly."""

from collections.abc import Iterator
from decimal import Context, Decimal, localcontext
from typing import NamedTuple

from validator.model.card import CUSTOM, Card, Effect
from validator.model.cost import Cost
from validator.model.game import Definition, Game
from validator.model.score import Score, ScoredCard, Term
from validator.text.wording import count, number, quote, suggest

# Far more digits than products of the numbers that the schemas allow can need.
EXACT = Context(prec=200)
ZERO = Decimal(0)


class Unpriced(NamedTuple):
    """An ability that has no price, and where on the card it is."""

    path: tuple[str | int, ...]
    name: str
    message: str
    hint: str


def score_cards(cards: list[Card], game: Game) -> list[ScoredCard]:
    scorer = _Scorer(game)
    with localcontext(EXACT):
        return [ScoredCard(card, scorer.score(card)) for card in cards]


def score_card(card: Card, game: Game) -> Score | None:
    return score_cards([card], game)[0].score


def budget_verdict(delta: Decimal, game: Game) -> str:
    if delta > game.budget.over:
        return "overstatted"
    return "understatted" if delta < game.budget.under.copy_negate() else "ok"


def unpriced_abilities(card: Card, game: Game) -> Iterator[Unpriced]:
    for index, name in enumerate(card.keywords):
        if problem := _unpriced(name, "keyword", game):
            yield Unpriced(("keywords", index), name, *problem)
    for index, effect in enumerate(card.effects):
        for field, *trouble in _effect_problems(effect, game):
            yield Unpriced(("effects", index, field), f"{effect.kind}.{field}", *trouble)


def list_price(effect: Effect, game: Game) -> Decimal:
    """An effect's price before its trigger and its own cost."""
    if effect.points is not None:
        return effect.points
    known = game.effects[effect.kind]
    if known.by_amount:
        return known.by_amount[(effect.amount or 1) - 1]
    return (known.points or ZERO) + (known.per_amount or ZERO) * (effect.amount or 0)


def _unpriced(name: str, group: str, game: Game) -> tuple[str, str] | None:
    known, others = (game.keywords, game.effects) if group == "keyword" else (game.effects, game.keywords)
    if name in known and known[name].prices:
        return None
    hint = f"give it points under {group}s in game.yaml"
    if name not in known and name in others:
        hint = f"move it to the card's {'effects' if group == 'keyword' else 'keywords'}"
    elif name not in known and known:
        guess = suggest(name, known)
        hint = f"{guess} If not, {hint}" if guess.endswith("?") else f"{guess}, or {hint}"
    return f"the {group} {quote(name)} has no price", hint


def _effect_problems(effect: Effect, game: Game) -> Iterator[tuple[str, str, str]]:
    if effect.kind != CUSTOM:
        if problem := _unpriced(effect.kind, "effect", game):
            yield "kind", *problem
        elif problem := _amount_problem(effect, game.effects[effect.kind]):
            yield "amount", *problem
    if effect.when and effect.when not in game.triggers:
        yield "when", f"the trigger {quote(effect.when)} has no price", suggest(effect.when, game.triggers)


def _amount_problem(effect: Effect, known: Definition) -> tuple[str, str] | None:
    kind, amount = effect.kind, effect.amount
    if known.by_amount is None and known.per_amount is None:
        if amount in (None, 1):
            return None
        return f"{kind} has one flat price, and none for amount {amount}", "give it per_amount in game.yaml"
    if amount is None:
        return f"{kind} is priced by its amount, and has none", "add one, as in amount: 2"
    if known.by_amount and not 1 <= amount <= len(known.by_amount):
        hint = f"use 1 to {len(known.by_amount)}, or add a price to effects.{kind}.by_amount in game.yaml"
        return f"{kind} has no price for amount {amount}", hint
    return None


class _Scorer:
    """Cards share costs, stats and abilities, so the terms for each are worked out once."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.budgets: dict[object, tuple[Decimal, tuple[Term, ...]]] = {}
        self.bodies: dict[object, tuple[Term, ...]] = {}
        self.keywords: dict[object, Term | None] = {}
        self.effects: dict[Effect, Term | None] = {}

    def score(self, card: Card) -> Score | None:
        price = (card.type, card.cost, card.rarity)
        if price not in self.budgets:
            income = tuple(self.budget_terms(*price))
            self.budgets[price] = sum((term.points for term in income), ZERO), income
        budget, budget_terms = self.budgets[price]
        body = (card.type, card.atk or 0, card.defense or 0)
        if body not in self.bodies:
            self.bodies[body] = tuple(self.body_terms(*body))
        terms = self.bodies[body]
        for name in card.keywords:
            key = (name, body)
            if not (
                term := self.keywords.get(key) or self.keywords.setdefault(key, self.keyword(name, *body[1:]))
            ):
                return None
            terms += (term,)
        for effect in card.effects:
            if not (term := self.effects.get(effect) or self.effects.setdefault(effect, self.effect(effect))):
                return None
            terms += (term,)
        spent = sum([term.points for term in terms], ZERO)
        return Score(budget, spent, spent - budget, budget_terms, terms)

    def budget_terms(self, kind: str, cost: Cost, rarity: str | None) -> Iterator[Term]:
        income, curve = self.game.budget.income[kind], self.game.budget.curve
        yield Term("base", income.base)
        if cost.pips:
            yield _times(count(cost.pip_count, "pip"), cost.pip_count, income.pip)
        if cost.generic:
            yield _times(f"{cost.generic} any", cost.generic, income.generic)
        if curve and cost.total:
            yield _times("curve", cost.total**2, curve)
        if rarity and self.game.rarities[rarity]:
            yield Term(rarity, self.game.rarities[rarity])

    def body_terms(self, kind: str, atk: int, defense: int) -> Iterator[Term]:
        weights, synergy = self.game.budget, self.game.synergy
        if kind == "creature":
            yield _times("ATK", atk, weights.atk)
        if kind == "creature" or defense:
            yield _times("DEF", defense, weights.defense)
        if kind == "creature" and weights.lopsided and atk != defense:
            yield _times("lopsided", abs(atk - defense), weights.lopsided)
        if kind == "block":
            yield Term("block", weights.block)
            if synergy.enabled:
                bonus = synergy.atk * weights.atk + synergy.defense * weights.defense
                yield Term(
                    "synergy",
                    synergy.neighbors * bonus,
                    f"{number(synergy.neighbors)} neighbors × {number(bonus)}",
                )

    def keyword(self, name: str, atk: int, defense: int) -> Term | None:
        known = self.game.keywords.get(name)
        if not (known and known.prices):
            return None
        points = known.points or ZERO
        working = [number(points)] if points else []
        for label, stat, price in (("ATK", atk, known.per_atk), ("DEF", defense, known.per_def)):
            if price:
                points += price * stat
                working.append(f"{stat} {label} × {number(price)}")
        return Term(name, points, " + ".join(working) if known.per_atk or known.per_def else "")

    def effect(self, effect: Effect) -> Term | None:
        if any(_effect_problems(effect, self.game)):
            return None
        points = list_price(effect, self.game)
        working = number(points) + ("" if effect.amount is None else f" for amount {effect.amount}")
        if effect.when:
            points *= self.game.triggers[effect.when]
            working += f", × {number(self.game.triggers[effect.when])} for {effect.when}"
        if effect.cost is not None:
            discount = self.game.budget.activation * effect.cost.total
            working += f", less {number(discount)} for its cost" + (
                ", but not below 0" if points < discount else ""
            )
            points = max(ZERO, points - discount)
        return Term(effect.kind, points, "" if working == number(points) else working)


def _times(label: str, amount: int, price: Decimal) -> Term:
    return Term(label, amount * price, f"{amount} × {number(price)}")
