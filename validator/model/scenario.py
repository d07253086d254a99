"""Scenarios, and what comes of replaying them."""

from collections.abc import Iterator
from typing import NamedTuple

from validator.model.card import Card
from validator.model.deck import Mention
from validator.model.finding import Finding
from validator.model.position import Position

ACTIONS = ("energize", "reclaim", "play", "set", "activate", "draw", "turn", "flip", "spend", "trigger")
# The keys that lay out the player's cards, and the engine's zone for each.
LAYOUT = {
    "hand": "hand",
    "energy": "energy",
    "exhausted": "energy",
    "in_play": "board",
    "traps": "traps",
    "discards": "discards",
    "top": "deck",
    "deck": "deep",
}
TOTALS = ("hand", "energy", "sources", "life")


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
    target: Mention  # a card, except for `turn`, `flip` and `spend`
    legal: bool = True
    discard: tuple[Mention, ...] = ()
    pay: tuple[Mention, ...] | None = None
    cell: Cell | None = None
    effect: int | None = None
    choose: tuple[str, ...] = ()
    endless: bool = False

    def __str__(self) -> str:
        parts = [f"{self.action} {self.target.name}"]
        if self.action == "play" and self.cell:
            parts[0] += f" on {self.cell}"
        for verb, cards in (("paying", self.pay), ("discarding", self.discard)):
            if cards:
                parts.append(f"{verb} {', '.join(card.name for card in cards)}")
        if self.choose:
            parts.append(f"choosing {', '.join(self.choose)}")
        return ", ".join(parts)


class Expectation(NamedTuple):
    cell: Cell
    atk: int | None
    defense: int | None
    position: Position


class Scenario(NamedTuple):
    title: str
    layout: tuple[tuple[str, Mention], ...]  # by the keys of LAYOUT
    board: tuple[Placement, ...]
    steps: tuple[Step, ...]
    expect: tuple[Expectation, ...]
    position: Position
    content: str
    gained: tuple[tuple[Mention, int], ...] = ()  # energy, by color
    totals: tuple[tuple[Mention, int], ...] = ()  # that are expected at the end

    def mentions(self) -> Iterator[Mention]:
        yield from (*(card for _, card in self.layout), *(placement.card for placement in self.board))
        for step in self.steps:
            if step.action not in ("turn", "flip", "spend"):
                yield step.target
            yield from (*step.discard, *(step.pay or ()))


class Outcome(NamedTuple):
    step: Step
    reason: str | None  # why it was refused
    turn: str
    ready: int
    hand: int
    exhausted: tuple[str, ...]
    effects: tuple[str, ...] = ()  # what each did
    endless: tuple[str, ...] | None = None  # the cards of a chain of triggers that had to be stopped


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
    totals: dict[str, int]  # at the end
    unread: tuple[Card, ...]  # cards of which only a part was carried out
    notices: tuple[str, ...] = ()  # about its file and the game's
