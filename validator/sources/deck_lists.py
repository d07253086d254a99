"""Decks as plain lists: `3 Cinder Rat`, `3x Cinder Rat` or `Cinder Rat x3`."""

import re
from collections.abc import Iterator

from validator.model.deck import Deck, DeckEntry, Mention
from validator.model.errors import BadValue
from validator.model.lookup import CardIndex
from validator.model.position import Position
from validator.sources.sheets.delimited import decode_sheet
from validator.text.wording import quote, split_lines

_SHAPES = (
    r"(?P<copies>[0-9]{1,9}) ?[xX×][ \t]+(?P<name>.+)",
    r"(?P<copies>[0-9]{1,9})[ \t]+(?P<name>.+)",
    r"(?P<name>.+?)[ \t]+[xX×] ?(?P<copies>[0-9]{1,9})",
)
_COMMENT = re.compile(r"(?<!\S)(?:#|//)")


def read_deck_list(data: bytes, file: str, index: CardIndex) -> Deck:
    """A name may hold a # or start with a number, so the reading that names a card is the one."""
    entries: dict[str, DeckEntry] = {}
    for number, typed in enumerate(split_lines(decode_sheet(data, file).text), start=1):
        line = " ".join(typed.split())
        if not line or _COMMENT.match(line):
            continue
        readings = list(_readings(line))
        if not readings:
            message = f"{quote(line)} is not a number of copies and a card"
            raise BadValue(message, "write 3 Cinder Rat, or start a comment with #", Position(file, number))
        name, copies = next((one for one in readings if index.find(one[0])), readings[-1])
        card = index.find(name)
        first = entries.get(
            key := card.id if card else name, DeckEntry(Mention(name, Position(file, number)), 0)
        )
        entries[key] = first._replace(copies=first.copies + copies)
    if not entries:
        raise BadValue("the list has no cards", "write a line for each, as in 3 Cinder Rat", Position(file))
    return Deck(None, tuple(entries.values()), (), Position(file))


def _readings(line: str) -> Iterator[tuple[str, int]]:
    for end in [len(line), *reversed([mark.start() for mark in _COMMENT.finditer(line)])]:
        for shape in reversed(_SHAPES):
            if found := re.fullmatch(shape, line[:end].rstrip()):
                yield found["name"], int(found["copies"])
