"""Whether a card's listed effects and its text say the same."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from validator.english.cards import CardTexts
from validator.english.printed import effect_text
from validator.model.ability import Ability, Action, Choice, If, Step
from validator.model.card import CUSTOM, Card, Effect
from validator.model.game import Game
from validator.model.listed import effects_of, listed_ability
from validator.model.walk import actions_in, inner_steps, printed_number
from validator.pricing.abilities import ability_terms
from validator.pricing.bearer import Bearer, bearer_of
from validator.pricing.bodies import ZERO, keyword_term
from validator.pricing.problems import ability_problems
from validator.text.wording import listing, number, quote


class Mismatch(NamedTuple):
    message: str
    hint: str
    effect: int | None  # the listed effect at fault, if one is


_EITHER = "make them agree, or delete effects: the text is enough"


def mismatches(card: Card, reader: CardTexts) -> Iterator[Mismatch]:
    """For a card that has a score."""
    reading, game = card.reading, reader.game
    if reading is None or not card.effects:
        return
    bearer = bearer_of(card)._replace(type=card.type, abilities=())
    yield from _cheap_customs(card, bearer, reader)
    if all(effect.kind == CUSTOM and effect.text for effect in card.effects) and not reading.unprinted:
        return
    printed = [
        ability._replace(steps=(step,))
        for ability in reading.abilities
        if not ability.is_listed
        for step in singly(ability.steps)
        if actions_in([step])[0].cost is None
    ]
    missing = []
    for index, effect in enumerate(card.effects):
        if same := next((one for one in printed if _says(one, effect, bearer, game)), None):
            printed.remove(same)
        else:
            missing.append((index, effect))
    only_customs = all(effect.kind == CUSTOM for effect in card.effects)
    if printed and not only_customs:
        said = listing(quote(actions_in(one.steps)[0].said.words) for one in printed)
        listed = listing(quote(effect_text(effect, game)) for _, effect in missing)
        what = f"where its effects say {listed}" if missing else "which its effects leave out"
        yield Mismatch(f"says {said}, {what}", _EITHER, None)
    elif missing and not reading.gaps:
        index, effect = missing[0]
        hint = (
            "give the custom effect the very sentence that the card prints"
            if effect.kind == CUSTOM
            else _EITHER
        )
        yield Mismatch(f"leaves out {quote(effect_text(effect, game))}, which its effects list", hint, index)


def singly(steps: Iterable[Step]) -> Iterator[Step]:
    """Each action on its own, in the blocks that it lies in."""
    for step in steps:
        if isinstance(step, Action):
            yield step
        elif isinstance(step, Choice) or (isinstance(step, If) and step.otherwise):
            yield from singly(inner_steps(step))
        else:
            yield from (step._replace(steps=(one,)) for one in singly(step.steps))


def points_of(abilities: Iterable[Ability], bearer: Bearer, game: Game) -> Decimal:
    return sum((term.points for one in abilities for term in ability_terms(one, bearer, game)), ZERO)


def _says(printed: Ability, effect: Effect, bearer: Bearer, game: Game) -> bool:
    """A list has no targets or conditions, so the text may narrow what it lists, but not widen it."""
    action = actions_in(printed.steps)[0]
    if (action.kind, action.points) != (effect.kind, effect.points) or effect.kind == CUSTOM:
        return (action.kind, action.points) == (effect.kind, effect.points)
    amount = action.stats[0] if action.stats and len(set(action.stats)) == 1 else printed_number(action)
    when = [trigger.name for trigger in printed.triggers]
    is_on_time = when == [effect.when] if effect.when else not when or bearer.type == "trap"
    if (amount or 1) != (effect.amount or 1) or not is_on_time or effects_of(printed)[0].cost != effect.cost:
        return False
    said, listed = (points_of([one], bearer, game) for one in (printed, listed_ability(effect)))
    return said <= listed and (said < 0) == (listed < 0)


def _cheap_customs(card: Card, bearer: Bearer, reader: CardTexts) -> Iterator[Mismatch]:
    game = reader.game
    for index, effect in enumerate(card.effects):
        if effect.kind != CUSTOM or effect.text is None or effect.points is None:
            continue
        read = reader.reading(card._replace(text=effect.text, effects=(), keywords=()))
        if read is None or any(any(ability_problems(one, game)) for one in read.abilities):
            continue
        keywords = (keyword_term(name, bearer.atk, bearer.defense, game) for name in read.keywords)
        worth = points_of(read.abilities, bearer, game) + sum(term.points for term in keywords if term)
        has_own_lead = any(one.kind in ("triggered", "activated") for one in read.abilities)
        given = points_of([listed_ability(effect)], bearer, game) if has_own_lead else effect.points
        if worth > given and (not read.gaps or worth > 0):
            message = (
                f"says {quote(effect.text)}, which reads as {number(worth)} points,"
                f" and its custom price is {number(given)}"
            )
            yield Mismatch(
                message, "delete the custom effect, raise its points, or waive this with a reason", index
            )
