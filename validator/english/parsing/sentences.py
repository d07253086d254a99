"""The grammar of a sentence: which parts may follow which. It gives the parts in order, or nothing."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from validator.english.parsing.blanks import IMPLIED
from validator.english.parsing.scan import Found, Scan
from validator.english.parsing.values import modifier_of
from validator.english.words import FIRST_CUSTOM, stems_of
from validator.model.ability import THIS, YOU, Action, Modifier, Target, Trigger
from validator.model.card import CUSTOM
from validator.model.limits import MAX_SENTENCE, MAX_STAT

PAY = "pay"


class Mark(NamedTuple):
    """A word or a sign that joins parts. grammar.yaml names them."""

    name: str
    amount: int = 0


class Clause(NamedTuple):
    action: Action
    subject: Target | None = None
    goes_on: bool = False  # it shares its beginning with the clause before
    is_bare: bool = False  # a keyword or stats, with no verb
    found: Found | None = None
    is_denied: bool = False  # by the "not" of the clause before
    loss: Action | None = None  # the second half of "+2/-1"


Part = Mark | Clause | Trigger | Modifier
Endings = dict[tuple[str, bool], list[Part] | None]
BREAK = Mark("break")  # another ability starts, with no period before it

_OPENERS = {"filler": "opened", "only": "opened", "paid": "lead", "otherwise": "lead", "instead": "lead"}
_STARTS = {
    "trigger": "triggered",
    "modifier": "lead",
    "clause": "done",
    "may": "verb",
    "choose": "lead",
    **_OPENERS,
}
_UNTRIGGERED = {part: state for part, state in _STARTS.items() if part != "trigger"}
_PAUSES = {"comma": "opened", "colon": "opened", "option": "opened"}
_JOINERS = dict.fromkeys(("and", "comma", "or", "semicolon", "colon", "option"), "joined")
# For each state, the parts that may come next and the state that each leads to.
_GRAMMAR: dict[str, dict[str, str]] = {
    "start": {**_STARTS, "option": "joined", "or": "joined"},
    "opened": {**_STARTS, **_PAUSES},
    "lead": {**_STARTS, **_PAUSES, "or": "more triggers", "and": "more triggers"},
    "triggered": {**_UNTRIGGERED, **_PAUSES, "or": "more triggers", "and": "more triggers"},
    "more triggers": {"trigger": "triggered", "modifier": "lead"},
    "joined": _STARTS,
    "verb": {"clause": "done", "filler": "verb", "instead": "verb"},
    "done": {
        **_JOINERS,
        "modifier": "done",
        "instead": "done",
        "to": "verb",
        "trigger": "closed",
        "aside": "done",
    },
    "closed": {"modifier": "closed", "or": "more triggers"},
}
_MAY_END = ("opened", "lead", "triggered", "done", "closed")


class _Next(NamedTuple):
    part: Part
    end: int
    found: Found | None = None


def parse(scan: Scan, start: int, end: int, endings: Endings | None = None) -> list[Part] | None:
    """Of several readings, the one whose earlier phrases are the longest."""
    dead_ends: set[tuple[int, str, Clause | Found | None]] = set()

    def go(place: int, state: str, last: Clause | Found | None) -> list[Part] | None:
        if place >= end:
            return [] if place == end and state in _MAY_END else None
        if state != "opened" or isinstance(last, Clause) or endings is None:
            return search(place, state, last)
        # What follows a trigger or a condition reads alike whatever that was, and cards share such endings.
        key = (scan.said(place, end), scan.names_stand_out)
        if key not in endings:
            endings[key] = search(place, state, None)
        return endings[key]

    def search(place: int, state: str, last: Clause | Found | None) -> list[Part] | None:
        if (place, state, last) in dead_ends:
            return None
        scan.steps_left -= 1
        for kind, (part, after, found) in _candidates(scan, place, _GRAMMAR[state], state, last):
            latest = part if isinstance(part, Clause) else found or last
            if (rest := go(after, _GRAMMAR[state][kind], latest)) is not None:
                return [part, *rest]
        if state == "done" and scan.is_capital(place) and (rest := go(place, "start", None)) is not None:
            return [BREAK, *rest]
        dead_ends.add((place, state, last))
        return None

    return go(start, "start", None) if end - start <= MAX_SENTENCE else None


def _candidates(
    scan: Scan, place: int, allowed: Collection[str], state: str, last: Clause | Found | None
) -> list[tuple[str, _Next]]:
    found: list[tuple[str, _Next]] = []
    if "clause" in allowed:
        earlier = last if isinstance(last, Clause) else None
        found += [("clause", one) for one in _clauses(scan, place, earlier, state == "joined")]
    if "trigger" in allowed:
        triggers = scan.phrases("triggers", place)
        if state == "more triggers" and isinstance(last, Found):
            triggers = [*scan.resume(last, place), *triggers]
        for one in triggers:
            trigger = _trigger(one, scan, place)
            # "If it dies" is about what the sentence before did, and so is a condition.
            if scan.forms[place] != "if" or not (trigger.doer and "thing" in trigger.doer.nouns):
                found.append(("trigger", _Next(trigger, one.end, one)))
    if "modifier" in allowed:
        modifiers = scan.phrases("modifiers", place)
        if state == "more triggers" and isinstance(last, Found) and last.entry.section == "modifiers":
            modifiers = [*scan.resume(last, place), *modifiers]
        found += [
            ("modifier", _Next(modifier_of(one, scan, place), one.end, None if state == "done" else one))
            for one in modifiers
        ]
    for one in scan.phrases("marks", place):
        name, _, amount = one.entry.name.partition(" ")
        if name in allowed:
            found.insert(
                0 if name == "only" else len(found), (name, _Next(Mark(name, int(amount or 0)), one.end))
            )
    if state == "done" and scan.is_capital(place):  # "Flying Combo: …" has lost a line break
        found = [(kind, one) for kind, one in found if scan.typed(one.end) not in (":", ",")]
    return sorted(found, key=lambda candidate: -candidate[1].end)


def _trigger(found: Found, scan: Scan, start: int) -> Trigger:
    targets = [
        (blank, value) for blank, value in found.values if isinstance(value, Target) and value != IMPLIED
    ]
    doer = next((target for blank, target in targets if blank in ("doer", "this")), None)
    others = tuple(target for _, target in targets if target is not doer)
    return Trigger(found.entry.name, scan.said(start, found.end), doer, others)


def is_denial(clause: Clause) -> bool:
    return bool(clause.found) and "not" in stems_of(clause.action.words.rpartition(" control")[2])


def _clauses(scan: Scan, place: int, earlier: Clause | None, is_joined: bool) -> Iterator[_Next]:
    """Those with a verb of their own come first, and those that borrow one before those that have none."""
    form = scan.forms[place]
    if len(form) == 1 and 0 <= ord(form) - FIRST_CUSTOM < MAX_STAT:
        yield _Next(Clause(Action(CUSTOM, amount=ord(form) - FIRST_CUSTOM)), place + 1)
    # "Can't attack or move" forbids both.
    is_negated = earlier is not None and is_joined and scan.forms[place - 1] == "or" and is_denial(earlier)
    whole = (
        []
        if is_negated
        else [(_clause(found, scan, place, earlier), found.end) for found in scan.phrases("effects", place)]
    )
    goes_on = earlier is not None and is_joined
    yield from (_Next(clause, end) for clause, end in whole if clause and not (clause.is_bare and goes_on))
    if earlier and earlier.found and is_joined and scan.forms[place - 1] != ":":
        for found in scan.resume(earlier.found, place):
            if clause := _clause(found, scan, place, earlier):
                yield _Next(
                    clause._replace(goes_on=True, subject=earlier.subject, is_denied=is_negated), found.end
                )
    yield from (_Next(clause, end) for clause, end in whole if clause and clause.is_bare and goes_on)
    yield from _payments(scan, place)


def _payments(scan: Scan, place: int) -> Iterator[_Next]:
    """A cost in energy, or "Exhaust" with nothing named."""
    edges = scan.edges[place]
    if (end := edges.get("exhaust")) and ":" in scan.text and scan.typed(end) in (":", ","):
        yield _Next(Clause(Action("freeze", target=THIS, words=scan.said(place, end))), end)
    after_verb = None if scan.ends_in_s(place) else edges.get(PAY) or edges.get("spend")
    for cost, end in scan.fill("cost", after_verb or place) if after_verb or ":" in scan.text else ():
        if after_verb or ":" in scan.edges[end] or ("," in scan.edges[end] and ":" in scan.forms[end:]):
            yield _Next(Clause(Action(PAY, cost=cost, words=scan.said(place, end))), end)


_FIELDS = {"amount": "amount", "digits": "amount", "plus": "stats", "minus": "stats", "points": "stats"}
_FIELDS |= {"token": "token", "keyword": "keyword", "conduit": "keyword"}
_REFLEXIVE = frozenset(("itself", "herself", "himself"))
_PLAYERS = ("player", "someone")
_NOT_AFFECTED = ("second", "dealer", "cell", "about")


def _clause(found: Found, scan: Scan, start: int, earlier: Clause | None) -> Clause | None:
    fields: dict[str, Any] = {}
    subject = player = loss = None
    is_command = False
    goes_on = is_bare = False
    for index, (blank, value) in enumerate(found.values):
        blank = blank.partition(":")[0]
        if value is IMPLIED:
            if blank != "player" and scan.typed(start).lower() == PAY:
                return None  # "Pay 2 energy" is a cost, though a card "pays 2 energy"
            is_bare = blank == "bare"
            if is_bare and earlier and not earlier.is_bare and not earlier.action.cost:
                return None
            carried = None if is_bare else _carried(blank, earlier, scan, start)
            value, goes_on = carried or (YOU if blank in ("player", "sufferer") else THIS), bool(carried)
            subject, is_command = carried, not carried
        elif index == 0 and blank in ("player", "actor", "sufferer", "dealer", "priced"):
            subject = value
        if blank in _FIELDS and fields.setdefault(_FIELDS[blank], value) != value:
            return None
        if blank == "mixed":
            fields["stats"], loss = value
        elif blank == "equal":
            fields["modifiers"] = (value,)
        elif blank in _PLAYERS:
            player = value
        elif isinstance(value, Target) and blank not in _NOT_AFFECTED:
            fields["target"] = value
    if "stats" in fields and "amount" in fields:  # two +1/+1 counters
        copies = fields.pop("amount")
        fields["stats"] = tuple(stat * copies for stat in fields["stats"])
    target = fields.pop("target", None)
    if target == THIS and subject and not _REFLEXIVE.isdisjoint(scan.forms[start : found.end]):
        target = subject
    # "Discard it" is about whichever card that is, and not one of the player's own.
    if not (is_command and target and (target.pick == "it" or target.role)):
        target = _belonging(target, player)
    if found.entry.name == "bounce" and target and target.side == "enemy" and ("owner", "own") in found.values:
        return None  # into your hand, it is stolen
    action = Action(found.entry.name, target=target, words=scan.said(start, found.end), **fields)
    weakening = loss and action._replace(kind="weaken", stats=loss)
    return Clause(action, subject, goes_on, is_bare, found, loss=weakening)


def _carried(blank: str, earlier: Clause | None, scan: Scan, start: int) -> Target | None:
    """The subject of the clause before, if it is this one's too: "…discards a card and takes 1 damage"."""
    subject = earlier.subject if earlier else None
    if subject is None or (blank != "sufferer" and subject.is_player != (blank == "player")):
        return None
    is_command = not scan.ends_in_s(start) and scan.forms[start] not in ("can", "must", "may")
    if subject.is_player and is_command and scan.forms[start - 1 : start] != ["may"] and subject.pick != "it":
        return None
    return subject


def _belonging(target: Target | None, player: Target | None) -> Target | None:
    """In "your opponent discards a card", the card is the opponent's."""
    if target is None or player is None:
        return target or player
    if target.pick == "this":
        return target
    if target.side in ("own", "enemy") and target.side != player.side:
        return target._replace(side="any")  # one player takes from the other, which is no gift
    return target._replace(side=player.side)
