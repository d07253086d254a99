"""A cost: colored pips plus generic energy."""

from typing import NamedTuple


class Pips(NamedTuple):
    color: str
    letter: str
    amount: int


class Cost(NamedTuple):
    pips: tuple[Pips, ...] = ()
    generic: int = 0

    @property
    def pip_count(self) -> int:
        return sum([pips.amount for pips in self.pips])

    @property
    def total(self) -> int:
        return self.pip_count + self.generic

    def is_at_least(self, other: "Cost") -> bool:
        """Whether it is plainly no cheaper. A pip may give way to two generic energy."""
        own = {one.color: one.amount for one in self.pips}
        dropped = sum(max(0, one.amount - own.get(one.color, 0)) for one in other.pips)
        return self.total - other.total >= dropped

    def __str__(self) -> str:
        parts = [f"{pips.amount}{pips.letter}" for pips in self.pips]
        if self.generic:
            parts.append(f"{self.generic} any")
        return " + ".join(parts) or "0"

    def magic(self, braces: bool = False) -> str:
        """In Magic's notation: `2R + 3 any` is `3RR`, or `{3}{R}{R}`."""
        symbols = [str(self.generic)] if self.generic or not self.pips else []
        symbols += [pips.letter for pips in self.pips for _ in range(pips.amount)]
        return "".join(f"{{{symbol}}}" if braces else symbol for symbol in symbols)
