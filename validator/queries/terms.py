"""Reading one `field:value` of a query."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal

from validator.english.costs import parse_color, parse_cost
from validator.model.card import CUSTOM, TOKEN, TYPE_NAMES
from validator.model.errors import BadValue
from validator.model.game import Game
from validator.model.query import Comparison, Match, Not, Query
from validator.queries.fields import FIELD_NAMES, LABELS, NUMBERS, field_named
from validator.text.names import fold
from validator.text.wording import quote, suggest


class BadField(BadValue):
    """The trouble is in a term's field or sign, not in its value."""


def term_query(name: str, sign: str, value: str, game: Game) -> Query:
    field, wanted = field_named(name), fold(value)
    is_number = bool(re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)", wanted))
    is_ordering = sign[0] in "<>"
    is_written_cost = field == "cost" and not (is_number or is_ordering)
    if field in NUMBERS and not is_written_cost:
        if not is_number and wanted not in NUMBERS:
            hint = "write a number or another field, as in atk>3 or atk>def"
            raise BadValue(f"{quote(wanted)} is not a number", hint)
        return Comparison(field, sign, Decimal(wanted) if is_number else wanted)
    if field not in FIELD_NAMES and not field.startswith("x-"):
        raise BadField(f"there is no field {quote(name)}", suggest(name, FIELD_NAMES))
    if is_ordering:
        raise BadField(f"{field} is not a number, so it has no {sign}", f"write {field}:VALUE")
    if is_written_cost:
        query = Match(field, parse_cost(wanted, game))
    elif field in LABELS:
        query = Match(field, _known(field, wanted, game))
    else:
        query = Match(field, wanted, whole=sign != ":")
    return Not(query) if sign == "!=" else query


def _known(field: str, value: str, game: Game) -> str:
    """A mistyped color or keyword would otherwise just match nothing."""
    if "," in value and field in ("color", "type", "rarity", "keyword", "effect"):
        raise BadValue(
            "a term has one value", f"write ({' or '.join(f'{field}:{one}' for one in value.split(',')[:4])})"
        )
    if field == "color":
        return parse_color(value, game)
    choices: Mapping[str, Iterable[str]] = {
        "type": [*TYPE_NAMES, TOKEN, *game.types],
        "mechanic": game.mechanics,
        "rarity": game.rarities,
        "keyword": game.keywords,
        "effect": [*game.effects, CUSTOM],
        "when": game.triggers,
        "allow": game.severities,
    }
    if field in choices and value not in choices[field]:
        raise BadValue(f"this game has no {field} {quote(value)}", suggest(value, choices[field]))
    return TYPE_NAMES.get(value, value) if field == "type" else value
