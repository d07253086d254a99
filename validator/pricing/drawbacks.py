"""Drawbacks that cannot hurt, and so earn nothing."""

from validator.english.book.standard import kind_of, traits, trigger_traits
from validator.english.words import stems_of
from validator.model.ability import THIS, Ability, Action, Modifier, Trigger

STAYS_IN_PLAY = ("creature", "block")


def is_painless(action: Action, ability: Ability, card_type: str) -> bool:
    is_payment = any(action is paid for paid in ability.payment or ())
    if ability.triggers and not is_payment and all(_is_avoidable(one, card_type) for one in ability.triggers):
        return True
    if any(stems_of(one.words) == ["if", "you", "do", "not"] for one in action.modifiers):
        return True  # what avoids it has earned its points
    if (target := action.target) is None:
        return False
    if target.pick in ("up_to", "any_number") or target.zone == "discards":
        return True
    if traits(action.kind).own_turn and any(map(_is_on_their_turn, action.modifiers)):
        return True
    if target.side == "enemy" and not target.is_player:
        return _is_removed_later(action, ability)
    return target.pick == "this" and target.zone == "board" and _leaves_this_unhurt(action, ability, card_type)


def _is_avoidable(trigger: Trigger, card_type: str) -> bool:
    """It cannot happen to this card, or only if its player chooses to use the card as energy."""
    able = {"creature": ("creature",), "board": STAYS_IN_PLAY, "choice": ()}.get(
        trigger_traits(trigger.name).needs
    )
    is_about_this = trigger.doer == THIS or not (trigger.doer or trigger.others)
    return able is not None and is_about_this and card_type not in able


def _is_on_their_turn(modifier: Modifier) -> bool:
    return modifier.name == "timing" and not {"opponent", "not"}.isdisjoint(stems_of(modifier.words))


def _is_removed_later(action: Action, ability: Ability) -> bool:
    """As in "give an enemy Creature +3/+3, then destroy it"."""
    actions = ability.actions
    later = actions[actions.index(action) + 1 :] if action in actions else []
    return any(
        one.target and one.target.again and (traits(one.kind).sends or traits(one.kind).takes) for one in later
    )


def _leaves_this_unhurt(action: Action, ability: Ability, card_type: str) -> bool:
    is_dead = any(kind_of("triggers", one.name) == "end" and one.doer == THIS for one in ability.triggers)
    is_for_fighters = traits(action.kind).fighters or bool(action.stats and not action.stats[1])
    if is_dead or card_type not in (("creature",) if is_for_fighters else STAYS_IN_PLAY):
        return True
    return any(map(_is_off_the_board, action.modifiers))


def _is_off_the_board(modifier: Modifier) -> bool:
    is_about_this = modifier.subject is None or modifier.subject.pick in ("this", "it")
    words = stems_of(modifier.words)
    return is_about_this and "in" in words and words[-1] in ("zone", "hand", "discard")
