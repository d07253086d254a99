"""An ability as pieces that can be ranked against those of another card."""

from collections.abc import Hashable, Iterator
from decimal import Decimal
from typing import NamedTuple

from validator.english.wording.actions import duration_words
from validator.english.wording.conditions import condition_words
from validator.english.wording.targets import quality_words
from validator.model.ability import Ability, Action, If, Later, May, Name, Step
from validator.model.cost import Cost
from validator.model.game import Game
from validator.model.walk import energy_in, printed_number, steps_in, with_number
from validator.pricing.abilities import ability_terms, action_points
from validator.pricing.bearer import Bearer
from validator.pricing.bodies import summed
from validator.verbs import verb


class Piece(NamedTuple):
    kind: str
    sameness: Hashable  # what two pieces must share to be ranked at all
    worth: Decimal  # with no restrictions
    sizes: tuple[int, ...] = ()
    restrictions: tuple[str, ...] = ()  # in standard words: what makes a benefit smaller
    cost: Cost | None = None


def pieces_of(ability: Ability, bearer: Bearer, game: Game) -> list[Piece]:
    payment, steps = ability.payment, ability.steps
    if len(steps) == 1 and isinstance(steps[0], May) and not payment:
        payment, steps = (steps[0].payment, steps[0].steps) if steps[0].payment else (payment, steps)
    actions = list(_actions(steps, ()))
    cost = energy_in(payment)
    is_simple = (
        all(type(step) is Action or _is_plain_block(step) for step in steps_in(steps)) and not ability.only
    )
    if not is_simple or (payment and not (len(actions) == len(payment) == 1 and cost)):
        term = summed(ability_terms(ability, bearer, game))
        return [Piece(term.label, ability, term.points.compare(0))]
    frame = (ability.kind, ability.triggers, ability.limit, cost is None)
    return [_piece(action, blocks, frame, bearer, game)._replace(cost=cost) for action, blocks in actions]


def _is_plain_block(step: Step) -> bool:
    return (
        isinstance(step, Later)
        or (isinstance(step, If) and not step.otherwise)
        or (isinstance(step, May) and not step.payment)
    )


def _actions(steps: tuple[Step, ...], blocks: tuple[Step, ...]) -> Iterator[tuple[Action, tuple[Step, ...]]]:
    for step in steps:
        if isinstance(step, Action):
            yield step, blocks
        elif isinstance(step, If | Later | May):
            yield from _actions(step.steps, (*blocks, step._replace(steps=())))


def _piece(action: Action, blocks: tuple[Step, ...], frame: Hashable, bearer: Bearer, game: Game) -> Piece:
    restrictions = []
    if action_points(action, bearer, game) > 0:
        restrictions = [condition_words(one.condition, game) for one in blocks if isinstance(one, If)]
        blocks = tuple(one for one in blocks if not isinstance(one, If))
        if action.duration and verb(action.kind).lasts:
            restrictions.append(duration_words(action.duration))
            action = action._replace(duration=None)
        if (
            target := action.target
        ) and target.side != "both":  # there a filter may spare the player's own cards
            narrowing = [one for one in target.filters if one.value != "each_turn"]
            restrictions += map(quality_words, narrowing)
            action = action._replace(
                target=target._replace(filters=tuple(set(target.filters) - set(narrowing)))
            )
    worth, token, number = action_points(action, bearer, game), action.token, printed_number(action)
    sizes = (number or 0, *(action.stats or ()), *((token.atk, token.defense, token.copies) if token else ()))
    rest = action if number is None else with_number(action, 1)
    if token:
        rest = rest._replace(what=token._replace(atk=0, defense=0, copies=0, name=""))
    elif action.points is not None:
        rest = rest._replace(what=Name(action.name or ""))
    elif action.stats:
        rest = rest._replace(what=None)
    return Piece(action.kind, (frame, blocks, rest, worth < 0), worth, sizes, tuple(restrictions))
