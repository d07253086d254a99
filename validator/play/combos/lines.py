"""A line of play: how the cards lie, and the steps from there."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from validator.model.game import Game
from validator.model.scenario import Refused
from validator.play.engine.choices import Chooser, Named, Pick, every_way
from validator.play.engine.kits import Kit
from validator.play.engine.payment import Offer
from validator.play.engine.resolving import Endless
from validator.play.engine.steps import Move, take
from validator.play.engine.table import House, Table

_MOST_WAYS = 24  # to make the choices of one step


class Spot(NamedTuple):
    kit: Kit
    zone: str
    ready: bool = True


class Layout(NamedTuple):
    spots: tuple[Spot, ...]
    gained: tuple[str, ...] = ()  # the color of each energy

    def table(self, house: House) -> Table:
        table = Table(house)
        for spot in self.spots:
            table.add(*spot)
        table.gained = dict(Counter(self.gained))
        return table


class Taken(NamedTuple):
    move: Move
    choose: tuple[str, ...] = ()


class Line(NamedTuple):
    layout: Layout
    lead: tuple[Taken, ...]  # these happen once
    cycle: tuple[Taken, ...] = ()  # and these again and again

    def with_kits(self, others: Mapping[Kit, Kit]) -> "Line":
        """The same line, for other cards of the same economy."""
        ids = {old.id: new.id for old, new in others.items()}

        def kits(some: Iterable[Kit]) -> tuple[Kit, ...]:
            return tuple(others.get(kit, kit) for kit in some)

        def changed(taken: Taken) -> Taken:
            move, offer = taken.move, taken.move.offer
            move = move._replace(
                kit=kits([move.kit])[0], offer=Offer(kits(offer.discard), offer.sources and kits(offer.sources))
            )
            return Taken(
                move, tuple(" ".join(ids.get(word, word) for word in name.split()) for name in taken.choose)
            )

        spots = tuple(spot._replace(kit=others.get(spot.kit, spot.kit)) for spot in self.layout.spots)
        return Line(
            self.layout._replace(spots=spots), tuple(map(changed, self.lead)), tuple(map(changed, self.cycle))
        )


class Budget:
    """A search is bounded by steps, so that its result does not depend on the machine."""

    def __init__(self, steps: float) -> None:
        self.left = steps


class Way(NamedTuple):
    """One way to take a step."""

    move: Move
    picks: list[Pick]
    result: Table | Endless | None  # None if it is refused

    @property
    def taken(self) -> Taken:
        return Taken(self.move, tuple(pick.name for pick in self.picks))


def ways(table: Table, move: Move, budget: Budget, most: int = _MOST_WAYS) -> Iterator[Way]:
    def run(chooser: Chooser) -> Table | Endless:
        budget.left -= 1
        try:
            return take(table, move, chooser)
        except Endless as chain:
            budget.left -= 3
            return chain

    for _, (picks, result) in zip(range(most), every_way(run), strict=False):
        yield Way(move, picks, result)


def tables_along(table: Table, steps: Sequence[Taken]) -> list[Table]:
    """With the first. Raises `Refused` or `Endless`."""
    tables = [table]
    for move, choose in steps:
        chooser = Named(choose)
        tables.append(take(tables[-1], move, chooser))
        if chooser.left:
            raise Refused("a choice did not come up")
    return tables


def plain_table(line: Line, game: Game) -> Table:
    """As a scenario sets it up."""
    return line.layout.table(House(game))
