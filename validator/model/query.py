"""A parsed `--where` query."""

from decimal import Decimal
from typing import Literal, NamedTuple

from validator.model.cost import Cost


class Comparison(NamedTuple):
    """`atk>3`, or `atk>def`."""

    field: str
    sign: str
    other: Decimal | str  # a number, or a second field


class Match(NamedTuple):
    """`color:red`, `name:dragon` or `cost:1R`."""

    field: str
    value: str | Cost
    whole: bool = True  # or else the value may be a part of the field's text
    exact: bool = False  # or else accents and the style of quotes make no difference


class Not(NamedTuple):
    part: "Query"


class Group(NamedTuple):
    parts: tuple["Query", ...]
    needs: Literal["all", "any"]


Query = Comparison | Match | Not | Group
