"""Scoring cards, exactly."""

from collections.abc import Iterable, Iterator
from decimal import Context, Decimal, localcontext

from validator.model.card import TOKEN, Card
from validator.model.cost import Cost
from validator.model.game import Game
from validator.model.listed import abilities_of, listed_ability
from validator.model.reading import Reading
from validator.model.score import Score, ScoredCard, Term
from validator.pricing.abilities import ability_terms, looks_at_stats
from validator.pricing.bearer import bearer_of
from validator.pricing.bodies import ZERO, body_terms, keyword_term, scaled, summed, weighted
from validator.pricing.problems import ability_problems
from validator.text.wording import count, number

# Far more digits than products of the numbers that the schemas allow can need.
EXACT = Context(prec=200)
# Terms that are left out of a score while their weight is 0.
_REFINEMENTS = ("curve", "lopsided")

Terms = tuple[Term, ...]


def score_cards(cards: list[Card], game: Game) -> list[ScoredCard]:
    scorer = Scorer(game)
    with localcontext(EXACT):
        return [ScoredCard(card, scorer.score(card)) for card in cards]


def score_card(card: Card, game: Game) -> Score | None:
    return score_cards([card], game)[0].score


def budget_verdict(delta: Decimal, game: Game) -> str:
    if delta > game.budget.over:
        return "overstatted"
    return "understatted" if delta < game.budget.under.copy_negate() else "ok"


class Scorer:
    """Cards share costs, stats and abilities, so each is priced once. Use it under `EXACT`."""

    def __init__(self, game: Game, every_term: bool = False) -> None:
        self.game = game
        self._hidden = () if every_term else _REFINEMENTS
        self._budgets: dict[object, tuple[Decimal, Terms]] = {}
        self._bodies: dict[object, Terms | None] = {}
        self._abilities: dict[object, Terms | None] = {}
        self._readings: dict[Reading, bool] = {}

    def score(self, card: Card) -> Score | None:
        if card.type == TOKEN:  # the cards that create it pay for it
            return None
        budget, budget_terms = self.budget(card.type, card.cost, card.rarity)
        key = (card.type, card.atk or 0, card.defense or 0, card.all_keywords)
        if key not in self._bodies:
            self._bodies[key] = self._body(*key)
        terms = self._bodies[key]
        if terms is not None and (card.effects or card.reading):
            more = self._ability_terms(card)
            terms = None if more is None else terms + more
        if terms is None:
            return None
        if self.game.budget.drawbacks is not None:
            terms += self._drawback_limit(terms, budget_terms, self.game.budget.drawbacks)
        spent = sum([term.points for term in terms], ZERO)
        return Score(budget, spent, spent - budget, budget_terms, terms, bool(card.gaps))

    def budget(self, kind: str, cost: Cost, rarity: str | None) -> tuple[Decimal, Terms]:
        if (known := self._budgets.get((kind, cost, rarity))) is None:
            terms = self._shown(self._budget_terms(kind, cost, rarity))
            known = self._budgets[kind, cost, rarity] = sum((term.points for term in terms), ZERO), terms
        return known

    def _shown(self, terms: Iterable[Term]) -> Terms:
        return tuple(term for term in terms if term.points or term.label not in self._hidden)

    def _budget_terms(self, kind: str, cost: Cost, rarity: str | None) -> Iterator[Term]:
        income = self.game.budget.income[kind]
        own = self.game.settings["budget"].get("by_type", {}).get(kind, {})

        def weight(key: str) -> tuple[str, ...]:
            return ("budget", "by_type", kind, key) if key in own else ("budget", key)

        yield Term("base", income.base, shares=((weight("base"), 1),))
        if cost.pips:
            yield weighted(count(cost.pip_count, "pip"), cost.pip_count, income.pip, *weight("pip"))
        if cost.generic:
            yield weighted(f"{cost.generic} any", cost.generic, income.generic, *weight("generic"))
        if cost.total:
            yield weighted("curve", cost.total**2, self.game.budget.curve, "budget", "curve")
        if rarity and self.game.rarities[rarity]:
            yield Term(rarity, self.game.rarities[rarity])

    def _body(self, kind: str, atk: int, defense: int, keywords: tuple[str, ...]) -> Terms | None:
        terms = [keyword_term(name, atk, defense, self.game) for name in keywords]
        if None in terms:
            return None
        return self._shown(body_terms(kind, atk, defense, self.game)) + tuple(filter(None, terms))

    def _ability_terms(self, card: Card) -> Terms | None:
        key: tuple[object, ...] = (card.type, card.effects)
        if reading := card.reading:
            if reading not in self._readings:
                self._readings[reading] = any(map(looks_at_stats, reading.abilities))
            key += (reading, self._readings[reading] and (card.atk, card.defense))
        if key not in self._abilities:
            self._abilities[key] = self._priced(card)
        return self._abilities[key]

    def _priced(self, card: Card) -> Terms | None:
        abilities, bearer = abilities_of(card), bearer_of(card)
        listed = map(listed_ability, card.effects) if card.reading else ()
        if any(any(ability_problems(ability, self.game)) for ability in (*abilities, *listed)):
            return None
        return tuple(term for ability in abilities for term in ability_terms(ability, bearer, self.game))

    def _drawback_limit(self, terms: Terms, budget_terms: Terms, share: Decimal) -> Terms:
        drawbacks = [term for term in terms if term.points < 0 and term.label != "lopsided"]
        if not drawbacks:
            return ()
        most = scaled(summed(budget_terms), share, "")
        most = most if most.points > 0 else Term("", ZERO)
        excess = scaled(summed([*drawbacks, most]), -1, "")
        working = f"drawbacks earn at most {number(most.points)}"
        return (Term("drawback limit", excess.points, working, excess.shares),) if excess.points > 0 else ()
