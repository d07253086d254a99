"""Matching phrases at a place in a sentence."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from validator.english.book.branches import Branch, Ending, Ways
from validator.english.book.lexicon import Lexicon
from validator.english.book.notation import FLAGS
from validator.english.drafts import Unreadable
from validator.english.words import OWN_NAME, Units, Words, stems_of
from validator.model.ability import Said, Target
from validator.model.limits import MAX_SENTENCE

# A sentence gets this many steps for each of its words, which bounds the time that any text can take.
_STEPS_A_WORD = 80

# The values that can be read at a place, each with the place after it. The likeliest come first.
Fills = Sequence[tuple[Any, int]]
# A point on the way through a phrase: its branch and place, what its blanks hold so far, and the point before.
Point = tuple[Branch, int, tuple[Any, ...], "Point | None"]
Fields = dict[str, Any]


class Filler(NamedTuple):
    """How to read one kind of blank, and which words that can start with."""

    read: Callable[["Scan", int], Fills]
    sections: tuple[str, ...] = ()  # those that start a phrase of these
    starts: Callable[[str], object] | None = None  # and those that pass this test
    may_be_empty: bool = False


class Found:
    """A phrase that matches."""

    __slots__ = ("end", "ending", "entry", "point", "values")

    def __init__(self, ending: Ending, point: Point) -> None:
        self.ending = ending
        self.entry = ending.entry
        self.point = point
        _, self.end, self.values, _ = point

    @property
    def after_subject(self) -> int | None:
        """The place after its first blank, if it starts with a card or a player."""
        point, second = self.point, None
        while point[3]:
            point, second = point[3], point
        if second and not point[2] and second[2] and isinstance(second[2][0], Target):
            return second[1]
        return None

    def comes_before(self, field: str, other: str) -> bool:
        filled = [blank.field for blank in self.ending.blanks]
        return field in filled and other in filled[filled.index(field) :]

    def fields(self) -> Fields:
        """All that its blanks and words set. Its flags are sorted."""
        fields = {blank.field: value for blank, value in zip(self.ending.blanks, self.values, strict=True)}
        fields.pop("", None)
        for field, value in self.ending.settings:
            fields[field] = tuple(sorted({*fields.get(FLAGS, ()), value})) if field == FLAGS else value
        return fields


class Scan(Words):
    def __init__(
        self,
        text: str,
        lexicon: Lexicon,
        fillers: Mapping[str, Filler],
        names: Sequence[str] = (),
        units: Units = (),
    ) -> None:
        """`names` are what the card is called, which may stand for "this"."""
        super().__init__(text, lexicon.synonyms, units)
        self.lexicon = lexicon
        self.steps_left = _STEPS_A_WORD * (min(self.end, MAX_SENTENCE) + 2)
        self._fillers = fillers
        self._fills: dict[tuple[str, int], Fills] = {}
        self._phrases: dict[tuple[str, int], list[Found]] = {}
        for name in names:
            self._know_name(name)
        self._next = [tuple(edges) for edges in self.edges]

    def _know_name(self, name: str) -> None:
        """A name that is made of the game's words counts only with its capital."""
        stems = stems_of(name)
        places = [place for place, form in enumerate(self.forms) if form]
        forms = [self.forms[place] for place in places]
        for index, place in enumerate(places):
            if stems and forms[index : index + len(stems)] == stems:
                lost_capital = name[0].isupper() and not self.is_capital(place)
                if not (lost_capital and self.lexicon.known_words.issuperset(stems)):
                    end = [*places, self.end][index + len(stems)]
                    self.edges[place].setdefault(OWN_NAME, end)
                    if place and self.forms[place - 1] == "the":
                        self.edges[place - 1].setdefault(OWN_NAME, end)
                    if self.forms[place - 1 : place] == self.forms[end : end + 1] == ['"']:
                        self.edges[place - 1].setdefault(OWN_NAME, end + 1)

    def span(self, start: int, end: int) -> Said:
        return Said(self.said(start, end))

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
        if filler.may_be_empty and (any(self._ways(after, forms)) or after.endings):
            return True
        if filler.starts and any(map(filler.starts, forms)):
            return True
        return any(any(self._ways(self.lexicon.trees[section], forms)) for section in filler.sections)

    def follow(self, branch: Branch, start: int, values: tuple[Any, ...]) -> list[Found]:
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
                for ending in branch.endings:
                    found.append(Found(ending, point))
            for blank, after in blanks:
                for value, end in reversed(self.fill(blank, place)):
                    points.append((after, end, (*values, value), point))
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


def _likelihood(found: Found) -> tuple[int, int]:
    return -found.end, found.entry.rank
