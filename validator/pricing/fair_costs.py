"""The costs at which a card would be on its budget."""

from decimal import localcontext

from validator.model.card import Card
from validator.model.cost import Cost, Pips
from validator.model.game import Game
from validator.model.limits import MAX_COST
from validator.model.score import ScoredCard
from validator.pricing.bodies import EXACT
from validator.pricing.scoring import Scorer, budget_verdict

_MOST_PIPS = 3


def at_each_cost(card: Card, game: Game) -> list[ScoredCard]:
    """With up to three pips of its color, and from no generic energy to more than it is worth."""
    scorer, letter = Scorer(game), game.colors[card.color].letter
    found = []
    with localcontext(EXACT):
        for pips in range(_MOST_PIPS + 1):
            for generic in range(MAX_COST - pips + 1):
                costed = card._replace(cost=Cost((Pips(card.color, letter, pips),) if pips else (), generic))
                if (score := scorer.score(costed)) is None:
                    return []
                found.append(ScoredCard(costed, score))
                if score.delta < -game.budget.under:
                    break
    return found


def fair_among(costed: list[ScoredCard], game: Game) -> list[Card]:
    """The nearest to its budget first. No cost is fair while words are unread, or an effect is too free."""
    fair = [
        (abs(score.delta), card)
        for card, score in costed
        if score and budget_verdict(score, game) == "ok" and not (score.partial or score.is_too_free)
    ]
    return [card for _, card in sorted(fair, key=lambda one: one[0])]
