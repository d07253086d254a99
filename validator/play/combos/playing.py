"""Putting a round's steps in order, and playing them through the engine."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from validator.model.cost import Cost
from validator.model.game import Game
from validator.model.scenario import Refused
from validator.model.walk import energy_in
from validator.play.combos.lines import Budget, Layout, Line, Taken
from validator.play.combos.loops import gains_of
from validator.play.combos.plans import GAINED, Round, Way, way_of
from validator.play.engine.choices import Pick, Trail
from validator.play.engine.holdings import holdings
from validator.play.engine.kits import Kit
from validator.play.engine.payment import Offer, ways_to_pay
from validator.play.engine.resolving import Endless
from validator.play.engine.standing import cost_of
from validator.play.engine.steps import Move, take, usable
from validator.play.engine.table import Coin, House, Piece, Table
from validator.play.net.cards import NOWHERE, TIRED

_ROUNDS = 4  # the first may only get things going
_MOST_PAYMENTS = 300
_MOST_CHOICES = 12  # of one step, that are tried another way
_STEPS_FOR_A_CHAIN = 150  # of triggers, that was cut short
_LOSS = 20
_SET_UPS = 6  # uses of an ability whose effect lasts

Whim = Callable[[], float]  # what is added to the worth of each way to go on


class _Tried(NamedTuple):
    score: float
    move: Move
    picks: list[Pick]
    result: Table | Endless

    @property
    def taken(self) -> Taken:
        return Taken(self.move, tuple(pick.name for pick in self.picks))


def played(
    round_: Round, copies: Mapping[Kit, int], is_counting: bool, game: Game, budget: Budget, whim: Whim
) -> Line | None:
    """A line that is a loop, from the first layout that gives one."""
    for layout in round_.layouts(copies, is_counting):
        if budget.left <= 0:
            break
        if line := _Player(round_, layout, game, budget, whim).run(copies):
            return line
    return None


class _Player:
    """It takes the step, the payment and the choices that keep closest to what is left of the round."""

    def __init__(self, round_: Round, layout: Layout, game: Game, budget: Budget, whim: Whim) -> None:
        self.whim = whim
        self.round = round_
        self.layout = layout
        self.game = game
        self.budget = budget
        self.table = layout.table(House(game))
        self.steps: list[Taken] = []
        self.held = [holdings(self.table)]
        self.ways, self.coins = dict(round_.ways), dict(round_.coins)
        self.found: Line | None = None

    def run(self, kits: Iterable[Kit]) -> Line | None:
        for set_up in self._set_ups():
            self.ways = dict(self.round.ways)
            self._take([set_up])
        if not self.round.moves:
            self._start_chain(kits)
        for _ in range(_ROUNDS):
            left = self.round.moves.copy()
            self.ways, self.coins = dict(self.round.ways), dict(self.round.coins)
            while not self.found and (move := self._take(list(+left))):
                left[move] -= 1
            if left == self.round.moves:
                break
        return self.found

    def _set_ups(self) -> Iterator[Move]:
        for kit in self.round.set_up:
            held = sum(piece.kit is kit for piece in self.table.zones["hand"])
            for _ in range(held):
                yield from (
                    [Move("set", kit), Move("activate", kit)] if kit.type == "trap" else [Move("play", kit)]
                )
            for number in range(1, len(kit.usable) + 1):
                yield from [Move("activate", kit, effect=number)] * _SET_UPS

    def _start_chain(self, kits: Iterable[Kit]) -> None:
        """By playing a card if that will do, or else by letting anything set off one of the triggers."""
        moves = [Move("play", kit) for kit in kits]
        for kit in (*kits, *{piece.kit for piece in self.table.zones["board"] if piece.kit.is_token}):
            moves += [
                Move("trigger", kit, effect=at)
                for at in range(1, sum(bool(one.triggers) for one in kit.abilities) + 1)
            ]
        for move in moves:
            if not self.found and (tried := self._best(move)) and isinstance(tried.result, Endless):
                self._close(len(self.steps), [*self.steps, tried.taken])

    def _take(self, moves: list[Move]) -> Move | None:
        """The best of these, if any can be made."""
        if self.found or self.budget.left <= 0:
            return None
        options = [(tried, move) for move in moves if (tried := self._best(move))]
        if not options:
            return None
        tried, move = max(options, key=lambda option: option[0].score)
        if isinstance(after := tried.result, Endless):
            self._close(len(self.steps), [*self.steps, tried.taken])
            return None
        _strike(self.ways, _ways_of(after))
        _strike(self.coins, map(_coin_way, after.paid))
        self.table, now = after, holdings(after)
        self.steps.append(tried.taken)
        for start in reversed(range(len(self.held))):
            if not self.found and now.covers(self.held[start]):
                self._close(start, self.steps)
        self.held.append(now)
        return move

    def _close(self, start: int, steps: list[Taken]) -> None:
        line = Line(self.layout, tuple(steps[:start]), tuple(steps[start:]))
        self.budget.left -= 2 * len(steps)
        self.found = line if gains_of(line, self.game) else None

    def _best(self, move: Move) -> _Tried | None:
        """Each choice in turn is made the way that does most for the round."""
        if (paid := self._with_payment(move)) is None:
            return None
        best = self._try(paid, [])
        for place in range(_MOST_CHOICES):
            if best is None or place >= len(best.picks) or isinstance(best.result, Endless):
                break
            made, pick = [one.place for one in best.picks[:place]], best.picks[place]
            for other in range(min(len(pick.options), _MOST_CHOICES)):
                tried = self._try(paid, [*made, other]) if other != pick.place else None
                best = tried if tried and tried.score > best.score else best
        return best

    def _try(self, move: Move, choices: list[int]) -> _Tried | None:
        self.budget.left -= 1
        trail = Trail(choices)
        try:
            after = take(self.table, move, trail)
        except Refused:
            return None
        except Endless as chain:
            self.budget.left -= 0 if chain.gains else _STEPS_FOR_A_CHAIN
            return _Tried(float("inf"), move, trail.picks, chain) if chain.gains else None
        score = _closeness(self.ways, _ways_of(after)) - self._harm(after) + self.whim()
        score += (sum(after.gained.values()) - sum(self.table.gained.values()) + len(after.paid)) / 10
        if sum(after.payoffs.values()) > sum(self.table.payoffs.values()):
            score += 0.01
        return _Tried(score, move, trail.picks, after)

    def _harm(self, after: Table) -> float:
        """A card that the round leaves on the board is given up only to make the tokens that take its place."""
        lost = [
            was.kit
            for was, now in after.moved
            if was and now and was.zone == "board" != now.zone and _way(was, now) not in self.round.ways
        ]
        is_making = any(was is None and now and now.kit.is_token for was, now in after.moved)
        harm = sum(2 * _LOSS if kit.watchers or kit.standing else _LOSS for kit in lost)
        return harm / 2 if is_making else harm

    def _with_payment(self, move: Move) -> Move | None:
        if (owed := self._cost(move)) is None:
            return move if move.action in ("set", "reclaim", "trigger") else None
        payments = list(islice(ways_to_pay(self.table, *owed), _MOST_PAYMENTS))
        if not payments:
            return None
        coins = max(
            payments, key=lambda some: _closeness(self.coins, map(_coin_way, some)) - _named(some) / 100
        )
        discards, sources = (
            [one.piece.kit for one in coins if one.piece and one.kind == kind] for kind in ("discard", "source")
        )
        return move._replace(offer=Offer(tuple(discards), tuple(sources)))

    def _cost(self, move: Move) -> tuple[Cost, Piece | None] | None:
        """And the card that it is paid for."""
        table, kit = self.table, move.kit
        if move.action == "spend":
            return Cost((), 1), None
        zone = "hand" if move.action == "play" else "traps"
        if move.action in ("play", "activate") and (
            held := [one for one in table.zones[zone] if one.kit is kit]
        ):
            return cost_of(table, held[-1]), held[-1]
        for piece in table.pieces("board", "hand", "energy", "discards") if move.action == "activate" else ():
            for ability in (
                usable(table, piece)[move.effect - 1 : move.effect] if piece.kit.id == kit.id else ()
            ):
                if ability.zone == piece.zone:
                    return cost_of(table, piece, energy_in(ability.payment) or Cost()), piece
        return None


def _place(piece: Piece | None) -> str:
    return NOWHERE if piece is None else piece.zone if piece.ready else TIRED.get(piece.zone, piece.zone)


def _way(was: Piece | None, now: Piece | None) -> Way:
    piece = was or now
    assert piece
    return way_of(
        piece.kit, _place(was), NOWHERE if piece.kit.is_token and now and now.zone != "board" else _place(now)
    )


def _ways_of(table: Table) -> list[Way]:
    """Of its latest step. A card is "played", and a new blank is on the deck, only on its way."""
    ways = [_way(was, now) for was, now in table.moved if was or (now and now.kit.is_token)]
    return [way for way in ways if way[2] != way[3] and "played" not in way[2:]]


def _coin_way(coin: Coin) -> Way:
    if coin.piece is None:
        return GAINED
    return way_of(coin.piece.kit, coin.piece.zone, "discards" if coin.kind == "discard" else TIRED["energy"])


def _named(coins: list[Coin]) -> int:
    return sum(coin.piece is not None and coin.piece.kit.card is not None for coin in coins)


def _closeness(left: Mapping[Way, float], ways: Iterable[Way]) -> float:
    """Those that the round still has, less those that it does not."""
    return sum(2 * min(many, left.get(way, 0)) - many for way, many in Counter(ways).items())


def _strike(left: dict[Way, float], ways: Iterable[Way]) -> None:
    for way in ways:
        left[way] = max(0, left.get(way, 0) - 1)
