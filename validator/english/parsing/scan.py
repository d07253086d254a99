"""Matching phrases at a place in a sentence."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from validator.english.book.lexicon import Lexicon
from validator.english.book.notation import Branch, Entry, Ways
from validator.english.words import Words, stems_of
from validator.model.ability import Target
from validator.model.limits import MAX_SENTENCE

# A sentence gets this many steps for each of its words, which bounds the time that any text can take.
_STEPS_A_WORD = 60

# What the blanks of a phrase were filled with, by name and in order.
Values = tuple[tuple[str, Any], ...]
# The values that can be read at a place, each with the place after it. The likeliest come first.
Fills = Sequence[tuple[Any, int]]
# A point on the way through a phrase: its branch, place and values, and the point before it.
Point = tuple[Branch, int, Values, "Point | None"]


class Filler(NamedTuple):
    """How to read one kind of blank, and which words that can start with."""

    read: Callable[["Scan", int], Fills]
    sections: tuple[str, ...] = ()  # those that start a phrase of these
    starts: Callable[[str], object] | None = None  # and those that pass this test
    may_be_empty: bool = False


class Unreadable(Exception):
    """A sentence's words are known, but do not add up."""


class Found(NamedTuple):
    entry: Entry
    values: Values
    end: int
    point: Point


class Scan(Words):
    def __init__(
        self, text: str, lexicon: Lexicon, fillers: Mapping[str, Filler], names: Sequence[str]
    ) -> None:
        """`names` are what the card is called, which may stand for "this"."""
        super().__init__(text, lexicon.synonyms)
        self.lexicon = lexicon
        self.steps_left = _STEPS_A_WORD * (min(self.end, MAX_SENTENCE) + 2)
        self._fillers = fillers
        self._fills: dict[tuple[str, int], Fills] = {}
        self._phrases: dict[tuple[str, int], list[Found]] = {}
        for name in names:
            self._know_as_this(stems_of(name))
        self._next = [tuple(edges) for edges in self.edges]

    def _know_as_this(self, name: list[str]) -> None:
        places = [place for place, form in enumerate(self.forms) if form]
        forms = [self.forms[place] for place in places]
        for index, place in enumerate(places):
            if name and forms[index : index + len(name)] == name:
                self.edges[place].setdefault("this", [*places, self.end][index + len(name)])

    def fill(self, blank: str, place: int) -> Fills:
        if (fills := self._fills.get((blank, place))) is None:
            fills = self._fills[blank, place] = self._fillers[blank].read(self, place)
        return fills

    def phrases(self, section: str, place: int) -> Sequence[Found]:
        """The section's phrases that start here, the longest first."""
        tree, forms = self.lexicon.trees[section], self._next[place]
        if not any(tree.ways.get(forms) or self._ways(tree, forms)):
            return ()
        if (found := self._phrases.get((section, place))) is None:
            found = self._phrases[section, place] = self.follow(tree, place, ())
        return found

    def _ways(self, branch: Branch, forms: tuple[str, ...]) -> Ways:
        if forms not in branch.ways:
            branch.grow()
            branch.ways[forms] = Ways(
                [(form, branch.words[form]) for form in forms if form in branch.words],
                [
                    (blank, after)
                    for blank, after in branch.blanks.items()
                    if self._may_fill(blank, after, forms)
                ],
            )
        return branch.ways[forms]

    def _may_fill(self, blank: str, after: Branch, forms: tuple[str, ...]) -> bool:
        filler = self._fillers[blank]
        if filler.may_be_empty and (any(self._ways(after, forms)) or after.entries):
            return True
        if filler.starts and any(map(filler.starts, forms)):
            return True
        return any(any(self._ways(self.lexicon.trees[section], forms)) for section in filler.sections)

    def follow(self, branch: Branch, start: int, values: Values) -> list[Found]:
        found = []
        points: list[Point] = [(branch, start, values, None)]
        while points:
            self.steps_left -= 1
            if self.steps_left < 0:
                raise Unreadable
            branch, place, values, _ = point = points.pop()
            forms = self._next[place]
            words, blanks = branch.ways.get(forms) or self._ways(branch, forms)
            if place > start:
                for entry in branch.entries:
                    found.append(Found(entry, values, place, point))
            for blank, after in blanks:
                for value, end in reversed(self.fill(blank, place)):
                    points.append((after, end, (*values, (blank, value)), point))
            for form, after in words:
                points.append((after, self.edges[place][form], values, point))
        if len(found) > 1:
            found.sort(key=_likelihood)
        return found

    def resume(self, earlier: Found, place: int) -> Iterator[Found]:
        """Phrases that leave out a beginning which they share with `earlier`: "…, and 1 damage to you"."""
        way = []
        point = earlier.point[3]
        while point:
            way.append(point)
            point = point[3]
        for index, (branch, _, values, _) in enumerate(way):
            words_passed = len(way) - 1 - index - len(values)
            if words_passed > 0 or way[-1][0] not in self.lexicon.trees.values():
                yield from self.follow(branch, place, values)


def _likelihood(found: Found) -> tuple[int, int, int]:
    """ "Discard 2 cards" has an amount, though "2 cards" could be a target."""
    return -found.end, found.entry.rank, sum(type(value) is Target for _, value in found.values)
