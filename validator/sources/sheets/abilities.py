"""Cells of abilities: `Ward; damage 1`, `draw 1 cost 1U`, `custom 2.5`, or prose."""

import re
from decimal import Decimal
from typing import Any, NamedTuple

from validator.model.card import CUSTOM
from validator.model.game import Game
from validator.output.writers.yaml import Inline
from validator.text.names import fold, slug

_EFFECT = re.compile(
    r"""(?P<kind>.+?)
        (?:\ (?P<number>[+-]?[0-9]{1,9}(?:\.[0-9]{1,9})?))?
        (?:\ when\ (?P<when>\S+) | \ cost\ (?P<cost>[^:"]+?)(?=\ when\ |\ text\ |:|$)){0,2}
        (?:(?::|\ text)\ (?P<text>.+))?""",
    re.VERBOSE | re.IGNORECASE,
)
_LONGEST_KEYWORD = 3  # words


class Abilities(NamedTuple):
    keywords: list[str]
    effects: list[Inline]
    prose: str


def sort_abilities(cell: str, field: str, game: Game) -> Abilities:
    """The items at the start of a cell, and the prose after them. A name is a keyword if its column says so."""
    keywords, effects, names_are_keywords = [], [], field == "keywords"
    rest = cell.replace(" / ", "; ") if names_are_keywords and "." not in cell else cell
    while rest:
        item, after = _first_item(rest)
        if (field == "effects" or not _would_be_reworded(item, game)) and (effect := _effect(item, game)):
            effects.append(effect)
        elif name := _keyword(item, game) or (names_are_keywords and _is_name(item, after) and fold(item)):
            keywords.append(name)
        elif item:
            break
        rest = after
    # Effects and prose cannot be mixed, since a card with text prints nothing else.
    return Abilities([], [], cell) if rest and effects else Abilities(keywords, effects, rest)


def _first_item(text: str) -> tuple[str, str]:
    """A custom effect's own sentence may have commas."""
    seams = "[;\r\n]" if re.match(rf"(?i){CUSTOM} ", text) else "[;,\r\n]"
    item, *after = re.split(seams, text, maxsplit=1)
    return " ".join(item.split()), "".join(after).strip()


def _would_be_reworded(item: str, game: Game) -> bool:
    """A designer's Haste is their keyword, and not the standard effect that prints other words."""
    known = game.effects.get(fold(item))
    return bool(known and known.text and fold(item) not in fold(known.text))


def _keyword(item: str, game: Game) -> str | None:
    spelled = re.sub("[ _-]+", " ", fold(item))
    return next((name for name in game.keywords if re.sub("[ _-]+", " ", name) == spelled), None)


def _is_name(item: str, after: str) -> bool:
    """ "Burrow" is, but not "Draw a card" or the "If able" of "If able, it attacks"."""
    words = item.lower().split()
    starts_sentence = (
        words[0] in ("when", "whenever", "if", "while", "at", "after", "on") and bool(after) if words else False
    )
    has_object = not {"a", "an", "the", "all", "each", "this", "you", "your"}.isdisjoint(words[1:])
    has_number = any(word.lstrip("+-")[:1].isdigit() for word in words[1:-1])
    return len(words) <= _LONGEST_KEYWORD and not (
        starts_sentence or has_object or has_number or re.search("[.:!]$|: ", item)
    )


def _effect(item: str, game: Game) -> Inline | None:
    found = _EFFECT.fullmatch(item)
    if not found:
        return None
    kind, digits = fold(found["kind"]), found["number"]
    is_custom = kind == CUSTOM and digits
    if not is_custom and (kind not in game.effects or found["text"] or not (digits or "0").isdigit()):
        return None
    if not digits and kind in game.keywords:
        return None
    given = {
        "kind": kind,
        "points" if is_custom else "amount": digits and Decimal(digits),
        "when": found["when"] and fold(found["when"]),
        "cost": found["cost"],
        "text": found["text"] and found["text"].strip('"'),
    }
    return Inline({key: value for key, value in given.items() if value is not None})


def plain_waivers(cell: str, game: Game) -> dict[str, Any] | None:
    """`overstatted: pushed; hard-to-pay up to 2: a finisher`. A reason may have semicolons of its own."""
    rules = "|".join(rule.name.replace("-", "[-_ ]") for rule in game.rules)
    limit = r",?\s*\(?up[ _]to:?\s*\+?([0-9]+(?:\.[0-9]+)?)\)?"
    head = rf"(?i)(?:^|[;\r\n])\s*({rules})(?![\w-])(?:{limit})?\s*[:,–—-]?"
    before, *pieces = re.split(head, cell)
    if before or not pieces:
        return None
    waivers: dict[str, Any] = {}
    for rule, up_to, reason in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        reason = re.sub(r"^\((.*)\)$", r"\1", reason.strip())
        waivers[slug(rule)] = Inline(reason=reason, up_to=Decimal(up_to)) if up_to else reason
    return waivers
