"""What a card gives and takes, roughly and generously. Cards with the same economy are one case."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from validator.model.ability import (
    PAY,
    Ability,
    Action,
    Repeat,
    Step,
    Target,
    Trigger,
)
from validator.model.card import TYPES
from validator.model.game import Game
from validator.model.triggers import DEEDS, OWN_TRIGGER_OF, TURNS
from validator.model.walk import actions_in, inner_steps, rebuilt
from validator.play.engine.effects import cards_moved
from validator.play.engine.kinds import MOVES, STANDING, is_carried
from validator.play.engine.kits import Kit, is_off_the_board
from validator.play.engine.payoffs import events_of
from validator.verbs import destination, is_aimed_badly

MANY = 9  # for an amount that depends on the table
GAIN = "gain"
# The events that the player can bring about alone.
EVENTS = frozenset(
    (*DEEDS, "enter", "death", "leave", "energized", "reclaimed", "discarded", "player_hurt", "healed", "moved")
)
_SAME_EVENT = {own: deed for deed, own in OWN_TRIGGER_OF.items()}


class Flow(NamedTuple):
    """Of some steps. A tag is an event, or something that is supplied.

    "hand spell" is a spell that comes to hand, "body creature" any Creature that enters, and "back creature"
    one that is no token. "untap" readies a card in play, "awake" a source, and "pile" adds to the discards.
    """

    energy: int = 0  # given less taken, with a card in hand as 1
    needs: frozenset[str] = frozenset()
    gives: frozenset[str] = frozenset()
    keeps: frozenset[str] = frozenset()  # what it supplies only to its own card
    returns: int = 0  # sources and cards that come back, and may each be worth more than 1
    times: int = 1  # how often it may bring about one event

    def plus(self, other: "Flow") -> "Flow":
        tags = self.needs | other.needs, self.gives | other.gives, self.keeps | other.keeps
        is_again = not EVENTS.isdisjoint(self.gives & other.gives)
        times = self.times + other.times if is_again else max(self.times, other.times)
        return Flow(self.energy + other.energy, *tags, self.returns + other.returns, times)


def _flow(
    energy: int = 0,
    needs: Iterable[str] = (),
    gives: Iterable[str] = (),
    keeps: Iterable[str] = (),
    returns: int = 0,
) -> Flow:
    return Flow(energy, frozenset(needs), frozenset(gives), frozenset(keeps), returns)


def matters(ability: Ability, kit: Kit, game: Game) -> bool:
    """Whether the engine can make anything of it."""
    if ability.kind == "static":
        return any(is_carried(action, game) for action in actions_in(ability.steps))
    return (
        not ability.triggers
        or kit.type == "trap"
        or any(one.name in EVENTS or one.name in TURNS for one in ability.triggers)
    )


def economy_of(kit: Kit, game: Game) -> object:
    """Equal for cards that differ only in their costs, colors, stats and payoffs."""

    def plain(node: Any) -> Any:
        if type(node) is Action and not is_carried(node, game):
            is_own = node.target is not None and node.target.is_player and node.target.side != "enemy"
            is_costly = node.kind == "spy" or is_own or node.kind in ("heal", "drain")
            kind = node.kind if is_costly else "drawback" if is_aimed_badly(node, game) else "payoff"
            as_cost = node.how[:1] if "as_cost" in node.how else ()
            return Action(
                kind,
                amount=node.amount if is_costly else None,
                how=(*sorted(_payoff_tags(node)), *as_cost),  # type: ignore[arg-type]
            )
        return node

    abilities = [one for one in kit.abilities if matters(one, kit, game)]
    return kit.type, kit.energy, tuple(rebuilt(one, plain) for one in abilities)


def _payoff_tags(action: Action) -> set[str]:
    return {f"{name} {subject.side}" if name == "player_hurt" else name for name, subject in events_of(action)}


def trigger_tags(trigger: Trigger) -> list[str]:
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
        return [f"you_play {noun}" for noun in types_of(trigger.subject)]
    return [_SAME_EVENT.get(trigger.name, trigger.name)] if trigger.name in EVENTS else []


def types_of(target: Target | None) -> list[str]:
    return [noun for noun in TYPES if target is None or noun in target.nouns or "card" in target.nouns]


def flow_of(steps: Iterable[Step], kit: Kit, game: Game) -> Flow:
    """Every branch is taken, and nothing that is optional hurts."""
    flow = Flow()
    for step in steps:
        if isinstance(step, Action):
            flow = flow.plus(_counted(step, kit, game, "as_cost" in step.how))
            continue
        inner = flow_of(inner_steps(step), kit, game)
        if payment := getattr(step, "payment", ()):
            inner = inner.plus(payment_flow(payment, kit, game))
        times = (step.times if isinstance(step.times, int) else MANY) if isinstance(step, Repeat) else 1
        best = max(
            [inner.energy, *(flow_of([one], kit, game).energy for one in inner_steps(step) if not payment)]
        )
        flow = flow.plus(inner._replace(energy=(best if payment else max(0, best)) * times, needs=frozenset()))
    return flow


def payment_flow(payment: Iterable[Action], kit: Kit, game: Game) -> Flow:
    flow = Flow()
    for action in payment:
        flow = flow.plus(_counted(action, kit, game, True))
    return flow


def amount_of(action: Action) -> int:
    return 1 if action.amount is None else action.amount if isinstance(action.amount, int) else MANY


def _many(target: Target | None) -> int:
    if target is None or target.pick in ("all", "any_number") or not isinstance(target.count, int):
        return MANY
    return target.count


def _counted(action: Action, kit: Kit, game: Game, is_payment: bool) -> Flow:
    times = amount_of(action) if action.kind in ("draw", "discard", "create") else 1
    times *= action.token.copies if action.token else _many(action.target) if action.kind in MOVES else 1
    return _of_action(action, kit, game, is_payment)._replace(times=times)


def _of_action(action: Action, kit: Kit, game: Game, is_payment: bool) -> Flow:
    kind, target, amount = action.kind, action.target, amount_of(action)
    if kind == PAY and action.cost is not None:
        return _flow(-action.cost.total, gives=paying_tags(action.cost.total))
    if not is_carried(action, game):
        tags = _payoff_tags(action)
        if "player_hurt own" in tags:
            return _flow(needs=["healed"] if is_payment else [], gives=tags)
        if is_payment:
            return _flow(needs=[] if kind == "spy" else ["nothing"])
        return _flow(gives=[*tags, GAIN])
    if kind in MOVES:
        return _of_move(action, kit, is_payment)
    if kind == "draw":
        return _flow(amount, gives=["you_draw", "cards", GAIN])
    if kind == "energy":
        return _flow(amount, gives=["energy", GAIN])
    if kind in ("ready", "exhaust", "freeze") and target:
        return _of_turning(kind == "ready", target, is_payment)
    if kind in ("create", "copy"):
        types = [action.token.type] if action.token else types_of(target)
        given = action.token.text.abilities if action.token and action.token.text else ()
        more = sum(max(0, flow_of(one.steps, kit, game).energy) for one in given)
        if kind == "copy":
            more += MANY
        bodies = [f"body {one}" for one in types]
        gives = ["enter", GAIN, *bodies]
        if given:
            gives.append("untap")
        if more:
            gives += ["energy", "cards"]
        return _flow(
            more * (action.token.copies if action.token else 1),
            gives=gives,
        )
    if kind in STANDING:
        return _flow(_saving(action), gives=["awake"] if kind in ("arrive_ready", "free_reclaim") else [])
    if kind == "remove_counters":
        return _flow(needs=["counter"] if is_payment else [])
    return _flow(
        gives={"add_counters": ["counter"], "look": [GAIN], "set_trap": ["hand trap", "you_trap"]}.get(kind, [])
    )


def paying_tags(cost: int) -> list[str]:
    return ["you_discard", "you_exhaust", "pile"] if cost else []


def _saving(action: Action) -> int:
    is_wide = action.target is not None and action.target.pick == "all"
    if action.kind not in ("discount", "enrich", "rich_discard"):
        return 0
    return amount_of(action) * (3 if is_wide else 1)


def _of_turning(readies: bool, target: Target, is_payment: bool) -> Flow:
    many = _many(target)
    if target.zone == "energy" and readies:
        return _flow(many, gives=["sources", "awake", "you_exhaust", GAIN], returns=many)
    if readies:
        return _flow(keeps=["untap"]) if target.is_this else _flow(gives=["untap", "you_exhaust"])
    if target.zone == "energy":
        return _flow(-is_payment, gives=["you_exhaust"])
    gives = ["you_exhaust"] if target.side == "own" else ["you_exhaust", GAIN]
    return _flow(needs=["untap"] if is_payment else [], gives=gives)


def _of_move(action: Action, kit: Kit, is_payment: bool) -> Flow:
    target, to = cards_moved(action), destination(action)
    types = [kit.type] if target.is_this else types_of(target)
    zone = "played" if target.is_this and target.zone == "board" and not kit.stays else target.zone
    places: list[str] = []  # where it supplies cards of those types
    if to == "board" or (action.kind == "banish" and action.duration):
        places = ["body", "back", "hand"] if "played" in action.how else ["body", "back"]
    elif zone != "hand" and to in ("hand", "energy", "deck") and (zone != "deck" or action.kind == "search"):
        places = ["hand"]
    supplied = [f"{place} {one}" for place in places for one in types]
    energy = _moved_energy(action, zone, kit, is_payment)
    events = list(_move_events(action, zone))
    if energy > 0:
        events += ["cards" if to == "hand" else "sources", GAIN]
    needs = []
    if is_payment and zone == "board":
        needs = [f"{'back' if target.is_this else 'body'} {types[0]}" if len(types) == 1 else "enter"]
    elif is_payment and (zone == "discards" or target.is_this):
        needs = ["pile" if zone == "discards" else f"hand {kit.type}"]
    own, shared = (supplied, events) if target.is_this else ([], supplied + events)
    return _flow(energy, needs, shared, own, max(0, energy))


def _move_events(action: Action, zone: str) -> Iterator[str]:
    to = destination(action)
    happens = {
        "enter": to == "board" or bool(action.duration),
        "leave": zone == "board",
        "death": (zone, to) == ("board", "discards"),
        "pile": to == "discards",
        "you_discard": (zone, to) == ("hand", "discards"),
        **dict.fromkeys(("you_energize", "sources"), to == "energy"),
        **dict.fromkeys(("you_reclaim", "cards"), (zone, to) == ("energy", "hand")),
        "awake": "ready" in action.how or "even_exhausted" in action.how,
        GAIN: zone == "deck" or cards_moved(action).side != "own",
    }
    return (tag for tag, does in happens.items() if does)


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
