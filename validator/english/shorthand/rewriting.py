"""A text that is changed step by step, and still knows where each part of it was typed."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from validator.model.reading import Gap

Span = tuple[int, int]


class Edit(NamedTuple):
    start: int
    end: int
    new: str = ""


class Rewritten(NamedTuple):
    text: str
    earlier: "Rewritten | None" = None
    edits: Sequence[Edit] = ()  # that made it from `earlier`, in order

    def edited(self, edits: Iterable[Edit], kept: Sequence[Span] = ()) -> "Rewritten":
        """An edit is passed over if it touches a `kept` span or an edit before it."""
        made, pieces, done = [], [], 0
        for edit in sorted(edits):
            if edit.start >= done and not any(start < edit.end and edit.start < end for start, end in kept):
                made.append(edit)
                pieces += [self.text[done : edit.start], edit.new]
                done = edit.end
        return Rewritten("".join(pieces) + self.text[done:], self, made) if made else self

    def as_typed(self, gap: Gap) -> Gap:
        """The gap at its place in the first text. Words that were put in give way to those that were typed."""
        if self.earlier is None:
            return gap
        start, end = gap.start, end_of(gap, self.text)
        first, last, is_reworded, shift = start, end, False, 0
        for edit in self.edits:
            new_start = edit.start + shift
            new_end = new_start + len(edit.new)
            if new_start >= end:
                break
            shift = new_end - edit.end
            first = start - shift if start >= new_end else edit.start if start >= new_start else first
            last = max(end - shift, edit.end)
            is_reworded |= start < new_end and bool(edit.new)
        words = " ".join(self.earlier.text[first:last].split()) if is_reworded else gap.words
        return self.earlier.as_typed(gap._replace(start=first, words=words or gap.words))


def end_of(gap: Gap, text: str) -> int:
    """Its words have their spacing tidied, so they may be shorter than what they stand for."""
    left = len(gap.words) - gap.words.count(" ")
    end = gap.start
    while left and end < len(text):
        left -= not text[end].isspace()
        end += 1
    return end
