"""Clauses: an effect's phrase, and who does it to what."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from validator.english.book.lexicon import is_standard
from validator.english.drafts import (
    IT,
    NAMED,
    SAME,
)
from validator.english.parsing.arguments import settle_places, settle_stats, settle_synergy
from validator.english.parsing.scan import Fields, Fills, Found, Scan
from validator.english.parsing.subjects import (
    Implied,
    Subject,
    carried,
    is_another_players,
    is_third_person,
    named_subject,
    usual_subject,
)
from validator.english.words import CUSTOM_SENTENCE
from validator.model.ability import PAY, THIS, YOU, Action, Number, Stats, Target
from validator.model.card import CUSTOM
from validator.model.flat import action_of
from validator.model.walk import rebuilt
from validator.verbs import verb

_EVENT_VERBS = frozenset(("get", "gain", "receive", "grow", "give", "grant", "lose", "become", "double", "put"))


class Clause(NamedTuple):
    action: Action
    found: Found | None = None
    subject: Subject | None = None
    goes_on: bool = False  # it shares its beginning with the clause before
    is_bare: bool = False  # a keyword or stats, with no verb
    is_denied: bool = False  # by the "not" of the clause before
    is_state: bool = False  # its verb says what is so, as "has" and "can't" do, and not what happens
    lacks_subject: bool = False  # as "draws a card" does, which is no command
    loss: Action | None = None  # the second half of "+2/-1"


def clauses(scan: Scan, place: int, earlier: Clause | None, is_joined: bool) -> Iterator[tuple[Clause, int]]:
    """Those with a verb of their own come first, and those that borrow one before those that may have none."""
    form = scan.forms[place]
    if form.startswith(CUSTOM_SENTENCE):
        yield Clause(Action(CUSTOM, what=Number(int(form.removeprefix(CUSTOM_SENTENCE))))), place + 1
    goes_on = earlier is not None and is_joined
    # "Can't attack or move" forbids both.
    is_denied = earlier is not None and goes_on and scan.forms[place - 1] == "or" and _is_denial(earlier, scan)
    weak = []
    for found in () if is_denied else scan.phrases("effects", place):
        if found.entry.name == PAY and scan.ends_in_s(place):
            continue  # a card "pays 2 energy"
        if (clause := _clause(found, scan, place, earlier)) is None or (
            goes_on and _steals_the_verb(earlier, clause)
        ):
            continue
        # In "destroy target Block and target Creature", "target" is no verb.
        if goes_on and (clause.is_bare or form == "target"):
            weak.append((clause, found.end))
        else:
            yield clause, found.end
    if earlier and is_joined and scan.forms[place - 1] != ":":
        yield from ((one, end) for one, end in weak if not one.is_bare and one.action.kind != "choose")
        yield from ((one._replace(is_denied=is_denied), end) for one, end in _resumed(scan, place, earlier))
    yield from weak
    if ":" in scan.text:
        yield from _bare_costs(scan, place)


def _steals_the_verb(earlier: Clause | None, clause: Clause) -> bool:
    """In "target Creature and each Block get +1/+1", the first is not merely chosen."""
    is_target = (
        earlier is not None
        and earlier.action.kind == "choose"
        and earlier.action.said.words[:6].lower() == "target"
    )
    subject = clause.subject and clause.subject.who
    return is_target and subject is not None and not (subject.pick == IT or subject.is_player)


def _resumed(scan: Scan, place: int, earlier: Clause) -> Iterator[tuple[Clause, int]]:
    """Those that leave out the beginning which they share with the clause before."""
    for found in scan.resume(earlier.found, place) if earlier.found else ():
        if (clause := _clause(found, scan, place, earlier, is_resumed=True)) is None:
            continue
        action, aim = clause.action, earlier.action.target
        if _says_by_what(action) and not _says_by_what(earlier.action) and _is_denial(earlier, scan):
            continue  # in "can't be moved or destroyed by effects", that may be said of both
        if "extra" in action.how and aim and not action.target:
            action = action._replace(target=aim if aim.is_player else SAME)
        is_state = clause.is_state and (earlier.is_state or "have" in scan.forms[place : found.end])
        yield (
            clause._replace(action=action, subject=earlier.subject, goes_on=True, is_state=is_state),
            found.end,
        )


def _says_by_what(action: Action) -> bool:
    return action.other is not None or not {"effects", "enemy_effects"}.isdisjoint(action.how)


def payments(scan: Scan, start: int) -> Fills:
    """What a player can be asked to do, as if they were the card's own player."""
    read = ((_clause(found, scan, start, None), found.end) for found in scan.phrases("effects", start))
    return [
        (clause.action, end)
        for clause, end in read
        if clause and clause.subject is None and "payable" in verb(clause.action.kind).traits
    ]


def _is_denial(clause: Clause, scan: Scan) -> bool:
    point = clause.found and clause.found.point
    while point and (before := point[3]):
        if before[2] is point[2] and "not" in scan.edges[before[1]]:  # a word of the phrase, not of a blank
            return True
        point = before
    return clause.is_denied


def _bare_costs(scan: Scan, place: int) -> Iterator[tuple[Clause, int]]:
    """Before a colon: energy with no "pay", or "Exhaust" with nothing named."""
    if (end := scan.edges[place].get("exhaust")) and scan.typed(end) in (":", ","):
        yield Clause(Action("freeze", THIS, said=scan.span(place, end))), end
    for cost, end in scan.fill("cost", place):
        if ":" in scan.edges[end] or ("," in scan.edges[end] and ":" in scan.forms[end:]):
            yield Clause(Action(PAY, what=cost, said=scan.span(place, end))), end


def _clause(
    found: Found, scan: Scan, start: int, earlier: Clause | None, is_resumed: bool = False
) -> Clause | None:
    fields, before = found.fields(), earlier.subject if earlier else None
    first = found.values[0] if found.values else None
    clause = Clause(Action(found.entry.name), found)
    if isinstance(first, Implied):
        if not _may_be_implied(first.blank, scan, start, earlier):
            return None
        subject = None if first.blank == "bare" else carried(first.blank, before, scan, start)
        if subject is None and first.blank == "whoever":
            return None
        field = found.ending.blanks[0].field
        fields[field] = subject.who if subject else usual_subject(first.blank, "target" in fields)
        is_nobodys = subject is None and first.blank in ("player", "sufferer") and not is_resumed
        clause = clause._replace(
            subject=subject,
            goes_on=subject is not None,
            is_bare=first.blank == "bare",
            lacks_subject=is_nobodys and is_third_person(scan, start),
        )
    elif not is_resumed:
        clause = clause._replace(subject=named_subject(found, scan))
        if clause.subject is None and is_another_players(before, scan, start):
            return None  # and this phrase cannot say so
    if earlier and earlier.found:
        shared = (before and before.who, *earlier.found.values)
        for field in ("target", "by", "player"):
            if _is_shared(fields.get(field), shared):
                fields[field] = NAMED["they"] if fields[field].is_player else SAME
    return _with_action(clause, found, fields, scan, start)


def _may_be_implied(blank: str, scan: Scan, start: int, earlier: Clause | None) -> bool:
    if blank != "player" and scan.typed(start).lower() == PAY:
        return False
    return blank != "bare" or earlier is None or earlier.is_bare or earlier.action.cost is not None


def _with_action(clause: Clause, found: Found, fields: Fields, scan: Scan, start: int) -> Clause | None:
    kind, target = found.entry.name, fields.get("target")
    if target and target.binding == "self":
        fields["target"], fields["by"] = clause.subject.who if clause.subject else THIS, None
    if "synergy" in fields.get("how", ()) and not settle_synergy(fields):
        return None
    loss = settle_stats(fields) if "stats" in fields else None
    if not settle_places(kind, fields):
        return None
    if not is_standard(found.entry) and verb(kind).harms and fields["target"] is YOU:
        fields["target"] = None  # a game's own words do not say whom they harm, so its price does
    action = action_of(kind, **fields, said=scan.span(start, found.end))
    words = scan.forms[start : found.end]
    if _may_say_where_to(action, words):
        return None
    if found.comes_before("amount", "target"):
        action = action._replace(amount=rebuilt(action.amount, _said_before_the_target))
    if loss:
        same = SAME if _is_shared(action.target, (action.target,)) else action.target
        clause = clause._replace(loss=action._replace(kind="weaken", what=Stats(*loss), target=same))
    return clause._replace(action=action, is_state=clause.is_bare or _EVENT_VERBS.isdisjoint(words))


def _may_say_where_to(action: Action, words: list[str]) -> bool:
    """ "Move a Creature next to a Block" could say which one moves, or where it goes."""
    if action.kind != "move" or action.route.place or action.number or action.how or action.target is None:
        return False
    is_beside = any(one.attribute == "adjacent" for one in action.target.filters)
    return is_beside and not {"to", "beside"}.isdisjoint(words)


def _said_before_the_target(node: Any) -> Any:
    return node._replace(binding="its earlier") if type(node) is Target and node.binding == "its" else node


def _is_shared(target: Target | None, earlier: tuple[object, ...]) -> bool:
    """Whether it is the very card of the clause before, as in "give a Creature +1/+1 and Flying"."""
    if target is None or target.pick in ("this", "all") or (target.is_player and target.side != "any"):
        return False
    return any(target is one for one in earlier)
