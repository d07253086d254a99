"""Stocks, and the changes that take and give them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from validator.model.ability import Target, Trigger
from validator.play.engine.events import is_the_event, may_be
from validator.play.engine.kits import Kit
from validator.play.engine.steps import Move

# A stock is a tuple that starts with its kind. Beside energy, life and the cards in each place, there is leave
# to do something: an ability gives it, and the change that carries it out takes it.
Stock = tuple[object, ...]
Amounts = dict[Stock, float]

GAIN: Stock = ("gain",)
LIFE: Stock = ("life",)
# A stock of these kinds may not pile up. "Must" is leave that has to be used, as a cost's is. Whatever needs a
# card takes its "use", so that one bound keeps that card out of the sums.
MUST, USE = "must", "use"
MANY = 100  # for an amount that hangs on the table. It is the most that the engine does at once.


class Event(NamedTuple):
    name: str
    subject: Kit | Target  # a target is a player, or a card that is not on the table
    how: Collection[str] = ()
    value: int = 1
    zone: str = ""  # where the card is, for an exhaust


class Flow(NamedTuple):
    """A card that changes places. A token comes from nowhere and goes there, as a new blank does."""

    kit: Kit
    start: str
    end: str


@dataclass(eq=False)
class Change:
    amounts: Amounts  # what it takes is below 0
    events: list[Event] = field(default_factory=list)
    move: Move | None = None  # if it is a step of the player's
    flow: Flow | None = None
    coin: bool = False  # it pays 1 or more toward a cost
    home: tuple[Kit, str] | None = None  # a card that has to be in a zone for it
    set_up: Kit | None = None  # a card that has to have been played or used before
    is_triggered: bool = False


class Listener(NamedTuple):
    """Each such event gives it so much of a stock."""

    stock: Stock
    times: float
    trigger: Trigger | None = None
    by_value: bool = False  # for "that much"


class Net:
    def __init__(self) -> None:
        self.changes: list[Change] = []
        self.listeners: dict[tuple[str, Kit | None], list[Listener]] = defaultdict(list)

    def add(self, change: Change) -> Change:
        self.changes.append(change)
        return change

    def finished(self) -> list[Change]:
        """With the events turned into stocks, and without the changes that cannot be kept up."""
        for change in self.changes:
            for event in change.events:
                kit = event.subject if isinstance(event.subject, Kit) else None
                for one in self.listeners.get((event.name, kit), ()):
                    if one.trigger is None or _is_heard(one.trigger, event):
                        add(change.amounts, {one.stock: one.times * (event.value if one.by_value else 1)})
        return _kept_up(self.changes)


def _is_heard(trigger: Trigger, event: Event) -> bool:
    subject = event.subject
    side = subject.side if isinstance(subject, Target) else "own"
    if trigger.player and trigger.player.side not in (side, "any", "both"):
        return False
    if isinstance(subject, Target) and trigger.subject and not may_be(trigger.subject, subject):
        return False
    if event.zone and trigger.subject and not trigger.is_about_this and trigger.subject.zone != event.zone:
        return False
    return is_the_event(trigger, (*event.how, "together"))


def _kept_up(changes: list[Change]) -> list[Change]:
    """A cheap look: a change is in no loop if nothing gives what it takes, or does what it must."""
    partners: dict[tuple[Stock, bool], int] = defaultdict(int)  # how many changes give a stock, or take it
    needy: dict[tuple[Stock, bool], list[Change]] = defaultdict(list)
    for change in changes:
        for stock, amount in change.amounts.items():
            partners[stock, amount > 0] += 1
            if amount < 0 or stock[0] == MUST:
                needy[stock, amount < 0].append(change)
    waiting = [change for need, some in needy.items() if not partners[need] for change in some]
    dead: set[Change] = set()
    while waiting:
        if (change := waiting.pop()) not in dead:
            dead.add(change)
            for stock, amount in change.amounts.items():
                partners[stock, amount > 0] -= 1
                if not partners[stock, amount > 0]:
                    waiting += needy.get((stock, amount > 0), ())
    return [change for change in changes if change not in dead]


def add(amounts: Amounts, more: Mapping[Stock, float], times: float = 1) -> Amounts:
    for stock, amount in more.items():
        if total := amounts.get(stock, 0) + amount * times:
            amounts[stock] = total
        else:
            amounts.pop(stock, None)
    return amounts


def summed(parts: Iterable[Mapping[Stock, float]]) -> Amounts:
    total: Amounts = {}
    for part in parts:
        add(total, part)
    return total
