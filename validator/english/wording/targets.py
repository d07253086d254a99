"""Targets, filters and amounts in words."""

from functools import cache, lru_cache
from itertools import chain
from typing import Any

from validator.english.book.notation import Pattern, Setting, items_in
from validator.english.book.standard import standard_phrases
from validator.english.parsing.places import PLACES
from validator.english.wording.phrases import Fields, worded
from validator.model.ability import (
    COUNTERS,
    ROLES,
    YOU,
    Amount,
    Count,
    Deed,
    EventValue,
    Filter,
    Formula,
    Quoted,
    Stat,
    Target,
    Token,
)
from validator.text.wording import listing

_NOUNS = {"creature": "Creature", "block": "Block"}
_SIDES = {"own": "friendly", "enemy": "enemy"}
_PLAYERS = {"own": "you", "enemy": "your opponent", "any": "a player", "both": "each player"}
OWNERS = {"own": "your", "enemy": "your opponent's", "any": "any", "both": "each player's"}
OWNERS |= {"their": "their", "owner": "its owner's"}
_ZONES = {"hand": "hand", "deck": "deck", "discards": "discards", "energy": "Energy Zone"}
_PERIODS = {"turn": "this turn", "next_turn": "next turn", "each_turn": "each turn"}
_STATS = {"atk": "ATK", "def": "DEF", "cost": "cost", "life": "life"}


def target_words(target: Target, usual_zone: str = "board") -> str:
    """`usual_zone` goes without saying."""
    if target.is_player:
        if target.filters:
            return "its former owner" if target.filters[0].value == "before" else "its owner"
        return "that player" if target.binding else _PLAYERS[target.side]
    if target.is_this:
        return "this"
    if target.pick == "rest":
        return "the rest"
    if target.binding in ROLES:
        return f"the {target.binding}"
    if target.binding:
        is_one_kind = len(target.nouns) == 1 or target.nouns == ("creature", "player")
        plain = Target(target.nouns if is_one_kind else ("card",), target.side)
        return f"{'those' if target.is_several else 'that'} {described(plain, target.is_several)}"
    if target.nouns == ("cell",) and [one.attribute for one in target.filters] == ["holds"]:
        return "this cell" if getattr(target.filters[0].value, "is_this", False) else "that cell"
    if target.nouns == ("creature", "player") and target == Target(target.nouns):
        return "any target"
    words = described(target, target.is_several, usual_zone)
    count = amount_words(target.count)
    if target.pick in ("top", "bottom", "next"):
        return f"the {target.pick} {count} {words}" if target.is_several else f"the {target.pick} {words}"
    one = "an" if words[0].lower() in "aeiou" else "a"
    picks = {"all": "all", "any_number": "any number of", "up_to": f"up to {count}"}
    return f"{picks.get(target.pick, count if target.is_several else one)} {words}"


def described(target: Target, is_plural: bool, usual_zone: str = "board") -> str:
    """With no word for how many."""
    is_source = target.zone == "energy" and target.nouns == ("card",)
    nouns = ["source"] if is_source else [_NOUNS.get(noun, noun) for noun in target.nouns]
    if target.nouns == ("creature", "player"):
        nouns = ["character"]
    is_among = any(one.attribute == "among" for one in target.filters)
    in_zone = target.zone in _ZONES and not is_source and not is_among
    before = ["random"] if target.pick == "random" else []
    after = []
    if in_zone:
        is_theirs = any(one.attribute == "owner" for one in target.filters)
        target = target._replace(filters=tuple(one for one in target.filters if one.attribute != "owner"))
        preposition = "of" if target.pick in ("top", "bottom") else "in"
        after.append(f"{preposition} {OWNERS['their' if is_theirs else target.side]} {_ZONES[target.zone]}")
    if target.zone == "board" and usual_zone != "board" and not is_among:
        after.append("on the board")
    if target.side in _SIDES and not in_zone and not is_among:
        before.append(_SIDES[target.side])
    elif not (in_zone or is_among) and (side := _unusual_side(target)):
        after.append(side)
    # Words go with the nearest noun, so a filter that has a noun of its own comes last.
    for one in sorted(target.filters, key=_has_noun):
        adjective = filter_words(one, "before")
        (before if adjective else after).append(adjective or filter_words(one, "after") or one.attribute)
    if target.side == "enemy":
        after = [words.replace("you play", "your opponent plays") for words in after]
    plural = "s" if is_plural else ""
    joined = listing((noun + plural for noun in nouns), "and" if target.pick == "all" and is_plural else "or")
    return " ".join([*before, joined, *after])


def counted_words(cards: Target, is_plural: bool) -> str:
    """Cards that something has happened to are counted wherever they are now."""
    has_history = any(one.attribute == "history" for one in cards.filters)
    return described(cards, is_plural, "anywhere" if has_history else "board")


def _unusual_side(target: Target) -> str:
    if target.nouns == ("cell",) or any(one.attribute == "owner" for one in target.filters):
        return ""
    if target.pick in ("all", "random"):
        return "target player controls" if target.side == "any" else ""
    return "on both sides" if target.side == "both" else ""


def _has_noun(one: Filter) -> bool:
    return isinstance(one.value, tuple) and not getattr(one.value, "is_this", False)


@lru_cache(maxsize=4096)
def filter_words(one: Filter, section: str) -> str | None:
    """As words `before` or `after` a noun."""
    special = {"among": "from among them", "owner": "that player controls"}.get(one.attribute)
    if one == Filter("name", "is_not", "same"):
        special = "with different names"
    if one.attribute == "counter":
        special = f"{'with' if one.op == 'is' else 'without'} a {blank_words('counter', one.value)}"
    if special:
        return special if section == "after" else None
    if one.attribute in ("played", "energized"):
        verb = {"played": "play", "energized": "energize"}[one.attribute]
        return f"you {verb} {_PERIODS.get(str(one.value), '')}".strip() if section == "after" else None
    if one.attribute == "chooser":
        return (
            f"of {'your' if getattr(one.value, 'side', '') == 'own' else 'their'} choice"
            if section == "after"
            else None
        )
    if one.attribute in ("keyword", "mechanic") and section == "before":
        return None
    fields: Fields = {"attribute": one.attribute, "value": one.value}
    setting = Setting("attribute", one.attribute)
    if isinstance(one.value, Deed):
        fields, setting = one.value._asdict(), Setting("event", one.value.event)
    lines = _lines_by_item(section).get(setting, [])
    if one.op == "is" or not isinstance(one.value, Deed):
        for op in (None, "is") if one.op == "is" else (one.op,):
            if words := worded(lines, fields | {"op": op}, blank_words):
                return words.replace("non ", "non-")
    if section == "after" and one.op == "is_not":
        return f"that is not {quality_words(one._replace(op='is'))}"
    return None


@cache
def _lines_by_item(section: str) -> dict[object, list[Pattern]]:
    found: dict[object, list[Pattern]] = {}
    for line in chain.from_iterable(standard_phrases(section).values()):
        for item in set(items_in(line)):
            found.setdefault(item, []).append(line)
    return found


def quality_words(one: Filter) -> str:
    """What follows "it is"."""
    if one.attribute == "zone":
        return f"in your {_ZONES[str(one.value)]}" if one.value in _ZONES else "on the board"
    if one.attribute == "side":
        return _SIDES.get(str(one.value), str(one.value))
    if one.attribute == "type":
        return "a " + " or ".join(_NOUNS.get(noun, noun) for noun in str(one.value).split(" or "))
    return filter_words(one, "before") or filter_words(one, "after") or one.attribute


def amount_words(amount: Amount) -> str:
    if isinstance(amount, int):
        return str(amount)
    if isinstance(amount, Count):
        cards = amount.cards
        return f"the number of {target_words(cards) if cards.binding else counted_words(cards, True)}"
    if isinstance(amount, Stat) and amount.name.endswith(COUNTERS):
        return f"the number of {amount.name.replace('_', ' ')} on {target_words(amount.of)}"
    if isinstance(amount, Stat):
        name = " ".join(_STATS.get(word, word) for word in amount.name.split("_"))
        if amount.of.binding == "by":
            return f"its {name}"
        owner = "this card" if amount.of.is_this else target_words(amount.of)
        return f"{owner}'s {name}".replace("you's", "your")
    if isinstance(amount, EventValue):
        return "that much"
    parts = [amount_words(part) for part in amount.parts]
    return {"sum": " plus ", "product": " times ", "least": ", up to a maximum of "}[amount.op].join(parts)


def token_words(token: Token) -> str:
    copies = {1: "a", 2: "two", 3: "three"}.get(token.copies, str(token.copies))
    name = f'"{title(token.name)}"' if " " in token.name else title(token.name)
    names = [*map(title, (*token.colors, *token.tribes)), *filter(None, [name])]
    body = [f"{token.atk}/{token.defense}", *names, _NOUNS[token.type]] if token.type in _NOUNS else names
    extras = " and ".join([*map(title, token.keywords), *([token.text.said.words] if token.text else [])])
    return " ".join(
        [copies, *body, "token" if token.copies == 1 else "tokens", *(["with", extras] if extras else [])]
    )


def title(name: str) -> str:
    return " ".join(
        word if word in ("or", "of", "the") else word.capitalize() for word in name.replace("_", " ").split()
    )


def blank_words(kind: str, value: Any) -> str | None:
    kind, _, side = kind.partition("/")
    if kind in PLACES:
        return _target_in(kind, side, value)
    if value is None:
        return None
    if kind in ("amount", "number", "digits"):
        return str(value) if isinstance(value, int) else None
    if kind in ("measure", "quantity"):
        is_amount = isinstance(value, Stat | Count) or (kind == "quantity" and isinstance(value, int))
        return amount_words(value) if is_amount else None
    if kind == "title":
        return f'"{title(value)}"' if isinstance(value, str) else None
    if kind == "counter":
        return f"{value or ''} counter".strip()
    if kind == "equal" and isinstance(value, Stat | Count | EventValue | Formula):
        return "equal to that number" if isinstance(value, EventValue) else f"equal to {amount_words(value)}"
    if kind in ("plus", "minus"):
        return "{0}{1}/{0}{2}".format("+" if kind == "plus" else "-", *value)
    if kind == "scaled":
        return {(1, 0): "ATK", (0, 1): "DEF", (1, 1): "ATK and DEF"}.get(value)
    if kind == "quote":
        return value.said.words if isinstance(value, Quoted) else None
    if kind in ("color", "tribe", "keyword", "mechanic") and isinstance(value, str):
        return None if kind == "color" and value in ("any", "none", "every", "chosen") else title(value)
    if kind in ("cell", "cells"):
        return target_words(value)
    if kind == "kind" and isinstance(value, Target):
        return described(value, False)
    if kind == "several" and isinstance(value, Target):
        return f"{value.count} or more {described(value, True)}"
    return {"owner": OWNERS.get, "token": token_words, "cost": str}.get(kind, lambda _: None)(value)  # type: ignore[no-any-return, operator]


def _target_in(kind: str, side: str, value: Any) -> str | None:
    place = PLACES[kind]
    if value is None:
        return "" if kind in ("player", "dealer") else "this" if kind in ("this", "itself") else None
    if not isinstance(value, Target) or (side and value.side != side):
        return None
    is_named = value.is_this or bool(value.binding)
    if not place.takes(value._replace(zone=place.zones[0]) if is_named and place.zones else value):
        return None
    if kind == "player" and value == YOU:
        return ""
    if value.is_this and value.zone in _ZONES and kind == "moved":
        return f"this from your {_ZONES[value.zone]}"
    return target_words(value, "hand" if kind == "moved" and value.nouns == ("card",) else "board")
