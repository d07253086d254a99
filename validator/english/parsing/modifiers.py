"""Conditions, durations, delays, limits and scalings, from their phrases."""

from collections.abc import Callable
from typing import NamedTuple

from validator.english.book.lexicon import is_standard
from validator.english.book.standard import standard_phrases
from validator.english.drafts import IT, NAMED, PLURAL, UNSAID_SIDE, side_of
from validator.english.parsing.filters import (
    STATS,
    bounded,
    deed_of,
    filter_of,
    in_order,
    negated,
    opposite,
    stat_of,
)
from validator.english.parsing.scan import Fields, Found
from validator.english.parsing.values import count_of, counters_on
from validator.model.ability import (
    THIS,
    Action,
    Amount,
    Compare,
    Condition,
    Count,
    Duration,
    Filter,
    If,
    Later,
    Limit,
    Logic,
    Moment,
    Opaque,
    Outcome,
    Pays,
    Repeat,
    Said,
    Stat,
    State,
    Target,
)

OFFER = "an offer"  # in place of a trigger: the other player may pay, and the next sentence says what if not
_OTHER_TURN = {"own": "enemy", "enemy": "own"}
_A_CARD = Target(("card",), UNSAID_SIDE, zone="anywhere")
# What a game's own words mean, when it adds them to a standard entry that is no condition.
_PLAINEST: dict[str, Fields] = {
    "this_turn": {"period": "turn"},
    "next_turn": {"period": "next_turn", "part": "start", "whose": "own"},
    "while_here": {"card": THIS, "fate": "leaves"},
    "later": {"period": "turn", "part": "end"},
    "twice": {"times": 2},
    "thrice": {"times": 3},
    **{f"by_{name}": {"times": Stat(name, THIS)} for name in STATS},
}


class Modifier(NamedTuple):
    node: If | Later | Repeat | Duration | Limit  # a block has no steps yet
    trigger: str = ""  # what it means instead, where nothing else sets its effect off
    is_denied: bool = False  # by the "not" or the "unless" of the one before, whose beginning it shares


def modifier_of(found: Found, said: Said) -> Modifier | None:
    name, _, form = found.entry.name.partition(".")
    fields = found.fields()
    if not is_standard(found.entry):
        form, fields = _own(name, fields)
    trigger = OFFER if "offered" in fields.get("how", ()) else fields.get("trigger", "")
    if form == "duration":
        until = _moment(fields) if "period" in fields else None
        return Modifier(Duration(name, until, fields.get("card"), fields.get("fate", ""), said))
    if form == "later":
        return Modifier(Later(_moment(fields), said=said), trigger)
    if form == "limit":
        return Modifier(
            Limit(None if name == "at_will" else fields.get("times", 1), fields.get("per", "turn"), said)
        )
    if form == "repeat":
        return Modifier(Repeat(fields["times"] if "times" in fields else _each(fields), said=said))
    try:
        condition = _CONDITIONS[form](fields)
    except KeyError:  # words that have no opposite
        return None
    if condition is None:
        return None
    if form == "pays" and fields["player"].side != "own" and _is_your_cards(fields["payment"]):
        return None  # "unless your opponent discards your hand"
    if form == "pays" or "unless" in fields.get("how", ()):
        condition = Logic("unless", (condition,))
    return Modifier(If(condition, ongoing="ongoing" in fields.get("how", ()), said=said), trigger)


def _is_your_cards(payment: Action) -> bool:
    return "your" in payment.said.words.lower().split()


def _own(name: str, fields: Fields) -> tuple[str, Fields]:
    forms = dict(entry.split(".") for entry in standard_phrases("modifiers"))
    form = "repeat" if name in ("by_atk", "by_def", "by_cost") else forms.get(name)
    if name == "for_each" and "target" in fields:
        return "repeat", {"times": Count(fields["target"])}
    if form in ("duration", "later", "limit", "repeat") and name != "for_each":
        return form, _PLAINEST.get(name, {})
    return "opaque", {"opaque": Opaque(name, fields.get("amount"), fields.get("target"))}


def _each(fields: Fields) -> Amount:
    if "name" in fields:
        return counters_on(fields["card"], fields["name"])
    cards: Target = fields["cards"]
    return count_of(_narrowed(cards, filter_of(fields)) if "event" in fields else cards)


def _moment(fields: Fields) -> Moment:
    whose = fields.get("whose", "any")
    if "not" in fields.get("how", ()):
        whose = _OTHER_TURN[whose]
    return Moment(fields["period"], fields.get("part", "during"), whose)


def _narrowed(cards: Target, *filters: Filter | None) -> Target:
    for one in filter(None, filters):
        if one.op == "is" and one.attribute in ("zone", "side"):
            cards = cards._replace(**{one.attribute: one.value})  # type: ignore[arg-type]
        elif one.op == "is" and one.attribute == "type":
            cards = cards._replace(nouns=tuple(str(one.value).split(" or ")))
        else:
            cards = cards._replace(filters=in_order((*cards.filters, one)))
    return cards


def _compare(left: Amount, op: str, right: Amount, is_denied: bool = False) -> Condition | None:
    """None if it always holds or never can, so that such words earn no discount."""
    op, value = opposite(op, right) if is_denied else bounded(op, right)
    if op == "is" and value == 0:
        op = "at_most"
    if value is None or (isinstance(value, int) and value < (op == "at_least")):
        return None
    return Compare(left, op, value)


def _how_many(cards: Target, fields: Fields) -> Condition | None:
    """Whether there are as many of the cards as the words say."""
    how = fields.get("how", ())
    has_bound = "op" in fields or "none" in how
    if cards.pick not in ("chosen", "any_number", PLURAL, "all" if has_bound else "") or cards.binding:
        return None
    if has_bound and cards.count != 1:
        return None
    op, value = (
        ("at_most", 0) if "none" in how else (fields.get("op", "at_least"), fields.get("value", cards.count))
    )
    side = "both" if cards.side in (UNSAID_SIDE, "any") else cards.side
    return _compare(count_of(cards._replace(side=side, pick="all", count=1)), op, value, "not" in how)


def _count(fields: Fields) -> Condition | None:
    cards: Target = fields.get("cards", _A_CARD)
    how = fields.get("how", ())
    if "zone" in fields or ("holding" in how and cards.zone == "anywhere"):
        cards = cards._replace(zone=fields.get("zone", "hand"))
    if cards.is_this or cards.pick == IT:
        return (
            State(cards._replace(zone="board"), (Filter("side", "is", "own"),))
            if _is_plainly_yours(fields)
            else None
        )
    if cards.side == UNSAID_SIDE:
        cards = cards._replace(
            side=side_of(fields["player"])
            if "player" in fields
            else fields.get("owner", "own" if "zone" in fields else "both")
        )
    if "other" in fields:
        own, theirs = (
            count_of(cards._replace(pick="all", side=side)) for side in (cards.side, side_of(fields["other"]))
        )
        return Compare(own, fields["op"], theirs)
    if "only" in how:
        same_kind = cards._replace(pick="all", count=1)
        everyone = same_kind._replace(filters=(), nouns=cards.nouns if cards.filters else ("card",))
        return _compare(count_of(same_kind), "at_least", count_of(everyone), "not" in how)
    return _how_many(cards, fields)


def _is_plainly_yours(fields: Fields) -> bool:
    return (
        fields.keys() <= {"player", "cards", "how"}
        and fields["player"].side == "own"
        and set(fields.get("how", ())) <= {"ongoing"}
    )


def _life(fields: Fields) -> Condition | None:
    right = Stat("life", fields["other"]) if "other" in fields else fields["value"]
    return _compare(Stat("life", fields["player"]), fields["op"], right)


def _measure(fields: Fields) -> Condition | None:
    left = counters_on(fields["card"], fields["name"]) if "name" in fields else fields["cards"]
    return _compare(left, fields.get("op", "is"), fields["value"])


def _state(fields: Fields) -> Condition | None:
    card: Target = fields["card"]
    how = fields.get("how", ())
    if card.is_player:
        return None
    if "attribute" in fields:  # then the bound is the stat's, not the number of cards
        filters, fields = [filter_of(fields)], {}
    else:
        filters = [fields["filter"]] if "filter" in fields else [*_kind_filters(fields["cards"])]
    if "not" in how and len(filters) == 1 and filters[0]:
        filters, how = [negated(filters[0])], ()
    if not _is_definite(card) and (card.pick != "all" or "op" in fields or "none" in fields.get("how", ())):
        plain = {**fields, "how": [flag for flag in fields.get("how", ()) if flag != "not"]}
        return None if "not" in how else _how_many(_narrowed(card, *filters), plain)
    if "op" in fields or "none" in fields.get("how", ()) or not any(filters):
        return None
    first, *rest = in_order(filter(None, filters))
    if first.attribute in STATS and not rest and first.value is not None:
        return _compare(stat_of(first.attribute, card), first.op, first.value)  # type: ignore[arg-type]
    state = State(card, (first, *rest))
    return Logic("not", (state,)) if "not" in how else state


def _is_definite(card: Target) -> bool:
    return card.is_this or card.pick in (IT, "top", "bottom") or card.nouns == ("cell",)


def _kind_filters(kind: Target) -> list[Filter]:
    """ "Is a friendly Beast"."""
    filters = list(kind.filters)
    if kind.nouns != ("card",) and not any(one.attribute in ("tribe", "token") for one in filters):
        filters.append(Filter("type", "is", " or ".join(kind.nouns)))
    if kind.side != UNSAID_SIDE:
        filters.append(Filter("side", "is", kind.side))
    return filters if kind.zone == "anywhere" else [*filters, Filter("zone", "is", kind.zone)]


def _deed(fields: Fields) -> Condition | None:
    cards: Target = fields.get("card") or fields.get("cards", _A_CARD)
    history = Filter("history", "is", deed_of(fields))
    how = fields.get("how", ())
    is_timeless = not fields.keys() & {"when", "player"} and "to_pay" not in how
    if cards.is_player or (is_timeless and fields["event"] in ("damaged", "exhausted", "flipped", "set")):
        return None  # those are states
    if _is_definite(cards):
        card = cards._replace(zone="board", side="own" if cards.is_this else "any")
        return State(card, (negated(history) if "not" in how else history,)) if "op" not in fields else None
    zone = "anywhere" if cards.zone == "board" else cards.zone
    # "If you have played another card" is about this one, whatever was named before.
    filters = (one._replace(value=THIS) if one.value == NAMED["earlier"] else one for one in cards.filters)
    cards = cards._replace(filters=tuple(filters))
    return _how_many(_narrowed(cards._replace(zone=zone), history), fields)


_CONDITIONS: dict[str, Callable[[Fields], Condition | None]] = {
    "count": _count,
    "life": _life,
    "measure": _measure,
    "state": _state,
    "deed": _deed,
    "moment": lambda fields: _moment(fields) if fields.get("whose", "own") in _OTHER_TURN else None,
    "outcome": lambda fields: Outcome(fields["was"]),
    "pays": lambda fields: Pays(fields["player"], (fields["payment"],)),
    "opaque": lambda fields: fields["opaque"],
}
