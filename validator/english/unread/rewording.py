"""The nearest sentences that read whole. They are only ever offered, and never priced in place of the text.

Reading stops at some word. Changes near it are tried, the smallest first, and one that gets the reading further
is changed again where it next stops.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from validator.english.cards import CardTexts
from validator.english.drafts import Unreadable
from validator.english.parsing.blanks import FILLERS
from validator.english.parsing.scan import Scan
from validator.english.parsing.sentences import parse
from validator.english.unread.edits import Edit, Editor, Words, bare, split
from validator.english.words import is_named
from validator.model.card import Card
from validator.model.reading import Gap
from validator.text.wording import quote

# Brackets and quotes may hold periods of their own.
_SENTENCE = re.compile(r"""(?=\S)(?:\([^()\n]*\)|["“][^"“”\n]*["”]|[^.!\n])+[.!]*""")
_MOST_SENTENCES, _MOST_WORDS = 8, 45
_MOST_TRIED = 400  # sentences, for each one that is unread
_MOST_OFFERED = 3
_FURTHEST = 5.5  # the distance of all of one offer's changes
_NEARLY_AS_GOOD = 0.35  # how much further than the nearest one another may be
_STILL_TO_READ = 0.1  # the distance that each word after the place where reading stops is expected to add


class Offer(NamedTuple):
    sentence: str
    changes: tuple[str, ...]  # each in words

    def __str__(self) -> str:
        return f'"{self.sentence}" ({"; ".join(self.changes)})'


class Rewording(NamedTuple):
    words: str  # the unread sentence
    offers: tuple[Offer, ...]

    def record(self) -> dict[str, object]:
        reads = [offer.sentence for offer in self.offers]
        return {"words": self.words, "reads": reads, "changes": [list(offer.changes) for offer in self.offers]}


class _Places(list[Any]):
    """Notes the furthest place that is looked at."""

    furthest = 0

    def __getitem__(self, place: Any) -> Any:
        self.furthest = max(self.furthest, place)
        return super().__getitem__(place)


class _Probe(Scan):
    def unread_end(self) -> str | None:
        """The text from where reading stops. None if the grammar takes it all."""
        self._next = places = _Places(self._next)
        try:
            if parse(self, 0, self.end) is not None:
                return None
        except Unreadable:
            return self.text
        return self.text[self.spans[places.furthest][0] :] if places.furthest < self.end else ""


def rewordings(card: Card, reader: CardTexts, gaps: Sequence[Gap]) -> list[Rewording]:
    """For each sentence that has one of these, of the card's gaps. It may have no offers."""
    gaps = [gap for gap in gaps if gap.role != "flavor" and not gap.reminder]
    sentences = [
        found
        for found in _SENTENCE.finditer(card.means or card.text or "")
        if any(found.start() <= gap.start < found.end() for gap in gaps)
    ]
    return [
        Rewording(found[0].strip(), _Search(card, found, reader).offers())
        for found in sentences[:_MOST_SENTENCES]
    ]


class _Search:
    def __init__(self, card: Card, sentence: re.Match[str], reader: CardTexts) -> None:
        self.card = card
        self.sentence = sentence
        self.reader = reader
        self.typed = split(sentence[0].rstrip(".! \r"))
        self.editor = Editor(reader.texts.lexicon)

    def offers(self) -> tuple[Offer, ...]:
        found: dict[object, tuple[float, Words]] = {}
        for distance, words, meaning in self._whole() if 0 < len(self.typed) <= _MOST_WORDS else ():
            found[meaning] = min(found.get(meaning, (distance, words)), (distance, words))
        nearest = sorted(found.values(), key=lambda one: one[0])[:_MOST_OFFERED]
        return tuple(
            Offer(self._written(words), tuple(_changes(self.typed, words)))
            for distance, words in nearest
            if distance <= nearest[0][0] + _NEARLY_AS_GOOD
        )

    def _whole(self) -> Iterator[tuple[float, Words, object]]:
        order, seen = count(), {self.typed}
        waiting: list[tuple[float, int, float, Words, Edit, int]] = []
        furthest = _FURTHEST

        def expand(words: Words, distance: float, left: int) -> None:
            for edit in self.editor.edits(words, len(words) - left):
                if (further := distance + edit.distance) <= furthest:
                    rank = further + _STILL_TO_READ * min(left, len(words) - edit.end)
                    heappush(waiting, (rank, next(order), further, words, edit, left))

        expand(self.typed, 0, self._left(self.typed) or 0)
        while waiting and len(seen) <= _MOST_TRIED:
            _, _, distance, before, edit, left_before = heappop(waiting)
            if (
                distance > furthest
                or (words := edit.of(before)) in seen
                or 4 * len(words) < len(self.typed) + 1
            ):
                continue
            seen.add(words)
            left = self._left(words)
            if left is None and (meaning := self._meaning(words)):
                furthest = min(furthest, distance + _NEARLY_AS_GOOD)
                yield distance, words, meaning
            elif edit.is_likely or (left or 0) < min(left_before, len(before) - edit.end):
                expand(words, distance, left or 0)

    def _left(self, words: Words) -> int | None:
        """How many words there are from where reading stops."""
        text = self.reader.speller.spelled("".join(words).strip(), self.card, lambda _: ()).text
        names = [self.card.name] if is_named(self.card.name, text) else []
        end = _Probe(text, self.reader.texts.lexicon, FILLERS, names).unread_end()
        return None if end is None else min(len(split(end)), len(words))

    def _meaning(self, words: Words) -> object:
        """Of the card with this sentence in place of its own, if that is read whole and does something."""
        text, (start, end), new = self.sentence.string, self.sentence.span(), self._written(words)
        changed: dict[str, Any] = {self.card.text_field: text[:start] + new + text[end:]}
        reading = self.reader.reading(self.card._replace(**changed))
        if any(start <= gap.start < start + len(new) for gap in reading.gaps):
            return None
        if len(reading.gaps) >= len(self.card.gaps) or not (reading.abilities or reading.keywords):
            return None
        return reading.abilities, reading.keywords

    def _written(self, words: Words) -> str:
        text = re.sub(r"\ba(?= [aeiou])", "an", re.sub(",(?=[,:;])", "", "".join(words)).strip(" ,;"))
        text = re.sub(r"\ban(?= [^aeiou\W\d])", "a", text, flags=re.ASCII)
        return f"{text[:1].upper()}{text[1:]}."


def _changes(typed: Words, words: Words) -> Iterator[str]:
    matcher = SequenceMatcher(None, list(map(bare, typed)), list(map(bare, words)), autojunk=False)
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        old, new = quote("".join(typed[start:end]).strip()), quote("".join(words[new_start:new_end]).strip())
        if kind != "equal":
            yield {"delete": f"drops {old}", "insert": f"adds {new}", "replace": f"{new} for {old}"}[kind]
