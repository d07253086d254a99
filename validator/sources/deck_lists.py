"""Decks as plain lists: `3 Cinder Rat`, `3x Cinder Rat`, `Cinder Rat x3`, or a name alone for one copy."""

import re
from collections.abc import Iterator

from validator.model.deck import Deck, DeckEntry, Mention
from validator.model.errors import BadValue
from validator.model.lookup import CardIndex
from validator.model.position import Position
from validator.sources.sheets.delimited import decode_sheet
from validator.text.wording import split_lines

_SHAPES = (
    r"(?P<copies>[0-9]{1,9}) ?[xX×][ \t]+(?P<name>.+)",
    r"(?P<copies>[0-9]{1,9})[ \t]+(?P<name>.+)",
    r"(?P<name>.+?)[ \t]+[xX×] ?(?P<copies>[0-9]{1,9})",
)
_COMMENT = re.compile(r"(?<!\S)(?:#|//)")
# As in "// Main deck (40)". A heading for a kind of card goes on with the part that it is in.
_HEADING = re.compile(
    r"(?i)\W*(?:[0-9]+ )?(?:main ?(?:board|deck)?|deck(?: ?list)?"
    r"|(?P<kind>creatures|units|spells|traps|blocks))(?:\W+[0-9]+(?: cards?)?)?\W*"
)
_ASIDE = re.compile(r"(?i)\W*(?:[0-9]+ )?(?:(?:side ?(?:board|deck)|maybe ?board)\b.*|side\W*[0-9]*\W*)")


def read_deck_list(data: bytes, file: str, index: CardIndex) -> Deck:
    """A name may hold a # or start with a number, so the reading that names a card is the one."""
    entries: dict[str, DeckEntry] = {}
    is_in_deck = True
    for number, typed in enumerate(split_lines(decode_sheet(data, file).text), start=1):
        line = " ".join(typed.split())
        counted, bare = list(_readings(line)), [(part, 1) for part in _without_comments(line)]
        known = [one for one in (*counted, *bare) if index.find(one[0])]
        if not known and _ASIDE.fullmatch(line):
            is_in_deck = False
        elif not known and (heading := _HEADING.fullmatch(line)):
            is_in_deck = is_in_deck or not heading["kind"]
            continue
        if not line or not is_in_deck or _COMMENT.match(line) or line.upper().startswith("SB:"):
            continue
        name, copies = known[0] if known else (counted or bare)[-1]
        card = index.find(name)
        first = entries.get(
            key := card.id if card else name, DeckEntry(Mention(name, Position(file, number)), 0)
        )
        entries[key] = first._replace(copies=first.copies + copies)
    if not entries:
        raise BadValue("the list has no cards", "write a line for each, as in 3 Cinder Rat", Position(file))
    return Deck(None, tuple(entries.values()), (), Position(file))


def _readings(line: str) -> Iterator[tuple[str, int]]:
    for part in _without_comments(line):
        for shape in reversed(_SHAPES):
            if found := re.fullmatch(shape, part):
                yield found["name"], int(found["copies"])


def _without_comments(line: str) -> list[str]:
    """The whole line, and then less and less of it."""
    ends = [len(line), *reversed([mark.start() for mark in _COMMENT.finditer(line)])]
    return [line[:end].rstrip() for end in ends]
