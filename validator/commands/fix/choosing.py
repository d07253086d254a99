"""Which hints to apply: those of the kind that was asked for, and that set off no other finding."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from validator.model.card import Card
from validator.model.cost import Cost
from validator.model.finding import Finding
from validator.model.fix import CostFix, StatsFix
from validator.model.project import Project
from validator.model.score import ScoredCard
from validator.output.report import Report
from validator.output.writers.records import Record
from validator.project.check import check_project
from validator.project.projects import Loaded

_LABELS = {"atk": "ATK", "def": "DEF", "cost": "cost"}


class Change(NamedTuple):
    card: Card
    values: dict[str, int | Cost]  # by field

    @property
    def file(self) -> str:
        return self.card.origin.file

    @property
    def written(self) -> Record:
        return {field: value if isinstance(value, int) else str(value) for field, value in self.values.items()}

    @property
    def fixed(self) -> Card:
        values: dict[str, Any] = {
            "defense" if field == "def" else field: value for field, value in self.values.items()
        }
        return self.card._replace(**values)

    @property
    def words(self) -> str:
        old = {"atk": self.card.atk, "def": self.card.defense or 0, "cost": self.card.cost}
        return ", ".join(f"{_LABELS[field]} {old[field]} → {value}" for field, value in self.values.items())


class Left(NamedTuple):
    card: Card
    why: str


def wanted_changes(cards: Sequence[ScoredCard], report: Report, by: str) -> tuple[list[Change], list[Left]]:
    fixable = {rule.name for rule in report.rules if rule.has_fixes}
    findings = {
        (finding.card, finding.position): finding for finding in report.findings if finding.rule in fixable
    }
    flagged = {card_id for card_id, _ in findings}
    off = [
        (card, finding)
        for card, _ in cards
        if card.id in flagged and (finding := findings.get((card.id, card.origin.at())))
    ]
    in_lines = _in_lines([card for card, _ in off], report)
    kind: type[StatsFix | CostFix] = StatsFix if by == "stats" else CostFix
    changes, left = [], []
    for card, finding in off:
        fix = next((one for one in finding.fixes if isinstance(one, kind)), None)
        if card.id in in_lines:
            left.append(Left(card, f"no price can judge it: {in_lines[card.id]}"))
        elif finding.cause or not finding.fixes:
            left.append(Left(card, finding.hint))
        elif fix:
            changes.append(change_of(card, fix))
        else:
            left.append(Left(card, f"no change of {by} clears it; {finding.hint}"))
    return changes, left


def _in_lines(cards: list[Card], report: Report) -> dict[str, str]:
    """A loop or an opening for each of these cards that is in one. Conduit's openings are by design."""
    if not (cards and any(card.abilities for card, _ in report.cards)):
        return {}
    from validator.commands import lines  # the engine is slow to import

    found = lines.find_lines(report.search(), cards)
    titles = {
        card.id: lines.opening_title(one)
        for one in found.openings
        if not one.helpers or any(card.abilities for card in one.helpers)
        for card in (one.card, *one.helpers)
    }
    return titles | {card.id: lines.loop_title(loop) for loop in found.loops for card in loop.cards}


def change_of(card: Card, fix: StatsFix | CostFix) -> Change:
    return Change(card, dict(fix.by_field) if isinstance(fix, StatsFix) else {"cost": fix.cost})


def without(changes: list[Change], left: list[Left]) -> list[Change]:
    dropped = {card.origin for card, _ in left}
    return [change for change in changes if change.card.origin not in dropped]


def changed_project(project: Project, changes: list[Change]) -> Project:
    fixed = {change.card.origin: change.fixed for change in changes}
    files = {
        name: contents._replace(cards=[fixed.get(card.origin, card) for card in contents.cards])
        for name, contents in project.files.items()
    }
    return replace(project, files=files)


def harmless_changes(
    changes: list[Change], project: Project, before: Report
) -> tuple[list[Change], list[Left], Report]:
    """The changes that can stay, those that cannot, and the report after the former."""
    known = {_identity(finding) for finding in before.findings}

    def check(some: list[Change]) -> tuple[Report, list[Finding]]:
        report = check_project(Loaded(changed_project(project, some))) if some else before
        return report, [finding for finding in report.findings if _identity(finding) not in known]

    left: list[Left] = []
    while True:
        report, new = check(changes)
        if not new:
            return changes, left, report
        own = {finding.card: finding for finding in new}
        causes = {finding.related: finding for finding in new if finding.related}
        blamed = [(one, own[one.card.id]) for one in changes if one.card.id in own]
        blamed = blamed or [
            (one, causes[one.card.origin.at()]) for one in changes if one.card.origin.at() in causes
        ]
        if not blamed:  # a scenario or the plan names no card, so find the first change that upsets it
            enough = _shortest_upsetting(changes, lambda some: bool(check(some)[1]))
            blamed = [(enough[-1], check(enough)[1][0])]
        left += [
            Left(one.card, f"{one.words} would set off {finding.rule}: {finding.message}")
            for one, finding in blamed
        ]
        changes = without(changes, left)


def _shortest_upsetting(changes: list[Change], upsets: Callable[[list[Change]], bool]) -> list[Change]:
    return changes[: bisect_left(range(len(changes) + 1), True, key=lambda size: upsets(changes[:size]))]


def _identity(finding: Finding) -> object:
    return finding.rule, finding.position.start, finding.field
