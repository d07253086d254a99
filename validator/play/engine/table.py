"""All that the player has. A step works on a copy, so one that is refused changes nothing."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from validator.model.ability import Ability, Action, Step, Token
from validator.model.game import Game
from validator.model.scenario import Cell
from validator.play.engine.choices import Chooser
from validator.play.engine.kits import BLANK, Kit

# "deck" is in order, the top first, and "deep" is the rest of it. "played" is being paid for or resolved.
ZONES = ("board", "hand", "energy", "discards", "traps", "played", "deck", "deep", "banished", "theirs")


class Piece(NamedTuple):
    """One copy of a card."""

    serial: int
    kit: Kit
    zone: str
    ready: bool = True
    counters: tuple[str, ...] = ()  # the name of each, sorted
    used: tuple[tuple[Ability, str], ...] = ()  # its limited abilities, and when each comes back
    cell: Cell | None = None

    @property
    def likeness(self) -> object:
        """Copies that share it can stand for each other."""
        return self[1:]


class Scene:
    """What the words of one ability stand for, while it resolves."""

    __slots__ = ("bound", "outcome", "scores", "this", "value")

    def __init__(self, this: Piece, bound: dict[str, tuple[int, ...]] | None = None, value: int = 0) -> None:
        self.this = this
        self.bound = bound or {}  # the serials of the player's cards, by binding
        self.value = value  # "that much"
        self.outcome = "done"  # of the last step
        self.scores = True  # whether its payoffs add to the table's points


class Happened(NamedTuple):
    event: str
    serial: int
    clock: int
    paid_for: int | None = None  # the serial of a card, or 0 for anything else


class Lasting(NamedTuple):
    """A change of the rules that an effect has left behind."""

    action: Action
    this: Piece
    serials: tuple[int, ...] | None  # None: whatever fits its target
    starts: int
    ends: int  # both by the clock


class Delayed(NamedTuple):
    clock: int
    part: str
    steps: tuple[Step, ...]
    scene: Scene


class Pending(NamedTuple):
    ability: Ability
    scene: Scene


class Coin(NamedTuple):
    """A part of a payment: one gained energy, a source or a discard."""

    kind: Literal["gained", "source", "discard"]
    color: str
    amount: int
    piece: Piece | None = None


@dataclass
class House:
    """How the game is played, beyond its rules. Every copy of a table shares it."""

    game: Game
    # Below the cards that are known to be on top, the deck is: blanks without end, nothing, or `deep` shuffled.
    deck: Literal["blanks", "known", "shuffled"] = "blanks"
    may_discard: bool = True  # to pay, where the engine is left to find the payment
    spends_gains_first: bool = False
    scores_payoffs: bool = True
    upfront: dict[Kit, float] = field(default_factory=dict)  # the points that a card scores as it is played
    prepaid: set[tuple[str, Ability]] = field(
        default_factory=set
    )  # abilities, by card, whose payoffs are among these
    tokens: dict[Token, Kit] = field(default_factory=dict)
    copies: dict[Kit, Kit] = field(default_factory=dict)
    prices: dict[tuple[Kit, Action], float] = field(default_factory=dict)
    # The standing effects and triggers that any card has had, so that the rest need not be looked for.
    known: set[str] = field(default_factory=set)


class Table:
    def __init__(self, house: House) -> None:
        self.house = house
        self.zones: dict[str, tuple[Piece, ...]] = dict.fromkeys(ZONES, ())
        self.gained: dict[str, int] = {}  # energy, by color
        self.life = house.game.life
        self.clock = 0  # it counts both players' turns, and is even on the player's own
        self.energized = 0  # this turn
        self.history: tuple[Happened, ...] = ()
        self.lasting: tuple[Lasting, ...] = ()
        self.delayed: tuple[Delayed, ...] = ()
        self.payoffs: dict[str, int] = {}  # the amounts of those that are a benefit
        self.debts = 0  # payoffs that were paid as a cost
        self.points = 0.0
        self.seen = 0  # new cards
        self.made = 0  # the last serial
        # Of the latest step.
        self.chooser = Chooser()
        self.pending: list[Pending] = []
        self.paid: Sequence[Coin] = ()
        self.log: list[str] = []
        self.moved: list[tuple[Piece | None, Piece | None]] = []  # each card that changed, before and after

    def copy(self) -> "Table":
        table = Table.__new__(Table)
        table.__dict__.update(self.__dict__)
        table.zones, table.gained, table.payoffs = self.zones.copy(), self.gained.copy(), self.payoffs.copy()
        table.pending, table.paid, table.log, table.moved = [], (), [], []
        return table

    @property
    def is_my_turn(self) -> bool:
        return not self.clock % 2

    @property
    def likeness(self) -> object:
        """Tables that share it play alike, but for the points that they have scored."""
        zones = ("board", "hand", "energy", "discards", "traps", "banished")
        pieces = Counter([piece.likeness for zone in zones for piece in self.zones[zone]])
        gained = frozenset([item for item in self.gained.items() if item[1]])
        lasting = tuple([(one.action, one.serials) for one in self.lasting])
        known = tuple([piece.kit for piece in self.zones["deck"]]) if self.house.deck != "known" else ()
        deeds = sum([one.clock == self.clock for one in self.history]) if "history" in self.house.known else 0
        return (
            frozenset(pieces.items()),
            gained,
            lasting,
            known,
            self.clock,
            self.energized,
            self.life,
            len(self.delayed),
            deeds,
        )

    def pieces(self, *zones: str) -> Iterator[Piece]:
        for zone in zones or ZONES[:-1]:
            yield from self.zones[zone]

    def find(self, serial: int) -> Piece | None:
        for pieces in self.zones.values():
            for piece in pieces:
                if piece.serial == serial:
                    return piece
        return None

    def now(self, piece: Piece) -> Piece:
        """A token that is gone stays as it was last known."""
        return (
            piece if piece in self.zones[piece.zone] else self.find(piece.serial) or piece._replace(zone="gone")
        )

    def add(self, kit: Kit, zone: str, ready: bool = True, cell: Cell | None = None) -> Piece:
        self.made += 1
        piece = Piece(self.made, kit, zone, ready, cell=cell)
        self.zones[zone] += (piece,)
        self.moved.append((None, piece))
        if kit is not BLANK:
            self.house.known.update(kit.standing, kit.watchers)
            if kit.looks_back:
                self.house.known.add("history")
        return piece

    def remove(self, piece: Piece) -> None:
        self.zones[piece.zone] = tuple([one for one in self.zones[piece.zone] if one.serial != piece.serial])

    def put(self, piece: Piece, zone: str, ready: bool = True, on_top: bool = False) -> Piece:
        """It loses its counters and its cell."""
        self.remove(piece)
        moved = Piece(piece.serial, piece.kit, zone, ready, (), piece.used)
        self.moved.append((piece, moved))
        self.zones[zone] = (moved, *self.zones[zone]) if on_top else (*self.zones[zone], moved)
        return moved

    def forget(self, piece: Piece, kinds: Collection[str]) -> None:
        """Ends for this card the effects of these kinds that picked it out."""
        lasting = []
        for one in self.lasting:
            if one.serials and piece.serial in one.serials and one.action.kind in kinds:
                one = one._replace(serials=tuple(serial for serial in one.serials if serial != piece.serial))
            lasting += [one] if one.serials != () else []
        self.lasting = tuple(lasting)

    def turn(self, piece: Piece, ready: bool) -> Piece:
        """Readies or exhausts it."""
        turned = self.update(piece._replace(ready=ready))
        self.moved.append((piece, turned))
        return turned

    def update(self, piece: Piece) -> Piece:
        self.zones[piece.zone] = tuple(
            [piece if one.serial == piece.serial else one for one in self.zones[piece.zone]]
        )
        return piece

    def note(self, event: str, piece: Piece, paid_for: int | None = None) -> None:
        self.history += (Happened(event, piece.serial, self.clock, paid_for),)

    def pick(self, options: Sequence[str]) -> int:
        return self.chooser.pick(options) if len(options) > 1 else 0

    def pick_piece(self, pieces: Sequence[Piece], *others: str) -> Piece | str:
        """One of the cards, or of the other options. A copy that differs from the first is "imp 2"."""
        distinct = list({piece.likeness: piece for piece in reversed(pieces)}.values())[::-1]
        if len(distinct) == 1 and not others:
            return distinct[0]
        distinct.sort(key=pieces.index)
        ids = [piece.kit.id for piece in distinct]
        names = numbered(ids)
        options: list[Piece | str] = [*distinct, *others]
        return options[self.pick([*names, *others])]


def numbered(ids: Sequence[str]) -> list[str]:
    """A second Imp is "imp 2"."""
    return [f"{name} {ids[:at].count(name) + 1}" if name in ids[:at] else name for at, name in enumerate(ids)]
