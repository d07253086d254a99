"""Getting one card into play by turn 1 or 2, by playing toward it."""

from collections.abc import Iterator, Mapping
from itertools import chain

from validator.model.game import Game
from validator.model.scenario import Refused
from validator.play.combos.helpers import Help, own_discount
from validator.play.combos.lines import Budget, Line, Taken, plain_table, tables_along, ways
from validator.play.engine.kits import BLANK, Kit
from validator.play.engine.options import activations, energizes, plays, reclaims
from validator.play.engine.resolving import Endless
from validator.play.engine.standing import as_source
from validator.play.engine.steps import Move
from validator.play.engine.table import Table

_LONGEST = 14  # steps


def has_arrived(table: Table, target: Kit) -> bool:
    serials = [one.serial for one in table.history if one.event in ("played", "entered")]
    return any(piece.kit is target for piece in map(table.find, serials) if piece)


def is_opening(line: Line, target: Kit, game: Game) -> bool:
    try:
        return has_arrived(tables_along(plain_table(line, game), line.lead)[-1], target)
    except (Refused, Endless):
        return False


class Goal:
    """To have the target in play by the end of a turn."""

    def __init__(
        self, target: Kit, turn: int, helps: Mapping[Kit, Help], is_cheating: bool, game: Game
    ) -> None:
        self.target = target
        self.turn = turn
        self.helps = helps
        self.is_cheating = is_cheating
        self.draws = game.deck.draws
        self.needed = target.cost.total - own_discount(target)
        self.discount = sum(one.discount for one in helps.values())

    def moves(self, table: Table) -> Iterator[Move]:
        """The most promising first. "mine" starts turn 2."""
        is_last = table.clock // 2 + 1 == self.turn
        if not is_last:
            yield Move("mine")
        kits = dict.fromkeys([self.target, *self.helps])
        for move in chain.from_iterable(chain(plays(table, kit), activations(table, kit)) for kit in kits):
            if self.is_cheating or move.offer.discard.count(self.target) < max(1, self._copies(table)):
                yield move
        is_worth_it = not is_last or any(
            one.energized or one.later or one.cheats for one in self.helps.values()
        )
        if is_worth_it or "you_energize" in table.house.known:
            yield from sorted(energizes(table), key=lambda move: move.kit not in self.helps)
        yield from (
            move for move in reclaims(table) if move.kit is not BLANK or "you_reclaim" in table.house.known
        )

    def _copies(self, table: Table) -> int:
        return sum(piece.kit is self.target for piece in table.zones["hand"])

    def is_in_reach(self, table: Table) -> bool:
        """Generously."""
        turns = self.turn - table.clock // 2
        energy = sum(table.gained.values()) - 1 + self.draws * (turns - 1)
        once, can_cheat = 0, False
        for piece in table.pieces("hand", "energy", "board", "traps", "discards", "deep"):
            known, zone = self.helps.get(piece.kit), piece.zone
            if zone == "deep" and table.house.deck != "shuffled":
                continue
            energy += zone == "hand" or (
                zone == "energy" and (piece.ready or turns > 1) and as_source(table, piece).amount
            )
            if known is None or (zone == "deep" and turns == 1 and not self._may_draw(table)):
                continue
            can_cheat |= bool(known.cheats) and (zone != "discards" or any(one.is_this for one in known.cheats))
            cost = max(0, piece.kit.cost.total - 2 * self.discount)
            if zone in ("board", "traps"):
                if piece.kit.usable or piece.kit.watchers or piece.kit.standing or zone == "traps":
                    energy += max(0, known.played)
                if turns > 1:
                    energy += known.later
            elif zone == "discards":
                if piece.kit.usable:
                    energy += known.unplayed
            elif zone == "deep":
                once = max(
                    once, (known.of_a_copy(cost, turns) + known.energized) * (3 if self._may_draw(table) else 1)
                )
            else:
                energy += max(0, known.of_a_copy(cost, turns))
                if zone == "hand" or piece.kit.energy == 1:
                    once = max(once, known.energized)
        energy += sum(
            one.action.amount if isinstance(one.action.amount, int) else self.needed
            for one in table.lasting
            if one.action.amount
        )
        return (can_cheat and self.is_cheating) or energy + once >= self.needed

    def _may_draw(self, table: Table) -> bool:
        return any(
            self.helps[piece.kit].draws
            for piece in table.pieces("hand", "board", "energy", "traps")
            if piece.kit in self.helps
        )

    def search(self, table: Table, budget: Budget) -> tuple[Taken, ...] | None:
        return self._deeper(table, budget, set(), _LONGEST)

    def _deeper(self, table: Table, budget: Budget, seen: set[object], left: int) -> tuple[Taken, ...] | None:
        if has_arrived(table, self.target):
            return ()
        if not left or not self.is_in_reach(table) or (key := table.likeness) in seen:
            return None
        seen.add(key)
        for move in self.moves(table):
            for way in ways(table, move, budget):
                if budget.left <= 0:
                    return None
                if not isinstance(after := way.result, Table):
                    continue
                drawn = (Taken(Move("draw")),) * self.draws if move.action == "mine" else ()
                try:
                    after = tables_along(after, drawn)[-1]
                except (Refused, Endless):
                    continue
                if (rest := self._deeper(after, budget, seen, left - 1)) is not None:
                    return (way.taken, *drawn, *rest)
        return None
