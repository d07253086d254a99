"""What each `field:value` of a query means."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import Any

from validator.abilities.rules_text import printed_text
from validator.costs import parse_cost
from validator.model.card import CUSTOM, TYPE_NAMES, Card
from validator.model.errors import BadValue
from validator.model.game import Game
from validator.model.query import Query
from validator.model.score import ScoredCard
from validator.text.names import fold
from validator.text.wording import quote, suggest

NUMBERS: dict[str, Callable[[ScoredCard], Decimal | int | None]] = {
    "cost": lambda scored: scored.card.cost.total,
    "pips": lambda scored: scored.card.cost.pip_count,
    "generic": lambda scored: scored.card.cost.generic,
    "atk": lambda scored: scored.card.atk,
    "def": lambda scored: scored.card.defense,
    "budget": lambda scored: scored.budget,
    "spent": lambda scored: scored.spent,
    "delta": lambda scored: scored.delta,
}
# Matched whole. A card may have several of each.
LABELS: dict[str, Callable[[Card], Iterable[str | None]]] = {
    "color": lambda card: [card.color],
    "type": lambda card: [card.type],
    "rarity": lambda card: [card.rarity],
    "keyword": lambda card: card.keywords,
    "effect": lambda card: [effect.kind for effect in card.effects],
    "when": lambda card: [effect.when for effect in card.effects],
    "set": lambda card: [card.set],
    "tag": lambda card: card.tags,
    "id": lambda card: [card.id],
    "allow": lambda card: [waiver.rule for waiver in card.waivers],
}
# Searched within by `:`, and matched whole by `=`.
TEXTS: dict[str, Callable[[Card, Game], str | None]] = {
    "name": lambda card, game: card.name,
    "text": printed_text,
    "flavor": lambda card, game: card.flavor,
    "notes": lambda card, game: card.notes,
    "file": lambda card, game: card.origin.file,
}
_SHORT = {
    "color": "c colour element",
    "type": "t",
    "rarity": "r",
    "keyword": "k kw keywords",
    "effect": "effects",
    "set": "s e",
    "tag": "tags",
    "text": "o oracle",
    "flavor": "ft",
    "cost": "total mv cmc",
    "generic": "any",
    "atk": "attack pow power",
    "def": "defense tou toughness",
}
ALIASES = {alias: field for field, aliases in _SHORT.items() for alias in aliases.split()}
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "!=": operator.ne,
}


def term_query(name: str, sign: str, value: str, game: Game) -> Query:
    """Raises `LookupError(message, hint)` for a bad field or sign, and `BadValue` for a bad value."""
    field = ALIASES.get(fold(name), fold(name))
    wanted = fold(value)
    numeric = re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)", wanted)
    ordered = sign[0] in "<>"
    if field in NUMBERS and (numeric or field != "cost" or ordered):
        return _compare(NUMBERS[field], sign, wanted, bool(numeric))
    if field not in (*NUMBERS, *LABELS, *TEXTS) and not field.startswith("x-"):
        raise LookupError(f"there is no field {quote(name)}", suggest(name, [*NUMBERS, *LABELS, *TEXTS]))
    if ordered:
        raise LookupError(f"{field} is not a number, so it has no {sign}", f"write {field}:VALUE")
    matches = _matcher(field, wanted, sign == ":", game)
    return lambda scored: matches(scored.card) != (sign == "!=")


def _matcher(field: str, wanted: str, within: bool, game: Game) -> Callable[[Card], bool]:
    if field == "cost":
        cost = parse_cost(wanted, game)
        return lambda card: card.cost == cost
    if field in LABELS:
        label, labels = _known(field, wanted, game), LABELS[field]
        return lambda card: any(fold(own) == label for own in labels(card) if own)
    test: Callable[[str, str], object] = operator.contains if within else operator.eq
    if field in TEXTS:
        return lambda card: bool(test(fold(TEXTS[field](card, game) or ""), wanted))
    return lambda card: bool(test(fold(str(dict(card.extras).get(field, ""))), wanted))


def _compare(
    measure: Callable[[ScoredCard], Decimal | int | None], sign: str, text: str, numeric: bool
) -> Query:
    compare: Callable[[Any, Any], bool] = _COMPARISONS.get(sign, operator.eq)
    if not numeric and text not in NUMBERS:
        raise BadValue(
            f"{quote(text)} is not a number", "write a number or another field, as in atk>3 or atk>def"
        )
    limit = Decimal(text) if numeric else None

    def matches(scored: ScoredCard) -> bool:
        left, right = measure(scored), limit if numeric else NUMBERS[text](scored)
        return left is not None and right is not None and compare(left, right)

    return matches


def _known(field: str, value: str, game: Game) -> str:
    """A mistyped color or keyword would otherwise just match nothing."""
    if "," in value and field in ("color", "type", "rarity", "keyword", "effect"):
        raise BadValue(
            "a term has one value", f"write ({' or '.join(f'{field}:{one}' for one in value.split(',')[:4])})"
        )
    if field == "color":
        return game.color(value)
    choices: Mapping[str, Iterable[str]] = {
        "type": TYPE_NAMES,
        "rarity": game.rarities,
        "keyword": game.keywords,
        "effect": [*game.effects, CUSTOM],
        "when": game.triggers,
        "allow": game.severities,
    }
    if field in choices and value not in choices[field]:
        raise BadValue(f"this game has no {field} {quote(value)}", suggest(value, choices[field]))
    return TYPE_NAMES[value] if field == "type" else value
