"""Tracing "it", "they", "its owner" and "that many" to what they stand for. drafts.py lists their roles."""

from typing import Any

from validator.english.drafts import (
    DEFINITE,
    IT,
    OR_THIS,
    OWNERS,
    PERSON,
    PLURAL,
    PRONOUN,
    THEIR,
    UNSAID_SIDE,
    Unreadable,
)
from validator.english.meaning.actions import IN_DECK, IN_VIEW, settled
from validator.english.meaning.mentions import UNREAD, Mention, Mentions
from validator.english.meaning.pronouns import Use, antecedents, ask, check_person, described, may_mean
from validator.english.parsing.filters import in_order
from validator.model.ability import (
    ROLES,
    THIS,
    Action,
    Amount,
    Count,
    EventValue,
    Filter,
    Pays,
    Target,
)
from validator.model.game import Game
from validator.model.triggers import trigger_traits
from validator.model.walk import Node, rebuilt

_DRAFT_SIDES = (THEIR, OWNERS, UNSAID_SIDE)
_OTHER_THAN_THIS = Filter("card", "is_not", THIS)
_IT = Target(("thing",))


class Tracer:
    def __init__(self, game: Game, card_type: str) -> None:
        self.game = game
        self.named = Mentions(card_type)
        self.referred: set[str] = set()  # the bindings that have been used
        # Of the action that is being traced:
        self.own: Mention | None = None  # its target
        self.dealer: Target | None = None  # the card that does it, or that did the one before
        self.is_about_own = True  # whether "its ATK" is its target's, even if this card was named before
        self.goes_on = False  # whether it shares its verb with the one before

    def trace(self, tree: Node) -> Node:
        return rebuilt(tree, self._traced)

    def _traced(self, node: Any) -> Any:
        """Any node whose own parts have been traced."""
        if type(node) is EventValue:
            return self._that_many()
        if type(node) is Pays:
            return node._replace(payment=tuple(map(self._payment, node.payment)))
        if type(node) is not Target:
            return node
        if node.is_this:
            return self._this(node)
        if node.binding == OR_THIS:
            raise Unreadable
        if (
            node.side == "enemy" and _OTHER_THAN_THIS in node.filters
        ):  # "other" is about the enemy that was named
            node = self._other_enemies(node)
        if node.binding == DEFINITE:
            return self._definite(node)
        if node.binding in ("among", "rest"):
            return self._among(node)
        if node.pick == IT:
            return self._player(node.binding) if self.means_player(node) else self._card(node)
        if node.side in _DRAFT_SIDES:
            node = self._owned(node)
        return node._replace(pick="all") if node.pick == PLURAL else node

    def _this(self, said: Target) -> Target:
        if said.binding == PERSON:
            check_person(self.named)
        # On a Block, "this Creature" may well be one that was named.
        is_other_type = said.binding in ("creature", "block") and said.binding != self.named.card_type
        if is_other_type and (named := [one for one in self.named.own if said.binding in one.known.nouns]):
            ask(Target((said.binding,)), [self.named.this, *named])
        return THIS._replace(zone=self.named.this_zone if said.zone == "board" else said.zone)

    def _definite(self, said: Target) -> Target:
        """ "Your Creature" is the one that was named, and in a terse text that has named none, any."""
        said = said._replace(binding="")
        self.check_dealer(said)
        named = [one for one in self.named.own if one.known.zone == said.zone and may_mean(said, one.known)]
        named = [one for one in named if not one.known.is_several and one is not UNREAD]
        if named[1:]:
            ask(said, named)
        return self.bound(named[0], said._replace(filters=())) if named else self._traced(said)

    def _other_enemies(self, cards: Target) -> Target:
        enemies = [one for one in self.named.own if one.known.side == "enemy" and may_mean(cards, one.known)]
        if not enemies:
            return cards
        spared = _OTHER_THAN_THIS._replace(value=self.bound(enemies[-1], PRONOUN))
        return cards._replace(
            filters=in_order(spared if one == _OTHER_THAN_THIS else one for one in cards.filters)
        )

    def _payment(self, action: Action) -> Action:
        """As its payer sees it."""
        if action.target and not action.target.is_player:
            action = action._replace(target=without_owner(action.target)._replace(side="own"))
        if (done := settled(action, self.game, self.named.stays)) is None:
            raise Unreadable
        return done

    def bound(self, mention: Mention, pronoun: Target) -> Target:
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
        if role in named.roles and (
            named.roles[role].known.is_this or may_mean(pronoun, named.roles[role].known)
        ):
            return self.bound(named.roles[role], pronoun)
        if role in ROLES and role not in named.roles and not pronoun.filters:
            return Target(pronoun.nouns, binding=role)
        if role in ("earlier", "compared") and self._mention(pronoun).known.is_this:
            return THIS
        if role in ("its", "its earlier") and self.dealer and "thing" in pronoun.nouns:
            is_named = self.dealer.is_this or self.dealer.binding
            return self.dealer if is_named else self.dealer._replace(binding="by")
        return self.bound(self._mention(pronoun), pronoun)

    def _mention(self, pronoun: Target) -> Mention:
        role, named, own = pronoun.binding, self.named, self.own
        if role == "same":
            if named.last is None:
                raise Unreadable
            return named.last
        if role in ("earlier", "compared"):
            return own if own and not own.known.is_this else self._landmark(role == "compared")
        if role == "holder":
            if own and not own.known.is_this:
                raise Unreadable(
                    "the counters could be on this card or on that one", 'write "on this" or "on it"'
                )
            return named.this
        if role == "bearer":
            return own or named.this
        if role == "its earlier":  # it comes before its action's target, so is not that
            return antecedents(pronoun._replace(binding="its"), Use(), named)[0]
        if role == "paid_for":  # only a card that is played is paid for
            played = [one for one in named.own if one.binding == "subject" and not one.known.is_this]
            return played[0] if played and named.triggers[0].name in ("you_play", "you_trap") else named.this
        if role == "its own":
            raise Unreadable('"its" could be the card that is described or another', 'write "this card\'s"')
        if role == "facing":
            raise Unreadable('the text has named no conflict with an "other" Creature', "name the card")
        if own is None or role == "that" or not may_mean(pronoun, own.known):
            return antecedents(pronoun, Use(), named)[0]
        # The action's own target is the nearest. An earlier "this" gives way to it, unless both may be meant.
        rivals = [one for one in named.own if may_mean(pronoun, one.known) and not _is_same(one, own)]
        rivals = [one for one in rivals if not (one.known.is_this and self.is_about_own) and one is not UNREAD]
        if rivals and "thing" in pronoun.nouns:
            ask(pronoun, [*rivals, own])
        # A noun is not said again for the target of its own clause.
        return antecedents(pronoun, Use(), named)[0] if rivals else own

    def _landmark(self, is_compared: bool) -> Mention:
        """What "adjacent", "other" and "with less ATK" are about: a card that was just named, or else this."""
        named = self.named
        others = [one for one in named.own if not one.known.is_this and one is not UNREAD]
        if not is_compared and named.stays and not self.goes_on:
            others = [one for one in others if one.label and one.known.zone == "board"]
        if not is_compared:
            others = [one for one in others if one.known.pick != "all" and one.known.zone != "hand"]
        if not others:
            return named.this._replace(known=THIS)
        if named.stays and not (self.goes_on and others[-1].label):
            why = f"this could be about this card or {described(others[-1])}"
            raise Unreadable(why, 'write "adjacent to this", "other than that Creature" or the like')
        return others[-1]

    def check_dealer(self, said: Target) -> None:
        """After "a Creature deals damage to a Block", "it" could be either."""
        dealer = self.dealer
        if dealer and not (dealer.is_this or dealer.binding) and may_mean(said, dealer):
            raise Unreadable(
                "that could be the card that dealt the damage, or another", "choose it first, and name it"
            )

    def _among(self, cards: Target) -> Target:
        """ "One of them", or "the rest". With nothing named, they are cards of the deck that are in view."""
        if self.named.has_line and cards.binding == "among":  # "Choose a row. Destroy each Creature in it"
            filters = in_order((*cards.filters, Filter("line", "is", "chosen")))
            return self.trace(cards._replace(binding="", zone="board", filters=filters))
        mention = self.named.pile or next(reversed(self.named.latest if cards.binding == "among" else []), None)
        pile = self.bound(mention, _IT) if mention and not mention.known.is_this else None
        known = pile or IN_DECK
        nouns = known.nouns if cards.nouns == ("card",) else cards.nouns
        if cards.binding == "rest":
            return Target(nouns, known.side, "rest", zone=known.zone, binding=known.binding)
        filters = in_order((*cards.filters, IN_VIEW._replace(value=pile)))
        return Target(
            nouns, known.side, "all" if cards.pick == PLURAL else cards.pick, cards.count, known.zone, filters
        )

    def means_player(self, pronoun: Target) -> bool:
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
        own = self.own if self.own and not self.own.known.is_this else None
        card = own or antecedents(PRONOUN._replace(binding="owner"), Use(), named)[0]
        if role == "owner" and card.was and card.was.side != card.known.side == "any":
            raise Unreadable("that card has changed sides", 'write "its former owner" or "its new owner"')
        if not role and card.known.side == "own":
            raise Unreadable(
                'the text has named no player that "they" can be', 'write "you" or "your opponent"'
            )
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
        is_each_ones = owner.binding or owner.side == "both"
        filters = in_order((*cards.filters, Filter("owner", "is", owner))) if is_each_ones else cards.filters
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
        return size.known.count if is_given else Count(self.bound(size, _IT))


def _is_same(one: Mention, other: Mention) -> bool:
    return one.binding == other.binding or (one.known.is_this and other.known.is_this)


def without_owner(cards: Target) -> Target:
    return cards._replace(filters=tuple(one for one in cards.filters if one.attribute != "owner"))
