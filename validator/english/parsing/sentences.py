"""The grammar of a sentence: which parts may follow which. It gives the parts in order, or nothing."""

from typing import NamedTuple

from validator.english.parsing.clauses import Clause, clauses
from validator.english.parsing.modifiers import Modifier, modifier_of
from validator.english.parsing.scan import Fields, Found, Scan
from validator.english.parsing.triggers import trigger_of
from validator.english.parsing.variable import with_x
from validator.model.ability import Trigger
from validator.model.limits import MAX_SENTENCE
from validator.model.triggers import DEEDS


class Mark(NamedTuple):
    """A word or a sign that joins parts. grammar.yaml names them."""

    name: str
    fields: Fields = {}  # noqa: RUF012


Part = Mark | Clause | Trigger | Modifier
BREAK = Mark("break")  # another ability starts, with no period before it

_OPENERS = {
    **dict.fromkeys(("filler", "then", "extra cost", "only"), "opened"),
    **dict.fromkeys(("paid", "otherwise", "instead"), "lead"),
}
_STARTS = {"trigger": "triggered", "modifier": "lead", "clause": "done", "may": "verb", "choose": "lead"}
_STARTS |= _OPENERS
_UNTRIGGERED = {part: state for part, state in _STARTS.items() if part != "trigger"}
_PAUSES = {"comma": "opened", "colon": "opened", "option": "opened"}
_JOINERS = dict.fromkeys(("and", "comma", "or", "semicolon", "colon", "option"), "joined")
_TAILS = {
    "modifier": "modified",
    "instead": "done",
    "to": "verb",
    "trigger": "closed",
    "aside": "done",
    "cap": "done",
    "except": "done",
    "if you want": "done",
    "where": "done",
}
# For each state, the parts that may come next and the state that each leads to.
_GRAMMAR: dict[str, dict[str, str]] = {
    "start": {**_STARTS, "option": "joined", "or": "joined"},
    "opened": {**_STARTS, **_PAUSES},
    "lead": {**_STARTS, **_PAUSES, "or": "more leads", "and": "more leads"},
    "triggered": {**_UNTRIGGERED, **_PAUSES, "or": "more leads", "and": "more leads"},
    "more leads": {"trigger": "triggered", "modifier": "lead"},
    "joined": {**_STARTS, "option": "joined"},
    "verb": {"clause": "done", "filler": "verb", "then": "verb", "instead": "verb"},
    "done": {**_JOINERS, **_TAILS},
    "modified": {**_JOINERS, **_TAILS, "or also": "more tails", "and also": "more tails"},
    "more tails": {"modifier": "modified"},
    "closed": {"modifier": "closed", "or": "more leads"},
}
_MAY_END = ("opened", "lead", "triggered", "done", "modified", "closed")
_AFTER_CLAUSE = ("done", "modified")


class _Next(NamedTuple):
    kind: str
    part: Part
    end: int
    found: Found | None = None


def parse(scan: Scan, start: int, end: int) -> list[Part] | None:
    """Of several readings, the one whose earlier phrases are the longest."""
    parts = _Search(scan, end).go(start, "start", None, None) if end - start <= MAX_SENTENCE else None
    if parts is None or "x" not in scan.forms[start:end]:
        return parts
    value = next((one.fields["amount"] for one in parts if isinstance(one, Mark) and one.name == "where"), None)
    return [one if isinstance(one, Mark) else with_x(one, value) for one in parts]


class _Search:
    def __init__(self, scan: Scan, end: int) -> None:
        self.scan = scan
        self.end = end
        self.dead_ends: set[object] = set()

    def go(self, place: int, state: str, clause: Clause | None, lead: Found | None) -> list[Part] | None:
        """What follows may lean on the latest `clause`, or on the latest trigger or modifier, `lead`."""
        if place >= self.end:
            return [] if place == self.end and state in _MAY_END else None
        key = (place, state, clause and clause.found, lead if state.startswith("more") else None)
        if key in self.dead_ends:
            return None
        self.scan.steps_left -= 1
        for kind, part, after, found in self._candidates(place, state, clause, lead):
            following = _GRAMMAR[state][kind]
            latest = (
                part
                if isinstance(part, Clause)
                else None
                if following in ("lead", "triggered") and found
                else clause
            )
            if (rest := self.go(after, following, latest, found or lead)) is not None:
                if isinstance(part, Trigger) and found and (later := self._sharing_its_object(found, rest)):
                    part = trigger_of(found, False, later.subject) or part
                return [part, *rest]
        # The game's nouns have their capitals anywhere.
        is_break = (
            state in _AFTER_CLAUSE and self.scan.is_capital(place) and not self.scan.phrases("nouns", place)
        )
        if is_break and (rest := self.go(place, "start", None, None)) is not None:
            return [BREAK, *rest]
        self.dead_ends.add(key)
        return None

    def _sharing_its_object(self, found: Found, rest: list[Part]) -> Trigger | None:
        """The second trigger of "you energize or Reclaim this"."""
        later = rest[1] if len(rest) > 1 and isinstance(rest[0], Mark) else None
        if not isinstance(later, Trigger) or not {found.entry.name, later.name} <= set(DEEDS):
            return None
        is_a_new_start = any(one.end > found.end + 1 for one in self.scan.phrases("triggers", found.end + 1))
        return None if is_a_new_start or "subject" in found.fields() else later

    def _candidates(self, place: int, state: str, clause: Clause | None, lead: Found | None) -> list[_Next]:
        scan, allowed = self.scan, _GRAMMAR[state]
        found: list[_Next] = []
        if "clause" in allowed:
            found += [_Next("clause", *one) for one in clauses(scan, place, clause, state == "joined")]
        for kind, section in (("trigger", "triggers"), ("modifier", "modifiers")):
            # In "draw a card if X, and if Y, heal 1", the second "if" is not about the draw.
            phrases = scan.phrases(section, place) if kind in allowed and state != "more tails" else ()
            if kind in allowed and state.startswith("more") and lead and lead.entry.section == section:
                # "For each A and B" is not "for each A, for each B".
                resumed = () if lead.entry.name.endswith(".repeat") else scan.resume(lead, place)
                phrases = [*resumed, *phrases]
            for one in phrases:
                if part := (
                    trigger_of(one, scan.forms[place] == "if")
                    if kind == "trigger"
                    else modifier_of(one, scan.span(place, one.end))
                ):
                    found.append(_Next(kind, part, one.end, one))
        for one in scan.phrases("marks", place):
            for name in (f"{one.entry.name} also", one.entry.name):
                if name in allowed:
                    mark = _Next(name, Mark(name, one.fields()), one.end)
                    found.insert(0 if name == "only" else len(found), mark)
        if state in _AFTER_CLAUSE and scan.is_capital(place):  # "Flying Combo: …" has lost a line break
            found = [one for one in found if scan.typed(one.end) not in (":", ",")]
        return sorted(found, key=lambda candidate: -candidate.end)
