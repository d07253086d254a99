"""A sentence that cannot be read whole: which words are at fault, and what can be read of the rest."""

from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from validator.english.meaning.statements import Statement, statements
from validator.english.parsing.blanks import FILLERS
from validator.english.parsing.scan import Scan, Unreadable
from validator.english.parsing.sentences import Clause, Mark, Part, parse
from validator.english.parsing.values import SOME_KEYWORD
from validator.model.ability import Gap, Role
from validator.model.limits import MAX_SENTENCE
from validator.text.names import fold

_TRIGGER_WORDS = ("when", "whenever", "at", "after", "before", "on", "upon")
_MODIFIER_WORDS = ("if", "while", "unless", "for", "until", "during", "as", "once")
_SEAMS = (",", ";", ":", "and", "then", "•")
_LONGEST_KEYWORD = 3  # words


class Salvage(NamedTuple):
    statements: list[Statement]
    gaps: list[Gap]


def whole_gap(text: str, role: Role = "unclear") -> Gap:
    words = text.strip().rstrip(".!").strip() or text.strip()
    return Gap(" ".join(words.split()), text.index(words), role, " ".join(fold(words).split()))


def salvage(scan: Scan) -> Salvage:
    """Cut the sentence at its seams, and keep the longest runs of pieces that can be read."""
    if scan.end > MAX_SENTENCE:
        return Salvage([], [whole_gap(scan.text)])
    pieces = _pieces(scan)
    parts: list[Part] = []
    failed: list[tuple[int, int]] = []
    index = 0
    while index < len(pieces):
        start, end = pieces[index]
        runs = ((last, _parts(scan, start, pieces[last][1])) for last in range(len(pieces) - 1, index - 1, -1))
        last, read = next(((last, read) for last, read in runs if read), (index, None))
        if read is None:
            is_one_phrase = failed and failed[-1][1] == start - 1 and scan.forms[start - 1] == "and"
            is_one_phrase = is_one_phrase and not _is_name(scan, start, end)
            failed.append((failed.pop()[0] if is_one_phrase else start, end))
            read = next(filter(None, (_parts(scan, start, stop) for stop in range(end - 1, start, -1))), [])
            read = read if any(isinstance(part, Clause) for part in read) else []
        if read:
            parts += [*read, Mark("and")]
        index = last + 1
    gaps = [_gap(scan, start, end, is_lead=start == 0 and end < scan.end) for start, end in failed]
    try:
        read_so_far = [one for one in statements(parts) if one.links] if parts else []
    except Unreadable:
        read_so_far = []
    return Salvage(read_so_far, gaps or [whole_gap(scan.text)])


def _pieces(scan: Scan) -> list[tuple[int, int]]:
    seams = [-1, *(place for place, form in enumerate(scan.forms) if form in _SEAMS), scan.end]
    return [(before + 1, after) for before, after in pairwise(seams) if after > before + 1]


def _parts(scan: Scan, start: int, end: int) -> list[Part] | None:
    try:
        return parse(scan, start, end) if scan.steps_left > 0 else None
    except Unreadable:
        return None


def _is_unknown(scan: Scan, place: int) -> bool:
    is_word = scan.forms[place].isalpha() and not scan.fill("number", place)
    return is_word and scan.lexicon.known_words.isdisjoint(scan.edges[place])


def _is_name(scan: Scan, start: int, end: int) -> bool:
    """Words that look like a keyword: a few, with no number or target among them."""
    if end - start > _LONGEST_KEYWORD or not all(form.isalpha() for form in scan.forms[start:end]):
        return False
    return "{" not in _phrase(scan, start, end) and any(_is_unknown(scan, place) for place in range(start, end))


def _gap(scan: Scan, start: int, end: int, is_lead: bool) -> Gap:
    first = scan.forms[start]
    role: Role = "effect"
    if first in _MODIFIER_WORDS:
        role = "modifier"
    elif first in _TRIGGER_WORDS or (is_lead and scan.forms[end] == ":"):
        role = "trigger"
    elif _is_name(scan, start, end) and not _follows_lead(scan, start):
        role = "keyword"
    if narrower := _narrowed(scan, start, end):
        start, end, role = narrower
    phrase = _phrase(scan, start, end) if role == "effect" else fold(scan.said(start, end))
    return Gap(scan.said(start, end), scan.spans[start][0], role, phrase)


def _follows_lead(scan: Scan, start: int) -> bool:
    return start > 0 and (scan.forms[0] in (*_TRIGGER_WORDS, *_MODIFIER_WORDS) or ":" in scan.forms[:start])


def _narrowed(scan: Scan, start: int, end: int) -> tuple[int, int, Role] | None:
    """The part of a piece that is at fault, if the rest reads with something else in its place."""
    unknown = [place for place in range(start, end) if _is_unknown(scan, place)]
    if unknown and unknown[-1] - unknown[0] + 1 == len(unknown) < end - start:
        first, last = unknown[0], unknown[-1] + 1
        stand_ins: tuple[tuple[str, Role], ...] = (
            (SOME_KEYWORD, "keyword"),
            ("Creatures", "noun"),
            ("other", "noun"),
        )
        for stand_in, role in stand_ins if first > start else ():
            trial = Scan(
                f"{scan.said(start, first)} {stand_in} {scan.said(last, end)}", scan.lexicon, FILLERS, ()
            )
            trial.steps_left = min(trial.steps_left, scan.steps_left)
            steps_before = trial.steps_left
            is_read = _parts(trial, 0, trial.end)
            scan.steps_left -= steps_before - trial.steps_left
            if is_read:
                return first, last, role
    for place in range(end - 1, start, -1):
        is_lead = scan.forms[place] in (*_MODIFIER_WORDS, "when", "whenever")
        may_be_cut = is_lead or list(range(place, end)) == unknown
        if may_be_cut and any(isinstance(part, Clause) for part in _parts(scan, start, place) or ()):
            return place, end, "trigger" if scan.forms[place] in _TRIGGER_WORDS else "modifier"
    return None


def _phrase(scan: Scan, start: int, end: int) -> str:
    """With blanks for the first target and the only number, so that one entry serves many cards."""
    blanks: dict[str, tuple[int, int]] = {}
    numbers = []
    place = start
    while place < end:
        after = place + 1
        with suppress(Unreadable):
            targets = [stop for target, stop in scan.fill("victim", place) if place + 1 < stop <= end]
            if targets and "target" not in blanks and not scan.fill("digits", place):
                blanks["target"], after = (place, targets[0]), targets[0]
        if after == place + 1 and scan.forms[place] != "one":
            found = scan.fill("number", place)
            if found and found[0][1] == after:
                numbers.append((place, after))
        place = after
    if len(numbers) == 1:
        blanks["amount"] = numbers[0]
    if (start, end) in blanks.values():
        blanks = {}
    text = scan.text[: scan.spans[end - 1][1]]
    for name, (first, last) in sorted(blanks.items(), key=lambda item: item[1], reverse=True):
        text = f"{text[: scan.spans[first][0]]}{{{name}}}{text[scan.spans[last - 1][1] :]}"
    return " ".join(fold(text[scan.spans[start][0] :]).split())
