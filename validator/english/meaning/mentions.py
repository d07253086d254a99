"""What a text has named so far, which later words can refer to."""

from collections.abc import Sequence
from typing import NamedTuple

from validator.model.ability import (
    OPPONENT,
    OTHER_SIDE,
    Action,
    Amount,
    Condition,
    Count,
    Side,
    State,
    Target,
    Trigger,
    Zone,
)
from validator.model.triggers import DEEDS, trigger_traits
from validator.model.walk import nodes_in
from validator.verbs import destination, verb

_FACING = {"attacker": "defender", "defender": "attacker", "winner": "loser", "loser": "winner"}
_SHOWING = ("look", "spy", "choose", "draw", "mill", "search")  # effects that lay cards out
_REMEMBERED = 8  # actions, from one ability to the next


class Mention(NamedTuple):
    known: Target  # what the cards are like by now
    binding: str  # its action's label, or its part in an event or a condition
    owner: Side = "any"  # the side that they are taken to be on
    is_sure: bool = False  # of that


_UNREAD = Mention(Target(("card",)), "unread")


class Mentions:
    def __init__(self) -> None:
        self.groups: list[list[Mention]] = []  # one for each trigger or verb
        self.last: Mention | None = None  # of the last action
        self.pile: Mention | None = None  # for "one of them" and "the rest"
        self.player: Target | None = None  # the last that was named, other than "you"
        self.start_ability()

    def start_ability(self, triggers: Sequence[Trigger] = ()) -> None:
        """An event's cards mean nothing to another ability."""
        kept = ([one for one in group if _outlasts(one)] for group in self.groups[-_REMEMBERED:])
        self.groups = [group for group in kept if group]
        self.first_own = len(self.groups)  # the first group that is this ability's
        self.triggers = triggers
        self.counted: Mention | None = None  # by the latest condition
        self.size: Amount | Mention | None = None  # of the last action, for "that many"
        self.is_run = False  # whether the last group is of one verb, as in "a Creature and a Block"
        named = [mention for trigger in triggers for mention in _of_trigger(trigger)]
        self.groups += [named] if named else []
        self.roles = _roles(triggers[0], named) if len(triggers) == 1 else {}
        self.this_zone: Zone = next((one.known.zone for one in named if one.known.is_this), "board")
        for trigger in triggers[:1]:
            self.player = None
            for part in ("other", "subject", "player"):
                self.note_player(getattr(trigger, part), part)

    def note_unread(self) -> None:
        self.groups.append([_UNREAD])
        self.player = self.size = None

    def note_player(self, player: Target | None, binding: str) -> None:
        if player and player.is_player and player.side != "own":
            is_unknown = player.side == "any" and not player.binding
            self.player = player._replace(binding=binding) if is_unknown else player

    def note_condition(self, condition: Condition) -> None:
        counted = None
        for node in nodes_in(condition):
            if isinstance(node, State) and node.card.is_this:
                counted = counted or Mention(node.card, "counted", "own", True)
                self.this_zone = node.zone or self.this_zone
            elif isinstance(node, Count) and not node.cards.binding:
                side = "any" if node.cards.side == "both" else node.cards.side
                zone = "board" if node.cards.zone == "anywhere" else node.cards.zone
                cards = node.cards._replace(pick="chosen", side=side, zone=zone)
                counted = counted or Mention(cards, "counted", side, True)
            elif isinstance(node, Target) and node.side == "enemy" and not node.binding:
                self.player = OPPONENT
        self.counted = counted or self.counted

    def note_action(self, action: Action, is_harm: bool, goes_on: bool) -> None:
        """`goes_on` says that it shares its verb with the action before."""
        mention = self.last = _of_action(action, is_harm)
        self.size = mention if action.amount is None else action.amount
        if mention is None:
            return
        if mention.known.is_this:
            self.this_zone = mention.known.zone
        is_one_in_view = action.kind == "draw" and self.pile and self.pile.known.zone == "deck"
        if action.kind in _SHOWING and not is_one_in_view:
            self.pile = mention
        if action.kind == "discard" and mention.known.side == "own" and self.groups:
            return  # in "you may discard a card. If you do, it gets +1/+1", that is not "it"
        self.is_run = goes_on and bool(self.groups) and mention.binding == action.label
        self.groups.append([*self.groups.pop(), mention] if self.is_run else [mention])

    @property
    def latest(self) -> list[Mention]:
        return self.groups[-1] if self.groups else []

    @property
    def aimed_at(self) -> Mention | None:
        """The card that one of this ability's own actions named last."""
        own = [
            one
            for group in self.groups[self.first_own :]
            for one in group
            if one.binding.isdigit() or (one is self.last and not one.known.is_this)
        ]
        return own[-1] if own else None


def _outlasts(mention: Mention) -> bool:
    return mention.known.is_this or mention.binding.isdigit() or mention is _UNREAD


def _of_trigger(trigger: Trigger) -> list[Mention]:
    mentions = []
    for part, target in (("subject", trigger.subject), ("other", trigger.other)):
        if target is None or target.is_player:
            continue
        flips = part == trigger_traits(trigger.name).flips
        side = "any" if target.side == "both" or flips else target.side
        if part == "subject" and side == "any" and trigger.player and trigger.name in DEEDS:
            side = "any" if trigger.player.side == "both" else trigger.player.side
        one = target if target.is_this else Target(target.nouns, side, zone=target.zone)
        if part == "subject":
            one = one._replace(zone=_zone_after(trigger, one) or one.zone)
        mentions.append(Mention(one, part, side, not flips))
    return mentions


def _zone_after(trigger: Trigger, subject: Target) -> Zone | None:
    if trigger.name == "you_exhaust" and subject.nouns == ("card",) and not subject.is_this:
        return "energy"
    # The player's own spell or trap does not stay, so getting it back is no loss.
    may_be_spent = subject.side == "own" and {"creature", "block"}.isdisjoint(subject.nouns)
    if trigger.name in ("you_play", "you_trap") and may_be_spent and not subject.is_this:
        return "discards"
    return trigger_traits(trigger.name).zone


def _roles(trigger: Trigger, mentions: list[Mention]) -> dict[str, Mention]:
    """The card that a trigger watches, and the one that it fights."""
    role = trigger_traits(trigger.name).role
    if not (role and mentions and mentions[0].binding == "subject"):
        return {}
    side = OTHER_SIDE.get(mentions[0].known.side, "any")
    facing = mentions[1] if mentions[1:] else Mention(Target(("creature",), side), "other", side, True)
    return {role: mentions[0], "facing": facing, _FACING.get(role, "facing"): facing}


def _of_action(action: Action, is_harm: bool) -> Mention | None:
    """The cards that it makes, or else those that it is aimed at."""
    target, zone, takes = action.target, destination(action), "steals" in verb(action.kind).traits
    if "becomes" in action.how:
        return None
    if action.kind == "copy" or (zone and (target is None or target.is_player)):
        side = target.side if target and target.is_player else "own"
        if target and not target.is_player and target.zone != "board" and not action.route.place:
            zone = "hand"  # a copy of a card that is not in play may not be in play either
        count = action.token.copies if action.token else action.amount or 1
        return Mention(Target(("card",), side, count=count, zone=zone or "board"), action.label, side, True)
    if target is None or target.is_player:
        return None
    side = "any" if takes else action.route.owner or target.side
    after = target._replace(side="own" if target.is_this else side, zone=zone or target.zone, binding="")
    is_guess = side == "any" and is_harm and not takes  # a player aims harm at the other side
    return Mention(after, target.binding or action.label, "enemy" if is_guess else side, not is_guess)
