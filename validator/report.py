"""The result of a check."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from validator.model.finding import Finding
from validator.model.rule import RuleInfo
from validator.model.score import ScoredCard
from validator.writers.json import JSON_FORMAT
from validator.writers.records import card_summary, finding_record


class Baseline(NamedTuple):
    """The findings that a comparison with an earlier revision left out."""

    ref: str
    old: int
    fixed: int


class Note(NamedTuple):
    """A change that bears on the check and is no finding: a `setting`, or a new `waiver`."""

    kind: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Report:
    """The cards that were checked and what was found, both in a stable order."""

    cards: tuple[ScoredCard, ...]
    findings: tuple[Finding, ...]
    waived: tuple[Finding, ...] = ()
    unread: int = 0
    other_files: int = 0  # decks and scenarios
    baseline: Baseline | None = None
    changes: tuple[Note, ...] = ()
    notices: tuple[str, ...] = ()
    rules: tuple[RuleInfo, ...] = field(default=(), repr=False)
    sources: Mapping[str, str] = field(default_factory=dict, repr=False)

    @property
    def errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.findings)

    @property
    def warnings(self) -> int:
        return len(self.findings) - self.errors

    def passed(self, strict: bool = False) -> bool:
        """No errors and, if `strict`, no warnings."""
        return not (self.findings if strict else self.errors)

    def rules_by_card(self) -> dict[str, list[str]]:
        """The rules that fire on each card itself, by id, leaving out those of decks that list it."""
        rules: dict[str, list[str]] = {}
        for finding in self.findings:
            if finding.card and self.is_cards_own(finding):
                fired = rules.setdefault(finding.card, [])
                if finding.rule not in fired:
                    fired.append(finding.rule)
        return rules

    def is_cards_own(self, finding: Finding) -> bool:
        return finding.subject is None or self.rule(finding).blames_card

    def rule(self, finding: Finding) -> RuleInfo:
        return next(rule for rule in self.rules if rule.name == finding.rule)

    def counts(self) -> dict[str, int]:
        counts = {
            "cards": len(self.cards),
            "errors": self.errors,
            "warnings": self.warnings,
            "waived": len(self.waived),
            "unread": self.unread,
        }
        if self.baseline:
            counts |= {"old": self.baseline.old, "fixed": self.baseline.fixed}
        return counts

    def to_dict(self) -> dict[str, Any]:
        """What `cardlint check --format json` prints."""
        return {
            "format": JSON_FORMAT,
            "cards": [card_summary(card) for card in self.cards],
            "findings": [finding_record(finding) for finding in self.findings],
            "summary": self.counts(),
            **({"changes": [change._asdict() for change in self.changes]} if self.baseline else {}),
        }
