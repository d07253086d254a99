"""Drawbacks that cannot hurt, and so earn nothing, and those that are no drawback at all."""

from collections.abc import Iterable, Iterator

from validator.model.ability import (
    Ability,
    Action,
    Condition,
    Filter,
    Logic,
    Moment,
    Outcome,
    State,
    Target,
    Trigger,
)
from validator.model.card import STAYS_IN_PLAY
from validator.model.game import Game
from validator.model.triggers import TURNS, trigger_traits
from validator.model.walk import actions_in
from validator.pricing.bearer import Bearer
from validator.verbs import verb

_KINDS = ("tribe", "keyword", "mechanic", "name", "token")


def is_rescue(action: Action, ability: Ability, bearer: Bearer) -> bool:
    """A player's own card leaves the board only to come back: to dodge a threat, or to enter again."""
    if action.kind == "banish" and action.duration:
        return True
    if action.kind == "flip" and any(one.name == "flipped" for one in ability.triggers):
        return True
    if action.kind != "bounce" or not (action.target and action.target.is_this):
        return False
    is_threatened = any(trigger_traits(one.name).is_threat for one in ability.triggers)
    return is_threatened or any(_is_an_entry(other, action) for other in bearer.abilities)


def _is_an_entry(ability: Ability, bounce: Action) -> bool:
    on_entry = ability.kind == "spell" or any(
        one.name == "enter" and one.is_about_this for one in ability.triggers
    )
    return on_entry and any(action is not bounce for action in actions_in(ability.steps))


def is_painless(
    action: Action, ability: Ability, bearer: Bearer, conditions: Iterable[Condition], is_payment: bool
) -> bool:
    if ability.triggers and not is_payment and all(_is_avoidable(one, bearer.type) for one in ability.triggers):
        return True
    needed = list(_all_of(conditions))
    if Outcome("declined") in needed:
        return True  # what avoids it has earned its points
    if (target := action.target) is None:
        return False
    if target.pick in ("up_to", "any_number") or target.zone in ("discards", "banished"):
        return True
    if "own_turn" in verb(action.kind).traits and Moment("turn", whose="enemy") in needed:
        return True
    if target.side == "enemy" and not target.is_player:
        return _is_removed_later(action, ability)
    if not target.is_this:
        return False
    if any(map(_is_off_the_board, needed)) and not is_payment:
        return not is_about_playing(action)
    is_only_atk = bool(action.stats and not action.stats[1])
    hurt = ("creature",) if verb(action.kind).is_for_fighters or is_only_atk else STAYS_IN_PLAY
    return target.zone == "board" and bearer.type not in hurt


def is_about_playing(action: Action) -> bool:
    """Whether it says what a card costs, or how it may be played."""
    return verb(action.kind).changes == "cost" or action.kind == "bind"


def cannot_hurt(action: Action, ability: Ability, bearer: Bearer, game: Game) -> str | None:
    """Why, if a drawback finds nothing to hurt."""
    until = action.duration.until if action.duration else None
    if until and until.period == "turn" and ability.triggers:
        is_too_late = all(one.name in TURNS and "end" in one.how for one in ability.triggers)
        is_off_turn = "own_turn" in verb(action.kind).traits and all(
            one.name == "their_turn" for one in ability.triggers
        )
        if is_too_late or is_off_turn:
            return "a drawback that is over before it can hurt"
    cards = _own_cards(action)
    if (
        cards
        and verb(action.kind).is_for_fighters
        and (cards.zone != "board" or not {"creature", "card"} & set(cards.nouns))
    ):
        return "a drawback on cards that never fight"
    if cards and any(_shuts_out_the_deck(one, bearer, game) for one in cards.filters):
        return "a drawback on cards that its deck does not have"
    return None


def is_avoidable(action: Action, bearer: Bearer) -> bool:
    """Whether it hurts only all cards of a kind, which a deck with this card can leave out."""
    cards = _own_cards(action)
    if cards is None or not (cards.pick == "all" or verb(action.kind).changes == "cost"):
        return False
    is_other_type = not {"card", "creature", bearer.type} & set(cards.nouns)
    return is_other_type or any(one.op == "is" and one.attribute in _KINDS for one in cards.filters)


def _own_cards(action: Action) -> Target | None:
    """The player's other cards that a drawback is about."""
    target = action.target
    if target is None or target.side != "own" or target.is_this or target.binding:
        return None
    return action.other if target.is_player else target


def _shuts_out_the_deck(one: Filter, bearer: Bearer, game: Game) -> bool:
    if one.attribute == "color" and one.value in game.colors and bearer.colors:
        return one.value not in bearer.colors if one.op == "is" else bearer.colors == {one.value}
    is_floor = one.attribute in ("atk", "def", "cost") and one.op == "at_least"
    return (
        is_floor
        and isinstance(one.value, int)
        and one.value > max(game.deck.last_turn, bearer.atk, bearer.defense)
    )


def _all_of(conditions: Iterable[Condition]) -> Iterator[Condition]:
    for one in conditions:
        yield from _all_of(one.parts) if isinstance(one, Logic) and one.op == "and" else [one]


def _is_avoidable(trigger: Trigger, card_type: str) -> bool:
    """It cannot happen to this card, or only if its player chooses to use the card as energy."""
    needs = trigger_traits(trigger.name).needs
    able = {"creature": ("creature",), "board": STAYS_IN_PLAY, "choice": ()}.get(needs)
    return able is not None and (trigger.is_about_this or not any(trigger[1:5])) and card_type not in able


def _is_removed_later(action: Action, ability: Ability) -> bool:
    """As in "give an enemy Creature +3/+3, then destroy it"."""
    actions = actions_in(ability.steps)
    later = actions[actions.index(action) + 1 :] if action in actions else []
    card = action.target.binding or action.label if action.target else ""
    return any(card and one.target and one.target.binding == card and verb(one.kind).displaces for one in later)


def _is_off_the_board(condition: Condition) -> bool:
    return isinstance(condition, State) and condition.card.is_this and condition.zone not in (None, "board")
