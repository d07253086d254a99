"""An unread sentence with its slips of spelling mended, if it then reads. It is offered, and never priced.

Nothing else is offered: a sentence with a word dropped, added or exchanged may well mean something else.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from validator.english.cards import CardTexts
from validator.english.unread.slips import respelled
from validator.model.card import Card
from validator.model.reading import Gap
from validator.text.wording import quote

# Brackets and quotes may hold periods of their own.
_SENTENCE = re.compile(r"""(?=\S)(?:\([^()\n]*\)|["“][^"“”\n]*["”]|[^.!\n])+[.!]*""")
_WORD = re.compile(r"[^\W\d_]+")
_MOST_SENTENCES = 8


class Offer(NamedTuple):
    sentence: str
    changes: tuple[str, ...]  # each in words

    def __str__(self) -> str:
        return f'"{self.sentence}" ({"; ".join(self.changes)})'


class Rewording(NamedTuple):
    words: str  # the unread sentence
    offer: Offer | None

    def record(self) -> dict[str, object]:
        offers = [self.offer] if self.offer else []
        reads, changes = [one.sentence for one in offers], [list(one.changes) for one in offers]
        return {"words": self.words, "reads": reads, "changes": changes}


def rewordings(card: Card, reader: CardTexts, gaps: Sequence[Gap]) -> list[Rewording]:
    """For each sentence that has one of these, of the card's gaps."""
    gaps = [gap for gap in gaps if gap.role != "flavor" and not gap.reminder]
    sentences = [
        found
        for found in _SENTENCE.finditer(card.means or card.text or "")
        if any(found.start() <= gap.start < found.end() for gap in gaps)
    ]
    return [Rewording(found[0].strip(), _offer(card, found, reader)) for found in sentences[:_MOST_SENTENCES]]


def _offer(card: Card, sentence: re.Match[str], reader: CardTexts) -> Offer | None:
    words = [word for word in _WORD.findall(sentence[0]) if word not in card.name]
    mended = {word: meant for word in words if (meant := respelled(word, reader.texts.lexicon))}
    if not mended:
        return None
    new = _WORD.sub(lambda word: mended.get(word[0], word[0]), sentence[0])
    text, (start, end) = sentence.string, sentence.span()
    changed: dict[str, Any] = {card.text_field: text[:start] + new + text[end:]}
    gaps = reader.reading(card._replace(**changed)).gaps
    if len(gaps) >= len(card.gaps) or any(start <= gap.start < start + len(new) for gap in gaps):
        return None
    return Offer(new.strip(), tuple(f"{quote(meant)} for {quote(word)}" for word, meant in mended.items()))
