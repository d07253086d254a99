"""Phrases as patterns, and a tree that holds many patterns by their common beginnings."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from validator.english.words import stems_of

_PIECE = re.compile(r"\{[\w:]+\}|\$\w+|[\[\]<>|]|[^\s\[\]<>|{$]+")


class Blank(NamedTuple):
    """A place in a phrase for an amount, a target or the like."""

    name: str


class Either(NamedTuple):
    options: tuple["Pattern", ...]


class Word(NamedTuple):
    stem: str
    written: str


Pattern = tuple[Word | Blank | Either, ...]
PLURAL = Blank("s")  # matters only to wording


class Entry(NamedTuple):
    """What a phrase means. Of two phrases that match the same words, the lower rank wins."""

    rank: int
    section: str
    name: str


def literal(phrase: str) -> Pattern:
    """A game's own phrase, in which only {blanks} are special."""
    pattern: list[Word | Blank] = []
    for index, piece in enumerate(re.split(r"\{\s*(\w+)\s*\}", phrase.strip().rstrip(".!:,"))):
        pattern += [Blank(piece.lower())] if index % 2 else [Word(stem, stem) for stem in stems_of(piece)]
    return tuple(item for item in pattern if item != PLURAL)


def standard(line: str, macros: Mapping[str, Pattern]) -> Pattern:
    """A line of english.yaml, which describes the notation."""
    groups: list[list[list[Word | Blank | Either]]] = [[[]]]  # each open bracket, and its options so far
    for piece in _PIECE.findall(line):
        if piece in "[<":
            groups.append([[]])
        elif piece == "|":
            groups[-1].append([])
        elif piece in "]>":
            options = [*map(tuple, groups.pop()), *([()] if piece == "]" else [])]
            groups[-1][-1].append(Either(tuple(options)))
        else:
            groups[-1][-1] += macros[piece[1:]] if piece[0] == "$" else _items(piece)
    options = [*map(tuple, groups[0])]
    return (Either(tuple(options)),) if options[1:] else options[0]


@cache
def _items(piece: str) -> Pattern:
    if piece[0] == "{":
        return (Blank(piece[1:-1]),)
    first, *rest = stems_of(piece)
    return (Word(first, piece), *(Word(stem, "") for stem in rest))


def words_in(pattern: Pattern) -> Iterator[str]:
    for item in pattern:
        if isinstance(item, Word):
            yield item.stem
        elif isinstance(item, Either):
            for option in item.options:
                yield from words_in(option)


class Ways(NamedTuple):
    """How a phrase can go on at one word. Knowing this in advance is what makes reading quick."""

    words: list[tuple[str, "Branch"]]
    blanks: list[tuple[str, "Branch"]]


class Branch:
    """The phrases that go on from one point. Its own branches are worked out when a text first gets there."""

    __slots__ = ("blanks", "entries", "waiting", "ways", "words")

    def __init__(self) -> None:
        self.waiting: list[tuple[Pattern, Entry]] = []
        self.entries: list[Entry] = []  # those that end here
        self.words: dict[str, Branch] = {}
        self.blanks: dict[str, Branch] = {}
        self.ways: dict[tuple[str, ...], Ways] = {}  # by the forms of the next word

    def add(self, pattern: Pattern, entry: Entry) -> None:
        self.waiting.append((pattern, entry))

    def grow(self) -> None:
        while self.waiting:
            pattern, entry = self.waiting.pop()
            if not pattern:
                if entry not in self.entries:
                    self.entries.append(entry)
                continue
            first, rest = pattern[0], pattern[1:]
            if isinstance(first, Either):
                self.waiting += [(option + rest, entry) for option in first.options]
            elif first == PLURAL:
                self.waiting.append((rest, entry))
            else:
                branches = self.words if isinstance(first, Word) else self.blanks
                if first[0] not in branches:
                    branches[first[0]] = Branch()
                branches[first[0]].add(rest, entry)
