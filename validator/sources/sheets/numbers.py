"""A cell's number, however a spreadsheet program or a country writes it."""

import re
from decimal import Decimal
from typing import NamedTuple

from validator.text.names import fold

_DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,12}(?:[.,][0-9]{0,30})?|[.,][0-9]{1,30})(?:e[+-]?[0-9]{1,2})?")
_GROUPED = re.compile(r"([+-]?[1-9][0-9]{0,2}(?:[,. \xa0][0-9]{3}){1,3})(?:[.,]0{1,2})?")


class Number(NamedTuple):
    """`1,000` has both readings, and what is no number has neither."""

    decimal: Decimal | None  # with its comma or period as the decimal mark
    grouped: int | None  # with them between thousands

    @property
    def whole(self) -> int | None:
        """Of its decimal reading."""
        return int(self.decimal) if self.decimal is not None and self.decimal == int(self.decimal) else None


def number_in(cell: str) -> Number:
    text = fold(cell).replace("−", "-")
    grouped = _GROUPED.fullmatch(text)
    return Number(
        Decimal(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else None,
        int(re.sub(r"[^0-9-]", "", grouped[1])) if grouped else None,
    )
