"""Numbers to and from the forms that files hold, with no digit lost."""

import re
from decimal import Decimal

_WHOLE = re.compile(r"([+-]?[0-9]{1,18})(\.0*)?")


def whole(text: str) -> int | str:
    if len(text) < 5 and text.isascii() and text.isdigit():
        return int(text)
    found = _WHOLE.fullmatch(text)
    return int(found[1]) if found else text


def exact(value: float) -> Decimal:
    return Decimal(repr(value))


def plain(value: Decimal | None) -> int | float | None:
    if value is None:
        return None
    whole = int(value)
    return whole if whole == value else float(value)
