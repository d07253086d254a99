"""A solution of the sums as one round of a loop: its steps, which cards go where, and how the table starts."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice, product
from math import ceil, lcm
from typing import TYPE_CHECKING

from validator.play.combos.lines import Layout, Spot
from validator.play.engine.kits import BLANK, Kit
from validator.play.engine.steps import Move
from validator.play.net.cards import TIRED, ZONE_OF

if TYPE_CHECKING:
    from validator.play.net.solving import Plan

# A card, whether it is a token, and the places that it goes from and to. The engine makes tokens of its own.
Way = tuple[str, bool, str, str]
GAINED: Way = ("", False, "gained", "")  # a coin that is no card

_FINEST = 12  # the most rounds of one step for each of another
_MOST_LAYOUTS = 24
_PLENTY = 12  # blanks in each zone, for abilities that count them
_LAID_OUT = ("hand", "board", "energy", "energy, exhausted", "discards", "deep")


def way_of(kit: Kit, start: str, end: str) -> Way:
    is_arrival = end == TIRED["energy"] and start != "energy"  # a card may make it arrive ready
    end = "energy" if is_arrival else end
    return kit.id, kit.is_token, start, end


class Round:
    def __init__(self, plan: "Plan") -> None:
        steps = [times for change, times in plan if change.move]
        least = min(steps or [1.0])
        scale = lcm(*(Fraction(one / least).limit_denominator(_FINEST).denominator for one in steps)) / least
        self.moves: Counter[Move] = Counter()
        self.ways: dict[Way, float] = defaultdict(float)
        self.coins: dict[Way, float] = defaultdict(float)
        self.gained: dict[str, float] = defaultdict(float)  # that is spent, by color
        self.homes: dict[Kit, str] = {}
        self.set_up = list(dict.fromkeys(change.set_up for change, _ in plan if change.set_up))
        self.starts: dict[Kit, dict[str, float]] = {}  # how many cards of each kind leave each place
        for change, times in plan:
            times *= scale
            way = way_of(*change.flow) if change.flow else GAINED
            if change.move:
                self.moves[change.move] += max(1, round(times))
            if change.flow:
                self.ways[way] += times
                self.starts.setdefault(change.flow.kit, defaultdict(float))[change.flow.start] += times
            if change.coin:
                self.coins[way] += times
            if change.coin and not change.flow:
                self.gained[str(next(iter(change.amounts))[1])] += times
            if change.home:
                self.homes.setdefault(*change.home)

    def layouts(self, copies: Mapping[Kit, int], is_counting: bool) -> Iterator[Layout]:
        """A loop gives back all that it takes, so it does no harm to start with plenty."""
        for spare in (0, _PLENTY, 3 * _PLENTY, None) if is_counting else (0,):
            blanks = self._blanks(
                spare, sum(kit.cost.total + 1 for kit in self.set_up) * 2 * max(copies.values())
            )
            gained = tuple(color for color, many in self.gained.items() for _ in range(ceil(many) + 1))
            options = product(*(self._places(kit, many) for kit, many in copies.items()))
            for places in islice(options, _MOST_LAYOUTS):
                own = (_spot(kit, place) for kit, some in zip(copies, places, strict=True) for place in some)
                yield Layout((*own, *blanks), gained)

    def _blanks(self, spare: int | None, to_set_up: int) -> list[Spot]:
        """With `spare` as None there are none, for a loop that wants an empty hand."""
        needed = Counter({place: ceil(many) + 1 for place, many in self.starts.get(BLANK, {}).items()})
        needed["hand"] += to_set_up + (0 if self.moves else _PLENTY)
        places = ("hand", "energy", "energy, exhausted", "discards") if spare is not None else ()
        return [_spot(BLANK, place) for place in places for _ in range(min(needed[place], 60) + (spare or 0))]

    def _places(self, kit: Kit, copies: int) -> list[Sequence[str]]:
        """For its copies: where its abilities work, and one of them wherever it is to move from."""
        starts = [place for place in self.starts.get(kit, ()) if place in _LAID_OUT]
        home = self.homes.get(kit) or ("board" if kit.stays else "hand")
        home = home if home in _LAID_OUT and (kit.stays or home != "board") else "hand"
        options: list[Sequence[str]] = [["hand"] * copies] if kit in self.set_up else []
        options += [[start, *[home] * (copies - 1)] for start in starts]
        if starts:
            options.append([starts[at % len(starts)] for at in range(copies)])
        options.append([home] * copies)
        if not self.moves:  # a chain may start with playing it
            options.insert(0, ["hand", *[home] * (copies - 1)])
        return list(dict.fromkeys(map(tuple, options)))


def _spot(kit: Kit, place: str) -> Spot:
    return Spot(kit, ZONE_OF.get(place, place), place not in ZONE_OF)
