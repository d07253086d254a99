"""Tracing "it", "that Creature" and "its owner" to what they stand for."""

from collections.abc import Sequence

from validator.english.book.standard import harms, kind_of, traits, trigger_traits
from validator.english.meaning.statements import modifier_kind
from validator.english.parsing.scan import Unreadable
from validator.model.ability import Action, Side, Target, Trigger
from validator.model.game import Game

_SOMETHING = Target(("card",))
_FACING = {"attacker": "defender", "defender": "attacker", "winner": "loser", "loser": "winner"}
_OTHER_SIDE: dict[Side, Side] = {"own": "enemy", "enemy": "own"}


class References:
    """What a text has named so far. Of two things that "it" could mean, it is not the one that earns points."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.cards: list[list[Target]] = []  # those that each trigger or action named
        self.player: Target | None = None
        self.owner: Side | None = None
        self.roles: dict[str, Target] = {}  # in the conflict that the last trigger is about

    def note_unread(self) -> None:
        self.cards.append([_SOMETHING])
        self.owner = "any"

    def note_triggers(self, triggers: Sequence[Trigger]) -> None:
        named = []
        self.roles = {} if triggers[1:] else _roles(triggers[0])
        for trigger in triggers:
            kind, sends = kind_of("triggers", trigger.name), trigger_traits(trigger.name).sends
            players = [target for target in trigger.others if target.is_player]
            for target in filter(None, (trigger.doer, *trigger.others)):
                if target.is_player or target.pick == "it":
                    continue
                one = target if target.pick == "this" else Target(target.nouns, target.side, zone=target.zone)
                if kind == "flip" or one.side == "both":
                    one = one._replace(side="any")
                elif kind == "end" and target is trigger.doer:
                    one = one._replace(zone="discards")
                elif kind == "energy":
                    one = one._replace(zone="energy")
                elif sends:
                    one = one._replace(zone=sends)
                if kind == "deed" and players and one.side == "any":
                    one = one._replace(side=players[0].side)
                if kind == "deed" and not sends and _may_be_spent(one):
                    one = one._replace(zone="discards")
                named.append(one)
            self.player = players[0] if players else None
        if named:
            self.cards.append(named)
        others = [target for target in named if target.pick != "this"] or named
        self.owner = others[0].side if others else None

    def resolve(self, action: Action) -> Action:
        if action.target and (action.target.pick == "it" or action.target.role):
            target = self._traced(action, action.target)
            action = action._replace(target=target)
            place = "this" if target.pick == "this" else target.zone
            if (kind := dict(traits(action.kind).becomes).get(place)) and kind in self.game.effects:
                side = target.side if harms(kind, self.game) else "any"
                action = action._replace(kind=kind, target=target._replace(side=side))
        self._note(action)
        return action

    def _traced(self, action: Action, pronoun: Target) -> Target:
        if pronoun.role == "among":
            if not self.cards:
                raise Unreadable
            group = self.cards[-1][0]
            return pronoun._replace(side=group.side, zone=group.zone, role="")
        if pronoun.role:
            return self.roles.get(pronoun.role, Target(("creature",)))
        subjects = [modifier.subject for modifier in action.modifiers if modifier_kind(modifier) == "condition"]
        return self._player() if self._means_player(pronoun) else self._card(action, pronoun, subjects)

    def _means_player(self, pronoun: Target) -> bool:
        """ "They" are a player, unless several cards were just named."""
        are_cards = any(
            one.count > 1 or one.pick in ("all", "any_number") for named in self.cards[-1:] for one in named
        )
        if "player" in pronoun.nouns and "thing" in pronoun.nouns and self.player and not are_cards:
            self.owner = None
            return True
        return pronoun.is_player

    def _player(self) -> Target:
        side = self.owner or (self.player.side if self.player else None)
        if side is None:
            raise Unreadable
        return Target(("player",), side, again=True)

    def _card(self, action: Action, pronoun: Target, subjects: list[Target | None]) -> Target:
        in_conditions = [one for one in subjects if one and one.pick != "it" and not one.is_player]
        for named in (*reversed(self.cards), in_conditions):
            # "That Creature" is never this card, while "it" may be.
            if fitting := [one for one in named if _may_mean(pronoun, one)]:
                good = [
                    one
                    for one in fitting
                    if one.side == "any" or (one.side == "own") != harms(action.kind, self.game)
                ]
                meant = (good or fitting)[0]._replace(again=True)
                return meant if pronoun.side == "any" else meant._replace(side=pronoun.side)
        if "thing" in pronoun.nouns:
            raise Unreadable
        return Target(pronoun.nouns, pronoun.side)

    def _note(self, action: Action) -> None:
        target, known = action.target, traits(action.kind)
        if action.token or (known.sends and (target is None or target.is_player)):
            side = target.side if target else "own"
            copies = action.token.copies if action.token else action.amount or 1
            self.cards.append([Target(("card",), side, count=copies, zone=known.sends or "board")])
        if target is None:
            return
        if target.is_player:
            self.player, self.owner = target, None
        elif not action.token and (action.kind != "discard" or target.side != "own"):
            is_aimed_at_enemy = target.side == "any" and harms(action.kind, self.game)
            self.owner = "enemy" if is_aimed_at_enemy else target.side
            side = "any" if known.takes else target.side
            self.cards.append([target._replace(side=side, zone=known.sends or target.zone)])


def _may_be_spent(played: Target) -> bool:
    """The player's own spell or trap does not stay, so getting it back is no loss."""
    return played.side == "own" and played.pick != "this" and {"creature", "block"}.isdisjoint(played.nouns)


def _roles(trigger: Trigger) -> dict[str, Target]:
    """The card that a trigger watches, and the one that it fights."""
    role, doer = trigger_traits(trigger.name).role, trigger.doer
    if not (role and doer):
        return {}
    watched = (
        doer if doer.pick == "this" else Target(("creature",), "any" if doer.side == "both" else doer.side)
    )
    facing = Target(("creature",), _OTHER_SIDE.get(doer.side, "any"), again=True)
    return {role: watched._replace(again=True), "other": facing, _FACING.get(role, "other"): facing}


def _may_mean(pronoun: Target, named: Target) -> bool:
    if "thing" in pronoun.nouns:
        return True
    is_alike = "card" in (*pronoun.nouns, *named.nouns) or bool(set(pronoun.nouns) & set(named.nouns))
    return is_alike and named.pick != "this"
