"""The steps of a game on the engine, noted turn by turn."""

from collections.abc import Iterable, Mapping

from validator.model.cost import Cost
from validator.play.engine.standing import cheaper, ready_energy
from validator.play.engine.steps import Move
from validator.play.engine.table import Piece, Table
from validator.play.solitaire.games import DeckCard, Play, TurnLog


class Diary:
    def __init__(self, pieces: Mapping[str, DeckCard], table: Table) -> None:
        self.pieces = pieces
        self.table = table
        self.turns: list[TurnLog] = []
        self.scored = 0.0  # in earlier turns
        self.turn = TurnLog(self._cards(table.zones["hand"]), 0, [], [], None, [], effects=[])

    def _cards(self, pieces: Iterable[Piece | None]) -> list[DeckCard]:
        return [self.pieces[piece.kit.id] for piece in pieces if piece and not piece.kit.is_token]

    def start_turn(self) -> None:
        self.turn = self.turn._replace(energy=ready_energy(self.table))

    def end_turn(self) -> None:
        earned, self.scored = self.table.points - self.scored, self.table.points
        self.turns.append(self.turn._replace(hand=self._cards(self.table.zones["hand"]), earned=earned))
        self.turn = TurnLog([], 0, [], [], None, [], effects=[])

    def note(self, move: Move, after: Table) -> None:
        before, self.table, turn = self.table, after, self.turn
        earlier = set(before.history)
        events = [one for one in after.history if one not in earlier]

        def cards(*names: str) -> list[DeckCard]:
            return self._cards(after.find(one.serial) for one in events if one.event in names)

        turn.drawn.extend(cards("drawn"))
        turn.reclaimed.extend(cards("reclaimed"))
        arrived = cards("entered")
        if move.action in ("play", "activate") and move.kit.id in self.pieces:
            is_use = move.action == "activate" and move.kit.type != "trap"
            arrived = arrived[1:] if move.kit.stays and not is_use else arrived
            gained = sum(coin.kind == "gained" for coin in after.paid)
            energy = sum(coin.amount for coin in after.paid)
            paid = Cost((), energy) if is_use else cheaper(move.kit.cost, max(0, move.kit.cost.total - energy))
            piece = self.pieces[move.kit.id]._replace(cost=paid, points=after.points - before.points)
            sources, discards = (
                self._cards(one.piece for one in after.paid if one.kind == kind)
                for kind in ("source", "discard")
            )
            turn.plays.append(Play(piece, sources, discards, gained, is_use, tuple(after.log)))
        else:
            turn.effects.extend(after.log)
        turn.plays.extend(
            Play(piece._replace(cost=Cost(), points=0.0), [], [], is_free=True) for piece in arrived
        )
        if move.action == "energize":
            self.turn = turn._replace(energized=self.pieces[move.kit.id])
