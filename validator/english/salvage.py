"""A sentence that cannot be read whole: which words are at fault, and what can be read of the rest."""

from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from validator.english.drafts import Unreadable
from validator.english.meaning.statements import Statement, statements
from validator.english.parsing.blanks import FILLERS
from validator.english.parsing.clauses import Clause
from validator.english.parsing.scan import Scan
from validator.english.parsing.sentences import Mark, Part, parse
from validator.english.words import SOME_KEYWORD
from validator.model.limits import MAX_SENTENCE
from validator.model.reading import Gap, Role
from validator.text.names import fold

_TRIGGER_WORDS = ("when", "whenever", "at", "after", "before", "on", "upon")
_MODIFIER_WORDS = ("if", "while", "unless", "for", "until", "during", "as", "once")
_SEAMS = (",", ";", ":", "and", "then", "•")
_LONGEST_KEYWORD = 3  # words
# Unread words with one of these may take back some of what was read.
_RESTRICTING = frozenset(("only", "unless", "except", "but", "instead", "not", "cost"))
_REFERRING = frozenset(("it", "its", "them", "they", "their", "that", "those"))


class Sentence(NamedTuple):
    statements: list[Statement]
    gaps: tuple[Gap, ...] = ()
    # Whether the unread words may narrow what was read: of this sentence, of the one before, and of the next.
    narrows: bool = False
    narrows_last: bool = False
    narrows_next: bool = False


def whole_gap(text: str, role: Role = "unclear") -> Gap:
    words = text.strip().rstrip(".!").strip() or text.strip()
    return Gap(" ".join(words.split()), text.index(words), role, " ".join(fold(words).split()))


def nothing_read(scan: Scan) -> Sentence:
    return Sentence([], (whole_gap(scan.text),), True, *_reach(scan, [(0, scan.end)], ["unclear"]))


def salvage(scan: Scan) -> Sentence:
    """Cut the sentence at its seams, and keep the longest runs of pieces that can be read."""
    if scan.end > MAX_SENTENCE:
        return nothing_read(scan)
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
        else:
            parts += [*read, Mark("and")]
        index = last + 1
    if not failed:
        return nothing_read(scan)
    gaps = [_gap(scan, start, end, is_lead=start == 0 and end < scan.end) for start, end in failed]
    try:
        read_so_far = [one for one in statements(parts) if one.links] if parts else []
    except Unreadable:
        read_so_far = []
    roles = [gap.role for gap in gaps]
    narrows = not all(_is_separate(scan, *span, role) for span, role in zip(failed, roles, strict=True))
    return Sentence(read_so_far, tuple(gaps), narrows, *_reach(scan, failed, roles))


def _is_separate(scan: Scan, start: int, end: int, role: Role) -> bool:
    """Whether unread words are a keyword or an effect of their own, which leaves the others as they are."""
    forms, seams = scan.forms[start:end], scan.forms[max(0, start - 1) : start] + scan.forms[end : end + 1]
    if role in ("trigger", "modifier") or {":", ";", "•"} & set(seams[-1:] if end < scan.end else ()):
        return False
    if {*_RESTRICTING, *_REFERRING, *_MODIFIER_WORDS, "or"} & set(forms[:1]) or {
        *_RESTRICTING,
        *_REFERRING,
    } & set(forms):
        return False
    with suppress(Unreadable):
        if start and forms[0] != "you" and any(not cards.is_this for cards, _ in scan.fill("card", start)):
            return False  # the end of a target, as in "all Creatures and Blocks that are haunted"
    return role == "keyword" or not start or scan.forms[start - 1] != "," or end < scan.end


def _reach(scan: Scan, failed: list[tuple[int, int]], roles: list[Role]) -> tuple[bool, bool]:
    """Whether unread words may narrow the sentence before theirs, and the one after."""
    forms = {form for start, end in failed for form in scan.forms[start:end]}
    has_own_lead = scan.forms[0] in _TRIGGER_WORDS or ":" in scan.forms
    is_restriction = not _RESTRICTING.isdisjoint(forms)
    is_lead = failed[0][0] == 0 and (has_own_lead or roles[0] in ("trigger", "modifier"))
    return not has_own_lead and (is_restriction or not _REFERRING.isdisjoint(forms)), is_lead or bool(
        {"only", "cost"} & forms
    )


def _pieces(scan: Scan) -> list[tuple[int, int]]:
    seams = [-1, *(place for place, form in enumerate(scan.forms) if form in _SEAMS), scan.end]
    return [(before + 1, after) for before, after in pairwise(seams) if after > before + 1]


def _parts(scan: Scan, start: int, end: int) -> list[Part] | None:
    try:
        return parse(scan, start, end) if scan.steps_left > 0 else None
    except Unreadable:
        return None


def is_unknown(scan: Scan, place: int) -> bool:
    is_word = scan.forms[place].isalpha() and not scan.fill("number", place)
    return is_word and scan.lexicon.known_words.isdisjoint(scan.edges[place])


def _is_name(scan: Scan, start: int, end: int) -> bool:
    """Words that look like a keyword: a few, with no number or target among them."""
    if end - start > _LONGEST_KEYWORD or not all(form.isalpha() for form in scan.forms[start:end]):
        return False
    return "{" not in _phrase(scan, start, end) and any(is_unknown(scan, place) for place in range(start, end))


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
    if role == "name":
        why = "a token's name is one word, and any other may be an ability"
        hint = "put a longer name in quotation marks or give the token a card, and declare its abilities"
        return whole_gap(scan.said(start, end))._replace(start=scan.spans[start][0], why=why, hint=hint)
    phrase = _phrase(scan, start, end) if role == "effect" else fold(scan.said(start, end))
    return Gap(scan.said(start, end), scan.spans[start][0], role, phrase)


def _follows_lead(scan: Scan, start: int) -> bool:
    return start > 0 and (scan.forms[0] in (*_TRIGGER_WORDS, *_MODIFIER_WORDS) or ":" in scan.forms[:start])


def _narrowed(scan: Scan, start: int, end: int) -> tuple[int, int, Role] | None:
    """The part of a piece that is at fault, if the rest reads with something else in its place."""
    unknown = [place for place in range(start, end) if is_unknown(scan, place)]
    if unknown and unknown[-1] - unknown[0] + 1 == len(unknown) < end - start:
        first, last = unknown[0], unknown[-1] + 1
        stand_ins: tuple[tuple[str, Role], ...] = (("x", "keyword"), ("Creatures", "noun"), ("other", "noun"))
        stand_ins = (("Imp", "name"), *stand_ins) if last - first > 1 else stand_ins
        before = scan.said(start, first)
        for stand_in, role in stand_ins if first > start else ():
            units = ((len(before) + 1, len(before) + 2, SOME_KEYWORD),) if role == "keyword" else ()
            trial = Scan(f"{before} {stand_in} {scan.said(last, end)}", scan.lexicon, FILLERS, units=units)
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
