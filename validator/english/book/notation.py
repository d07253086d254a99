"""The notation of the phrase book, which data/english/grammar.yaml describes."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from validator.english.drafts import ITS_COST, NAMED
from validator.english.words import stems_of
from validator.model.ability import Duration, EventValue

_PIECE = re.compile(r"\{[^}]*\}|\)\?|[\[\]<>()|]|[^\s\[\]<>()|{]+")
_NAMED_VALUES = {**NAMED, "many": EventValue(), "its_cost": ITS_COST, "forever": Duration("forever")}
FLAGS = "how"  # the one field that a phrase may set several times
# The field that a blank fills, where that is not its own name and the line does not say.
_USUAL_FIELDS = {
    **dict.fromkeys(("card", "piece", "victim", "sufferer", "standing", "actor", "priced", "bare"), "target"),
    **dict.fromkeys(("source", "held", "moved", "yielded", "sought", "recipient", "this"), "target"),
    **dict.fromkeys(("plus", "minus", "points", "mixed", "less", "more", "scaled"), "stats"),
    **dict.fromkeys(("second", "about"), "other"),
    **dict.fromkeys(("group", "counted"), "cards"),
    "someone": "player",
    "whoever": "player",
    "dealer": "by",
    "doer": "subject",
    "cell": "place",
    "equal": "amount",
    "digits": "amount",
    "quality": "filter",
    "quote": "text",
    "counter": "name",
}


class BadLine(Exception):
    """A fault in cardlint's own phrase book."""


class Word(NamedTuple):
    stem: str
    written: str


class Blank(NamedTuple):
    """A place for an amount, a target or the like. With no field, it is noise."""

    kind: str
    field: str


class Setting(NamedTuple):
    field: str
    value: object


class Either(NamedTuple):
    options: tuple["Pattern", ...]
    is_noise: bool = False


Pattern = tuple[Word | Blank | Setting | Either, ...]
PLURAL = Blank("s", "")  # matters only to wording


class Parsed(NamedTuple):
    pattern: Pattern
    captures: frozenset[Setting]  # all that any way through it sets; a blank sets its field to "{kind}"


_NOTHING = Parsed((), frozenset())


def literal(phrase: str) -> Pattern:
    """A game's own phrase, in which only {blanks} are special."""
    pattern: list[Word | Blank] = []
    for index, piece in enumerate(re.split(r"\{\s*(\w+)\s*\}", phrase.strip().rstrip(".!:,"))):
        pattern += [_blank(piece.lower())] if index % 2 else words_of(piece)
    return tuple(item for item in pattern if item != PLURAL)


def words_of(text: str) -> list[Word]:
    return [Word(stem, stem) for stem in stems_of(text)]


def parse_line(line: str, macros: Mapping[str, Parsed]) -> Parsed:
    """Raises `BadLine` if a choice of words in it would be lost."""
    groups: list[list[Parsed]] = [[_NOTHING]]  # each open bracket, and its options so far
    for piece in _PIECE.findall(line):
        if piece in ("[", "<", "("):
            groups.append([_NOTHING])
        elif piece == "|":
            groups[-1].append(_NOTHING)
        else:
            if piece in ("]", ">", ")", ")?"):
                options = groups.pop()
                if piece == ")?":
                    options.insert(0, _NOTHING)
                elif piece == "]":
                    options.append(_NOTHING)
                item = _group(options, piece[0] == ")", line)
            else:
                item = macros[piece[1:]] if piece[0] == "$" else _item(piece)
            groups[-1][-1] = _followed(groups[-1][-1], item, line)
    if len(groups) != 1 or len(groups[0]) != 1:
        raise BadLine(f"a bracket is missing in: {line}")
    return groups[0][0]


def _group(options: list[Parsed], is_noise: bool, line: str) -> Parsed:
    meanings = {option.captures for option in options}
    if is_noise and len(meanings) > 1:
        raise BadLine(f"options that are declared to be noise set different fields in: {line}")
    if not is_noise and len(meanings) < len(options):
        raise BadLine(f"two options set the same fields, and are not declared to be noise in: {line}")
    return Parsed((Either(tuple([one.pattern for one in options]), is_noise),), frozenset().union(*meanings))


def _followed(first: Parsed, second: Parsed, line: str) -> Parsed:
    if not (first.captures and second.captures):
        return Parsed(first.pattern + second.pattern, first.captures or second.captures)
    if twice := {one.field for one in first.captures} & {one.field for one in second.captures} - {FLAGS}:
        raise BadLine(f"{min(twice)} is set twice in: {line}")
    return Parsed(first.pattern + second.pattern, first.captures | second.captures)


@cache
def _item(piece: str) -> Parsed:
    item: Blank | Setting
    if piece[0] == "{":
        item = _blank(piece[1:-1])
    elif piece[0] == "@":
        field, _, value = piece[1:].rpartition("=")
        named = _NAMED_VALUES.get(value) if field not in ("", "pick", "role") else None
        item = Setting(field or FLAGS, named or (int(value) if value.isdigit() else value))
    else:
        first, *rest = stems_of(piece)
        return Parsed((Word(first, piece), *(Word(stem, "") for stem in rest)), frozenset())
    capture = item if isinstance(item, Setting) else Setting(item.field, f"{{{item.kind}}}")
    return Parsed((item,), frozenset([capture] if item.field else []))


def _blank(text: str) -> Blank:
    if text == "s" or text[0] == "~":
        return Blank(text.lstrip("~"), "")
    field, _, kind = text.rpartition(":")
    name = kind.partition("/")[0]
    return Blank(kind, field or _USUAL_FIELDS.get(name, name))


def items_in(pattern: Pattern) -> Iterator[Word | Blank | Setting]:
    """Of all its options."""
    for item in pattern:
        if isinstance(item, Either):
            for option in item.options:
                yield from items_in(option)
        else:
            yield item


def words_in(pattern: Pattern) -> Iterator[str]:
    return (item.stem for item in items_in(pattern) if type(item) is Word)
