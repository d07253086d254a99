"""An action with all its pronouns traced, checked against its verb, and noted for the words that follow."""

from validator.english.drafts import (
    IT,
    OR_THIS,
    PRONOUN,
    SAME,
    Unreadable,
)
from validator.english.meaning.actions import settled
from validator.english.meaning.fitting import check_fit, misfit
from validator.english.meaning.mentions import UNREAD, Mention
from validator.english.meaning.pronouns import Use, antecedents
from validator.english.meaning.statements import Link
from validator.english.meaning.tracing import Tracer, without_owner
from validator.english.parsing.filters import in_order
from validator.model.ability import (
    ROLES,
    THIS,
    YOU,
    Action,
    Block,
    Filter,
    If,
    Target,
    Trigger,
)
from validator.model.game import Game
from validator.verbs import harms

_A_CARD = Target(("card",))


class References:
    """Every action gets a label here. Those that nothing refers to lose it at the end."""

    def __init__(self, game: Game, card_type: str) -> None:
        self.game = game
        self.tracer = Tracer(game, card_type)
        self.named = self.tracer.named
        self.referred = self.tracer.referred
        self.shared: tuple[Target, Target] | None = None  # the last action's target, as said and as traced

    def triggers(self, triggers: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
        """Starts an ability."""
        if not self.named.groups:  # in a text that starts "When it dies", there is only this card
            triggers = tuple(one._replace(subject=THIS) if one.subject == PRONOUN else one for one in triggers)
        self.named.start_ability()
        traced = self.tracer.trace(tuple(one for trigger in triggers for one in self._apart(trigger)))
        self.named.start_ability(traced)
        self.tracer.dealer = None
        return traced

    def _apart(self, trigger: Trigger) -> tuple[Trigger, ...]:
        """ "This or another Beast" is two triggers, unless this is sure to be one of the others."""
        if trigger.subject is None or trigger.subject.binding != OR_THIS:
            return (trigger,)
        others = trigger.subject._replace(binding="")
        if self.named.card_type in others.nouns and not others.filters and others.side != "enemy":
            return (trigger._replace(subject=others),)
        filters = in_order((*others.filters, Filter("card", "is_not", THIS)))
        return trigger._replace(subject=THIS), trigger._replace(subject=others._replace(filters=filters))

    def block(self, block: Block) -> Block:
        traced = self.tracer.trace(block)
        if isinstance(traced, If):
            self.named.note_condition(traced.condition)
        return traced

    def meanings(self, action: Action, is_subject: bool) -> list[Mention]:
        """What its target stands for: nothing if it is no pronoun, and several for "destroy both"."""
        target = action.target
        if target is None or target.pick != IT or target.binding or self.tracer.means_player(target):
            return []
        self.tracer.check_dealer(target)

        def why_not(one: Mention) -> str | None:
            if action.by and action.by.is_this and one.known.is_this:
                return "does it"  # "this deals 1 damage to it"
            cards = self._as_found(one.known._replace(binding=one.binding))
            return None if one is UNREAD else misfit(action, cards, self.named.card_type)

        def backfires(one: Mention) -> bool:
            is_harm = None if action.kind == "sacrifice" else harms(action.kind, self.game)
            return is_harm is not None and one.known.side == ("own" if is_harm else "enemy")

        return antecedents(target, Use(why_not, is_subject, backfires), self.named)

    def _as_found(self, cards: Target) -> Target:
        """A card that would die is still on the board, and after "if it is a Creature" it is one."""
        kinds = next((one.could_be for one in self.named.own if one.binding == cards.binding), ())
        is_spared = any("would" in one.how and one.name in ("death", "leave") for one in self.named.triggers)
        zone = "board" if is_spared and cards.zone == "discards" else cards.zone
        return cards._replace(nouns=kinds or cards.nouns, zone=zone)

    def aim(self, action: Action, meant: Mention | None, chosen: Target | None, link: Link) -> Action:
        """Trace all of an action. `chosen` takes the place of its pronoun, for "choose X. Destroy it"."""
        tracer = self.tracer
        if link.lacks_subject and self.named.player:
            raise Unreadable("it is not clear who does this", 'start it with "you" or "your opponent"')
        tracer.own, tracer.goes_on = None, link.goes_on
        by = action.by and self._doer(action.by, meant)
        self.named.note_player(by, action.label)
        target = _with_chooser(chosen, by) if chosen else self._target(action, meant, link.goes_on)
        self.shared = (action.target, target) if action.target and target and target.pick == "all" else None
        if target and not target.is_player:
            if by and by.is_player:  # that the cards are that player's goes without saying
                target = without_owner(target)
            is_guess = target.side == "any" and bool(harms(action.kind, self.game))
            owner = "enemy" if is_guess else target.side
            tracer.own = Mention(
                target._replace(binding=""), target.binding or action.label, owner, not is_guess
            )
        self.named.note_player(target, action.label)
        tracer.dealer = by if by and not by.is_player else None
        return self._rest(action)._replace(target=target, by=by)

    def _doer(self, by: Target, target: Mention | None) -> Target:
        """In "it deals 1 damage to that Creature", "it" is not that Creature."""
        is_pronoun = by.pick == IT and not by.is_player
        if is_pronoun and self.tracer.dealer and by.binding in ("", SAME.binding):
            return self.tracer.dealer
        if not is_pronoun or by.binding:
            return self.tracer.trace(by)
        (mention,) = antecedents(by, Use(lambda one: "is its target" if one == target else None), self.named)
        return self.tracer.bound(mention, by)

    def _target(self, action: Action, meant: Mention | None, goes_on: bool) -> Target | None:
        target, pile = action.target, self.named.pile
        if target and meant:
            return self.tracer.bound(meant, self.tracer.trace(target._replace(pick="chosen")))
        if goes_on and self.shared and target == self.shared[0]:
            return self.shared[1]
        if pile and pile.known.zone != "board" and pile.known.is_several:
            # After "look at your opponent's hand", to "choose a card" is to choose one of those.
            if action.kind == "choose" and target and target._replace(filters=(), count=1) == _A_CARD:
                target = target._replace(binding="among")
            if action.kind == "draw" and pile.known.zone == "deck" and "card" not in action.said.words.lower():
                raise Unreadable("that could be one of those cards, or any", 'write "one of them" or "a card"')
        return self.tracer.trace(target)

    def _rest(self, action: Action) -> Action:
        """All but its target and who does it."""
        rest = action._replace(target=None, by=None)
        if rest.other and rest.other.pick == IT and not rest.other.binding:  # nothing fights itself
            rest = rest._replace(other=rest.other._replace(binding="that"))
        self.tracer.is_about_own = action.kind not in ("damage", "heal") and not action.route.place
        is_fixed = isinstance(rest.amount or rest.number or 0, int)
        if rest.other or rest.route.place or rest.duration or rest.token or not is_fixed:
            rest = self.tracer.trace(rest)
        self.tracer.is_about_own = True  # for the conditions that follow
        return rest

    def settle(self, action: Action, goes_on: bool) -> Action | None:
        """Give it its final form, and note what it names. None if it adds nothing."""
        self.tracer.own = None
        if action.target and action.target.binding != UNREAD.binding:
            check_fit(action._replace(target=self._as_found(action.target)), self.named.card_type)
        if (done := settled(action, self.game, self.named.stays)) is None:
            return None
        self.named.note_action(done, bool(harms(done.kind, self.game)), goes_on)
        is_known = done.target is not None and done.target.binding not in ("", *ROLES)
        return None if done.kind == "choose" and is_known and not done.how else done


def _with_chooser(chosen: Target, by: Target | None) -> Target:
    """In "choose a card. They discard it", the choice is not theirs."""
    if by and by.is_player and by != YOU and not any(one.attribute == "chooser" for one in chosen.filters):
        return chosen._replace(filters=in_order((*chosen.filters, Filter("chooser", "is", YOU))))
    return chosen
