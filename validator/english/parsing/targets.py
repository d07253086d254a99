"""Reading a target: words before a noun, the noun, and words after it."""

from collections.abc import Iterator
from typing import Any, cast

from validator.english.drafts import DEFINITE, IT, PLURAL, UNSAID_SIDE
from validator.english.parsing.filters import filter_of, in_order
from validator.english.parsing.scan import Fills, Found, Scan
from validator.english.words import OWN_NAME
from validator.model.ability import THIS, Filter, Pick, Side, Target, Zone
from validator.model.card import TYPES

Draft = dict[str, Any]  # the fields of a target that its words have set so far

_MOST_BEFORE = 8
_WEAK_PICKS = ("chosen", "the")  # these give way to "random" or "up to"
_NOUN_ORDER = ("creature", "block", "spell", "trap", "card", "cell", "thing", "player")
_ROLES = {"attacking": "attacker", "defending": "defender"}
_SETTINGS = ("side", "zone", "count", "role")
_FACE_UP = Filter("face", "is", "up")


def noun_phrases(scan: Scan, start: int) -> Fills:
    """Drafts of the targets that start here, the longest first. Words go with the nearest noun that fits."""
    wholes = scan.phrases("whole", start)
    heads = [(with_phrase({}, found), found.end) for found in wholes if found.entry.name != OWN_NAME]
    for draft, place in _openings(scan, start):
        heads += _nouns(scan, draft, place)
    if end := scan.edges[start].get(OWN_NAME):
        heads = _with_own_name(heads, end)
    drafts: dict[tuple[int, bool], Draft] = {}
    while heads:
        head, place = heads.pop(0)
        scan.steps_left -= 2
        if head is None or drafts.setdefault((place, head["noun"] == ("player",)), head) is not head:
            continue
        heads += [(with_phrase(head, found), found.end) for found in scan.phrases("after", place)]
    return sorted(((draft, end) for (end, _), draft in drafts.items()), key=lambda pair: -pair[1])


def _with_own_name(heads: list[tuple[Draft | None, int]], end: int) -> list[tuple[Draft | None, int]]:
    """The game's words come first. But a bare "Red Dragon" is no way to say "a Red Dragon"."""
    rivals = [draft for draft, place in heads if draft and place == end]
    if any(
        draft.get("plural") or "filters" not in draft or draft.keys() & {"pick", "count"} for draft in rivals
    ):
        return heads
    return [({"pick": "this", "noun": ("card",)}, end), *heads]


def _openings(scan: Scan, start: int) -> list[tuple[Draft, int]]:
    openings: list[tuple[Draft, int]] = [({}, start)]
    reached = {start}
    for draft, place in openings:
        for found in scan.phrases("before", place) if len(openings) <= _MOST_BEFORE else ():
            if found.end not in reached and (longer := with_phrase(draft, found)) is not None:
                reached.add(found.end)
                openings.append((longer, found.end))
    return openings[::-1]


def _nouns(scan: Scan, opening: Draft, start: int) -> Iterator[tuple[Draft | None, int]]:
    for found in scan.phrases("nouns", start):
        if (draft := with_phrase(opening, found)) is None:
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
            yield draft | {"noun": tuple(sorted(draft["noun"] + other["noun"], key=_NOUN_ORDER.index))}, end


def with_phrase(before: Draft, found: Found) -> Draft | None:
    """The draft with a phrase added, or None if they contradict each other."""
    draft, fields = dict(before), found.fields()
    if "side" in fields and before.get("pick") == "this":
        return None  # in "enters next to this under your control", that is about the card that enters
    if "owner" in fields:
        fields["side"] = fields["owner"]
    if "noun" in fields:
        draft["noun"] = tuple(fields["noun"].split("+"))
    if "count" in fields and ("count" in before or "is_targeted" in before):
        return None  # in "target 1 Creature", the first word is a verb
    has_history = any(one.attribute == "history" for one in before.get("filters", ()))
    if "of_next" in fields.get("how", ()) and (before.get("pick") != "next" or has_history):
        return None
    if "targeted" in fields.get("how", ()):
        draft["is_targeted"] = True
    for key in _SETTINGS:
        if key in fields and draft.setdefault(key, fields[key]) != fields[key]:
            return None
    if pick := fields.get("pick"):
        if draft.get("pick", "the") in _WEAK_PICKS and pick not in _WEAK_PICKS:
            draft["pick"] = pick
        elif draft.setdefault("pick", pick) != pick and pick not in _WEAK_PICKS:
            return None
    try:
        narrowing = filter_of(fields)
    except KeyError:
        return None
    noun = before.get("noun", ())
    if narrowing and (before.get("pick") == "this" or noun == ("player",) or "thing" in noun):
        return None
    if narrowing:
        draft["filters"] = (*draft.get("filters", ()), narrowing)
    return draft


def finish(draft: Draft, zone: Zone, leaves_side: bool = False) -> Target | None:
    """`zone` is where it is if its words do not say."""
    pick, count, side = draft.get("pick", ""), draft.get("count"), draft.get("side", UNSAID_SIDE)
    nouns, filters, role = draft["noun"], draft.get("filters", ()), draft.get("role", "")
    plural = draft.get("plural") and count is None
    if side == "own" and not pick and count is None:  # "your Undead"
        plural = plural or any(one.attribute == "tribe" for one in filters)
    zone = draft.get("zone", zone)
    if pick == "this":
        return THIS._replace(zone=zone, binding=role) if side in (UNSAID_SIDE, "own") else None
    is_one = count is None and not plural and not role and nouns != ("player",) and "zone" not in draft
    is_only_named = all(one.attribute == "state" and one.value not in _ROLES for one in filters)
    if (
        is_one
        and is_only_named
        and ((pick == "the" and (filters or "side" in draft)) or (not pick and side == "own"))
    ):
        pick, role = "chosen", DEFINITE
    if pick == "the":
        if not (role or plural):
            role = next((_ROLES[one.value] for one in filters if one.value in _ROLES), "")
        described = filters or "side" in draft or "zone" in draft or count
        pick = ("all" if plural else "chosen") if described and role not in _ROLES.values() else IT
    elif pick == "all" and count:
        pick = "chosen"  # "each of two Creatures"
    elif plural and pick in ("", "chosen"):
        pick = "any_number" if pick else PLURAL
    elif (plural and pick in ("random", "top", "bottom", "next")) or count == 0:
        return None
    if nouns == ("player",):
        side = (
            "both"
            if pick in ("all", PLURAL) and side == UNSAID_SIDE
            else "any"
            if side == UNSAID_SIDE
            else side
        )
        return (
            Target(nouns, cast(Side, side), IT if pick == IT else "chosen", binding=role)
            if not filters
            else None
        )
    if pick == IT and plural:
        count = 2  # any plural
    if _FACE_UP in filters and not {"trap", "card"} & set(nouns):  # the others always are
        filters = [one for one in filters if one != _FACE_UP]
    if set(nouns) == set(TYPES) and zone != "board":
        nouns = ("card",)
    target = Target(nouns, side, cast(Pick, pick or "chosen"), count or 1, zone, in_order(filters), role)
    return target if leaves_side or side != UNSAID_SIDE else target._replace(side=usual_side(target))


def usual_side(target: Target) -> Side:
    """Where the words name none. Chance, and a bare plural, take no side on the board."""
    is_on_board = target.zone in ("board", "anywhere")
    return "both" if target.pick == "all" or (is_on_board and target.pick in (PLURAL, "random")) else "any"


def qualities(scan: Scan, start: int) -> Fills:
    """What a card can be said to be, as a filter: Red, damaged, beside a Block, in your hand."""
    fills = []
    for found in (*scan.phrases("before", start), *scan.phrases("after", start)):
        draft = with_phrase({}, found) or {}
        if draft.keys() == {"filters"}:
            fills.append((draft["filters"][0], found.end))
        elif "zone" in draft and draft.keys() <= {"zone", "side"} and draft.get("side", "own") == "own":
            fills.append((Filter("zone", "is", draft["zone"]), found.end))
        elif draft.keys() == {"side"} and draft["side"] in ("own", "enemy"):
            fills.append((Filter("side", "is", draft["side"]), found.end))
    return sorted(fills, key=lambda fill: -fill[1])
