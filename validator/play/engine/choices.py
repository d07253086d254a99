"""Who makes the choices that come up within a step. Each option has a name that a scenario can give."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from validator.model.scenario import Refused

Result = TypeVar("Result")


class Chooser:
    """Takes the first option, which is the usual one."""

    def pick(self, options: Sequence[str], chances: Sequence[float] = ()) -> int:
        """With `chances`, it is luck that picks."""
        return 0


class Named(Chooser):
    """Takes the next of its names where that is an option, and otherwise the usual one."""

    def __init__(self, names: Sequence[str]) -> None:
        self.left = list(names)
        self.offered: list[str] = []

    def pick(self, options: Sequence[str], chances: Sequence[float] = ()) -> int:
        self.offered += options
        return options.index(self.left.pop(0)) if self.left and self.left[0] in options else 0


class Pick(NamedTuple):
    place: int
    options: Sequence[str]
    chance: float | None

    @property
    def name(self) -> str:
        return self.options[self.place]


class Trail(Chooser):
    """Takes the given options and then the usual ones, and notes them all."""

    def __init__(self, given: Sequence[int] = ()) -> None:
        self.given = given
        self.picks: list[Pick] = []

    def pick(self, options: Sequence[str], chances: Sequence[float] = ()) -> int:
        place = self.given[len(self.picks)] if len(self.picks) < len(self.given) else 0
        self.picks.append(Pick(place, options, chances[place] if chances else None))
        return place


def every_way(run: Callable[[Chooser], Result]) -> Iterator[tuple[list[Pick], Result | None]]:
    """Runs it once for each way to choose, the usual way first. A way that is refused gives None."""
    given: list[int] = []
    while True:
        trail = Trail(given)
        try:
            result: Result | None = run(trail)
        except Refused:
            result = None
        yield trail.picks, result
        picks = list(trail.picks)
        while picks and picks[-1].place + 1 == len(picks[-1].options):
            picks.pop()
        if not picks:
            return
        given = [*(pick.place for pick in picks[:-1]), picks[-1].place + 1]
