"""From steps in a row, each with the blocks that it lies in, to the blocks themselves."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from validator.model.ability import (
    Action,
    Block,
    Choice,
    Condition,
    If,
    Later,
    Limit,
    Logic,
    May,
    Repeat,
    Said,
    Step,
    Trigger,
    Unsure,
)

# Of blocks around the same steps, which lies outside which. Of two as deep, it is the one that is said first.
_DEPTH = {Unsure: 0, Later: 1, If: 1, May: 2, Repeat: 3}


class Guard:
    """One "if", "may" or the like in a text. Two that have the same words are still two."""

    __slots__ = ("block", "trigger")

    def __init__(self, block: Block, trigger: str = "") -> None:
        self.block = block  # with no steps yet
        self.trigger = trigger  # as `Modifier` has it


class Fork(NamedTuple):
    """A choice, or an "if" with an "otherwise", whose branches can still grow."""

    block: Choice | If
    branches: tuple[tuple["Item", ...], ...]


class Item(NamedTuple):
    step: Action | Fork
    guards: tuple[Guard, ...] = ()

    @property
    def kind(self) -> str:
        return self.step.kind if isinstance(self.step, Action) else ""


class Draft(NamedTuple):
    """An ability that later sentences may still add to."""

    triggers: tuple[Trigger, ...] = ()
    items: tuple[Item, ...] = ()
    limit: Limit | None = None
    only: tuple[Guard, ...] = ()  # from "use this only if…"
    paid: tuple[Guard, ...] = ()  # what all its further steps depend on
    has_colon: bool = False  # its first payment is the cost of using it
    is_offer: bool = False  # its last payment is one of "if you do", which holds for a sentence
    is_empty: bool = True  # so far it is only a trigger


def guarded(items: Iterable[Item], guards: Sequence[Guard]) -> tuple[Item, ...]:
    return tuple(item._replace(guards=(*guards, *item.guards)) for item in items)


def without(items: Iterable[Item], guards: Sequence[Guard]) -> tuple[Item, ...]:
    return tuple(item._replace(guards=tuple(one for one in item.guards if one not in guards)) for item in items)


def joined(op: str, conditions: Iterable[Condition]) -> Condition:
    parts: list[Condition] = []
    for one in conditions:
        parts += one.parts if isinstance(one, Logic) and one.op == op else [one]
    parts = sorted(set(parts), key=repr)
    return Logic("or" if op == "or" else "and", tuple(parts)) if parts[1:] else parts[0]


def both(outer: If, inner: If, op: str = "and") -> If:
    said = Said(f"{outer.said.words} {op} {inner.said.words}")
    condition = joined(op, (outer.condition, inner.condition))
    return inner._replace(condition=condition, ongoing=outer.ongoing or inner.ongoing, said=said)


def nested(items: Sequence[Item]) -> tuple[Step, ...]:
    """The block that covers the most steps lies outermost."""
    items = [_hoisted(item, item.step) if isinstance(item.step, Fork) else item for item in items]
    steps: list[Step] = []
    while items:
        (step, guards), length = items[0], 1
        if guards:
            guard = min(
                _up_to_payment(guards),
                key=lambda one: (-_run(one, items), _DEPTH[type(one.block)]),
            )
            length = _run(guard, items)
            inner = nested(without(items[:length], [guard]))
            steps += [_wrapped(guard.block, inner)] if inner else []
        elif isinstance(step, Fork):
            steps += _forked(step.block, [nested(branch) for branch in step.branches if branch])
        else:
            steps.append(step)
        items = items[length:]
    return tuple(steps)


def _up_to_payment(guards: tuple[Guard, ...]) -> tuple[Guard, ...]:
    """What is said after a payment is a part of what it buys."""
    paid = (index for index, one in enumerate(guards) if isinstance(one.block, May) and one.block.payment)
    return guards[: next(paid, len(guards)) + 1]


def _run(guard: Guard, items: Sequence[Item]) -> int:
    return next((index for index, item in enumerate(items) if guard not in item.guards), len(items))


def _hoisted(item: Item, fork: Fork) -> Item:
    """What holds for every branch holds for the fork."""
    inner = [one for branch in fork.branches for one in branch]
    shared = [
        guard for first in inner[:1] for guard in first.guards if all(guard in one.guards for one in inner)
    ]
    branches = tuple(without(branch, shared) for branch in fork.branches)
    return Item(fork._replace(branches=branches), tuple(dict.fromkeys((*item.guards, *shared))))


def _wrapped(block: Block, steps: tuple[Step, ...]) -> Step:
    only = steps[0] if len(steps) == 1 else None
    if isinstance(block, If) and isinstance(only, If) and not only.otherwise:
        return both(block, only)
    return block._replace(steps=steps)


def _forked(block: Choice | If, branches: list[tuple[Step, ...]]) -> Sequence[Step]:
    if len(branches) < 2:  # the rest was not read
        return [step for branch in branches for step in branch]
    if isinstance(block, Choice):
        return [block._replace(options=tuple(branches))]
    return [block._replace(steps=branches[0], otherwise=branches[1])]
