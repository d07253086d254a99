"""A tree that holds many phrases by their common beginnings, so that they are matched together."""

from typing import NamedTuple

from validator.english.book.notation import Blank, Either, Pattern, Setting, Word


class Entry(NamedTuple):
    """What a phrase is one of the wordings of. Of two that match the same words, the lower rank wins."""

    rank: int
    section: str
    name: str


class Ending(NamedTuple):
    """One way through a phrase: its blanks, and what its words set."""

    entry: Entry
    blanks: tuple[Blank, ...] = ()
    settings: tuple[Setting, ...] = ()


class Ways(NamedTuple):
    """How a phrase can go on at one word. Knowing this in advance is what makes reading quick."""

    words: list[tuple[str, "Branch"]]
    blanks: list[tuple[str, "Branch"]]


class Branch:
    """The phrases that go on from one point. Its own branches are worked out when a text first gets there."""

    __slots__ = ("blanks", "endings", "waiting", "ways", "words")

    def __init__(self) -> None:
        self.waiting: list[tuple[Pattern, Ending]] = []
        self.endings: list[Ending] = []
        self.words: dict[str, Branch] = {}
        self.blanks: dict[str, Branch] = {}
        self.ways: dict[tuple[str, ...], Ways] = {}  # by the forms of the next word

    def grow(self) -> None:
        waiting = self.waiting
        while waiting:
            pattern, ending = waiting.pop()
            if not pattern:
                if ending not in self.endings:
                    self.endings.append(ending)
                continue
            first, rest = pattern[0], pattern[1:]
            if type(first) is Word:
                _branch(self.words, first.stem).waiting.append((rest, ending))
            elif type(first) is Either:
                waiting += [(option + rest, ending) for option in reversed(first.options)]
            elif type(first) is Setting:
                waiting.append((rest, Ending(ending.entry, ending.blanks, (*ending.settings, first))))
            elif type(first) is Blank and first.kind != "s":
                further = Ending(ending.entry, (*ending.blanks, first), ending.settings)
                _branch(self.blanks, first.kind).waiting.append((rest, further))
            else:
                waiting.append((rest, ending))


def _branch(branches: dict[str, Branch], key: str) -> Branch:
    if key not in branches:
        branches[key] = Branch()
    return branches[key]
