"""A game in which effects are carried out. Every step goes through the engine.

The player tries the steps that touch cards or energy, a few deep, and finishes each line with the best plain
plays. In trying a draw it sees a stand-in for the deck, and never the real one.
"""

import random
from collections.abc import Iterator, Mapping
from itertools import islice

from validator.model.scenario import Refused
from validator.play.combos.helpers import help_of
from validator.play.combos.lines import Budget, Taken, ways
from validator.play.engine.choices import Named
from validator.play.engine.kits import Kit, kit_of
from validator.play.engine.options import activations, energizes, plays, reclaims
from validator.play.engine.resolving import Endless
from validator.play.engine.steps import Move, take
from validator.play.engine.table import House, Table
from validator.play.engine.worth import acts_at_once, later_points, upfront_points
from validator.play.solitaire.diary import Diary
from validator.play.solitaire.games import Carried, DeckCard, Setup, Solitaire, TurnLog, shuffled
from validator.play.solitaire.planning import Planner

_KEPT = 0.45  # of the price of its cards and energy, for a card in hand. Found by trial on sample decks.
_DEPTH = 4
_STEPS_FOR_A_DECISION = 16
_MOST_DECISIONS = 12  # in a turn, since a loop would never end
_SLIGHT = 1e-6


class Acting:
    def __init__(self, setup: Setup, carried: Carried) -> None:
        self.setup = setup
        game = carried.game
        self.house = House(game, "known", setup.lacking != "hand_payment", spends_gains_first=True)
        self.house.scores_payoffs = not carried.counts_costs
        self.pieces = {piece.id: piece for piece in setup.pieces}
        self.kits = {card.id: kit_of(card, game) for card in carried.cards}
        for kit in self.kits.values():
            kit.cost, kit.energy = self.pieces[kit.id].cost, self.pieces[kit.id].energy
            cost = kit.cost.total if kit.stays else 0
            self.house.upfront[kit] = cost if carried.counts_costs else upfront_points(kit, self.house)
        self.later = {
            kit: 0.0 if carried.counts_costs else later_points(kit, game) for kit in self.kits.values()
        }
        self.at_once = [kit for kit in self.kits.values() if acts_at_once(kit, game)]
        self.cheating = {kit for kit in self.at_once if help_of(kit, game).cheats}
        points = {kit: self.house.upfront[kit] + later for kit, later in self.later.items()}
        self.solitaire = Solitaire(
            setup._replace(pieces=tuple(self._as_kept(one, points) for one in setup.pieces))
        )
        self.planner = Planner(self.solitaire, self.kits, points)
        self.stand_in = [self.kits[piece.id] for piece in setup.pieces]
        random.Random(0).shuffle(self.stand_in)

    def _as_kept(self, piece: DeckCard, points: Mapping[Kit, float]) -> DeckCard:
        """For later turns. Cards and energy score only through the plays that they pay for."""
        kit = self.kits[piece.id]
        if kit not in self.at_once:
            return piece
        return piece._replace(points=points[kit] + _KEPT * max(0.0, piece.points - points[kit]))

    def play(self, seed: int, number: int) -> list[TurnLog]:
        table = Table(self.house)
        for piece in shuffled(self.setup, seed, number):
            table.add(self.kits[piece.id], "hand" if table.made < self.setup.deal.opening_hand else "deck")
        diary = Diary(self.pieces, table)
        for turn in range(1, self.setup.turns + 1):
            if turn > 1:
                self._take(diary, Taken(Move("deal", effect=self.setup.deal.draws)))
            diary.start_turn()
            self._turn(diary, turn)
            diary.end_turn()
            if turn < self.setup.turns:
                self._take(diary, Taken(Move("mine")))
        return diary.turns

    def _take(self, diary: Diary, taken: Taken) -> bool:
        try:
            diary.note(taken.move, take(diary.table, taken.move, Named(taken.choose)))
        except Endless as chain:
            diary.note(taken.move, chain.table)
        except Refused:
            return False
        return True

    def _turn(self, diary: Diary, turn: int) -> None:
        for _ in range(_MOST_DECISIONS):
            if line := self._best_line(diary.table, turn):
                steps = line
            elif not (steps := self._plain_steps(diary.table, turn)):
                return
            for place, taken in enumerate(steps):
                cards = diary.table.zones["deck"]
                if not self._take(diary, taken):
                    if not place and not self._give_way(diary, turn, bool(line)):
                        return
                    break
                if diary.table.zones["deck"] is not cards:
                    break  # there are new cards to think about

    def _give_way(self, diary: Diary, turn: int, was_a_line: bool) -> bool:
        """After a step that the plan did not know to be forbidden."""
        steps = self._plain_steps(diary.table, turn) if was_a_line else self._energizing(diary.table, turn)
        return all(self._take(diary, taken) for taken in steps) and was_a_line and bool(steps)

    def _plain_steps(self, table: Table, turn: int) -> list[Taken]:
        plan = self.planner.plan(table, turn)
        return [*map(Taken, self.planner.steps(table, plan.move))] or self._energizing(table, turn)

    def _energizing(self, table: Table, turn: int) -> list[Taken]:
        face = self.planner.plan(table, turn).energized
        kits = (piece.kit for piece in table.zones["hand"] if self.solitaire.face_of[piece.kit.id] == face)
        return [Taken(Move("energize", kit)) for kit in islice(kits, 1)]

    def _best_line(self, table: Table, turn: int) -> list[Taken]:
        if next(self._candidates(table), None) is None:
            return []
        imagined = table.copy()
        deck = zip(table.zones["deck"], self.stand_in, strict=False)
        imagined.zones["deck"] = tuple([piece._replace(kit=kit) for piece, kit in deck])
        return self._deeper(imagined, turn, _DEPTH, Budget(_STEPS_FOR_A_DECISION))[1]

    def _deeper(self, table: Table, turn: int, depth: int, budget: Budget) -> tuple[float, list[Taken]]:
        later = sum([self.later.get(piece.kit, 0.0) for piece in table.zones["board"]])
        weight = self.setup.turns - turn + 1
        best: tuple[float, list[Taken]] = (
            (table.points + later) * weight + self.planner.plan(table, turn).value,
            [],
        )
        for move in self._candidates(table) if depth else ():
            if budget.left <= 0 and depth < _DEPTH:
                break
            for way in ways(table, move, budget, 3):
                if isinstance(way.result, Table):
                    value, rest = self._deeper(way.result, turn, depth - (move.action != "set"), budget)
                    best = (value, [way.taken, *rest]) if value > best[0] + _SLIGHT else best
        return best

    def _candidates(self, table: Table) -> Iterator[Move]:
        held = {piece.kit: None for piece in table.pieces("hand", "traps", "board", "energy", "discards")}
        for kit in held:
            if kit in self.at_once:
                yield from self._few(list(plays(table, kit)), kit in self.cheating)
            moves = list(activations(table, kit))
            for effect in dict.fromkeys(move.effect for move in moves):
                yield from self._few([move for move in moves if move.effect == effect], False)
        known = table.house.known
        if self.setup.lacking != "reclaim":
            is_watched = "you_reclaim" in known or "free_reclaim" in known
            yield from (
                move
                for move in reclaims(table)
                if is_watched or "reclaimed" in move.kit.watchers or move.kit in self.at_once
            )
        if "energized" in known or "arrive_ready" in known:
            yield from (
                move for move in energizes(table) if "energized" in move.kit.watchers or "arrive_ready" in known
            )

    def _few(self, moves: list[Move], also_dearest: bool) -> list[Move]:
        """The payment that gives up least, one that keeps such cards, and one that discards the dearest."""

        def loss(move: Move) -> tuple[int, float]:
            return len(move.offer.discard), sum([self.pieces[kit.id].points for kit in move.offer.discard])

        moves.sort(key=loss)
        few = moves[:1]
        if moves:
            few.append(min(moves, key=lambda move: sum([kit in self.at_once for kit in move.offer.discard])))
        if moves and also_dearest:
            few.append(
                max(moves, key=lambda move: max([kit.cost.total for kit in move.offer.discard], default=0))
            )
        return list(dict.fromkeys(reversed(few)))
