"""Whether a card's `means` is true to as much of its text as can be read."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from validator.english.cards import CardTexts
from validator.english.stray_numbers import numbers_left_out
from validator.model.card import Card
from validator.model.game import Game
from validator.model.reading import Reading
from validator.model.walk import actions_in
from validator.pricing.agreement import Mismatch, points_of, singly
from validator.pricing.bearer import Bearer, bearer_of
from validator.pricing.bodies import ZERO, keyword_term
from validator.pricing.problems import ability_problems
from validator.text.wording import listing, number, quote

_MATCH = "make means say all that the text does, or waive this with a reason"


def unfaithful_means(card: Card, reader: CardTexts) -> Iterator[Mismatch]:
    """At most one. For a card that has a score."""
    meant, game = card.reading, reader.game
    printed = reader.reading(card._replace(means=None)) if card.means and card.text else None
    if not (meant and printed) or meant.gaps:
        return
    if any(any(ability_problems(ability, game)) for ability in printed.abilities):
        printed = Reading(printed.keywords, gaps=printed.gaps)
    if problem := _weakening(printed, meant, bearer_of(card), game):
        yield Mismatch(problem, _MATCH, None)
    elif numbers := numbers_left_out(card, printed):
        yield Mismatch(f"says {listing(numbers)}, and its means does not", _MATCH, None)


def _weakening(printed: Reading, meant: Reading, bearer: Bearer, game: Game) -> str | None:
    for name in printed.keywords:
        term = keyword_term(name, bearer.atk, bearer.defense, game)
        if name not in meant.keywords and not (term and term.points < 0):
            return f"has {name}, which its means leaves out"
    said, told = (_benefits(one, bearer, game) for one in (printed, meant))
    for kind, (points, words) in said.items():
        if kind not in told:
            return f"says {quote(words)}, which its means leaves out"
        if (less := told[kind][0]) < points:
            return f"says {quote(words)}, worth {number(points)}, which its means weakens to {number(less)}"
    whole, paraphrased = (_total(one, bearer, game) for one in (printed, meant))
    if not printed.gaps and paraphrased < whole:
        return f"reads whole as {number(whole)} points, and its means as only {number(paraphrased)}"
    return None


def _benefits(reading: Reading, bearer: Bearer, game: Game) -> dict[str, tuple[Decimal, str]]:
    """Each kind of effect, with its points and its first words. What unread words may narrow counts as 0."""
    points: dict[str, Decimal] = defaultdict(Decimal)
    words: dict[str, str] = {}
    for ability in reading.abilities:
        for step in singly(ability.steps):
            action = actions_in([step])[0]
            if points_of([ability._replace(kind="spell", steps=(action,), payment=())], bearer, game) > 0:
                points[action.kind] += points_of([ability._replace(steps=(step,))], bearer, game)
                words.setdefault(action.kind, action.said.words or action.kind)
    return {kind: (points[kind], words[kind]) for kind in points}


def _total(reading: Reading, bearer: Bearer, game: Game) -> Decimal:
    keywords = (keyword_term(name, bearer.atk, bearer.defense, game) for name in reading.keywords)
    return points_of(reading.abilities, bearer, game) + sum((term.points for term in keywords if term), ZERO)
