"""Scenarios, and what comes of replaying them."""

from collections.abc import Iterator
from typing import NamedTuple

from validator.model.card import Card
from validator.model.deck import Mention
from validator.model.finding import Finding
from validator.model.position import Position

ACTIONS = ("energize", "reclaim", "play", "set", "activate", "draw", "turn", "flip")


class Refused(Exception):
    """The rules do not allow a step. The argument says why."""


class Cell(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{chr(ord('A') + self.column - 1)}{self.row}"


class Placement(NamedTuple):
    cell: Cell
    card: Mention
    owner: int


class Step(NamedTuple):
    action: str
    target: Mention  # a card, except for `turn` and `flip`
    legal: bool = True
    discard: tuple[Mention, ...] = ()
    pay: tuple[Mention, ...] | None = None
    cell: Cell | None = None
    effect: int | None = None

    def __str__(self) -> str:
        parts = [f"{self.action} {self.target.name}"]
        if self.action == "play" and self.cell:
            parts[0] += f" on {self.cell}"
        for verb, cards in (("paying", self.pay), ("discarding", self.discard)):
            if cards:
                parts.append(f"{verb} {', '.join(card.name for card in cards)}")
        return ", ".join(parts)


class Expectation(NamedTuple):
    cell: Cell
    atk: int | None
    defense: int | None
    position: Position


class Scenario(NamedTuple):
    title: str
    hand: tuple[Mention, ...]
    energy: tuple[Mention, ...]
    board: tuple[Placement, ...]
    steps: tuple[Step, ...]
    expect: tuple[Expectation, ...]
    position: Position
    content: str

    def mentions(self) -> Iterator[Mention]:
        yield from (*self.hand, *self.energy, *(placement.card for placement in self.board))
        for step in self.steps:
            if step.action not in ("turn", "flip"):
                yield from (step.target, *step.discard, *(step.pay or ()))


class Outcome(NamedTuple):
    step: Step
    reason: str | None  # why it was refused
    turn: str
    ready: int
    hand: int
    exhausted: tuple[str, ...]


class Standing(NamedTuple):
    """A card on the board, with its stats in a conflict."""

    cell: Cell
    card: Card
    owner: int
    atk: int | None
    defense: int | None


class Replay(NamedTuple):
    scenario: Scenario
    outcomes: tuple[Outcome, ...]
    board: tuple[Standing, ...]
    surprises: tuple[Finding, ...]  # where it did not go as the file says
