"""When a card's points are scored.

An ability that the engine can set off scores its payoffs each time that it happens. Any other, such as a
standing bonus or a trigger of combat, scores its price as its card is played. What is carried out scores
nothing.
"""

from decimal import Decimal
from typing import Any

from validator.model.ability import PAY, Ability, Action, Custom, Trigger
from validator.model.card import CUSTOM
from validator.model.game import Game
from validator.model.triggers import DEEDS, TURNS
from validator.model.walk import actions_in, payments_in, rebuilt
from validator.play.engine.kinds import is_carried, may_be_theirs
from validator.play.engine.kits import Kit, is_off_the_board, is_sprung
from validator.play.engine.table import House
from validator.pricing.abilities import ability_terms
from validator.pricing.bodies import body_terms, keyword_term

_NOTHING = Action(CUSTOM, what=Custom(Decimal(0)))


def touches_economy(ability: Ability, game: Game) -> bool:
    """Whether it does something to the player's own cards or energy, as it would usually be aimed."""
    return any(_is_own(action, game) for action in actions_in(ability.steps))


def _is_own(action: Action, game: Game) -> bool:
    is_aimed_away = may_be_theirs(action) and action.target is not None and action.target.side == "any"
    return is_carried(action, game) and not is_aimed_away and action.kind not in ("choose", "shuffle", PAY)


def _is_at_once(ability: Ability, kit: Kit) -> bool:
    """Whether it happens as its card is played."""
    if kit.type == "trap":
        return is_sprung(ability, kit)
    is_entry = all(trigger.name == "enter" and trigger.is_about_this for trigger in ability.triggers)
    return (ability.kind == "spell" and ability.zone == "board") or (bool(ability.triggers) and is_entry)


def is_timed(ability: Ability, kit: Kit, game: Game) -> bool:
    """Whether it scores as it happens."""
    if ability.kind == "static":
        return False
    if _is_at_once(ability, kit):
        return touches_economy(ability, game) or bool(payments_in(ability))
    return all(
        is_off_the_board(one) or (one.name in (*DEEDS, *TURNS, "enter") and not _is_theirs(one))
        for one in ability.triggers
    )


def needs_engine(kit: Kit, game: Game) -> bool:
    """Whether carrying its effects out makes any difference."""
    return any(is_timed(one, kit, game) or touches_economy(one, game) for one in kit.abilities)


def acts_at_once(kit: Kit, game: Game) -> bool:
    """Whether playing it changes what else can be done that turn."""
    return bool(kit.standing) or any(
        _is_at_once(one, kit) and is_timed(one, kit, game) for one in kit.abilities
    )


def later_points(kit: Kit, game: Game) -> float:
    """The price of what it will do in play, which a player has to guess at in choosing to play it."""
    later = [
        ability
        for ability in kit.abilities
        if ability.zone == "board"
        and not _is_at_once(ability, kit)
        and not any(map(is_off_the_board, ability.triggers))
        and (is_timed(ability, kit, game) or (ability.kind == "static" and touches_economy(ability, game)))
    ]
    return float(sum(term.points for ability in later for term in ability_terms(ability, kit.bearer, game)))


def _is_theirs(trigger: Trigger) -> bool:
    return trigger.name not in TURNS and any(
        one and one.side == "enemy" for one in (trigger.subject, trigger.player)
    )


def upfront_points(kit: Kit, house: House) -> float:
    """Notes the abilities that this covers."""
    game = house.game

    def unless_carried(node: Any) -> Any:
        return _NOTHING if type(node) is Action and _is_own(node, game) else node

    terms = list(body_terms(kit.type, kit.atk, kit.defense, game))
    terms += filter(None, (keyword_term(name, kit.atk, kit.defense, game) for name in kit.keywords))
    for ability in kit.abilities:
        if not is_timed(ability, kit, game):
            house.prepaid.add((kit.id, ability))
            terms += ability_terms(rebuilt(ability, unless_carried), kit.bearer, game)
    return float(sum(term.points for term in terms))
