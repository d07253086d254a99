"""Filters, from the fields that a phrase sets."""

from collections.abc import Iterable

from validator.english.drafts import IT
from validator.english.parsing.scan import Fields
from validator.model.ability import Amount, Deed, Filter, Stat, Target

STATS = ("atk", "def", "cost")
_OPPOSITES = {"is": "is_not", "is_not": "is", "more": "at_most", "less": "at_least"}
_OPPOSITES |= {"at_most": "more", "at_least": "less"}


def filter_of(fields: Fields) -> Filter | None:
    """Raises `KeyError` if they do not add up."""
    if "event" in fields:
        return Filter("history", "is", deed_of(fields))
    if "filter" in fields:
        found: Filter = fields["filter"]
        return negated(found) if "not" in fields.get("how", ()) else found
    if "attribute" not in fields:
        return None
    attribute, value = fields["attribute"], fields.get("value")
    if attribute in STATS and isinstance(value, Target):
        value = stat_of(attribute, value)
    elif isinstance(value, Stat) and value.of.binding == "its" and value.name != attribute:
        value = value._replace(of=value.of._replace(binding="its own"))  # "with ATK greater than its DEF"
    return Filter(attribute, *bounded(fields.get("op", "is"), value))


def deed_of(fields: Fields) -> Deed:
    how = tuple(flag for flag in fields.get("how", ()) if flag in ("to_pay", "only", "from_energy"))
    other = fields.get("other")
    if other and other.pick == IT and "to_pay" in how:
        other = other._replace(binding="paid_for")
    return Deed(fields["event"], fields.get("player"), fields.get("when", ""), other, how)


def stat_of(name: str, card: Target) -> Stat:
    """In "its ATK", the pronoun is traced in a way of its own."""
    return Stat(name, card._replace(binding="its") if card.pick == IT and not card.binding else card)


def bounded(op: str, value: Amount | None) -> tuple[str, Amount | None]:
    """ "More than 2" is "3 or more"."""
    if isinstance(value, int) and op in ("more", "less"):
        return ("at_least", value + 1) if op == "more" else ("at_most", value - 1)
    return op, value


def opposite(op: str, value: Amount | None) -> tuple[str, Amount | None]:
    return bounded(_OPPOSITES[op], value)


def negated(one: Filter) -> Filter:
    return Filter(one.attribute, *opposite(one.op, one.value))  # type: ignore[arg-type]


def in_order(filters: Iterable[Filter]) -> tuple[Filter, ...]:
    """The order of the words makes no difference."""
    unique = tuple(dict.fromkeys(filters))
    return tuple(sorted(unique, key=repr)) if len(unique) > 1 else unique
