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
    Limit,
    May,
    Repeat,
    Target,
    Trigger,
)
from validator.model.walk import product
from validator.verbs import is_opaque, verb

_JOINERS = ("and", "comma", "or", "semicolon", "colon", "option", "to", "paid", "otherwise")
_ENDS_PAYMENT = ("colon", "to", "paid")


class Link(NamedTuple):
    """An action, or the head of a choice, and the mark that comes before it."""

    joiner: str
    step: Action | Choice
    leads: tuple[Guard, ...] = ()  # said before it
    tails: tuple[Guard, ...] = ()
    goes_on: bool = False  # it shares its verb or its subject with the link before
    is_bare: bool = False


class Statement(NamedTuple):
    triggers: tuple[Trigger, ...]
    links: tuple[Link, ...]
    marks: frozenset[str]
    limit: Limit | None = None
    loose: tuple[Guard | Duration, ...] = ()  # those of a statement that has no action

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
    return action.duration is None and (verb(action.kind).duration is not None or is_opaque(action))


def modified(link: Link, modifiers: Iterable[Guard | Duration], is_lead: bool) -> Link:
    for one in modifiers:
        action = link.step if isinstance(link.step, Action) else None
        if isinstance(one, Duration):
            link = link._replace(step=action._replace(duration=one)) if action and can_last(action) else link
        elif isinstance(one.block, Repeat) and action and (scaled := _scaled(action, one.block.times)):
            link = link._replace(step=scaled)
        else:
            link = (
                link._replace(leads=(*link.leads, one)) if is_lead else link._replace(tails=(*link.tails, one))
            )
    return link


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
        self.may: Guard | None = None
        self.run_start = 0  # the first of the latest links that have one subject
        self.clause_start = 0  # the first link of the latest clause
        self.latest: Guard | None = None  # of the conditions
        after_clause = False
        for index, part in enumerate(parts):
            if isinstance(part, Trigger):
                if after_clause and self.triggers and not isinstance(parts[index - 1], Mark):
                    raise Unreadable  # as in "When…, summon this, but banish it when it leaves"
                self.triggers.append(part)
            elif isinstance(part, Clause):
                self._clause(part)
                after_clause = True
            elif isinstance(part, Modifier):
                self._modifier(part, after_clause, parts[index - 2 : index] if index > 1 else [])
            elif part.name == "cap":
                self.links[-1] = _capped(self.links[-1], part.fields)
            elif part.name == "if you want":
                self._tail(Guard(May()))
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
        if "extra cost" in self.marks:
            self.links = [link._replace(step=_as_cost(link.step)) for link in self.links]
        triggers, links = tuple(self.triggers), tuple(self.links)
        return Statement(triggers, links, frozenset(self.marks), self.limit, tuple(self.unused))

    def _clause(self, clause: Clause) -> None:
        if not self.links:
            self.shared_leads = len(self.leads)
        if not clause.goes_on:
            self.run_start = len(self.links)
        self.clause_start = len(self.links)
        joiner = "and" if clause.is_denied else self.joiner
        for action in filter(None, (clause.action, clause.loss)):
            link = Link(joiner, action, goes_on=clause.goes_on, is_bare=clause.is_bare)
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
            is_offer = (
                mark.name == "semicolon" and self.may and all(type(one.step) is Action for one in self.links)
            )
            self.joiner = "paid" if is_offer else mark.name  # "You may discard a card; draw two"
            self.may = None if self.joiner in _ENDS_PAYMENT else self.may
            if self.joiner in ("semicolon", "option"):
                del self.leads[self.shared_leads :]
        elif mark.name in ("option", "or") and not (self.links or self.triggers or self.leads):
            self.joiner = "option"
        self.marks.update(mark.fields.get("how", ()))
        if mark.name not in ("colon", "comma", "and") or after_clause:
            self.marks.add(mark.name)
        elif mark.name == "colon":
            self.marks.add("heading")

    def _modifier(self, modifier: Modifier, after_clause: bool, before: list[Part]) -> None:
        node = modifier.node
        is_alternative = bool(before) and isinstance(before[1], Mark) and before[1].name in ("or", "or also")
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
        before = self.links[first:]
        self.links[first:] = [modified(link, [modifier], is_lead=False) for link in before]
        if self.links[first:] == before:
            raise Unreadable


def _as_cost(step: Action | Choice) -> Action | Choice:
    return step._replace(how=tuple(sorted((*step.how, "as_cost")))) if isinstance(step, Action) else step
