"""An ability as pieces that can be ranked against those of another card."""

from decimal import Decimal
from typing import NamedTuple

from validator.english.book.standard import kind_of, traits
from validator.english.wording.abilities import ability_words
from validator.english.words import stems_of
from validator.model.ability import THIS, Ability, Action, Trigger
from validator.model.cost import Cost
from validator.model.game import Game
from validator.pricing.abilities import Bearer, ability_terms, action_points
from validator.pricing.bodies import summed
from validator.text.names import fold


class Piece(NamedTuple):
    kind: str
    sameness: str  # what two pieces must share to be ranked at all
    worth: Decimal  # with no restrictions
    sizes: tuple[int, ...] = ()
    restrictions: tuple[str, ...] = ()  # words that make a benefit smaller
    cost: Cost | None = None


def pieces_of(ability: Ability, bearer: Bearer, game: Game) -> list[Piece]:
    when = [trigger.name if _is_plain(trigger) else stems_of(trigger.words) for trigger in ability.triggers]
    actions = [step for step in ability.steps if isinstance(step, Action)]
    is_simple_payment = ability.payment is None or (len(actions) == len(ability.payment) == 1 and ability.cost)
    if len(actions) < len(ability.steps) or not is_simple_payment:
        term = summed(ability_terms(ability, bearer, game))
        return [Piece(term.label, fold(ability_words(ability, game)), term.points.compare(0))]
    return [
        _piece(action, f"{when} {ability.cost is None}", bearer, game)._replace(cost=ability.cost)
        for action in actions
    ]


def _is_plain(trigger: Trigger) -> bool:
    """Whether its name says all there is to say."""
    return not trigger.words or (
        trigger.doer == THIS and not trigger.others and len(stems_of(trigger.words)) <= 5
    )


def _piece(action: Action, when: str, bearer: Bearer, game: Game) -> Piece:
    restrictions = []
    if action_points(action, bearer, game) > 0:
        limits = [
            one for one in action.modifiers if kind_of("modifiers", one.name) in ("condition", "duration")
        ]
        restrictions = [fold(one.words) for one in limits]
        if action.target:
            restrictions += [fold(one.words) for one in action.target.filters]
        action = action._replace(
            modifiers=tuple(one for one in action.modifiers if one not in limits),
            target=action.target and action.target._replace(filters=()),
        )
    worth = action_points(action, bearer, game)
    token = action.token
    sizes = (
        action.amount or 0,
        *(action.stats or ()),
        *((token.atk, token.defense, token.copies) if token else ()),
    )
    rest = (action.target, action.keyword, token and (token.type, token.keywords), action.optional, worth < 0)
    words = [fold(one.words) for one in action.modifiers] + (
        [] if traits(action.kind).exact else [fold(action.words)]
    )
    if not (action.target and not action.target.is_player):  # as in "gain 2 Red energy"
        words += [game.color_names[stem] for stem in stems_of(action.words) if stem in game.color_names]
    return Piece(action.kind, f"{action.kind} {when} {rest} {words}", worth, sizes, tuple(restrictions))
