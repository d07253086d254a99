"""A first try at a loop, in which all energy is one heap. Most proposals end here."""

from collections.abc import Iterator

from validator.play.combos.lines import Budget, Layout, Line, Spot
from validator.play.combos.loops import LoopSearch, Node
from validator.play.engine.holdings import Holdings, holdings
from validator.play.engine.kits import ANY_COLOR, BLANK
from validator.play.engine.payment import Offer
from validator.play.engine.steps import Move
from validator.play.engine.table import House, Table

_HEAP = 24


class Sketch(LoopSearch):
    """What it finds may not be a loop. But where it finds nothing, there is none."""

    def may_loop(self, budget: Budget) -> bool:
        minds_what_pays = any(
            kit.energy > 1
            or not {"you_discard", "you_exhaust", "discarded"}.isdisjoint(kit.watchers)
            or kit.changes - {"discount"}
            for kit in self.kits
        )
        return minds_what_pays or self.is_counting or self.run(budget) is not None

    def layouts(self) -> Iterator[Layout]:
        for layout in super().layouts():
            spots = [spot for spot in layout.spots if spot.kit is not BLANK]
            blanks = [
                Spot(BLANK, "hand"),
                Spot(BLANK, "discards"),
                Spot(BLANK, "energy"),
                Spot(BLANK, "energy", False),
            ]
            yield Layout((*spots, *blanks * 4), (ANY_COLOR, *set(layout.gained)) * _HEAP)

    def house(self) -> House:
        return House(self.game, may_discard=False, spends_gains_first=True)

    def moves(self, node: Node) -> Iterator[Move]:
        """A card that can be fetched back may also pay."""
        held = [
            kit
            for kit in self.kits
            if f"hand {kit.type}" in self.tags and any(one.kit is kit for one in node.table.zones["hand"])
        ]
        if (BLANK, "spend") in self.steps:
            yield from (Move("spend", offer=Offer((kit,), ())) for kit in held)
        for move in super().moves(node):
            yield move
            is_paid = move.action == "activate" or (move.action == "play" and move.kit.cost.total)
            yield from (
                move._replace(offer=Offer((kit,), ())) for kit in held if is_paid and "cards" in self.tags
            )

    def holdings(self, table: Table) -> Holdings:
        held = holdings(table)
        things = {
            thing: many
            for thing, many in held.things.items()
            if thing not in table.gained and not (isinstance(thing, tuple) and thing[0] is BLANK)
        }
        blanks = sum(one.kit is BLANK and one.ready for one in table.pieces("hand", "energy"))
        energy = blanks + sum(table.gained.values())
        # Energy of any color is spent last, on pips that nothing else can pay.
        things |= {"energy": energy, "any color": blanks + table.gained[ANY_COLOR]}
        return held._replace(things=things, energy=energy, cards=0)

    def is_loop(self, line: Line) -> bool:
        return True
