"""Sums over many games, in a size that does not grow with them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from math import sqrt

from validator.play.solitaire.games import DeckCard, TurnLog

_MOST_NEIGHBORS = 4
_Z = 1.96


@dataclass
class Spread:
    """Enough to give a mean and its margin."""

    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def note(self, value: float) -> None:
        self.add(Spread(1, value, value * value))

    def add(self, other: "Spread") -> None:
        self.count += other.count
        self.total += other.total
        self.squares += other.squares

    @property
    def mean(self) -> float:
        return self.total / self.count

    @property
    def margin(self) -> float:
        """Half of the 95% interval."""
        variance = (self.squares - self.total * self.mean) / max(1, self.count - 1)
        return _Z * sqrt(max(0.0, variance) / self.count)


@dataclass
class GameSums:
    turns: dict[tuple[int, str], float] = field(
        default_factory=lambda: defaultdict(float)
    )  # by turn and figure
    games_with: Counter[tuple[str, str]] = field(default_factory=Counter)  # by card, and what became of it
    first_plays: Counter[tuple[str, int]] = field(default_factory=Counter)  # by card and turn
    block_turns: Counter[str] = field(default_factory=Counter)  # that each Block was in play for
    neighbors: Counter[str] = field(default_factory=Counter)  # summed over those turns

    def note(self, game: list[TurnLog]) -> None:
        events: set[tuple[str, str]] = set()
        creatures: Counter[str] = Counter()
        blocks: list[DeckCard] = []
        for number, turn in enumerate(game, start=1):
            discards = [piece for play in turn.plays for piece in play.discards]
            figures = {
                "energy": turn.energy,
                "spent": sum([play.piece.cost.total for play in turn.plays]),
                "discards": len(discards),
                "hand": len(turn.hand),
                "points": turn.points,
                "gained": sum([play.gained for play in turn.plays]),
            }
            for name, value in figures.items():
                self.turns[number, name] += value
            events.update(
                [(piece.id, "seen") for piece in turn.drawn], [(piece.id, "discarded") for piece in discards]
            )
            events.update([(turn.energized.id, "energized")] if turn.energized else [])
            for piece in [play.piece for play in turn.plays if not play.is_use]:
                self.first_plays[piece.id, number] += (piece.id, "played") not in events
                events.add((piece.id, "played"))
                creatures[piece.color] += piece.type == "creature"
                if piece.type == "block":
                    blocks.append(piece)
            for block in blocks:
                self.block_turns[block.id] += 1
                self.neighbors[block.id] += min(creatures[block.color], _MOST_NEIGHBORS)
        self.games_with.update(events)

    def add(self, other: "GameSums") -> None:
        for key, value in other.turns.items():
            self.turns[key] += value
        self.games_with.update(other.games_with)
        self.first_plays.update(other.first_plays)
        self.block_turns.update(other.block_turns)
        self.neighbors.update(other.neighbors)
