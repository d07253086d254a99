"""From a sentence's parts to statements: each modifier goes to the actions that it is about."""

from collections.abc import Iterable
from typing import NamedTuple

from validator.english.drafts import IT, Unreadable
from validator.english.meaning.blocks import Guard, both
from validator.english.parsing.clauses import Clause
from validator.english.parsing.filters import in_order
from validator.english.parsing.modifiers import Modifier
from validator.english.parsing.scan import Fields
from validator.english.parsing.sentences import BREAK, Mark, Part
from validator.model.ability import (
    Action,
    Amount,
    Choice,
    Duration,
    Filter,
    Formula,
    If,
    Later,
    Limit,
    Logic,
    May,
    Moment,
    Repeat,
    Target,
    Trigger,
)
from validator.model.walk import product
from validator.verbs import SEND, is_opaque, verb

_JOINERS = ("and", "comma", "or", "semicolon", "colon", "option", "to", "paid", "otherwise")
HOW_LONG = ("it is not clear how long each part lasts", 'give each its own "this turn" or "permanently"')
_ENDS_PAYMENT = ("colon", "to", "paid")


class Link(NamedTuple):
    """An action, or the head of a choice, and the mark that comes before it."""

    joiner: str
    step: Action | Choice
    leads: tuple[Guard, ...] = ()  # said before it
    tails: tuple[Guard, ...] = ()
    goes_on: bool = False  # it shares its verb or its subject with the link before
    is_bare: bool = False
    is_subject: bool = False  # its target is the subject of its clause
    has_player: bool = False  # the subject is a player
    lacks_subject: bool = False
    is_later: bool = False  # its "and" is a "then"
    is_state: bool = False  # its verb is one such as "has" or "can't", which says what is so


class Statement(NamedTuple):
    triggers: tuple[Trigger, ...]
    links: tuple[Link, ...]
    marks: frozenset[str]
    limit: Limit | None = None
    loose: tuple[Guard | Duration, ...] = ()  # those of a statement that has no action
    remarks: tuple[Mark, ...] = ()

    @property
    def actions(self) -> list[Action]:
        return [link.step for link in self.links if isinstance(link.step, Action)]


def statements(parts: list[Part]) -> list[Statement]:
    groups: list[list[Part]] = [[]]
    for part in parts:
        if part is BREAK or _starts_anew(part, groups[-1]):
            groups.append([])
        if part is not BREAK:
            groups[-1].append(part)
    return [_Builder(group).statement() for group in groups]


def _starts_anew(part: Part, before: list[Part]) -> bool:
    """A trigger after a joiner starts an ability, and so does whatever follows a keyword as its label."""
    if not before or not isinstance(before[-1], Mark):
        return False
    if not (clauses := [one for one in before if isinstance(one, Clause)]):
        return False
    if isinstance(part, Trigger):
        return not isinstance(before[-2], Trigger)
    if isinstance(part, Mark) and part.name == "otherwise":
        return True
    return before[-1].name == "colon" and all(one.is_bare and one.action.keyword for one in clauses)


def can_last(action: Action) -> bool:
    """A duration says nothing of what is over at once, so "deal 2 damage this turn" is no bargain."""
    if action.kind == SEND:  # a card is banished for a time, or may be played for one
        return action.duration is None and (action.route.to == "banished" or "played" in action.how)
    return action.duration is None and (verb(action.kind).duration is not None or is_opaque(action))


def _as_delay(duration: Duration) -> Guard | None:
    """What is over at once and is done "next turn" is done as that turn starts."""
    until = duration.until
    if until is None or until[:2] != ("next_turn", "during") or until.whose not in ("own", "any"):
        return None
    return Guard(Later(Moment("next_turn", "start", "own"), said=duration.said))


def modified(link: Link, modifiers: Iterable[Guard | Duration], is_lead: bool) -> Link:
    for one in modifiers:
        action = link.step if isinstance(link.step, Action) else None
        if isinstance(one, Duration):
            if action and _is_an_emblem(action, one):
                raise Unreadable(
                    "that could be for the cards there now, or for all to come", 'write "permanently"'
                )
            if action and can_last(action):
                link = link._replace(step=action._replace(duration=one))
            elif (
                action and not (is_lead or action.duration) and _is_yours(action) and (delay := _as_delay(one))
            ):
                link = link._replace(tails=(*link.tails, delay))
        elif isinstance(one.block, Repeat) and action and (scaled := _scaled(action, one.block.times)):
            link = link._replace(step=scaled)
        else:
            link = (
                link._replace(leads=(*link.leads, one)) if is_lead else link._replace(tails=(*link.tails, one))
            )
    return link


def _is_an_emblem(action: Action, duration: Duration) -> bool:
    """As "for the rest of the game, your Creatures have +1/+1" is."""
    is_for_all = action.target is not None and action.target.pick == "all" and not verb(action.kind).is_rule
    return is_for_all and duration.name == "forever" and "game" in duration.said.words.lower()


def _is_yours(action: Action) -> bool:
    return action.target is not None and action.target.side == "own"


def _scaled(action: Action, times: Amount) -> Action | None:
    """ "Deal 1 damage for each Block" deals it once. "Deal 1 damage twice" does not."""
    if isinstance(times, int):
        return None
    if isinstance(action.amount, int):
        return action._replace(amount=product(action.amount, times))
    has_body = action.stats or (action.token and action.kind == "create")
    return action._replace(amount=times) if has_body and action.amount is None else None


def _capped(link: Link, fields: Fields) -> Link:
    """ "Up to a maximum of 3"."""
    action, most = link.step, fields["most"] if "most" in fields else max(fields["stats"])
    if isinstance(action, Action) and action.amount is not None and not isinstance(action.amount, int):
        each = max(action.stats) if action.stats else action.token.copies if action.token else 1
        if each and most and not abs(most) % each:
            return link._replace(
                step=action._replace(amount=Formula("least", (action.amount, abs(most) // each)))
            )
    elif link.tails and isinstance(block := link.tails[-1].block, Repeat) and most > 0:
        capped = Guard(block._replace(times=Formula("least", (block.times, most))))
        return link._replace(tails=(*link.tails[:-1], capped))
    raise Unreadable


def _excepting(link: Link, spared: Target) -> Link:
    """ "Return all Creatures to their owners' hands, except this"."""
    action = link.step
    target = action.target if isinstance(action, Action) else None
    if not isinstance(action, Action) or target is None or target.is_player or target.pick in ("this", IT):
        raise Unreadable
    filters = in_order((*target.filters, Filter("card", "is_not", spared)))
    return link._replace(step=action._replace(target=target._replace(filters=filters)))


class _Builder:
    def __init__(self, parts: list[Part]) -> None:
        self.triggers: list[Trigger] = []
        self.links: list[Link] = []
        self.marks: set[str] = set()
        self.limit: Limit | None = None
        self.leads: list[Guard | Duration] = []  # these hold for the actions still to come
        self.unused: list[Guard | Duration] = []
        self.shared_leads = 0  # how many of them hold for every option
        self.joiner = ""
        self.is_later = False  # whether the latest "and" is a "then"
        self.may: Guard | None = None
        self.remarks: list[Mark] = []
        self.run_start = 0  # the first of the latest links that have one subject
        self.clause_start = 0  # the first link of the latest clause
        self.latest: Guard | None = None  # of the conditions
        after_clause = False
        for index, part in enumerate(parts):
            if isinstance(part, Trigger):
                self._trigger(part, parts[index - 1] if index else BREAK)
            elif isinstance(part, Clause):
                self._clause(part)
                after_clause = True
            elif isinstance(part, Modifier):
                if isinstance(part.node, Duration) and isinstance(parts[index - 1], Trigger) and index:
                    raise Unreadable  # in "whenever a Creature dies this turn", it is the trigger that lasts
                self._modifier(part, after_clause, parts[index - 2 : index] if index > 1 else [])
            elif part.name == "cap":
                self.links[-1] = _capped(self.links[-1], part.fields)
            elif part.name == "if you want":
                if not self.may:
                    self._tail(Guard(May()))
            elif "about" in part.fields:
                self.remarks.append(part)
            elif part.name == "except":
                self.links[-1] = _excepting(self.links[-1], part.fields["other"])
            elif not part.name.endswith(" also"):
                self._mark(part, after_clause)
                after_clause &= part.name in ("instead", "aside")

    def statement(self) -> Statement:
        if any(isinstance(link.step, Action) for link in self.links):
            for modifier in self.unused:
                self._tail(modifier)
            self.unused = []
        if self.triggers and "paid" in self.marks and self.links and self.links[0].joiner == "paid":
            raise Unreadable  # "If you do, banish it when it leaves" is no ability of its own
        self.links = _with_alternatives(self.links)
        if "extra cost" in self.marks:
            self.links = [link._replace(step=_as_cost(link.step)) for link in self.links]
        triggers, links = tuple(self.triggers), tuple(self.links)
        return Statement(
            triggers, links, frozenset(self.marks), self.limit, tuple(self.unused), tuple(self.remarks)
        )

    def _trigger(self, trigger: Trigger, before: Part) -> None:
        """A second one is an alternative to the first, or a mechanic's own that the card spells out again."""
        is_alternative = isinstance(before, Mark) and before.name in ("or", "and")
        if self.triggers and not is_alternative and (self.links or trigger != self.triggers[-1]):
            raise Unreadable
        self.triggers.append(trigger)

    def _clause(self, clause: Clause) -> None:
        if not self.links:
            self.shared_leads = len(self.leads)
        if not clause.goes_on:
            self.run_start = len(self.links)
        self.clause_start = len(self.links)
        joiner = "and" if clause.is_denied else self.joiner
        for action in filter(None, (clause.action, clause.loss)):
            link = Link(
                joiner,
                action,
                goes_on=clause.goes_on,
                is_bare=clause.is_bare,
                is_subject=clause.subject is not None and clause.subject.who == clause.action.target,
                has_player=clause.subject is not None and clause.subject.who.is_player,
                lacks_subject=clause.lacks_subject,
                is_later=self.is_later,
                is_state=clause.is_state,
            )
            self.links.append(modified(link, [*self.leads, *filter(None, [self.may])], is_lead=True))
            self.unused = [one for one in self.unused if isinstance(one, Duration) and not can_last(action)]
            joiner = "and"
        self.joiner = ""

    def _mark(self, mark: Mark, after_clause: bool) -> None:
        if mark.name == "may":
            self.may = Guard(May())
        elif mark.name == "choose":
            self.shared_leads = len(self.leads)
            self.links.append(modified(Link(self.joiner, Choice(**mark.fields)), self.leads, is_lead=True))
            self.joiner = ""
        elif mark.name == "paid" or (mark.name in _JOINERS and after_clause):
            if mark.name == "paid" and self.joiner == "or":
                raise Unreadable
            is_offer = (
                mark.name == "semicolon" and self.may and all(type(one.step) is Action for one in self.links)
            )
            self.joiner = "paid" if is_offer else mark.name  # "You may discard a card; draw two"
            self.may = None if self.joiner in _ENDS_PAYMENT else self.may
            if self.joiner in ("semicolon", "option"):
                del self.leads[self.shared_leads :]
        elif mark.name in ("option", "or") and not (self.links or self.triggers or self.leads):
            self.joiner = "option"
        self.is_later = "later" in mark.fields.get("how", ()) if mark.name == "and" else self.is_later
        self.marks.update(mark.fields.get("how", ()))
        if mark.name not in ("colon", "comma", "and") or after_clause:
            self.marks.add(mark.name)
        elif mark.name == "colon":
            self.marks.add("heading")

    def _modifier(self, modifier: Modifier, after_clause: bool, before: list[Part]) -> None:
        node = modifier.node
        is_alternative = bool(before) and isinstance(before[1], Mark) and before[1].name in ("or", "or also")
        is_joined = bool(before) and isinstance(before[1], Mark) and before[1].name.startswith("and")
        if modifier.is_denied and is_alternative:  # "no A or B" is no A and no B
            is_alternative = False
        elif modifier.is_denied and is_joined:
            if not (
                isinstance(node, If) and isinstance(node.condition, Logic) and node.condition.op == "unless"
            ):
                raise Unreadable(
                    '"not A and B" could be neither, or not both', 'write "no A and no B", or use "or"'
                )
            is_alternative = True
        if is_alternative and not isinstance(before[0], Clause):
            if not (isinstance(node, If) and self.latest and isinstance(self.latest.block, If)):
                raise Unreadable
            self.latest.block = both(self.latest.block, node, "or")
            return
        if isinstance(node, Limit):
            if self.limit and self.limit != node and node.times == self.limit.times:
                raise Unreadable
            self.limit = self.limit if self.limit and self.limit.times else node
            return
        one = node if isinstance(node, Duration) else Guard(node, modifier.trigger)
        self.latest = one if isinstance(one, Guard) else None
        if after_clause:
            self._tail(one)
        else:
            self.leads.append(one)
            self.unused.append(one)

    def _tail(self, modifier: Guard | Duration) -> None:
        """It goes to the last clause and, unless it scales that, to those that have the same subject."""
        is_scaling = isinstance(modifier, Guard) and isinstance(modifier.block, Repeat)
        first = self.clause_start if is_scaling else self.run_start
        if isinstance(modifier, Guard) and isinstance(modifier.block, If):  # "+1 ATK if A and +1 DEF if B"
            with_one = [at for at in range(first, self.clause_start) if _has_a_condition(self.links[at])]
            first = with_one[-1] + 1 if with_one else first
            if self.links[self.clause_start].joiner == "or":
                raise Unreadable('"…, or … if" could be a choice', 'write "If …, … instead"')
        before = self.links[first:]
        self.links[first:] = [modified(link, [modifier], is_lead=False) for link in before]
        if self.links[first:] == before:
            raise Unreadable
        if isinstance(modifier, Duration) and first and self.links[first].joiner == "and" and not self.is_later:
            earlier = self.links[first - 1].step
            if isinstance(earlier, Action) and can_last(earlier) and "steals" in verb(earlier.kind).traits:
                raise Unreadable(*HOW_LONG)
            if isinstance(earlier, Action) and verb(earlier.kind).holds and "counters" not in earlier.how:
                # "A gets -2 ATK and B gets +2 DEF this turn" says once how long both last.
                self.links[first - 1] = modified(self.links[first - 1], [modifier], is_lead=False)


def _has_a_condition(link: Link) -> bool:
    return any(isinstance(one.block, If) for one in link.tails)


def _with_alternatives(links: list[Link]) -> list[Link]:
    """In "A, B, or C", each comma is an "or". With an "and" among them, the options are not clear."""
    if any(isinstance(link.step, Choice) for link in links):
        return links
    for index in range(len(links) - 1, 0, -1):
        before, link = links[index - 1], links[index]
        joiners = (before.joiner, link.joiner)
        if joiners == ("comma", "or") and not any(one.joiner == "colon" for one in links[index:]):
            links[index - 1] = before._replace(joiner="or")
        elif set(joiners) == {"and", "or"} and not (
            link.goes_on or (before if link.joiner == "or" else link).is_later
        ):
            raise Unreadable('"and" and "or" could be grouped in two ways', 'write "choose one: …; or …"')
    return links


def _as_cost(step: Action | Choice) -> Action | Choice:
    return step._replace(how=tuple(sorted((*step.how, "as_cost")))) if isinstance(step, Action) else step
