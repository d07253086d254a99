"""Words that head an ability, as in "Kindle — Draw a card", and that the game does not know as mechanics."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from validator.english.book.lexicon import Lexicon
from validator.english.drafts import Unreadable
from validator.english.parsing.blanks import FILLERS
from validator.english.parsing.scan import Scan
from validator.english.parsing.sentences import parse
from validator.english.shorthand.mechanics import DASH
from validator.english.shorthand.rewriting import Edit, end_of
from validator.model.reading import Gap
from validator.text.names import fold

# It takes a label's place, so that the ability is read as hanging on something unknown.
_UNKNOWN = "Unknownlabel"
_LABEL = re.compile(
    rf"(?:^|(?<=[\n.!)]))[ \t]*(?P<name>[A-Z][^\W\d_]+(?:[ '’-][^\W\d_]+){{0,2}}(?: [0-9]{{1,2}})?)(?={DASH}\S)"
)
_NOT_NAMES = ("when", "whenever", "at", "after", "before", "on", "upon", "if", "while", "during", "once")


def label_edits(text: str, card_name: str, lexicon: Lexicon) -> Iterator[Edit]:
    for found in _LABEL.finditer(text):
        if (object_ := found["name"].partition(" ")[2]) and object_ in card_name and not object_.isdigit():
            continue  # as in "Exhaust Hermit Crab:"
        dash = re.compile(DASH).match(text, found.end())
        rest = re.split(r"[\n.,]", text[dash.end() if dash else 0 :][:80])[0]
        if dash and _is_label(found["name"], lexicon) and not _is_keyword(rest, lexicon) and rest[:1] != "(":
            yield Edit(found.start("name"), found.end("name"), _UNKNOWN)
            yield Edit(*dash.span(), ": ")


def as_label(gap: Gap) -> Gap:
    return gap._replace(role="mechanic") if gap.words == _UNKNOWN else gap


def with_reminders(gaps: list[Gap], text: str) -> list[Gap]:
    """A parenthesis goes with the unknown keyword or label before it on its line, so one entry serves both."""
    merged: list[Gap] = []
    for gap in gaps:
        if gap.role == "mechanic":
            gap = gap._replace(phrase=re.sub(r"\d+$", "{amount}", fold(gap.words)))
        named = [index for index, one in enumerate(merged) if _is_explained_by(one, gap, text)]
        if gap.role == "reminder" and named:
            merged[named[-1]] = merged[named[-1]]._replace(reminder=gap.words.strip("() "))
        merged.append(gap._replace(reminder=gap.words) if gap.role == "reminder" and named else gap)
    return merged


def is_numbered_name(gap: Gap) -> bool:
    """As "Bulwark 2" is."""
    return bool(re.fullmatch(r"[^\W\d_]+(?:[ -][^\W\d_]+)? \{amount\}", gap.phrase)) and gap.words[0].isupper()


def _is_explained_by(name: Gap, aside: Gap, text: str) -> bool:
    if aside.role != "reminder" or name.reminder:
        return False
    between = text[end_of(name, text) : aside.start]
    if name.role == "mechanic":
        return "\n" not in between.rstrip()
    return (name.role == "keyword" or is_numbered_name(name)) and not re.search(r"\w", between)


@lru_cache(maxsize=4096)
def _is_label(words: str, lexicon: Lexicon) -> bool:
    """A keyword is one too: as a heading it stands for a condition, which its price would leave out."""
    if words.split()[0].lower() in _NOT_NAMES:
        return False
    scan = Scan(f"{words}:", lexicon, FILLERS)
    with suppress(Unreadable):
        if any(parse(scan, 0, end) is not None for end in (scan.end - 1, scan.end)):
            return _is_keyword(words, lexicon)
    return not any(scan.fill("noun phrase", place) for place in range(1, scan.end))


def _is_keyword(words: str, lexicon: Lexicon) -> bool:
    scan = Scan(words, lexicon, FILLERS)
    return any(end == scan.end for _, end in scan.fill("keyword", 0))
