"""What one action takes and gives, by its verb's declaration.

An action on cards gives leave to do so much, and there is one change for each card that can use that leave.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from validator.model.ability import Ability, Action, Amount, EventValue, Quoted, Target
from validator.model.walk import actions_in, payments_in
from validator.play.engine.effects import cards_moved, cards_set
from validator.play.engine.kinds import is_carried, may_be_theirs
from validator.play.engine.kits import ANY_COLOR, BLANK, Kit
from validator.play.engine.payoffs import events_of, is_a_hit, points_of
from validator.play.engine.table import Piece, Scene
from validator.play.net.cards import NOWHERE, TIRED, ZONE_OF, bill_for, gained, moved, places_of, use_of
from validator.play.net.changes import GAIN, LIFE, MUST, USE, Amounts, Change, Event, Flow, Net, Stock, add
from validator.play.net.kinds import Kinds, most_cards
from validator.verbs import destination, verb

_NEVER: Amounts = {("debt",): -1}  # a payoff that is paid as a cost is never given back
_TOP = Target(("card",), "own", "top", zone="deck")


@dataclass(eq=False)
class Site:
    """The ability that an action is in."""

    this: Kit
    owner: Kit  # the card that prints it, which may have given it to another
    ability: Ability
    giver: Kit | None = None  # a card that has to have been played or used, to give it
    is_granted: bool = False
    named: set[tuple[str, Kit]] = field(default_factory=set)  # the cards that each binding may be, so far
    by_value: bool = False  # it is set off once for each of "that much"

    @cached_property
    def actions(self) -> list[Action]:
        return [*actions_in(self.ability.steps), *payments_in(self.ability)]

    @cached_property
    def references(self) -> list[str]:
        """The binding of each target that is a card named before, where it matters which."""
        acting = (one for one in self.actions if verb(one.kind).plays or verb(one.kind).sets_off)
        return [one.target.binding for one in acting if one.target and one.target.binding]

    @property
    def set_up(self) -> Kit | None:
        """For an effect of this ability that lasts."""
        return self.giver if self.ability.kind == "static" or self.is_granted else self.owner

    def change(self, amounts: Amounts) -> Change:
        """One that such an effect allows."""
        home = (self.owner, self.ability.zone) if self.ability.kind == "static" else None
        return Change(amounts | use_of(self.owner), home=home, set_up=self.set_up)

    def marks(self, binding: str, kit: Kit) -> Amounts:
        """Leave for the words that refer to a card to mean this one."""
        uses = self.references.count(binding)
        self.named.add((binding, kit))
        return {("named", self, binding, kit): uses} if uses else {}

    def size(self, amount: Amount | None, kinds: Kinds) -> int:
        return 1 if self.by_value and amount == EventValue() else kinds.size(amount, self.this)


class Actions:
    def __init__(
        self,
        net: Net,
        kinds: Kinds,
        richest: int,
        played: Callable[[Kit, str, bool], Change],
        rule: Callable[[Action, Site], Amounts],
    ) -> None:
        """`richest` is the most that one card can pay. `played` and `rule` bring in more changes."""
        self.net = net
        self.kinds = kinds
        self.richest = richest
        self.played = played
        self.rule = rule
        self._is_exhausting_watched = any(
            "you_exhaust" in kit.watchers
            or any(one.text and _watches_exhausts(one.text) for one in actions_of(kit))
            for kit in kinds.all
        )
        self._leave: dict[object, Stock] = {}  # that has its changes, by what it is for

    def of(self, action: Action, site: Site, is_payment: bool = False, must: bool = False) -> Change:
        target, known = action.target, verb(action.kind)
        if action.cost is not None:
            return (
                self._energy_cost(action, site)
                if must
                else self.either(site, [self._energy_cost(action, site)])
            )
        if not is_carried(action, self.kinds.game):
            return self._payoff(action, site, is_payment)
        if known.takes == "readiness" and not (is_payment or self._is_exhausting_watched):
            change = Change({})  # it could only do harm
        elif known.plays == "rule":
            change = Change(self.rule(action, site))
        elif known.gives == "energy":
            color = (
                ANY_COLOR if action.color in ("any", "chosen") else action.color or site.this.color or "none"
            )
            change = Change({gained(color): site.size(action.amount, self.kinds)})
        else:
            change = self._on_cards(action, site, is_payment, must)
        may_be_away = may_be_theirs(action) or (target is not None and target.binding and target.side != "own")
        if may_be_away and not is_payment and target:
            theirs = self._payoff(action, site, False)
            if target.side == "both":
                return Change(add(change.amounts, theirs.amounts), theirs.events)
            return self.either(site, [change, theirs])
        return change

    def _energy_cost(self, action: Action, site: Site) -> Change:
        assert action.cost is not None
        return Change(add(bill_for(action.cost, self.richest), {("fee", site.this): action.cost.total}))

    def either(self, site: Site, branches: Sequence[Change], times: int = 1) -> Change:
        """Leave to take so many of the branches, or fewer."""
        stock = ("branch", len(self.net.changes))
        branches = [one for one in branches if one.amounts or one.events]
        for branch in branches:
            add(self.net.add(branch).amounts, {stock: -1} | use_of(site.owner))
        return Change({stock: times} if branches and times else {})

    def _payoff(self, action: Action, site: Site, is_payment: bool) -> Change:
        target, known, many = action.target, verb(action.kind), site.size(action.amount, self.kinds)
        change = Change({}, [Event(name, subject, value=many) for name, subject in events_of(action)])
        if is_a_hit(action) and not is_payment:
            change.events.append(Event("hit", site.this, value=many))
        is_yours = target is not None and target.is_player and target.side in ("own", "both")
        if is_yours and known.takes == "life":
            add(change.amounts, {LIFE: -many if isinstance(action.amount, int) else 0})
        elif is_payment and action.kind != "spy":
            return Change(dict(_NEVER))
        elif known.gives == "life" and (is_yours or not target or action.kind == "drain"):
            add(change.amounts, {LIFE: many})
        sized = action if isinstance(action.amount, int | None) else action._replace(amount=1)
        if (
            many
            and not is_payment
            and points_of(self.kinds.table, sized, Scene(Piece(0, site.this, "board"))) > 0
        ):
            add(change.amounts, {GAIN: 1})
        if known.sets_off and target and target.side != "enemy":
            add(change.amounts, self._on_cards(action, site, False, False).amounts)
        return change

    def _on_cards(self, action: Action, site: Site, is_payment: bool, must: bool) -> Change:
        if token := action.token:
            many = token.copies * site.size(action.amount, self.kinds)
            cards, kits = Target((token.type,), count=many), (self.kinds.tokens[token._replace(copies=1)],)
        elif (found := _cards_of(action)) is None:
            return Change({})
        else:
            cards, kits = found, self.kinds.fitting(found, site.this)  # type: ignore[assignment]
        if cards.binding:
            kits = tuple(kit for kit in kits if (cards.binding, kit) in site.named)  # type: ignore[assignment]
        is_counted = cards.pick in ("chosen", "this", "random", "top") and isinstance(cards.count, int)
        many = site.size(cards.count, self.kinds) if cards.count == EventValue() else most_cards(cards)
        # Actions that do the same to the same cards share their changes.
        is_named, must = action.label in site.references, must and is_counted
        is_own = is_named or cards.binding or verb(action.kind).gives == "token"
        is_sized = "counter" in (verb(action.kind).gives, verb(action.kind).takes)
        what = (action.kind, action.how, action.duration, destination(action), is_sized and action.amount)
        zones = _zones(cards, site)
        key = (what, zones, kits, is_payment, must, is_own and (site, id(action)))
        if (stock := self._leave.get(key)) is None:
            stock = self._leave[key] = (MUST if must else "leave", len(self._leave))
            for kit in kits:
                for change in self._changes(action, zones, kit, site, is_payment):
                    if _is_idle(change) and not (must or is_named):
                        continue
                    add(change.amounts, {stock: -1})
                    if cards.binding:
                        add(change.amounts, {("named", site, cards.binding, kit): -1})
                    add(change.amounts, site.marks(action.label, change.flow.kit if change.flow else kit))
                    self.net.add(change)
        return Change({stock: many} if many else {})

    def _changes(
        self, action: Action, zones: Sequence[str], kit: Kit, site: Site, is_payment: bool
    ) -> Iterator[Change]:
        known, how = verb(action.kind), ("to_pay",) if is_payment else ()
        places = dict.fromkeys(place for zone in zones for place in _places(zone, kit))
        if known.gives == "token":
            yield from self._made(kit if kit.is_token else self.kinds.copy_of.get(kit), kit, site)
        elif known.gives == "card":
            drawn = moved(kit, "deck", "hand")
            drawn.events.append(Event("you_draw", kit))
            yield from [] if kit.is_token else [drawn]
        elif "readiness" in (known.gives, known.takes):
            for zone in {ZONE_OF.get(place, place) for place in places} & TIRED.keys():
                yield moved(kit, TIRED[zone], zone) if known.gives else moved(kit, zone, TIRED[zone])
        elif "counter" in (known.gives, known.takes):
            many = site.size(action.amount, self.kinds) if known.gives or isinstance(action.amount, int) else 0
            yield Change(add(use_of(kit), {("counters", kit): many if known.gives else -many}))
        elif known.moves or known.plays == "set":
            how += (*action.how, "sacrificed") if action.kind == "sacrifice" else action.how  # type: ignore[assignment]
            yield from (one for place in places for one in self._moves(action, kit, place, how))
        elif known.sets_off and "board" in places:
            yield Change({} if kit.is_token else use_of(kit), [Event(known.sets_off, kit)], home=(kit, "board"))
        elif action.label in site.references:  # it is only named
            yield Change({})

    def _made(self, token: Kit | None, model: Kit, site: Site) -> Iterator[Change]:
        if token is None:
            return
        needs = use_of(model) if not model.is_token else {}
        change = moved(token, NOWHERE, "board")
        change.home = (model, "board") if needs else None
        yield Change(add(change.amounts, needs), change.events, flow=change.flow, home=change.home)
        # A token that was made before the loop starts works in it as any card does.
        amounts = use_of(site.owner) | needs | {(USE, token): 1}
        if site.owner is not token:
            self.net.add(
                Change(amounts, flow=Flow(token, NOWHERE, "board"), home=change.home, set_up=site.owner)
            )

    def _moves(self, action: Action, kit: Kit, start: str, how: tuple[str, ...]) -> Iterator[Change]:
        end: str = destination(action) or "traps"
        if "played" in how:
            if kit is not BLANK and not kit.is_token:
                yield self.played(kit, start, "free" in how)
            return
        is_reclaim = action.kind == "reclaim" and "even_exhausted" not in how
        if (is_reclaim and start != "energy") or (end == "board" and not kit.stays):
            return
        if end == "traps" and kit.type != "trap":
            return
        if end == "deck" and "top" not in how:
            end = "deep"
        if end == "energy" and "ready" not in how:
            end = TIRED["energy"]
        change = moved(kit, start, end, how)
        if end == "traps":
            change.events = [Event("you_trap", kit, ("set",))]
        until = action.duration.until if action.duration else None
        if action.kind == "banish" and until and until.period == "moment" and not kit.is_token:
            stock = ("away", kit)
            add(change.amounts, {stock: 1})
            add(self.net.add(moved(kit, "banished", "board")).amounts, {stock: -1})
        yield change


def _watches_exhausts(given: Quoted) -> bool:
    return any(one.name == "you_exhaust" for ability in given.abilities for one in ability.triggers)


def actions_of(kit: Kit) -> list[Action]:
    return [action for ability in kit.abilities for action in actions_in(ability.steps)]


def _cards_of(action: Action) -> Target | None:
    """The player's cards that it is done to."""
    known, target = verb(action.kind), action.target
    if known.gives == "card" or action.kind == "look":
        return _TOP._replace(count=1 if action.amount is None else action.amount)
    if known.moves:
        return cards_moved(action)
    if known.plays == "set":
        return cards_set(action)
    return None if target is None or target.is_player else target


def _zones(cards: Target, site: Site) -> tuple[str, ...]:
    """Where they may be. Beside the zones there are "top", "played", and "set" for a trap."""
    if cards.binding:
        namers = [_cards_of(one) for one in site.actions if one.label == cards.binding]
        if not namers:  # another ability may have moved it since
            return ("anywhere", "played")
        first = (zone for one in namers if one and one.binding != cards.binding for zone in _zones(one, site))
        moves = [one for one in site.actions if one.label == cards.binding or _is_for(one, cards.binding)]
        later = ("anywhere" if "played" in one.how else destination(one) for one in moves)
        return tuple(dict.fromkeys(filter(None, [cards.zone, *first, *later])))
    if cards.zone == "deck" and (cards.pick == "top" or any(one.attribute == "among" for one in cards.filters)):
        return ("top",)
    if cards.zone == "board" and (cards.is_this or "trap" in cards.nouns):
        return ("board", "set", "played") if cards.is_this else ("board", "set")
    return ("deep",) if cards.zone == "deck" else (cards.zone,)


def _is_for(action: Action, binding: str) -> bool:
    return action.target is not None and action.target.binding == binding


def _places(zone: str, kit: Kit) -> tuple[str, ...]:
    if zone == "top":
        return () if kit.is_token else ("deck",)
    if zone == "deep":  # a search sees no new blank
        return ("deep",) if kit is BLANK else places_of(kit, "deck")
    if zone == "played":
        return () if kit.stays or kit is BLANK else ("played",)
    if zone in ("board", "set"):
        return places_of(kit, "board") if (zone == "set") == (kit.type == "trap") else ()
    return places_of(kit, zone)


def _is_idle(change: Change) -> bool:
    """It leaves a card where it is, or only buries it in the deck, where less can reach it."""
    if change.flow is None or change.events or GAIN in change.amounts:
        return False
    return change.flow.start == change.flow.end or change.flow[1:] == ("deck", "deep")
