"""What a text has named so far, which later words can refer to."""

from collections.abc import Callable, Collection, Sequence
from itertools import chain, count
from typing import NamedTuple

from validator.model.ability import (
    OPPONENT,
    OTHER_SIDE,
    THIS,
    Action,
    Amount,
    Compare,
    Condition,
    Count,
    Route,
    Side,
    State,
    Target,
    Trigger,
    Zone,
)
from validator.model.card import STAYS_IN_PLAY
from validator.model.triggers import DEEDS, trigger_traits
from validator.model.walk import nodes_in, product
from validator.verbs import destination, verb

_FACING = {"attacker": "defender", "defender": "attacker", "winner": "loser", "loser": "winner"}
_SHOWING = ("look", "spy", "choose", "draw", "mill", "search")  # effects that lay cards out
_PRESENTING = (*_SHOWING, "create", "copy")
_REMEMBERED = 8  # actions, from one ability to the next


class Mention(NamedTuple):
    known: Target  # what the cards are like by now
    binding: str  # its action's label, or its part in an event or a condition
    owner: Side = "any"  # the side that they are taken to be on
    is_sure: bool = False  # of that
    label: str = ""  # of the action that named them
    was: Target | None = None  # before that action
    is_presented: bool = False  # that action only chose, showed or made them
    could_be: tuple[str, ...] = ()  # the kinds that a condition has asked about
    is_one_of_several: bool = False  # as in "when you discard one or more cards"
    place: int = 0  # in the text. Those of one trigger or verb share it.


UNREAD = Mention(Target(("card",)), "unread")


class Mentions:
    def __init__(self, card_type: str) -> None:
        self.card_type = card_type
        self.stays = card_type in STAYS_IN_PLAY
        self.groups: list[list[Mention]] = []  # one for each trigger or verb
        self.places = count(1)
        self.last: Mention | None = None  # of the last action
        self.pile: Mention | None = None  # for "one of them" and "the rest"
        self.player: Target | None = None  # the last that was named, other than "you"
        self.start_ability()

    def start_ability(self, triggers: Sequence[Trigger] = ()) -> None:
        """An event's cards mean nothing to another ability."""
        kept = ([one for one in group if _outlasts(one)] for group in self.groups[-_REMEMBERED:])
        self.groups = [[_as_ever(one) for one in group] for group in kept if group]
        self.first_own = len(self.groups)  # the first group that is this ability's
        self.triggers = triggers
        self.counted: Mention | None = None  # by the latest condition
        self.size: Amount | Mention | None = None  # of the last action, for "that many"
        self.has_line = False  # whether a row or a column has been chosen
        self.is_run = False  # whether the last group is of one verb, as in "a Creature and a Block"
        place = next(self.places)
        named = [mention._replace(place=place) for trigger in triggers for mention in _of_trigger(trigger)]
        self.groups += [named] if named else []
        self.roles = _roles(triggers[0], named) if len(triggers) == 1 else {}
        self.this_zone: Zone = next((one.known.zone for one in named if one.known.is_this), "board")
        for trigger in triggers[:1]:
            self.player = None
            for part in ("other", "subject", "player"):
                self.note_player(getattr(trigger, part), part)

    @property
    def this(self) -> Mention:
        return Mention(THIS._replace(zone=self.this_zone), "this", "own", True)

    @property
    def own(self) -> list[Mention]:
        """The cards that this ability has named, each as it was last."""
        latest: dict[str, Mention] = {}
        for mention in chain.from_iterable(self.groups[self.first_own :]):
            key = "this" if mention.known.is_this else mention.binding
            latest.pop(key, None)
            latest[key] = mention
        return list(latest.values())

    def in_view(self, is_alike: Callable[[Mention], bool]) -> list[Mention]:
        """Those of this ability or, if it has none, the last of an earlier one."""
        groups = (self.own, *reversed(self.groups[: self.first_own]))
        return next(filter(None, (list(filter(is_alike, group)) for group in groups)), [])

    def undo(self, labels: Collection[str]) -> None:
        """Those actions have not happened where another takes their place, so their cards have not moved."""
        for group in self.groups:
            for index, one in enumerate(group):
                if one.label in labels and one.was:
                    group[index] = one._replace(known=one.was)
                    self.this_zone = one.was.zone if one.was.is_this else self.this_zone

    def note_unread(self) -> None:
        self.groups.append([UNREAD])
        self.player = self.size = None

    def note_player(self, player: Target | None, binding: str) -> None:
        if player and player.is_player and player.side != "own":
            is_unknown = player.side == "any" and not player.binding
            self.player = player._replace(binding=binding) if is_unknown else player

    def note_condition(self, condition: Condition) -> None:
        counted = None
        for node in nodes_in(condition):
            if isinstance(node, State) and node.card.is_this:
                self.this_zone = node.zone or self.this_zone
                if not any(one.known.is_this and one.known.zone == self.this_zone for one in self.own):
                    self.groups.append([self.this._replace(place=next(self.places))])
            elif isinstance(node, State):
                self._note_kind(node)
            elif isinstance(node, Compare):
                counted = counted or _of_count(node)
            elif isinstance(node, Target) and node.side == "enemy" and not node.binding:
                self.player = OPPONENT
        self.counted = counted or self.counted

    def _note_kind(self, state: State) -> None:
        """After "if it is a Creature", it is one."""
        kinds = [str(one.value) for one in state.filters if one[:2] == ("type", "is")]
        kinds += ["creature" for one in state.filters if one[:2] == ("tribe", "is")]
        for group in self.groups if kinds else ():
            for index, one in enumerate(group):
                if one.binding == state.card.binding:
                    group[index] = one._replace(could_be=tuple(kinds[0].split(" or ")))

    def note_action(self, action: Action, is_harm: bool, goes_on: bool) -> None:
        """`goes_on` says that it shares its verb with the action before."""
        mention = self.last = _of_action(action, is_harm)
        self.has_line |= action.kind == "choose" and not {"row", "column", "line"}.isdisjoint(action.how)
        self.size = mention if action.amount is None else action.amount
        if mention is None:
            return
        if mention.known.is_this:
            self.this_zone = mention.known.zone
        is_one_in_view = action.kind == "draw" and self.pile and self.pile.known.zone == "deck"
        if action.kind in _SHOWING and not is_one_in_view:
            self.pile = mention
        self.is_run = goes_on and bool(self.groups) and mention.binding == action.label
        run = self.groups.pop() if self.is_run else []
        self.groups.append([*run, mention._replace(place=run[0].place if run else next(self.places))])

    @property
    def latest(self) -> list[Mention]:
        return self.groups[-1] if self.groups else []

    @property
    def aimed_at(self) -> Mention | None:
        """The card that one of this ability's own actions named last."""
        aimed = [one for one in self.own if one.label and not one.known.is_this]
        return aimed[-1] if aimed else None


def _of_count(asked: Compare) -> Mention | None:
    """The cards that a condition wants there to be."""
    if not isinstance(asked.left, Count) or asked.left.cards.binding or asked[1:] == ("at_most", 0):
        return None
    cards = asked.left.cards
    side = "any" if cards.side == "both" else cards.side
    zone = cards.zone if cards.zone != "anywhere" else cards.zone_by_history or "board"
    return Mention(cards._replace(pick="chosen", side=side, zone=zone), "counted", side, True)


def _outlasts(mention: Mention) -> bool:
    return mention.known.is_this or mention.binding.isdigit() or mention is UNREAD


def _as_ever(mention: Mention) -> Mention:
    """Where one ability has put this card says nothing of where it is for another."""
    return mention._replace(known=THIS) if mention.known.is_this else mention


def _of_trigger(trigger: Trigger) -> list[Mention]:
    mentions = []
    for part, target in (("subject", trigger.subject), ("other", trigger.other)):
        if target is None or target.is_player:
            continue
        flips = part == trigger_traits(trigger.name).flips
        side = "any" if target.side == "both" or flips else target.side
        if part == "subject" and side == "any" and trigger.player and trigger.name in DEEDS:
            side = "any" if trigger.player.side == "both" else trigger.player.side
        one = target if target.is_this else Target(target.nouns, side, count=target.count, zone=target.zone)
        zone = _zone_after(trigger, one) if part == "subject" else trigger_traits(trigger.name).other_zone
        one = one._replace(zone=zone or one.zone)
        mentions.append(Mention(one, part, side, not flips, is_one_of_several="together" in trigger.how))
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
    target, zone, steals = action.target, destination(action), "steals" in verb(action.kind).traits
    if "becomes" in action.how:
        return None
    if action.kind == "keep" and action.other and not action.other.is_several:
        target = action.other  # the one card that was in view
    if action.kind == "copy" or (zone and (target is None or target.is_player)):
        made = _made(action, zone or "board")
        return Mention(
            made, action.label, made.side, True, action.label, is_presented=action.kind in _PRESENTING
        )
    if target is None or target.is_player:
        return None
    side = "any" if steals else action.route.owner or target.side
    after = target._replace(side="own" if target.is_this else side, zone=zone or target.zone, binding="")
    is_guess = side == "any" and is_harm and not steals  # a player aims harm at the other side
    return Mention(
        after,
        target.binding or action.label,
        owner="enemy" if is_guess else side,
        is_sure=not is_guess,
        label=action.label,
        was=target._replace(binding=""),
        is_presented=action.kind in _PRESENTING or target.pick == "top",
    )


def _made(action: Action, zone: Zone) -> Target:
    """The tokens that it creates, or the cards that it counts out."""
    target, token = action.target, action.token
    side = target.side if target and target.is_player else "own"
    if token:
        return Target((token.type,), side, count=product(token.copies, action.amount or 1))
    if target and not target.is_player and target.zone != "board" and action.route == Route():
        zone = "anywhere"  # the text has not said where a copy of a card that is not in play goes
    return Target(("card",), side, count=action.amount or 1, zone=zone)
