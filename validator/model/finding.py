"""The one kind of thing that a check finds."""

from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from validator.model.card import Card, Waiver
from validator.model.fix import Fix
from validator.model.position import Position


class Finding(NamedTuple):
    """Where, why and what to do. The engine stamps `rule` and `severity`, and sifts the `waivers`."""

    position: Position
    message: str
    hint: str
    card: str | None = None
    rule: str = ""
    severity: str = ""
    notes: tuple[str, ...] = ()
    related: Position | None = None
    waivers: tuple[Waiver, ...] = ()
    fixes: tuple[Fix, ...] = ()
    steps: tuple[str, ...] = ()  # of a loop or an opening
    cause: str = ""  # a weight that most of its cards are off by, as this one is
    others: tuple[str, ...] = ()  # the ids of the other cards that it is about
    # The rule that it would break if its price were sure. It is no graver than that, and has its waivers too.
    if_sure: str = ""
    lapsed: str = ""  # how its card is stronger than when it was excused
    # For a fault in a file: what holds it was read all the same.
    readable: bool = False

    # Two revisions have the same finding when rule, subject and field agree. The subject is
    # the card, unless `subject` names a deck or a scenario; with neither, it is the file.
    subject: str | None = None
    field: str = ""
    # The later of the two counts as worse when its extent is greater or its evidence differs.
    extent: Decimal | Fraction | int = 0
    evidence: str = ""

    @property
    def cards(self) -> tuple[str, ...]:
        """The ids of all that it is about."""
        return (self.card, *self.others) if self.card else ()

    @property
    def fault(self) -> str:
        """Its rule, however sure it is."""
        return self.if_sure or self.rule

    @property
    def all_notes(self) -> tuple[str, ...]:
        """With its place in a sheet, and its steps."""
        steps = (f"{number}. {step}" for number, step in enumerate(self.steps, 1))
        return (*filter(None, [self.position.cell]), *self.notes, *steps)

    @property
    def file(self) -> str:
        return self.position.file

    @property
    def line(self) -> int:
        return self.position.line

    @property
    def column(self) -> int:
        return self.position.column


def on_card(card: Card, message: str, hint: str, *path: str | int, **details: Any) -> Finding:
    """A finding at `path` within a card, which the card's waivers can silence."""
    return Finding(card.origin.at(*path), message, hint, card.id, waivers=card.waivers, **details)
