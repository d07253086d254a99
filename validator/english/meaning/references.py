"""Tracing "it", "they", "its owner" and "that many" to what they stand for."""

from typing import Any

from validator.english.drafts import IT, OWNERS, PLURAL, THEIR, UNSAID_SIDE, Unreadable
from validator.english.meaning.actions import IN_DECK, IN_VIEW, settled
from validator.english.meaning.mentions import Mention, Mentions
from validator.english.meaning.pronouns import may_mean, meanings
from validator.english.parsing.filters import in_order
from validator.model.ability import (
    ROLES,
    THIS,
    Action,
    Amount,
    Block,
    Count,
    Deed,
    EventValue,
    Filter,
    If,
    Pays,
    Target,
    Trigger,
)
from validator.model.game import Game
from validator.model.triggers import trigger_traits
from validator.model.walk import rebuilt
from validator.verbs import harms

_DRAFT_SIDES = (THEIR, OWNERS, UNSAID_SIDE)
_IT = Target(("thing",))


class References:
    """Every action gets a label here. Those that nothing refers to lose it at the end."""

    def __init__(self, game: Game, stays: bool) -> None:
        self.game = game
        self.stays = stays  # whether the card stays in play
        self.named = Mentions()
        self.referred: set[str] = set()  # the bindings that have been used
        self.dealer: Target | None = None  # the card that the last action named as doing it
        self.own: Mention | None = None  # the target of the action that is being traced
        self.is_about_own = True  # whether "its ATK" is that target's

    def triggers(self, triggers: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        """Starts an ability."""
        self.named.this_zone = "board"
        traced = rebuilt(triggers, self._traced)
        self.named.start_ability(traced)
        return traced

    def block(self, block: Block) -> Block:
        traced = rebuilt(block, self._traced)
        if isinstance(traced, If):
            self.named.note_condition(traced.condition)
        return traced

    def meanings(self, action: Action) -> list[Mention]:
        """What its target stands for: nothing if it is no pronoun, and several for "destroy both"."""
        target = action.target
        if target is None or target.pick != IT or target.binding or self._means_player(target):
            return []
        return meanings(target, action, self.named, self.game)

    def aim(self, action: Action, meant: Mention | None, chosen: Target | None) -> Action:
        """Trace all of an action. `chosen` takes the place of its pronoun, for "choose X. Destroy it"."""
        self.own = None
        by, target = action.by, action.target
        if by:
            is_dealer_again = self.dealer and by.pick == IT and not by.is_player
            by = self.dealer if is_dealer_again else rebuilt(by, self._traced)
            self.named.note_player(by, action.label)
        if target and meant and not chosen:
            target = self._bound(meant, rebuilt(target._replace(pick="chosen"), self._traced))
        else:
            target = chosen or rebuilt(target, self._traced)
        if target and by and by.is_player:  # that the cards are that player's goes without saying
            target = _without_owner(target)
        if target and not target.is_player and not target.is_this:
            is_guess = target.side == "any" and bool(harms(action.kind, self.game))
            owner = "enemy" if is_guess else target.side
            self.own = Mention(target._replace(binding=""), target.binding or action.label, owner, not is_guess)
        self.named.note_player(target, action.label)
        self.dealer = by if by and not by.is_player else None
        self.is_about_own = action.kind not in ("damage", "heal")
        rest = action._replace(target=None, by=None)
        if (
            rest.other
            or rest.route.place
            or rest.duration
            or rest.token
            or not isinstance(rest.amount or rest.number or 0, int)
        ):
            rest = rebuilt(rest, self._traced)
        return rest._replace(target=target, by=by)

    def settle(self, action: Action, goes_on: bool) -> Action | None:
        """Give it its final form, and note what it names."""
        self.own = None
        if action.stats and not self.stays and action.target and action.target.is_this:
            raise Unreadable  # a spell has no stats
        if done := settled(action, self.game, self.stays):
            self.named.note_action(done, bool(harms(done.kind, self.game)), goes_on)
        is_chosen_again = (
            done
            and done.kind == "choose"
            and done.target
            and done.target.binding not in ("", *ROLES)
            and not done.how
        )
        return None if is_chosen_again else done

    def _traced(self, node: Any) -> Any:
        """Any node whose own parts have been traced."""
        if type(node) is EventValue:
            return self._that_many()
        if type(node) is Pays:
            return node._replace(payment=tuple(map(self._payment, node.payment)))
        if type(node) is Deed and "to_pay" in node.how and self.own and node.other:
            # Nothing is paid for the target of an effect, so "to pay for it" is about this card.
            return node._replace(other=THIS) if node.other.binding == self.own.binding else node
        if type(node) is not Target:
            return node
        if node.is_this:
            return self._this(node)
        if node.binding in ("among", "rest"):
            return self._among(node)
        if node.pick == IT:
            return self._player(node.binding) if self._means_player(node) else self._card(node)
        if node.side in _DRAFT_SIDES:
            node = self._owned(node)
        return node._replace(pick="all") if node.pick == PLURAL else node

    def _this(self, said: Target) -> Target:
        return THIS._replace(zone=self.named.this_zone if said.zone == "board" else said.zone)

    def _payment(self, action: Action) -> Action:
        """As its payer sees it."""
        if action.target and not action.target.is_player:
            action = action._replace(target=_without_owner(action.target)._replace(side="own"))
        if (done := settled(action, self.game, self.stays)) is None:
            raise Unreadable
        return done

    def _bound(self, mention: Mention, pronoun: Target) -> Target:
        known = mention.known
        if known.is_this:
            return self._this(pronoun)
        self.referred.add(mention.binding)
        return known._replace(
            side=pronoun.side if pronoun.side in ("own", "enemy") else known.side,
            # A verb's usual zone says nothing of a card that is known to be elsewhere.
            zone=pronoun.zone if pronoun.zone in ("discards", "deck") else known.zone,
            filters=known.filters if pronoun.binding else in_order((*known.filters, *pronoun.filters)),
            binding=mention.binding,
        )

    def _card(self, pronoun: Target) -> Target:
        """A pronoun that has a role, or that is not an action's target."""
        role, named = pronoun.binding, self.named
        if role in named.roles:
            return self._bound(named.roles[role], pronoun)
        if role in ROLES and not pronoun.filters:
            return Target(pronoun.nouns, binding=role)
        if role == "its" and self.dealer and "thing" in pronoun.nouns:
            is_named = self.dealer.is_this or self.dealer.binding
            return self.dealer if is_named else self.dealer._replace(binding="by")
        if mention := self._mention(pronoun):
            return self._bound(mention, pronoun)
        if role == "same" or pronoun.nouns == ("thing", "player"):
            raise Unreadable
        if "thing" in pronoun.nouns:
            return THIS if role == "earlier" else self._this(pronoun)
        side = "any" if pronoun.side in _DRAFT_SIDES else pronoun.side
        return Target(pronoun.nouns, side, zone=pronoun.zone, filters=pronoun.filters)

    def _mention(self, pronoun: Target) -> Mention | None:
        role, named = pronoun.binding, self.named
        if role == "same":
            return named.last
        if role == "earlier":
            return self.own or (
                named.aimed_at if named.aimed_at and named.aimed_at.known.zone != "hand" else None
            )
        if role not in ("", "its", "that"):
            return None
        earlier = next(iter(meanings(pronoun, None, named, self.game)), None)
        is_own = (
            self.own
            and may_mean(pronoun, self.own.known)
            and (not role or not earlier or (role == "its" and self.is_about_own))
        )
        return self.own if is_own else earlier

    def _among(self, cards: Target) -> Target:
        """ "One of them", or "the rest". With nothing named, they are cards of the deck that are in view."""
        mention = self.named.pile or next(reversed(self.named.latest if cards.binding == "among" else []), None)
        pile = self._bound(mention, _IT) if mention and not mention.known.is_this else None
        known = pile or IN_DECK
        nouns = known.nouns if cards.nouns == ("card",) else cards.nouns
        if cards.binding == "rest":
            return Target(nouns, known.side, "rest", zone=known.zone, binding=known.binding)
        filters = in_order((*cards.filters, IN_VIEW._replace(value=pile)))
        return Target(
            nouns, known.side, "all" if cards.pick == PLURAL else cards.pick, cards.count, known.zone, filters
        )

    def _means_player(self, pronoun: Target) -> bool:
        """ "They" are a player, unless several cards were just named."""
        if pronoun.nouns != ("thing", "player"):
            return pronoun.is_player
        latest = [self.own] if self.own else self.named.latest
        are_cards = self.named.is_run or any(one.known.is_several for one in latest)
        is_theirs = any(one.known.side == "enemy" and one.known.zone == "discards" for one in latest)
        return bool(self.named.player or is_theirs) and not are_cards

    def _player(self, role: str) -> Target:
        """ "That player" or, with a role, "its owner"."""
        named = self.named
        if named.player and not role:
            self.referred.add(named.player.binding)
            return named.player
        latest = [self.own] if self.own else named.latest or [*filter(None, [named.counted])]
        cards = [one for one in latest if not one.known.is_this] or (latest if role else [])
        if not cards:
            raise Unreadable
        card = cards[0]
        if card.is_sure and card.owner in ("own", "enemy") and role != "former":
            return Target(("player",), card.owner)
        self.referred.add(card.binding)
        owned = Filter("owns", "is", "before" if role == "former" else "now")
        return Target(
            ("player",), "any" if role == "former" else card.owner, filters=(owned,), binding=card.binding
        )

    def _owned(self, cards: Target) -> Target:
        """ "Their hand", or "a Creature that they control"."""
        if cards.side == UNSAID_SIDE:
            return cards._replace(side="any")
        owner = self._player("owner" if cards.side == OWNERS else "")
        filters = in_order((*cards.filters, Filter("owner", "is", owner))) if owner.binding else cards.filters
        return cards._replace(side=owner.side, filters=filters)

    def _that_many(self) -> Amount:
        triggers, size = self.named.triggers, self.named.size
        if any(trigger_traits(one.name).has_value for one in triggers) or (size is None and triggers):
            return EventValue()
        if size is None:
            raise Unreadable
        if not isinstance(size, Mention):
            return size
        is_given = size.known.pick in ("chosen", "random", "top")
        return size.known.count if is_given else Count(self._bound(size, _IT))


def _without_owner(cards: Target) -> Target:
    return cards._replace(filters=tuple(one for one in cards.filters if one.attribute != "owner"))
