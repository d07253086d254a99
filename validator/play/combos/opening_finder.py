"""The cards of a pool that can be in play sooner than blanks could pay for them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import combinations, groupby, product
from typing import NamedTuple

from validator.model.ability import Target
from validator.model.card import Card
from validator.model.cost import Cost
from validator.play.combos.helpers import Help, by_blanks, events_of, help_of, own_discount, usual_turn
from validator.play.combos.lines import Budget, Layout, Line, Spot
from validator.play.combos.openings import Goal, is_opening
from validator.play.combos.pool import Case, Pool
from validator.play.engine.kits import BLANK, Kit
from validator.play.engine.looking import fits
from validator.play.engine.table import House, Piece, Scene, Table
from validator.system.progress import progress

_STEPS_FOR_A_HAND = 500
TURNS = (1, 2)


class Opening(NamedTuple):
    card: Card
    turn: int
    usual: int | None
    helpers: tuple[Card, ...]
    line: Line


@dataclass(eq=False)
class Helper:
    """Cards that help alike."""

    cards: list[Card]
    case: Case
    help: Help  # alone
    events: frozenset[str]

    def most(self, copies: int, turn: int) -> int:
        return self.help.most(self.cards[0].cost.total, copies, turn)


class OpeningFinder:
    def __init__(self, pool: Pool, budget: Budget) -> None:
        self.pool = pool
        self.game = pool.game
        self.budget = budget
        self.room = self.game.deck.opening_hand - 1  # beside the card itself
        self.cut_short: dict[str, Card] = {}
        self._failed: dict[object, int] = {}  # the least cost that some helpers did not pay
        self._paid: dict[object, int] = {}
        self._companies: dict[tuple[int, int], list[tuple[int, bool, tuple[Helper, ...]]]] = {}
        self._help_of = cache(lambda kit, events: help_of(kit, self.game, events))
        self._blank = Table(House(self.game))

    @cached_property
    def helpers(self) -> list[Helper]:
        """The strongest first."""
        pool, helpers = self.pool, []
        for case in pool.cases:
            if help_of(case.kit, self.game) != Help():
                events, asked = (
                    events_of(case.kit, self.game),
                    {"cost", "color"} if "energy" in pool.asked([case]) else {"cost"},
                )
                known = help_of(case.kit, self.game, events)
                helpers += [Helper(cards, case, known, events) for cards in pool.split(case.cards, asked)]
        useful = [one for one in helpers if self._is_useful(help_of(one.case.kit, self.game), one.cards[0])]
        return sorted(useful, key=lambda one: (not one.help.cheats, -one.most(self._copies(one), 2)))

    def _is_useful(self, known: Help, card: Card) -> bool:
        return bool(known.cheats or known.discount) or known.most(card.cost.total, self._copies(None), 2) > 0

    def _helps(self, helpers: Sequence[Helper]) -> dict[Kit, Help]:
        """One may set off the other."""
        if len(helpers) < 2:
            return {self.pool.kit(one.cards[0]): one.help for one in helpers}
        events = helpers[0].events | helpers[1].events
        return {self.pool.kit(one.cards[0]): self._help_of(one.case.kit, events) for one in helpers}

    def _company(self, turn: int, size: int) -> list[tuple[int, bool, tuple[Helper, ...]]]:
        """Sets that do more than any part of them, with the most that they pay, and whether they cheat."""
        if (turn, size) not in self._companies:
            found = self._companies[turn, size] = []
            alone = {one: one.most(self._copies(one), turn) for one in self.helpers}
            for helpers in combinations(self.helpers, size):
                self.budget.left -= 0.2
                helps = self._helps(helpers)
                most = self._most(helps, turn, self.room)
                is_more = all(most > alone[one] for one in helpers) or size < 2
                adds = size < 2 or any(
                    one.cheats and one != it.help for one, it in zip(helps.values(), helpers, strict=True)
                )
                cheats = self._is_affordable(helps, turn) and (
                    adds or not any(self._is_affordable(self._helps([one]), turn) for one in helpers)
                )
                if is_more or cheats or not size:
                    more = most if is_more else 0
                    found.append((by_blanks(turn, self.game.deck) + more, cheats, helpers))
        return self._companies[turn, size]

    @cached_property
    def _as_helper(self) -> dict[str, Helper]:
        return {card.id: helper for helper in self.helpers for card in helper.cards}

    @cached_property
    def targets(self) -> list[list[Card]]:
        """In groups that are alike to any helper, the cheapest first."""
        pool = self.pool
        asked = pool.asked(one.case for one in self.helpers) | {"cost", "color"}
        helping = {one.case for one in self.helpers}
        groups: dict[object, list[Card]] = {}
        for case in pool.cases:
            is_special = own_discount(case.kit) or case in helping or "bind" in case.kit.standing
            has_extra_cost = any(
                "as_cost" in getattr(step, "how", ()) for one in case.kit.abilities for step in one.steps
            )
            for card in case.cards if case.kit.type != "trap" else ():
                if card.cost.total > self.room:
                    groups.setdefault(
                        (case if is_special or has_extra_cost else card.type, pool.likeness(card, asked)), []
                    ).append(card)
        return sorted(groups.values(), key=lambda cards: (cards[0].cost.total, cards[0].cost.pip_count))

    def openings(self, among: Collection[str]) -> list[Opening]:
        """Each card's earliest, if it has a card with one of these ids."""
        found = []
        helpers = {self._as_helper[one] for one in among if one in self._as_helper}
        for done, cards in enumerate(self.targets):
            progress.show("Looking for openings", done, len(self.targets))
            if not any(card.id in among for card in cards) and not self._earliest(cards[0], helpers):
                continue
            last: Opening | None = None
            for card in cards:
                if (last := (last and self._twin(last, card)) or self._earliest(card)) is None:
                    break
                found.append(last)
        found = [one for one in found if any(card.id in among for card in (one.card, *one.helpers))]
        return sorted(found, key=lambda one: (one.turn, self.pool.place[one.card.id]))

    def blowouts(self, lead: int) -> Iterator[tuple[Card, Opening]]:
        """For each helper, its best opening alone, if that is this many turns early."""
        for helper in self.helpers:
            best = self._best_of(helper, lead)
            for card in helper.cards if best else ():
                assert best
                kits = {self.pool.kit(helper.cards[0]): self.pool.kit(card)}
                target = card if best.card is helper.cards[0] else best.card
                line = best.line.with_kits(kits)
                if card is helper.cards[0] or is_opening(line, self.pool.kit(target), self.game):
                    yield card, best._replace(card=target, helpers=() if target is card else (card,), line=line)
        for cards in self.targets:
            for card in cards if own_discount(self.pool.kit(cards[0])) else ():
                early = (turn for turn in TURNS if self._lead(card, turn) >= lead)
                if alone := next(filter(None, (self._opening(card, turn, ()) for turn in early)), None):
                    yield card, alone

    def _best_of(self, helper: Helper, lead: int) -> Opening | None:
        best = None
        for turn in TURNS:
            most = by_blanks(turn, self.game.deck) + helper.most(self._copies(helper), turn)
            for total, groups in groupby(self.targets, lambda cards: cards[0].cost.total):
                if total > most and not helper.help.cheats:
                    break
                cards = [helper.cards[0] if helper.cards[0] in some else some[0] for some in groups]
                if self._lead(cards[0], turn) >= lead:
                    best = next(filter(None, (self._opening(card, turn, (helper,)) for card in cards)), best)
            if best:
                break
        return best

    def _lead(self, card: Card, turn: int) -> int:
        return (usual_turn(card.cost.total, self.game.deck) or self.game.deck.last_turn) - turn

    def _twin(self, opening: Opening, card: Card) -> Opening | None:
        kit = self.pool.kit(card)
        line = opening.line.with_kits({self.pool.kit(opening.card): kit})
        is_same = card not in opening.helpers and is_opening(line, kit, self.game)
        return opening._replace(card=card, line=line) if is_same else None

    def _earliest(self, card: Card, with_one_of: set[Helper] | None = None) -> Opening | None:
        if with_one_of == set():
            return None
        for turn in (turn for turn in TURNS if self._lead(card, turn) > 0):
            for size in range(3):
                for most, cheats, helpers in self._company(turn, size):
                    if with_one_of and with_one_of.isdisjoint(helpers):
                        continue
                    if size and not cheats and most + own_discount(self.pool.kit(card)) < card.cost.total:
                        continue
                    if opening := self._opening(card, turn, helpers):
                        return opening
                    if self.budget.left <= 0:
                        self.cut_short[card.id] = card
                        return None
        return None

    def _copies(self, helper: Helper | None) -> int:
        return min(self.room, self.pool.copies_of(helper.cards[0]) if helper else self.pool.copies)

    def _opening(self, card: Card, turn: int, helpers: Sequence[Helper]) -> Opening | None:
        pool, target = self.pool, self.pool.kit(card)
        kits = [pool.kit(one.cards[0]) for one in helpers]
        helps = self._helps(helpers)
        if not helpers and (own := self._as_helper.get(card.id)):
            helps[target] = own.help
        if not helps and not own_discount(target):
            return None
        line = self._cheated(target, turn, helps) or self._paid_for(target, turn, helps)
        if line is None:
            return None
        used = {spot.kit for spot in line.layout.spots} - {target}
        cards = tuple(one.cards[0] for one, kit in zip(helpers, kits, strict=True) if kit in used)
        return Opening(card, turn, usual_turn(card.cost.total, self.game.deck), cards, line)

    def _cheated(self, target: Kit, turn: int, helps: dict[Kit, Help]) -> Line | None:
        """What a card costs is nothing to an effect that puts it into play, so one failure holds for all."""
        cheats = [
            one for kit, known in helps.items() for one in known.cheats if self.may_take(one, kit, target)
        ]
        key = (tuple(helps), turn, tuple(cheats), target.type)
        if not cheats or key in self._failed or not self._is_affordable(helps, turn):
            return None
        line = self._searched(target, turn, helps, True)
        self._failed.update({} if line else {key: 0})
        return line

    def _is_affordable(self, helps: dict[Kit, Help], turn: int) -> bool:
        most = by_blanks(turn, self.game.deck) + self._most(helps, turn, self.room - 1)
        return any(one.cheats and (kit.cost.total <= most or one.is_free) for kit, one in helps.items())

    def may_take(self, cheat: Target, helper: Kit, target: Kit) -> bool:
        if cheat.is_this:
            return helper is target
        plain = cheat._replace(
            binding="", filters=tuple(one for one in cheat.filters if not isinstance(one.value, tuple))
        )
        return fits(self._blank, Piece(1, target, "hand"), plain, Scene(Piece(2, helper, "hand")))

    def _most(self, helps: dict[Kit, Help], turn: int, room: int) -> int:
        if all(one == Help(energized=kit.energy - 1) for kit, one in helps.items()):
            # Of cards that are only rich sources, one is ready on turn 2.
            return max((one.energized for one in helps.values()), default=0) if turn > 1 else 0
        discount = sum(one.discount for one in helps.values()) if len(helps) > 1 else 0
        best = 0
        if not any(
            one.is_free or one.unplayed or one.energized or kit.cost.total <= by_blanks(turn, self.game.deck)
            for kit, one in helps.items()
        ):
            return 0  # none of them can be played in time
        for counts in self._hands(list(helps), room):
            pairs = zip(helps.items(), counts, strict=True)
            best = max(
                best, sum(one.most(max(0, kit.cost.total - discount), many, turn) for (kit, one), many in pairs)
            )
        return best

    def _paid_for(self, target: Kit, turn: int, helps: dict[Kit, Help]) -> Line | None:
        """If they cannot pay a cost in any colors, they pay none that is higher."""
        total, is_plain = target.cost.total, not own_discount(target) and target not in helps
        key = (
            tuple(helps),
            turn,
            is_plain or target,
            any(one.is_choosy for one in helps.values()) and self._as_asked(target, helps),
        )
        if key not in self._failed:
            self.budget.left -= 1
            self._failed[key] = (
                by_blanks(turn, self.game.deck) + self._most(helps, turn, self.room) + own_discount(target) + 1
            )
        if total >= self._failed[key]:
            return None
        if line := self._searched(target, turn, helps, False):
            self._paid[key] = max(total, self._paid.get(key, 0))
        elif total > self._paid.get(key, 0):
            is_paid = (
                is_plain
                and target.cost.pips
                and self._searched(replace(target, cost=Cost((), total)), turn, helps, False)
            )
            (self._paid if is_paid else self._failed)[key] = total
        return line

    def _as_asked(self, target: Kit, helps: dict[Kit, Help]) -> object:
        asked = self.pool.asked(self._as_helper[kit.id].case for kit in helps)
        return target.type, target.card and self.pool.likeness(target.card, asked)

    def _hands(self, kits: Sequence[Kit], room: int) -> list[tuple[int, ...]]:
        """How many of each helper, the fewest first."""
        counts = product(*(range(1, min(room, self.pool.copies_of(kit.card)) + 1) for kit in kits))
        return sorted((one for one in counts if sum(one) <= room), key=sum)

    def _layouts(self, target: Kit, helps: dict[Kit, Help], is_cheating: bool) -> Iterator[Layout]:
        others = [kit for kit in helps if kit is not target]
        spares = range(min(self.room, self.pool.copies_of(target.card)) if target in helps else 1)
        is_sought = is_cheating and any(one.searches for one in helps.values())
        for zone, spare in product(["hand", "deep"] if is_sought else ["hand"], spares):
            room = (self.room + 1 if zone == "deep" else self.room) - spare
            for counts in self._hands(others, room):
                held = [
                    Spot(kit, "hand") for kit, many in zip(others, counts, strict=True) for _ in range(many)
                ]
                blanks = [Spot(BLANK, "hand")] * (room - len(held))
                yield Layout((Spot(target, zone), *[Spot(target, "hand")] * spare, *held, *blanks))

    def _searched(self, target: Kit, turn: int, helps: dict[Kit, Help], is_cheating: bool) -> Line | None:
        goal = Goal(target, turn, helps, is_cheating, self.game)
        for layout in self._layouts(target, helps, is_cheating):
            steps = min(_STEPS_FOR_A_HAND, self.budget.left)
            budget = Budget(steps)
            found = goal.search(layout.table(House(self.game, spends_gains_first=True)), budget)
            self.budget.left -= steps - budget.left
            if found and is_opening(line := Line(layout, found), target, self.game):
                return line
            if budget.left <= 0:
                self.cut_short.update({kit.id: kit.card for kit in helps if kit.card})
        return None
