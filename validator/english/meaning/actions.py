"""An action whose targets are known, in the one form that all its wordings share."""

from validator.english.drafts import Unreadable
from validator.english.meaning.moves import moved
from validator.model.ability import OTHER_SIDE, YOU, Action, Duration, Filter, Formula, Moment, Stats, Target
from validator.model.game import Game
from validator.verbs import SEND, verb

_ANY_TARGET = Target(("creature", "player"))
# "One of them" and "the rest", where the text has not named any.
IN_DECK = Target(("card",), "own", zone="deck")
IN_VIEW = Filter("among")


def settled(action: Action, game: Game, stays: bool) -> Action | None:
    """None if it does nothing."""
    if action.by and (action.by.is_this or action.by == YOU):
        action = action._replace(by=None)
    action = _with_multiple(action)
    if (target := action.target) is None:
        return action
    if action.kind == "choose" and target.is_player and target.side != "any":
        return None  # there is only one opponent
    if target.filters:
        action = _lifted(action, target)
    if action.kind == SEND:
        if (sent := moved(action, stays)) is None:
            return None
        action = sent
    action = _by_zone(action)
    if action.kind not in game.effects and action.kind != "grant":
        raise Unreadable
    is_unnamed = IN_VIEW in target.filters or target == IN_DECK._replace(pick="rest")
    if is_unnamed and action.kind not in ("keep", "arrange"):
        raise Unreadable
    action = _counted(action)
    if action.duration and action.duration.until and action.target:
        until = action.duration.until
        if until.whose in ("their", "owner", action.target.side) and action.duration.name == "this_turn":
            action = action._replace(duration=action.duration._replace(until=until._replace(whose="any")))
    return action


def unaimed(action: Action) -> Action:
    """ "Deal 2 damage" already means "to any target"."""
    is_plain = action.target == _ANY_TARGET and action.kind in ("damage", "heal")
    return action._replace(target=None) if is_plain else action


def _with_multiple(action: Action) -> Action:
    """ "+X/+0, where X is twice the number of Blocks" is "+2/+0 for each Block"."""
    amount, stats, token = action.amount, action.stats, action.token
    if not (isinstance(amount, Formula) and amount.op == "product" and isinstance(amount.parts[0], int)):
        return action
    times, rest = amount.parts[0], amount.parts[1]
    if stats:
        return action._replace(what=Stats(stats[0] * times, stats[1] * times), amount=rest)
    return action._replace(what=token._replace(copies=token.copies * times), amount=rest) if token else action


def _lifted(action: Action, target: Target) -> Action:
    """Some words after a noun are about the action, or say the target's side."""
    kept = []
    for one in target.filters:
        other = one.value if isinstance(one.value, Target) else None
        if one.attribute == "chooser" and other and other.side == (action.by or YOU).side:
            continue
        if one.attribute == "played" and verb(action.kind).changes == "cost" and one.value != "each_turn":
            if one.value and not action.duration:
                action = action._replace(duration=Duration("this_turn", Moment(str(one.value))))
        elif one.attribute == "card" and other and _is_a_whole_side(other, target):
            target = target._replace(side=OTHER_SIDE[other.side])
        else:
            kept.append(one)
    return action._replace(target=target._replace(filters=tuple(kept)))


def _is_a_whole_side(excepted: Target, target: Target) -> bool:
    """As in "all Creatures other than your Creatures"."""
    is_all = excepted.pick == "all" and not excepted.filters and not excepted.binding
    is_alike = excepted.nouns in (target.nouns, ("card",)) and excepted.zone == target.zone
    return is_all and is_alike and excepted.side in OTHER_SIDE and target.side in ("any", "both")


def _by_zone(action: Action) -> Action:
    """Effects that are another one for cards in another place."""
    kind, target, other = action.kind, action.target, action.other
    assert target is not None
    if kind in ("freeze", "exhaust") and target.zone in ("board", "energy") and "frozen" not in action.how:
        return action._replace(kind="exhaust" if target.zone == "energy" else "freeze")
    if kind == "spy" and target.zone == "deck" and target.pick == "top" and _is_plain(target):
        return action._replace(kind="look")
    if verb(kind).changes == "cost" and target.nouns == ("trap",):  # which is when a trap is paid for
        return action._replace(how=tuple(flag for flag in action.how if flag != "activate"))
    if kind == "forbid" and other and not other.is_player and other.zone in ("board", "hand", "energy"):
        nouns = ("card",) if len(other.nouns) == 4 else other.nouns
        other = other._replace(nouns=nouns, side="any", pick="all", zone="anywhere")
        if _is_plain(other) and action.how in (("play",), ("reclaim",)):
            return (
                action._replace(kind="lockout", how=(), other=None)
                if "play" in action.how
                else action._replace(other=None)
            )
        return action._replace(other=other)
    return action


def _is_plain(cards: Target) -> bool:
    return cards.nouns == ("card",) and not cards.filters and not cards.binding


def _counted(action: Action) -> Action:
    """ "Discard two cards from your hand" is "discard 2"."""
    kind, target = action.kind, action.target
    assert target is not None
    if kind == "arrange" and target.zone == "deck":  # the cards have been paid for, by looking at them
        return action._replace(target=None, other=target)
    if kind == "keep" and target.nouns == ("card",) and target.pick == "chosen":
        among = [one.value for one in target.filters if one.attribute == "among"]
        if len(among) == len(target.filters):
            pile = next((one for one in (*among, target) if isinstance(one, Target) and one.binding), None)
            return action._replace(target=None, amount=target.count, other=pile)
    if "counted" not in verb(kind).traits or target.is_player:
        return action
    holder = action.by or YOU
    is_holders_choice = target.pick == "chosen" and target.side == holder.side and not action.route.to
    if _is_plain(target) and (is_holders_choice or target.pick == "top"):
        player = holder if target.side == holder.side else Target(("player",), target.side)
        return action._replace(target=player, amount=target.count, by=None)
    return action
