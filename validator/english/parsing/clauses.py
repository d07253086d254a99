"""Clauses: an effect's phrase, and who does it to what."""

from collections.abc import Iterator
from typing import NamedTuple

from validator.english.book.lexicon import is_standard
from validator.english.drafts import IT, NAMED, SAME, UNSAID_SIDE, player_of, side_of
from validator.english.parsing.scan import Fields, Fills, Found, Scan
from validator.english.parsing.targets import usual_side
from validator.english.words import CUSTOM_SENTENCE
from validator.model.ability import PAY, THIS, YOU, Action, Filter, Number, Side, Stats, Target
from validator.model.card import CUSTOM
from validator.model.flat import action_of
from validator.verbs import SEND, verb

_SUBJECTS = ("player", "actor", "sufferer", "dealer", "priced")


class Implied(NamedTuple):
    """Stands for a subject that a clause leaves out."""

    blank: str


class Clause(NamedTuple):
    action: Action
    found: Found | None = None
    subject: Target | None = None
    goes_on: bool = False  # it shares its beginning with the clause before
    is_bare: bool = False  # a keyword or stats, with no verb
    is_denied: bool = False  # by the "not" of the clause before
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
        if clause := _clause(found, scan, place, earlier):
            # In "destroy target Block and target Creature", "target" is no verb.
            if goes_on and (clause.is_bare or form == "target"):
                weak.append((clause, found.end))
            else:
                yield clause, found.end
    if earlier and earlier.found and is_joined and scan.forms[place - 1] != ":":
        yield from ((one, end) for one, end in weak if not one.is_bare and one.action.kind != "choose")
        for found in scan.resume(earlier.found, place):
            if clause := _clause(found, scan, place, earlier):
                if "extra" in clause.action.how and not clause.action.target and (aim := earlier.action.target):
                    clause = clause._replace(
                        action=clause.action._replace(target=aim if aim.is_player else SAME)
                    )
                yield clause._replace(goes_on=True, subject=earlier.subject, is_denied=is_denied), found.end
    yield from weak
    if ":" in scan.text:
        yield from _bare_costs(scan, place)


def payments(scan: Scan, start: int) -> Fills:
    """What a player can be asked to do, as if they were the card's own player."""
    read = (
        (_clause(found, scan, start, None, may_pay=True), found.end) for found in scan.phrases("effects", start)
    )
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
    found: Found, scan: Scan, start: int, earlier: Clause | None, may_pay: bool = False
) -> Clause | None:
    kind, fields = found.entry.name, found.fields()
    if kind == PAY and scan.ends_in_s(start) and not may_pay:
        return None  # a card "pays 2 energy"
    subject, goes_on, is_bare = None, False, False
    first = found.ending.blanks[0] if found.values else None
    if first and isinstance(found.values[0], Implied):
        is_bare = first.kind == "bare"
        if first.kind != "player" and scan.typed(start).lower() == PAY:
            return None
        if is_bare and earlier and not earlier.is_bare and not earlier.action.cost:
            return None
        subject = None if is_bare else _carried(first.kind, earlier, scan, start)
        goes_on = subject is not None
        fields[first.field] = subject or _usual_subject(first.kind, fields)
    elif first and first.kind in _SUBJECTS:
        subject = found.values[0]
    for field in ("target", "by", "player"):
        if (
            earlier
            and earlier.found
            and _is_shared(fields.get(field), (earlier.subject, *earlier.found.values))
        ):
            fields[field] = NAMED["they"] if fields[field].is_player else SAME
    target = fields.get("target")
    if target and target.binding == "self":
        fields["target"], fields["by"] = subject or THIS, None
    loss = None
    if "synergy" in fields.get("how", ()) and not _settle_synergy(fields):
        return None
    if "stats" in fields:
        loss = _settle_stats(fields)
    if not _settle_places(kind, fields):
        return None
    if not is_standard(found.entry) and verb(kind).harms and fields["target"] is YOU:
        fields["target"] = None  # a game's own words do not say whom they harm, so its price does
    action = action_of(kind, **fields, said=scan.span(start, found.end))
    weakening = None
    if loss:
        weakening = action._replace(
            kind="weaken",
            what=Stats(*loss),
            target=SAME if _is_shared(action.target, (action.target,)) else action.target,
        )
    return Clause(action, found, subject, goes_on, is_bare, loss=weakening)


def _is_shared(target: Target | None, earlier: tuple[object, ...]) -> bool:
    """Whether it is the very card of the clause before, as in "give a Creature +1/+1 and Flying"."""
    if target is None or target.pick in ("this", "all") or (target.is_player and target.side != "any"):
        return False
    return any(target is one for one in earlier)


def _usual_subject(blank: str, fields: Fields) -> Target | None:
    if blank == "player":
        return None if "target" in fields else YOU
    if blank == "dealer":
        return None
    return YOU if blank == "sufferer" else THIS._replace(zone="hand") if blank == "priced" else THIS


def _carried(blank: str, earlier: Clause | None, scan: Scan, start: int) -> Target | None:
    """The subject of the clause before, if it is this one's too: "…discards a card and takes 1 damage"."""
    subject = earlier.subject if earlier else None
    if subject is None or (blank != "sufferer" and subject.is_player != (blank == "player")):
        return None
    is_command = not scan.ends_in_s(start) and scan.forms[start] not in ("can", "must", "may")
    if blank == "dealer" and is_command:
        return None
    if subject.is_player and is_command and scan.forms[start - 1 : start] != ["may"] and subject.pick != IT:
        return None
    return subject


def _settle_stats(fields: Fields) -> tuple[int, int] | None:
    """What "+2/-1" takes away."""
    stats, loss = fields["stats"] if isinstance(fields["stats"][0], tuple) else (fields["stats"], None)
    copies = fields.pop("amount") if isinstance(fields.get("amount"), int) else 1  # two +1/+1 counters
    fields["stats"] = (stats[0] * copies, stats[1] * copies)
    return loss


def _settle_synergy(fields: Fields) -> bool:
    """ "This gives +2/+2 instead of +1/+1" is +1/+1 more for all that this boosts. False if it gives less."""
    (atk, defense), (usual_atk, usual_defense) = fields["stats"], fields.pop("usual", (0, 0))
    blocks = fields.pop("other")
    side: Side = "own" if blocks.is_this else blocks.side
    blocks = blocks._replace(pick="chosen") if blocks.pick == "all" else blocks
    fields["target"] = Target(("creature",), side, "all", filters=(Filter("boosted_by", "is", blocks),))
    fields["stats"], fields["how"] = (atk - usual_atk, defense - usual_defense), ("extra",)
    return min(fields["stats"]) >= 0 and any(fields["stats"]) and (blocks.is_this or blocks.nouns == ("block",))


def _settle_places(kind: str, fields: Fields) -> bool:
    """Turn the draft's fields into an action's: whose cards they are, and where. False if they do not fit."""
    if beside := fields.pop("beside", None):
        fields["place"] = Target(("cell",), filters=(Filter("adjacent", "is", beside),))
    if "counted" in verb(kind).traits and "owner" in fields:
        fields["target"] = player_of(fields.pop("owner"))
    if "additional" in fields.get("how", ()):
        fields["target"] = Target(("card",), UNSAID_SIDE, count=fields.pop("amount", 1), zone="hand")
    player, target = fields.pop("player", None), fields.get("target")
    if target is None:
        fields["target"] = player or (YOU if "counted" in verb(kind).traits else None)
        return True
    if kind == SEND and (target := _in_its_zone(target, fields)) is None:
        return False
    if player and player != YOU:
        fields["by"] = player
    if target.side == UNSAID_SIDE:
        is_given_up = player or kind == "sacrifice" or target.zone not in ("board", "energy", "anywhere")
        is_given_up = is_given_up or "even_exhausted" in fields.get("how", ()) or fields.get("from") == "energy"
        is_traced = target.pick == IT or target.binding
        side = side_of(player or YOU) if is_given_up and not is_traced else usual_side(target)
        target = target._replace(side=side)
    fields["target"] = target
    fields.pop("from", None)
    return True


def _in_its_zone(target: Target, fields: Fields) -> Target | None:
    """The verb and the destination tell where a card is, if its own words do not."""
    usual, to = fields.get("from"), fields["to"]
    is_traced = target.pick == IT or bool(target.binding)
    if usual == "seen":
        fields["how"] = tuple(sorted((*fields.get("how", ()), "seen")))
        return target if is_traced else None
    if target.zone != "anywhere":
        return target
    if target.is_this or is_traced:
        return target._replace(zone=usual if usual in ("hand", "energy") and target.is_this else "board")
    if usual == "said":
        return None
    if usual == "hand" and target.side == "enemy" and "creature" in target.nouns:
        return None if to == "discards" else target._replace(zone="board")
    is_held = (to == "board" and "place" not in fields) or (to == "energy" and target.nouns == ("card",))
    return target._replace(zone=usual or ("hand" if is_held else "board"))
