"""Looking for a loop among a few cards, by playing them."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from validator.model.cost import Cost
from validator.model.game import Game
from validator.model.scenario import Refused
from validator.model.walk import actions_in
from validator.play.combos.asking import has_conditions
from validator.play.combos.economy import matters
from validator.play.combos.lines import Budget, Layout, Line, Spot, Way, plain_table, tables_along, ways
from validator.play.combos.pool import Pool
from validator.play.combos.proposing import Profile, Proposal
from validator.play.engine.holdings import Holdings, holdings
from validator.play.engine.kits import ANY_COLOR, BLANK, Kit, is_off_the_board
from validator.play.engine.options import activations, offers, plays, reclaims
from validator.play.engine.resolving import Endless
from validator.play.engine.steps import Move
from validator.play.engine.table import House, Table

LONGEST = 8  # steps
_MOST_STOCK = 12


class Node(NamedTuple):
    table: Table
    held: Holdings
    parent: "Node | None" = None
    way: Way | None = None

    def path(self) -> list["Node"]:
        return [*self.parent.path(), self] if self.parent else [self]


def gains_of(line: Line, game: Game) -> list[str]:
    """By playing it round twice. Empty if it is no loop."""
    try:
        start = tables_along(plain_table(line, game), line.lead)[-1]
        once = tables_along(start, line.cycle)[-1]
        twice = tables_along(once, line.cycle)[-1]
    except Endless as chain:
        return list(chain.gains)
    except Refused:
        return []
    before, after, last = holdings(start), holdings(once), holdings(twice)
    actions = {taken.move.action for taken in line.cycle}
    if "trigger" in actions or not (after.covers(before) and last.covers(after)):
        return []
    if "spend" not in actions:
        return after.gains(before)
    # A card that is drawn for each discard is a loop only beside something to pay for.
    return [] if after.seen > before.seen else list(dict.fromkeys(["energy", *after.gains(before)]))


class LoopSearch:
    def __init__(
        self, kits: Sequence[Kit], profiles: Sequence[Profile], proposal: Proposal, pool: Pool
    ) -> None:
        self.kits = kits
        self.pool = pool
        self.game = game = pool.game
        self.proposal = proposal
        self.tags = proposal.tags
        self.steps = {(kits[place] if place >= 0 else BLANK, part.how) for place, part in proposal.parts}
        self.set_up = [kit for kit, one in zip(kits, profiles, strict=True) if one.needs_playing]
        setting_up = sum(kit.cost.total + 1 for kit in self.set_up) * pool.copies
        self.round_cost = 2 + setting_up + sum(max(part.cost, -part.flow.energy) for _, part in proposal.parts)
        self.is_counting = any(has_conditions(kit, game) for kit in kits)

    def run(self, budget: Budget) -> Line | None:
        for layout in self.layouts():
            if budget.left > 0 and (line := self._from(layout, budget)):
                return line
        return None

    def layouts(self) -> Iterator[Layout]:
        """A loop gives back all that it takes, so it does no harm to start with plenty."""
        stock = min(_MOST_STOCK, self.round_cost)
        colors = sorted(
            {
                self._color(kit, action.color)
                for kit in self.kits
                for one in kit.abilities
                for action in actions_in(one.steps)
                if action.kind == "energy"
            }
        )
        stocks = [(stock, False)]
        if self.is_counting:
            stocks += [(0, False), (_MOST_STOCK, True)]
        for many, is_full in stocks:
            has_sources = is_full or not self.tags.isdisjoint(("sources", "you_energize"))
            spots = [Spot(BLANK, "hand")] * many + [Spot(BLANK, "discards")] * (many if is_full else 3)
            if has_sources:
                spots += [Spot(BLANK, "energy")] * many + [Spot(BLANK, "energy", False)] * 3
            for places in product(*map(self._places, self.kits)):
                own = (Spot(kit, zone) for kit, zones in zip(self.kits, places, strict=True) for zone in zones)
                yield Layout((*own, *spots), tuple(colors * stock))

    def _color(self, kit: Kit, named: str | None) -> str:
        return ANY_COLOR if named in ("any", "chosen") else named or kit.color

    def _places(self, kit: Kit) -> list[tuple[str, ...]]:
        """The zones of its copies: where its abilities work, or all round if it is to move."""
        copies = min(self.pool.copies_of(kit.card), _MOST_STOCK)
        abilities = [one for one in kit.abilities if matters(one, kit, self.game)]
        homes = {
            "energy"
            if any(one.name == "reclaimed" for one in ability.triggers)
            else "hand"
            if any(map(is_off_the_board, ability.triggers))
            else ability.zone
            for ability in abilities
        }
        homes |= {"energy"} if kit.energy > 1 or "arrive_ready" in kit.standing else set()
        moves = (kit, "play") in self.steps or kit in self.set_up or f"body {kit.type}" in self.tags
        options = (
            [("board",) * copies]
            if kit.stays and (not moves or any(one.kind != "spell" for one in abilities) or self.is_counting)
            else []
        )
        if moves or "hand" in homes:
            options.append(("hand", "board" if kit.stays else "hand", "discards", *["hand"] * copies)[:copies])
        if moves and kit.stays and options[1:]:
            options.append(("hand", *["board"] * (copies - 1)))
        options += [(home,) * copies for home in ("energy", "discards") if home in homes]
        return list(dict.fromkeys(options)) or [("hand",) * copies]

    def moves(self, node: Node) -> Iterator[Move]:
        table = node.table
        is_setting_up = len(node.path()) <= len(self.set_up) * self.game.deck.max_copies
        for kit in self.kits:
            if (
                (kit, "play") in self.steps
                or (kit in self.set_up and is_setting_up)
                or (self.proposal.is_chain and not node.parent)
            ):
                yield from plays(table, kit)
            if (kit, "activate") in self.steps or kit in self.set_up or "grant" in table.house.known:
                yield from activations(table, kit)
            if self.proposal.is_chain and not node.parent:
                triggered = [one for one in kit.abilities if one.triggers]
                yield from (Move("trigger", kit, effect=number) for number in range(1, len(triggered) + 1))
        for kit in {piece.kit: None for piece in table.zones["board"] if piece.kit.is_token}:
            yield from activations(table, kit)
        if (BLANK, "reclaim") in self.steps:
            yield from reclaims(table)
        is_refunded = {"you_exhaust", "you_discard", "discarded"} & table.house.known or any(
            f"hand {kit.type}" in self.tags for kit in self.kits
        )
        if (BLANK, "spend") in self.steps and is_refunded:
            yield from (
                Move("spend", offer=offer)
                for offer in offers(table, Cost((), 1))
                if offer.discard or offer.sources
            )

    def house(self) -> House:
        is_watched = any("discarded" in kit.watchers or "you_discard" in kit.watchers for kit in self.kits)
        may_discard = "cards" in self.tags or bool(self.set_up) or self.proposal.is_chain or is_watched
        return House(self.game, may_discard=may_discard)

    def holdings(self, table: Table) -> Holdings:
        return holdings(table)

    def is_loop(self, line: Line) -> bool:
        return bool(gains_of(line, self.game))

    def _from(self, layout: Layout, budget: Budget) -> Line | None:
        """Breadth first. A table that is no better than one already seen leads nowhere new."""
        table = layout.table(self.house())
        waiting = deque([Node(table, self.holdings(table))])
        seen: dict[object, list[Holdings]] = {}
        while waiting and budget.left > 0:
            node = waiting.popleft()
            path = node.path()
            for way in (way for move in self.moves(node) for way in ways(node.table, move, budget)):
                steps = (
                    tuple(one.way.taken for one in path if one.way) if isinstance(way.result, Endless) else ()
                )
                if isinstance(way.result, Endless) and self.is_loop(line := Line(layout, steps, (way.taken,))):
                    return line
                if not isinstance(way.result, Table):
                    continue
                child = Node(way.result, self.holdings(way.result), node, way)
                if found := self._closed(layout, [*path, child]):
                    return found
                if len(path) < LONGEST and self._is_new(child, path, seen):
                    waiting.append(child)
        return None

    def _closed(self, layout: Layout, path: list[Node]) -> Line | None:
        last = path[-1]
        spends = False
        for place in reversed(range(len(path) - 1)):
            way = path[place + 1].way
            spends = spends or (way is not None and way.move.action == "spend")
            if last.held.covers(path[place].held) and (spends or last.held.gains(path[place].held)):
                steps = tuple(one.way.taken for one in path if one.way)
                if self.is_loop(line := Line(layout, steps[:place], steps[place:])):
                    return line
        return None

    def _is_new(self, node: Node, path: list[Node], seen: dict[object, list[Holdings]]) -> bool:
        """Blanks that pile up in the discards are no progress, unless something counts them."""
        held = node.held
        if not self.is_counting:
            held = held._replace(things={**held.things, (BLANK, "discards"): 0})
        else:
            events = Counter(one.event for one in node.table.history)
            held = held._replace(
                things={**held.things, **{("event", name): min(many, 3) for name, many in events.items()}}
            )
        # Readying a card in play is worth nothing until it has been exhausted, so that may be progress.
        if any(one.held.covers(held) and not _has_used_a_card(node, one) for one in path):
            return False
        if held.energy + held.cards < path[0].held.energy + path[0].held.cards - self.round_cost:
            return False  # it has lost more than a whole round costs
        alike = seen.setdefault(frozenset(node.held.gains(path[0].held)), [])
        if any(one.covers(held) and one.payoffs == held.payoffs and one.seen >= held.seen for one in alike):
            return False
        alike.append(held)
        return True


def _has_used_a_card(node: Node, earlier: Node) -> bool:
    def tired(table: Table) -> int:
        return sum(not piece.ready for piece in table.zones["board"])

    return tired(node.table) > tired(earlier.table) and bool(node.held.gains(earlier.held))


def trimmed(line: Line, game: Game) -> Line:
    """Without the cards and the energy that it can do without."""
    spots, gained = Counter(line.layout.spots), Counter(line.layout.gained)

    def now() -> Line:
        return line._replace(layout=Layout(tuple(spots.elements()), tuple(gained.elements())))

    for counts, thing in [*((gained, one) for one in gained), *((spots, one) for one in reversed(spots))]:
        for fewer in range(counts[thing] + 1):  # type: ignore[index]
            counts[thing] = fewer  # type: ignore[index]
            if gains_of(now(), game):
                break
    shorter = (now()._replace(lead=line.lead[:length]) for length in range(len(line.lead) + 1))
    return next((one for one in shorter if gains_of(one, game)), line)
