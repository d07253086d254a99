"""The grammar of a sentence: which parts may follow which. It gives the parts in order, or nothing."""

from collections.abc import Iterator
from typing import NamedTuple

from validator.english.book.lexicon import is_bare_name
from validator.english.parsing.clauses import Clause, clauses
from validator.english.parsing.modifiers import Modifier, modifier_of
from validator.english.parsing.scan import Fields, Found, Scan
from validator.english.parsing.triggers import trigger_of
from validator.english.parsing.variable import with_x
from validator.model.ability import Target, Trigger
from validator.model.limits import MAX_SENTENCE
from validator.model.triggers import DEEDS, STANDARD_TRIGGERS


class Mark(NamedTuple):
    """A word or a sign that joins parts. grammar.yaml names them."""

    name: str
    fields: Fields = {}  # noqa: RUF012
    words: str = ""


Part = Mark | Clause | Trigger | Modifier
BREAK = Mark("break")  # another ability starts, with no period before it

_OPENERS = {
    **dict.fromkeys(("filler", "remark", "then", "extra cost"), "opened"),
    "only": "restricted",
    "label": "labelled",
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
    "remark": "done",
    "extra cost": "done",
    "cap": "done",
    "except": "done",
    "if you want": "done",
    "where": "done",
}
# For each state, the parts that may come next and the state that each leads to.
_GRAMMAR: dict[str, dict[str, str]] = {
    "start": {**_STARTS, "option": "joined", "or": "joined"},
    "opened": {**_STARTS, **_PAUSES, "and": "opened"},
    "labelled": _PAUSES,
    "restricted": {"trigger": "triggered", "modifier": "lead", "and": "opened"},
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
_DENIALS = frozenset(("not", "none", "unless"))
_MAY_END = ("opened", "labelled", "lead", "triggered", "done", "modified", "closed")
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


def _setting(found: Found) -> set[str]:
    """Whether a condition says when, and where."""
    fields = found.fields()
    cards = fields.get("cards")
    is_placed = isinstance(cards, Target) and cards.zone not in ("anywhere", "board", "energy")
    return (fields.keys() & {"when"}) | ({"where"} if is_placed else set())


def _may_stand(found: Found, state: str, scan: Scan) -> bool:
    if found.entry.name.endswith(".outcome"):  # and not the start of "if you didn't attack"
        return found.end == scan.end or scan.forms[found.end] in (",", ":", "then")
    if state == "more leads" and is_bare_name(found.entry) and found.entry.name in STANDARD_TRIGGERS:
        return False  # in "enters and attacks", the second word is a verb
    # "In each empty cell" repeats the clause before it. Anywhere else it is a part of a noun.
    cards = found.fields().get("cards") if found.entry.name == "for_each.repeat" else None
    return state in _AFTER_CLAUSE or cards is None or cards.nouns != ("cell",)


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
            is_a_heading = all(isinstance(one, Mark) and one.name == "label" for one in rest)
            if not is_a_heading:  # as in "Destroy an enemy Secret"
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

    def _resumed(self, lead: Found, place: int) -> list[Found]:
        """The phrases that share their beginning with the trigger or the modifier before."""
        if lead.entry.name.endswith(".repeat"):
            return []  # "for each A and B" is not "for each A, for each B"
        if lead.entry.section == "triggers" and self.scan.forms[place - 1] == "and":
            return []  # "attacks and destroys a Creature" is one event, and not either of two
        # In "if you energized or Reclaimed this turn", it is not clear that the time is that of both.
        resumed = self.scan.resume(lead, place)
        return [one for one in resumed if one.entry != lead.entry or _setting(one) <= _setting(lead)]

    def _leads(self, kind: str, phrases: list[Found], place: int, shared: Found | None) -> Iterator[_Next]:
        scan = self.scan
        for one in phrases:
            part: Trigger | Modifier | None
            if kind == "trigger":
                part = trigger_of(one, scan.forms[place] == "if")
            elif (part := modifier_of(one, scan.span(place, one.end))) and shared:
                is_negative = one.entry.name.startswith("unless") or _DENIALS & set(one.fields().get("how", ()))
                has_its_own = {"no", "not", "unless"} & set(scan.forms[place : one.end])
                part = part._replace(is_denied=bool(is_negative and not has_its_own))
            if part:
                yield _Next(kind, part, one.end, one)

    def _candidates(self, place: int, state: str, clause: Clause | None, lead: Found | None) -> list[_Next]:
        scan, allowed = self.scan, _GRAMMAR[state]
        found: list[_Next] = []
        if "clause" in allowed:
            found += [_Next("clause", *one) for one in clauses(scan, place, clause, state == "joined")]
        for kind, section in (("trigger", "triggers"), ("modifier", "modifiers")):
            if kind not in allowed:
                continue
            if state.startswith("more") and lead and lead.entry.section == section:
                found += self._leads(kind, self._resumed(lead, place), place, lead)
            # In "draw a card if X, and if Y, heal 1", the second "if" is not about the draw.
            if state != "more tails":
                phrases = [one for one in scan.phrases(section, place) if _may_stand(one, state, scan)]
                found += self._leads(kind, phrases, place, None)
        for one in scan.phrases("marks", place):
            for name in (f"{one.entry.name} also", one.entry.name):
                if name in allowed:
                    mark = _Next(
                        name, Mark(name, one.fields(), scan.said(place, one.end).lstrip(", ")), one.end
                    )
                    found.insert(0 if name == "only" else len(found), mark)
        if state in _AFTER_CLAUSE and scan.is_capital(place):  # "Flying Combo: …" has lost a line break
            found = [one for one in found if scan.typed(one.end) not in (":", ",")]
        return sorted(found, key=lambda candidate: -candidate.end)
