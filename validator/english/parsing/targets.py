"""Reading a target: words before a noun, the noun, and words after it.

The name of each phrase in grammar.yaml says what it sets, as in `side=own zone=hand`.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any, cast

from validator.english.parsing.scan import Fills, Found, Scan
from validator.model.ability import Filter, Pick, Target, Zone

Draft = dict[str, Any]  # the fields of a target that its words have set so far

_MOST_BEFORE = 8
_WEAK_PICKS = ("chosen", "the")  # these give way to "random" or "up to"


def noun_phrases(scan: Scan, start: int) -> Fills:
    """Drafts of the targets that start here, the longest first. Words go with the nearest noun that fits."""
    heads = [(_apply({}, found, scan, start, False), found.end) for found in scan.phrases("whole", start)]
    for draft, place in _openings(scan, start):
        heads += _nouns(scan, draft, place)
    drafts: dict[tuple[int, bool], Draft] = {}
    while heads:
        head, place = heads.pop(0)
        scan.steps_left -= 2
        if head is None or drafts.setdefault((place, head["noun"] == ("player",)), head) is not head:
            continue
        heads += [(_apply(head, found, scan, place, True), found.end) for found in scan.phrases("after", place)]
    return sorted(((draft, end) for (end, _), draft in drafts.items()), key=lambda pair: -pair[1])


def _openings(scan: Scan, start: int) -> list[tuple[Draft, int]]:
    openings: list[tuple[Draft, int]] = [({}, start)]
    reached = {start}
    for draft, place in openings:
        for found in scan.phrases("before", place) if len(openings) <= _MOST_BEFORE else ():
            if found.end not in reached and (longer := _apply(draft, found, scan, place, False)) is not None:
                reached.add(found.end)
                openings.append((longer, found.end))
    return openings[::-1]


def _nouns(scan: Scan, opening: Draft, start: int) -> Iterator[tuple[Draft | None, int]]:
    for found in scan.phrases("nouns", start):
        if (draft := _apply(opening, found, scan, start, False)) is None:
            continue
        draft["plural"] = scan.ends_in_s(found.end - 1)
        for joiner in ("or", "and", ","):
            if (after := scan.edges[found.end].get(joiner)) and "zone" not in draft:
                yield from _more_nouns(scan, draft, scan.edges[after].get("or", after), joiner)
        yield draft, found.end


def _more_nouns(scan: Scan, draft: Draft, start: int, joiner: str) -> Iterator[tuple[Draft, int]]:
    """ "A Creature or Block", "all Creatures and Blocks". "A Creature and Block" are two targets."""
    if joiner == "and" and not (draft["plural"] or draft.get("pick") == "all"):
        return
    for other, end in _nouns(scan, {}, start):
        if other and other.keys() <= {"noun", "plural"} and not set(other["noun"]) & set(draft["noun"]):
            yield draft | {"noun": draft["noun"] + other["noun"]}, end


@cache
def _settings(name: str) -> list[list[str]]:
    return [setting.split("=") for setting in name.split() if "=" in setting]


def _apply(before: Draft, found: Found, scan: Scan, start: int, follows_noun: bool) -> Draft | None:
    """The draft with a phrase added, or None if they contradict each other."""
    draft = dict(before)
    values = dict(found.values)
    settings: list[Any] = [*_settings(found.entry.name)]
    if values.get("owner"):
        settings.append(("side", values["owner"]))
    if "amount" in values:
        settings.append(("count", values["amount"]))
    for key, value in settings:
        if key == "filter":
            if before.get("pick") == "this" or before.get("noun") == ("player",):
                return None
            detail = values.get("number", values.get("color"))
            narrowing = Filter(value, scan.said(start, found.end), follows_noun, detail)
            draft["filters"] = (*draft.get("filters", ()), narrowing)
        elif key == "noun":
            draft[key] = tuple(value.split("+"))
        elif key == "pick" and (value in _WEAK_PICKS or draft.get(key) in _WEAK_PICKS):
            draft[key] = draft.get(key, value) if value in _WEAK_PICKS else value
        elif draft.setdefault(key, value) != value or (key == "count" and key in before):
            return None
    return draft


def finish(draft: Draft, zone: Zone) -> Target | None:
    """`zone` is where it is if its words do not say."""
    pick, count, side = draft.get("pick", ""), draft.get("count"), draft.get("side", "any")
    nouns, filters = draft["noun"], draft.get("filters", ())
    plural = draft.get("plural") and count is None
    if pick == "the":
        described = filters or "side" in draft or "zone" in draft or count
        pick = ("all" if plural else "chosen") if described else "it"
    elif pick == "all" and count:
        pick = "chosen"  # "each of two Creatures"
    elif plural and pick in ("", "chosen"):
        pick = "any_number" if pick else "plural"
    elif (plural and pick == "random") or count == 0:
        return None
    is_on_board = draft.get("zone", zone) == "board"
    if side == "any" and (pick == "all" or (is_on_board and pick in ("plural", "random"))):
        side = "both"
    if nouns == ("player",):
        return Target(nouns, side, "it" if pick == "it" else "chosen")
    pick, zone = cast(Pick, pick or "chosen"), draft.get("zone", zone)
    return Target(nouns, side, pick, count or 1, zone, filters, role=draft.get("role", ""))
