"""Changes that would clear a finding."""

from typing import NamedTuple

from validator.model.cost import Cost


class StatsFix(NamedTuple):
    """A stat that stays as it is, is None."""

    atk: int | None
    defense: int | None
    raises: bool

    @property
    def by_field(self) -> dict[str, int]:
        stats = {"atk": self.atk, "def": self.defense}
        return {field: value for field, value in stats.items() if value is not None}


class AmountFix(NamedTuple):
    effect: str
    amount: int
    raises: bool
    place: int | None  # which of the card's effects, from 1, if it has two of this kind
    also_in_text: bool


class CostFix(NamedTuple):
    cost: Cost
    raises: bool


Fix = StatsFix | AmountFix | CostFix
