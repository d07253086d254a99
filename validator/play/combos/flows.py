"""For openings: the energy that some steps give, roughly and generously, and the events that they set off."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from validator.model.ability import (
    Action,
    Repeat,
    Step,
    Target,
    Token,
    Trigger,
)
from validator.model.card import TYPES
from validator.model.game import Game
from validator.model.triggers import OWN_TRIGGER_OF
from validator.model.walk import inner_steps
from validator.play.combos.economy import EVENTS, payoff_events
from validator.play.engine.effects import cards_moved
from validator.play.engine.kinds import is_carried
from validator.play.engine.kits import Kit, is_off_the_board
from validator.verbs import destination, verb

MANY = 9  # for an amount that depends on the table
_SAME_EVENT = {own: deed for deed, own in OWN_TRIGGER_OF.items()}


class Flow(NamedTuple):
    energy: int = 0  # given less taken, with a card in hand as 1
    events: tuple[str, ...] = ()

    def plus(self, other: "Flow") -> "Flow":
        return Flow(self.energy + other.energy, self.events + other.events)


def events_for(trigger: Trigger) -> list[str]:
    """Any of these sets it off."""
    if trigger.name == "player_hurt":
        side = trigger.subject.side if trigger.subject else "own"
        return [f"player_hurt {one}" for one in ("own", "enemy") if side in (one, "any", "both")]
    is_theirs = any(one and one.side == "enemy" for one in (trigger.subject, trigger.player))
    if is_theirs and trigger.name not in ("you_draw", "moved", "healed"):
        return []
    if trigger.name == "you_play" and "enters" in trigger.how:
        return ["enter"]
    if trigger.name == "you_play":
        return [f"you_play {noun}" for noun in _types_of(trigger.subject)]
    return [_SAME_EVENT.get(trigger.name, trigger.name)] if trigger.name in EVENTS else []


def _types_of(target: Target | None) -> list[str]:
    return [noun for noun in TYPES if target is None or noun in target.nouns or "card" in target.nouns]


def flow_of(steps: Iterable[Step], kit: Kit, game: Game) -> Flow:
    """Every branch is taken, and nothing that is optional hurts."""
    flow = Flow()
    for step in steps:
        if isinstance(step, Action):
            flow = flow.plus(_of_action(step, kit, game, "as_cost" in step.how))
            continue
        inner = flow_of(inner_steps(step), kit, game)
        if payment := getattr(step, "payment", ()):
            inner = inner.plus(payment_flow(payment, kit, game))
        times = (step.times if isinstance(step.times, int) else MANY) if isinstance(step, Repeat) else 1
        best = max(
            [inner.energy, *(flow_of([one], kit, game).energy for one in inner_steps(step) if not payment)]
        )
        flow = flow.plus(inner._replace(energy=(best if payment else max(0, best)) * times))
    return flow


def payment_flow(payment: Iterable[Action], kit: Kit, game: Game) -> Flow:
    flow = Flow()
    for action in payment:
        flow = flow.plus(_of_action(action, kit, game, True))
    return flow


def amount_of(action: Action) -> int:
    return 1 if action.amount is None else action.amount if isinstance(action.amount, int) else MANY


def _many(target: Target | None) -> int:
    if target is None or target.pick in ("all", "any_number") or not isinstance(target.count, int):
        return MANY
    return target.count


def _of_action(action: Action, kit: Kit, game: Game, is_payment: bool) -> Flow:
    kind, target, amount = action.kind, action.target, amount_of(action)
    known = verb(kind)
    if action.cost is not None:
        return Flow(-action.cost.total)
    if not is_carried(action, game):
        return Flow(0, tuple(payoff_events(action)))
    if known.moves:
        zone: str = cards_moved(action).zone
        if cards_moved(action).is_this and zone == "board" and not kit.stays:
            zone = "played"
        return Flow(_moved_energy(action, zone, kit, is_payment), tuple(_move_events(action, zone)))
    if known.gives in ("card", "energy"):
        return Flow(amount)
    if target and target.zone == "energy" and "readiness" in (known.gives, known.takes):
        if known.gives:
            return Flow(_many(target))
        return Flow(-1 if is_payment else 0)
    if known.gives == "token":
        return Flow(_of_token(action.token, kit, game) if action.token else MANY, ("enter",))
    if kind in ("discount", "enrich", "rich_discard"):
        return Flow(amount * (3 if target and target.pick == "all" else 1))
    return Flow(0, ("you_trap",) if known.plays == "set" else ())


def _of_token(token: Token, kit: Kit, game: Game) -> int:
    abilities = token.text.abilities if token.text else ()
    return token.copies * sum(max(0, flow_of(one.steps, kit, game).energy) for one in abilities)


def _move_events(action: Action, zone: str) -> Iterator[str]:
    """Beside those that any opening has, such as a discard."""
    to = destination(action)
    if to == "board" or action.duration:
        yield "enter"
    if zone == "board":
        yield from ("leave", "death") if to == "discards" else ("leave",)


def _moved_energy(action: Action, zone: str, kit: Kit, is_payment: bool) -> int:
    target, to = cards_moved(action), destination(action)
    many, spendable = _many(target), ("hand", "energy")
    if to == "board":
        return MANY if "free" in action.how else 0
    if to in spendable and zone not in spendable:
        # This card comes back to be played again, unless it left to pay.
        left_to_pay = any(is_off_the_board(one) for it in kit.abilities for one in it.triggers)
        return many if (left_to_pay or not target.is_this) and (zone != "board" or target.side == "own") else 0
    if zone in spendable and to not in spendable and target.side == "own":
        if target.is_this:
            return -1
        return -many if target.pick == "chosen" and is_payment else 0
    return many if "even_exhausted" in action.how else 0
