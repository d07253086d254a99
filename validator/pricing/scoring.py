"""Scoring cards, exactly."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal, localcontext
from typing import NamedTuple

from validator.model.ability import Ability, Compare, Count
from validator.model.card import TOKEN, Card
from validator.model.cost import Cost
from validator.model.game import Game
from validator.model.reading import Reading
from validator.model.score import FreeUse, Score, ScoredCard, Term
from validator.model.walk import nodes_in
from validator.pricing.abilities import ability_terms, looks_at_cost, looks_at_stats
from validator.pricing.bearer import Bearer, bearer_of
from validator.pricing.bodies import CENT, EXACT, ZERO, body_terms, keyword_term, scaled, summed, weighted
from validator.pricing.costs import PAID
from validator.pricing.free_uses import by_way, free_uses, option_term
from validator.pricing.lifetimes import keeps_working
from validator.pricing.problems import ability_problems
from validator.system.progress import progress
from validator.text.wording import count, number

# Terms that are left out of a score while their weight is 0.
_REFINEMENTS = ("curve", "lopsided")

Terms = tuple[Term, ...]


class _Text(NamedTuple):
    """What a card's abilities come to."""

    terms: Terms = ()
    free_uses: tuple[FreeUse, ...] = ()
    engine: Term | None = None  # those that keep working


def score_cards(cards: list[Card], game: Game) -> list[ScoredCard]:
    scorer = Scorer(game)
    scored: list[ScoredCard] = []
    with localcontext(EXACT):
        for card in cards:
            progress.show("Pricing the cards", len(scored), len(cards))
            scored.append(ScoredCard(card, scorer.score(card)))
    return scored


def score_card(card: Card, game: Game) -> Score | None:
    return score_cards([card], game)[0].score


def budget_verdict(score: Score, game: Game) -> str:
    """A close call is off budget, but by no more than its doubt."""
    over, under = score.delta - game.budget.over, -score.delta - game.budget.under
    if max(over, under) > score.doubt:
        return "overstatted" if over > 0 else "understatted"
    return "close-call" if max(over, under) > 0 else "ok"


class Scorer:
    """Cards share costs, stats and abilities, so each is priced once. Use it under `EXACT`."""

    def __init__(self, game: Game, every_term: bool = False) -> None:
        self.game = game
        self._hidden = () if every_term else _REFINEMENTS
        self._budgets: dict[object, tuple[Decimal, Terms]] = {}
        self._bodies: dict[object, Terms | None] = {}
        self._texts: dict[object, _Text | None] = {}
        self._readings: dict[Reading, tuple[bool, ...]] = {}
        self.variants: dict[object, Reading] = {}  # of the readings, with one amount changed

    def score(self, card: Card) -> Score | None:
        if card.type == TOKEN:  # the cards that create it pay for it
            return None
        budget, budget_terms = self.budget(card.type, card.cost, card.rarity)
        key = (card.type, card.atk or 0, card.defense or 0, card.all_keywords)
        if key not in self._bodies:
            self._bodies[key] = self._body(*key)
        if (body := self._bodies[key]) is None or (text := self._text(card, body)) is None:
            return None
        terms = body + text.terms
        terms += self._drawback_limit(terms, budget_terms)
        if text.engine:
            terms += self._least_body(body, budget_terms, text.engine)
        spent = _total(terms)
        doubt = self._doubt(terms, budget) if any(term.doubt for term in terms) else ZERO
        return Score(budget, spent, spent - budget, budget_terms, terms, bool(card.gaps), doubt, text.free_uses)

    def _doubt(self, terms: Terms, budget: Decimal) -> Decimal:
        """With their doubt, drawbacks still cannot buy more than their limit."""
        drawbacks = summed(_drawbacks(terms))
        unused = budget * self.game.budget.drawbacks + drawbacks.points
        doubt = sum([term.doubt for term in terms if term.points > 0], min(drawbacks.doubt, max(unused, ZERO)))
        return min(doubt, self.game.doubt.most)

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

    def _text(self, card: Card, body: Terms) -> _Text | None:
        if not card.abilities:
            return _Text()
        reading = card.reading
        if reading not in self._readings:
            self._readings[reading] = tuple(
                any(map(one, card.abilities)) for one in (looks_at_stats, looks_at_cost)
            )
        by_stats, by_cost = self._readings[reading]
        key = (
            reading,
            card.type_name,
            by_cost and (card.cost, card.color),
            by_stats and (card.atk, card.defense),
        )
        if key not in self._texts:
            self._texts[key] = self._priced(card, body)
        return self._texts[key]

    def _priced(self, card: Card, body: Terms) -> _Text | None:
        game, abilities, bearer = self.game, card.abilities, bearer_of(card)
        if any(any(ability_problems(ability, game)) for ability in abilities):
            return None
        parts = [part for ability in abilities for part in by_way(ability)]
        paid = [ability for way, ability in parts if way is None]
        bearer = bearer._replace(worth=_total(body))
        each = [ability_terms(ability, bearer, game) for ability in paid]
        terms = self._played_at_best(paid, tuple(term for some in each for term in some), bearer)
        lasting = (some for one, some in zip(paid, each, strict=True) if keeps_working(one, bearer))
        kept = [term for some in lasting for term in some]
        engine = summed(kept) if kept else None
        if not (free := [(way, ability) for way, ability in parts if way]):
            return _Text(terms, engine=engine)
        early = bearer._replace(turn=1)  # what is never paid for waits for no energy
        in_play = [ability for way, ability in parts if way is None and ability.zone == "board"]
        uses = tuple(free_uses(free, early._replace(worth=_total(body + self._terms(in_play, early))), game))
        return _Text(terms + tuple(option_term(use, game) for use in uses), uses, engine)

    def _terms(self, abilities: Sequence[Ability], bearer: Bearer) -> Terms:
        return tuple(term for ability in abilities for term in ability_terms(ability, bearer, self.game))

    def _played_at_best(self, abilities: Sequence[Ability], terms: Terms, bearer: Bearer) -> Terms:
        """What grows with the turns is worth at least what it is on a dearer card, less the difference."""
        game = self.game
        if not any(type(node) in (Compare, Count) for node in nodes_in(tuple(abilities))):
            return terms
        gain, energy = ZERO, game.budget.income[bearer.type].generic
        for turn in range(bearer.turn + 1, game.deck.last_turn + 1):
            later = _total(self._terms(abilities, bearer._replace(turn=turn)))
            gain = max(gain, later - _total(terms) - energy * (turn - bearer.turn))
        why = "its player can hold it for a later turn"
        return (*terms, Term("waiting", gain, why, doubt=gain * game.doubt.guessed)) if gain else terms

    def _least_body(self, body: Terms, budget_terms: Terms, engine: Term) -> Terms:
        """A card that is played for what it keeps doing is no worse for a tiny body."""
        least = scaled(summed(budget_terms), self.game.budget.drawbacks, "")
        if least.points <= _total(body) or engine.points <= 0:
            return ()
        lacking = min(summed([least, scaled(summed(body), -1, "")]), engine, key=lambda term: term.points)
        points = lacking.points.quantize(CENT)
        working = f"an ability that keeps working pays for a body of at least {number(least.points)} points"
        return (Term("small body", points, working, lacking.shares, doubt=points * self.game.doubt.guessed),)

    def _drawback_limit(self, terms: Terms, budget_terms: Terms) -> Terms:
        if not (drawbacks := _drawbacks(terms)):
            return ()
        most = scaled(summed(budget_terms), self.game.budget.drawbacks, "")
        most = most if most.points > 0 else Term("", ZERO)
        excess = scaled(summed([*drawbacks, most]), -1, "")
        working = f"drawbacks earn at most {number(most.points)}"
        return (Term("drawback limit", excess.points, working, excess.shares),) if excess.points > 0 else ()


def _total(terms: Terms) -> Decimal:
    return sum([term.points for term in terms], ZERO)


def _drawbacks(terms: Terms) -> list[Term]:
    return [term for term in terms if term.points < 0 and term.label not in ("lopsided", "block", PAID)]
