"""The changes that a card's abilities allow. Every condition may hold, and what is optional is never forced."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from validator.model.ability import (
    Ability,
    Action,
    Choice,
    EventValue,
    If,
    Logic,
    May,
    Moment,
    Opaque,
    Pays,
    Repeat,
    Step,
    Target,
    Unsure,
)
from validator.model.walk import actions_in, nodes_in
from validator.play.combos.economy import EVENTS, matters
from validator.play.engine.kits import BLANK, Kit, own_subject
from validator.play.engine.standing import is_for_some
from validator.play.engine.steps import Move
from validator.play.net.actions import Actions, Site
from validator.play.net.cards import add_rules, bill_for, moved, use_of
from validator.play.net.changes import USE, Amounts, Change, Event, Listener, Net, add, summed
from validator.play.net.kinds import NOT_THIS, Kinds, most_cards
from validator.play.net.standing import add_rule, richest_coin
from validator.verbs import verb

_HAVE_AN_OTHER = ("discarded", "you_discard", "you_exhaust")  # the card that is paid for
# By then the card is not on the board, so that copy does not watch itself.
_OFF_THE_BOARD = ("you_play", "you_discard", "you_draw", "you_energize", "you_reclaim", "death", "leave")


class Echo(NamedTuple):
    site: Site
    action: Action


def net_of(kinds: Kinds) -> list[Change]:
    return _Builder(kinds).built()


class _Builder:
    def __init__(self, kinds: Kinds) -> None:
        self.kinds = kinds
        self.net = Net()
        self.actions = Actions(self.net, kinds, richest_coin(kinds), self._played, self._rule)
        self.echoes: list[Echo] = []
        self.triggered: list[tuple[Kit, Change, Change]] = []  # the watcher, its change, and what that does
        self.on_play: dict[Kit, Change] = {}
        self.granted: set[tuple[Kit, Action]] = set()

    def built(self) -> list[Change]:
        add_rules(self.net, self.kinds, self.actions.richest)
        for kit in self.kinds.all[1:]:
            self._add_card(kit)
        self._add_echoes()
        return self.net.finished()

    def _add_card(self, kit: Kit) -> None:
        if not kit.is_token:
            self.net.add(Change({(USE, kit): 1}))
            start, deed = ("traps", "activate") if kit.type == "trap" else ("hand", "play")
            self.net.add(self._played(kit, start, is_free=False)).move = Move(deed, kit)
        for number, index in enumerate(kit.usable, 1):
            self._add_activated(Site(kit, kit, kit.abilities[index]), number)
        for index in dict.fromkeys(index for some in kit.watchers.values() for index, _ in some):
            self._add_triggered(Site(kit, kit, kit.abilities[index]), 1)
        for some in list(kit.standing.values()):
            for one in some:
                if all(map(_may_hold, one.conditions)):
                    self._rule(one.action, Site(kit, kit, Ability("static", (), zone=one.zone)))  # type: ignore[arg-type]

    def _rule(self, action: Action, site: Site) -> Amounts:
        if action.kind == "echo":
            self.echoes.append(Echo(site, action))
        elif action.text and action.target and (site.owner, action) not in self.granted:
            self.granted.add((site.owner, action))
            for kit in self.kinds.fitting(action.target, site.this):
                self._grant(action, site, kit)
        amounts = add_rule(self.actions, action, site)
        return (
            amounts | {("granted", id(action)): most_cards(action.target)}
            if _is_used_once(action, site)
            else amounts
        )

    def _grant(self, action: Action, giver: Site, kit: Kit) -> None:
        assert action.text and action.target
        activated = [one for one in action.text.abilities if one.kind == "activated"]
        for ability in action.text.abilities:
            site = Site(kit, giver.owner, ability._replace(zone=action.target.zone), giver.set_up, True)
            if ability.triggers:
                change = self._add_triggered(site, self.kinds.times(giver.ability, giver.owner))
                if change and _is_used_once(action, giver):
                    add(change.amounts, {("granted", id(action)): -1})
                    change.set_up = None
            elif ability in activated:
                self._add_activated(site, len(kit.usable) + activated.index(ability) + 1)

    def _played(self, kit: Kit, start: str, is_free: bool) -> Change:
        change = moved(kit, start, "board" if kit.stays else "played", ("played",))
        change.events = [one for one in change.events if one.name in ("enter", "you_play") or start == "board"]
        change.events.append(Event("you_trap" if kit.type == "trap" else "you_play", kit))
        if not kit.stays:
            change.events.append(Event("enter", kit, ("played", "only itself")))
        if not is_free:
            add(change.amounts, bill_for(kit.cost, self.actions.richest) | {("price", kit): kit.cost.total})
            change.events.append(Event("is paid for", kit))
        if kit not in self.on_play:
            self.on_play[kit] = Change({})
            for index in kit.on_play:
                _join(self.on_play[kit], self._on_play(Site(kit, kit, kit.abilities[index])))
        return _join(change, self.on_play[kit])

    def _on_play(self, site: Site) -> Change:
        ability = site.ability
        extra = [one for one in ability.steps if isinstance(one, Action) and "as_cost" in one.how]
        change = self._payment(extra, site)
        if _is_limited(ability):
            return change
        if subject := own_subject(ability):
            for kit in self.kinds.fitting(subject, site.this):
                add(change.amounts, site.marks("subject", kit))
        if ability.payment:
            return _join(change, self._steps([May(ability.steps, ability.payment)], site))
        return _join(change, self._steps(ability.steps, site, is_here=site.ability.zone == "board"))

    def _add_activated(self, site: Site, number: int) -> None:
        ability, kit = site.ability, site.this
        if (_is_limited(ability) and not kit.is_token) or (
            ability.only and not _may_hold(ability.only.condition)
        ):
            return
        change = _join(self._of_the_card(site), self._payment(ability.payment, site))
        is_here = not any(_moves_this(one) for one in ability.payment)
        self.net.add(_join(change, self._steps(ability.steps, site, is_here)))
        change.move = Move("activate", kit, effect=number)
        change.events += [Event("you_trap", kit, ("ability",)), Event("is activated", kit)]

    def _of_the_card(self, site: Site) -> Change:
        """It needs the card, and any that gave it the ability. A new token has its limited uses anew."""
        change = Change(
            use_of(site.this) | use_of(site.owner), home=(site.this, site.ability.zone), set_up=site.giver
        )
        if site.ability.limit and site.ability.limit.times:
            add(change.amounts, {("uses", site): -1})
            self.net.listeners["enter", site.this].append(Listener(("uses", site), site.ability.limit.times))
        return change

    def _add_triggered(self, site: Site, granted: int) -> Change | None:
        ability, kit, stock = site.ability, site.this, ("event", site)
        is_gone = (
            not kit.stays and ability.zone == "board" and not any(one.is_about_this for one in ability.triggers)
        )
        if is_gone or not matters(ability, kit, self.kinds.game) or (_is_limited(ability) and not kit.is_token):
            return None
        by_value = site.by_value = any(type(node) is EventValue for node in nodes_in(ability.steps))
        copies = self.kinds.copies.get(kit, 1) if kit is not BLANK else self.kinds.game.deck.size
        for trigger in ability.triggers:
            if trigger.name not in EVENTS:
                continue
            if trigger.other and "beside" not in trigger.how and trigger.name not in _HAVE_AN_OTHER:
                continue
            if trigger.subject and trigger.subject.binding:
                continue  # the engine keeps no card in mind from one ability to another
            if not trigger.is_about_this:
                self.net.listeners[trigger.name, None].append(
                    Listener(stock, copies * granted, trigger, by_value)
                )
            watched = trigger.subject or Target(("card",))
            for subject in self.kinds.fitting(watched, kit):
                is_away = (
                    trigger.name in _OFF_THE_BOARD and "enters" not in trigger.how and ability.zone == "board"
                )
                is_spared = subject is kit and not kit.is_token and (is_away or NOT_THIS in watched.filters)
                watching = copies - 1 if is_spared else copies
                times = granted * (1 if trigger.is_about_this else watching)
                listeners = self.net.listeners[trigger.name, subject]
                listeners.append(Listener(stock, times, trigger, by_value))
                for mark, many in site.marks("subject", subject).items():
                    listeners.append(Listener(mark, times * many * 2, trigger))
        body = self._steps(ability.steps, site)
        change = self.net.add(_join(self._of_the_card(site), body))
        change.is_triggered = True
        add(change.amounts, {stock: -1})
        self.triggered.append((kit, change, body))
        return change

    def _add_echoes(self) -> None:
        for echo, action in self.echoes:
            watchers = self.kinds.fitting(action.other, echo.this) if action.other else self.kinds.all
            for kit, change, body in self.triggered:
                if kit in watchers and (not action.name or action.name in kit.mechanics):
                    stock = ("echo", echo, change)
                    add(change.amounts, {stock: self.kinds.times(echo.ability, echo.owner)})
                    self.net.add(_join(echo.change({stock: -1}), body))

    def _payment(self, payment: Iterable[Action], site: Site) -> Change:
        change = Change({})
        for action in payment:
            _join(change, self.actions.of(action, site, is_payment=True, must=True))
        return change

    def _steps(self, steps: Sequence[Step], site: Site, is_here: bool = False) -> Change:
        """`is_here` says that the card is sure to be where its ability works, so that it can be sent away."""
        change, drawn = Change({}), 0
        for step in steps:
            if not isinstance(step, Action):
                _join(change, self._block(step, site))
                is_here, drawn = is_here and not any(verb(one.kind).moves for one in actions_in([step])), 0
            elif "as_cost" not in step.how:
                is_yours = step.target is not None and step.target.is_player and step.target.side == "own"
                many = step.amount if is_yours and isinstance(step.amount, int) else 0
                is_forced = (is_here and _moves_this(step)) or (step.kind == "discard" and 0 < many <= drawn)
                _join(change, self.actions.of(step, site, must=is_forced))
                drawn = many if verb(step.kind).gives == "card" else 0
                is_here = is_here and not verb(step.kind).moves
        return change

    def _block(self, step: Step, site: Site) -> Change:
        if isinstance(step, If):
            pays = [
                node.payment
                for node in nodes_in(step.condition)
                if type(node) is Pays and node.player.side == "own"
            ]
            branches = [self._steps(step.otherwise, site), *(self._payment(one, site) for one in pays)]
            if _may_hold(step.condition):
                branches.append(self._steps(step.steps, site))
            return self.actions.either(site, branches, 2 if pays else 1)
        if isinstance(step, May):
            return self.actions.either(
                site, [_join(self._payment(step.payment, site), self._steps(step.steps, site))], 1
            )
        if isinstance(step, Choice):
            options = step.options[-step.picks :] if step.chooser.side == "enemy" else step.options
            return self.actions.either(site, [self._steps(option, site) for option in options], step.picks)
        if isinstance(step, Repeat):
            return self.actions.either(site, [self._steps(step.steps, site)], site.size(step.times, self.kinds))
        if isinstance(step, Unsure) and not step.narrowed:
            return self._steps(step.steps, site)
        return Change({})  # what happens later is in no loop


def _join(change: Change, more: Change) -> Change:
    change.amounts = summed((change.amounts, more.amounts))
    change.events = [*change.events, *more.events]
    return change


def _is_used_once(grant: Action, site: Site) -> bool:
    """It gives some cards one ability for when they leave the board, and they lose it as they do."""
    abilities = grant.text.abilities if grant.text else ()
    triggers = abilities[0].triggers if len(abilities) == 1 else ()
    is_parting = len(triggers) == 1 and triggers[0].is_about_this and triggers[0].name in ("death", "leave")
    return is_parting and site.ability.kind != "static" and is_for_some(grant)


def _is_limited(ability: Ability) -> bool:
    return ability.limit is not None and ability.limit.times is not None


def _moves_this(action: Action) -> bool:
    return (
        verb(action.kind).moves
        and action.target is not None
        and action.target.is_this
        and "played" not in action.how
    )


def _may_hold(condition: object) -> bool:
    """On the player's own turn. The engine takes a game's own modifier not to, since it may be a limit."""
    if isinstance(condition, Logic) and condition.op in ("and", "or"):
        return (all if condition.op == "and" else any)(map(_may_hold, condition.parts))
    if isinstance(condition, Moment):
        return condition.period == "turn" and condition.whose == "own"
    return not isinstance(condition, Opaque)
