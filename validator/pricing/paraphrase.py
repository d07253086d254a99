"""Whether a card's `means` and its custom prices are true to as much of its text as can be read."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from decimal import Decimal

from validator.english.cards import CardTexts
from validator.english.numbers import numbers_left_out
from validator.model.ability import Ability, Action, Choice, If, Step
from validator.model.card import Card
from validator.model.effect import Effect
from validator.model.game import Game
from validator.model.reading import Reading
from validator.model.walk import actions_in, inner_steps
from validator.pricing.abilities import ability_terms
from validator.pricing.bearer import Bearer, bearer_of
from validator.pricing.bodies import ZERO, keyword_term
from validator.pricing.problems import ability_problems
from validator.text.wording import listing, number, quote


def unfaithful_means(card: Card, reader: CardTexts) -> str | None:
    """How its text says more. For a card that has a score."""
    meant, game = card.reading, reader.game
    if not (card.means and card.text) or meant.gaps:
        return None
    printed = reader.reading(card._replace(means=None))
    if any(any(ability_problems(ability, game)) for ability in printed.abilities):
        printed = Reading(printed.keywords, gaps=printed.gaps)
    if problem := _weakening(printed, meant, bearer_of(card), game):
        return problem
    numbers = numbers_left_out(card, printed)
    return f"says {listing(numbers)}, and its means does not" if numbers else None


def underpriced(custom: Effect, card: Card, reader: CardTexts) -> str | None:
    """How a custom effect's sentence reads as more than its price."""
    game, bearer = reader.game, bearer_of(card)._replace(abilities=())
    read = reader.reading(card._replace(text=custom.text, means=None, effects=(), keywords=()))
    if any(any(ability_problems(one, game)) for one in read.abilities):
        return None
    worth, given = _total(read, bearer, game), custom.points or ZERO
    if any(one.kind in ("triggered", "activated") for one in read.abilities):  # its price may leave that out
        alone = reader.reading(card._replace(text=None, means=None, effects=(custom,), keywords=()))
        given = _total(alone, bearer, game)
    if worth <= given or (read.gaps and worth <= 0):
        return None
    reads = f"which reads as {number(worth)} points"
    return f"says {quote(custom.text)}, {reads}, and its custom price is {number(given)}"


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
        for step in _singly(ability.steps):
            action = actions_in([step])[0]
            if _points([ability._replace(kind="spell", steps=(action,), payment=())], bearer, game) > 0:
                points[action.kind] += _points([ability._replace(steps=(step,))], bearer, game)
                words.setdefault(action.kind, action.said.words or action.kind)
    return {kind: (points[kind], words[kind]) for kind in points}


def _total(reading: Reading, bearer: Bearer, game: Game) -> Decimal:
    keywords = (keyword_term(name, bearer.atk, bearer.defense, game) for name in reading.keywords)
    return _points(reading.abilities, bearer, game) + sum((term.points for term in keywords if term), ZERO)


def _singly(steps: Iterable[Step]) -> Iterator[Step]:
    """Each action on its own, in the blocks that it lies in."""
    for step in steps:
        if isinstance(step, Action):
            yield step
        elif isinstance(step, Choice) or (isinstance(step, If) and step.otherwise):
            yield from _singly(inner_steps(step))
        else:
            yield from (step._replace(steps=(one,)) for one in _singly(step.steps))


def _points(abilities: Iterable[Ability], bearer: Bearer, game: Game) -> Decimal:
    return sum((term.points for one in abilities for term in ability_terms(one, bearer, game)), ZERO)
