"""From a sentence's parts to statements: each modifier goes to the actions that it is about."""

from collections.abc import Iterable
from typing import NamedTuple

from validator.english.book.standard import kind_of, traits
from validator.english.parsing.scan import Unreadable
from validator.english.parsing.sentences import BREAK, Clause, Mark, Part
from validator.model.ability import Action, Modifier, Trigger

_JOINERS = ("and", "comma", "or", "semicolon", "colon", "option", "to", "paid", "otherwise")
_ENDS_PAYMENT = ("colon", "to", "paid")


class Link(NamedTuple):
    """An action and the mark that comes before it. With no action, it is the head of a choice."""

    joiner: str
    action: Action | None
    picks: int = 0


class Statement(NamedTuple):
    triggers: tuple[Trigger, ...]
    links: tuple[Link, ...]
    marks: frozenset[str]
    loose: tuple[Modifier, ...]  # those of a statement that has no action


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
    clauses = [one for one in before if isinstance(one, Clause)]
    if not clauses or not isinstance(before[-1], Mark):
        return False
    if isinstance(part, Trigger):
        return not isinstance(before[-2], Trigger)
    if part == Mark("otherwise"):
        return True
    return before[-1].name == "colon" and all(one.is_bare and one.action.keyword for one in clauses)


def modifier_kind(modifier: Modifier) -> str:
    return kind_of("modifiers", modifier.name)


def applies(modifier: Modifier, action: Action) -> bool:
    """A duration says nothing of what is over at once, so "deal 2 damage this turn" is no bargain."""
    if modifier_kind(modifier) != "duration":
        return True
    has_one = any(modifier_kind(other) == "duration" for other in action.modifiers)
    return traits(action.kind).lasts is not False and not (action.cost or has_one)


def modified(action: Action, modifiers: Iterable[Modifier]) -> Action:
    more = tuple(modifier for modifier in modifiers if applies(modifier, action))
    return action._replace(modifiers=action.modifiers + more) if more else action


class _Builder:
    def __init__(self, parts: list[Part]) -> None:
        self.triggers: list[Trigger] = []
        self.links: list[Link] = []
        self.marks: set[str] = set()
        self.leads: list[Modifier] = []  # these hold for the actions still to come
        self.unused: list[Modifier] = []
        self.shared_leads = 0  # how many of them hold for every option
        self.joiner = ""
        self.optional = False
        self.run_start = 0  # the first of the latest links that have one subject
        after_clause = False
        for part in parts:
            if isinstance(part, Trigger):
                self.triggers.append(part)
            elif isinstance(part, Clause):
                self._clause(part)
                if part.loss:
                    self.joiner = "and"
                    self._clause(Clause(part.loss, goes_on=True))
            elif isinstance(part, Mark):
                self._mark(part, after_clause)
            elif after_clause:
                self._tail(part)
            else:
                self.leads.append(part)
                self.unused.append(part)
            if isinstance(part, Clause | Mark) and part not in (Mark("instead"), Mark("aside")):
                after_clause = isinstance(part, Clause)

    def statement(self) -> Statement:
        if any(link.action for link in self.links):
            for modifier in self.unused:
                self._tail(modifier)
            self.unused = []
        return Statement(tuple(self.triggers), tuple(self.links), frozenset(self.marks), tuple(self.unused))

    def _clause(self, clause: Clause) -> None:
        if not self.links:
            self.shared_leads = len(self.leads)
        if not clause.goes_on:
            self.run_start = len(self.links)
        action = modified(clause.action, self.leads)
        self.unused = [modifier for modifier in self.unused if modifier not in action.modifiers]
        self.links.append(
            Link(
                "and" if clause.is_denied else self.joiner,
                action._replace(optional=True) if self.optional else action,
            )
        )
        self.joiner = ""

    def _mark(self, mark: Mark, after_clause: bool) -> None:
        if mark.name == "may":
            self.optional = True
        elif mark.name == "choose":
            self.shared_leads = len(self.leads)
            self.links.append(Link(self.joiner, None, mark.amount))
            self.joiner = ""
        elif mark.name == "paid" or (mark.name in _JOINERS and after_clause):
            is_offer = mark.name == "semicolon" and self.optional and all(link.action for link in self.links)
            self.joiner = "paid" if is_offer else mark.name  # "You may discard a card; draw two"
            self.optional &= self.joiner not in _ENDS_PAYMENT
            if self.joiner in ("semicolon", "option"):
                del self.leads[self.shared_leads :]
        elif mark.name in ("option", "or") and not (self.links or self.triggers or self.leads):
            self.joiner = "option"
        if mark.name not in ("colon", "comma", "and") or after_clause:
            self.marks.add(mark.name)

    def _tail(self, modifier: Modifier) -> None:
        """It goes to the last action and, unless it scales that, to those that have the same subject."""
        first = len(self.links) - 1 if modifier_kind(modifier) == "scaling" else self.run_start
        before = self.links[first:]
        self.links[first:] = [
            link._replace(action=link.action and modified(link.action, [modifier])) for link in before
        ]
        if self.links[first:] == before:
            raise Unreadable
