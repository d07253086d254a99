"""Who does what a clause says. A clause that names nobody shares the subject before it, if its verb agrees."""

from typing import NamedTuple

from validator.english.drafts import IT
from validator.english.parsing.scan import Found, Scan
from validator.model.ability import THIS, YOU, Target

_MODALS = ("can", "may", "must", "will", "do")


class Implied(NamedTuple):
    """What fills a blank for a subject that is left out."""

    blank: str


class Subject(NamedTuple):
    who: Target
    is_plural: bool = False  # its verb has no -s, as in "they discard" and "must discard"


def named_subject(found: Found, scan: Scan) -> Subject | None:
    """The one that a phrase starts with."""
    place = found.after_subject
    if place and place < found.end:
        return Subject(found.values[0], not (is_third_person(scan, place) or scan.forms[place] in _MODALS))
    by = found.fields().get("by")
    return Subject(by) if isinstance(by, Target) and by.is_player else None


def carried(blank: str, earlier: Subject | None, scan: Scan, start: int) -> Subject | None:
    """The subject of the clause before, if it is this one's too: "…discards a card and takes 1 damage"."""
    if earlier is None:
        return None
    if blank != "sufferer" and earlier.who.is_player != (blank in ("player", "whoever")):
        return None
    if is_third_person(scan, start) or scan.forms[start] in _MODALS:
        return earlier
    if earlier.who.is_player:
        is_command = earlier.who == YOU or not (earlier.is_plural or earlier.who.pick == IT)
        return None if is_command else earlier
    return None if blank == "dealer" else earlier


def is_another_players(earlier: Subject | None, scan: Scan, start: int) -> bool:
    """Whether a verb here would be done by the other player who was named before it."""
    subject = None if scan.fill("noun phrase", start) else carried("player", earlier, scan, start)
    return subject is not None and subject.who != YOU


def usual_subject(blank: str, has_target: bool) -> Target | None:
    """Of a command, such as "draw a card", or of a terse "can't attack"."""
    if blank == "dealer" or (blank == "player" and has_target):
        return None
    if blank in ("player", "sufferer"):
        return YOU
    return THIS._replace(zone="hand") if blank == "priced" else THIS


def is_third_person(scan: Scan, place: int) -> bool:
    return scan.ends_in_s(place) and not scan.typed(place).lower().endswith("ss")
