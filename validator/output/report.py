"""The result of a check."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from validator.model.card import Card
from validator.model.finding import Finding
from validator.model.position import Origin
from validator.model.rule import RuleInfo
from validator.model.score import ScoredCard
from validator.output.writers.json import JSON_FORMAT
from validator.output.writers.records import card_summary, finding_record

if TYPE_CHECKING:
    from validator.play.combos.search import Search


class Baseline(NamedTuple):
    """The findings that a comparison with an earlier revision left out."""

    ref: str
    old: int
    fixed: int


class Note(NamedTuple):
    """A change that is no finding: a `setting`, or a new `signature`, `waiver` or `means`."""

    kind: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Report:
    """The cards that were checked and what was found, both in a stable order."""

    cards: tuple[ScoredCard, ...]
    findings: tuple[Finding, ...]
    waived: tuple[Finding, ...] = ()
    signed: tuple[Finding, ...] = ()  # each has its signature as a waiver
    left_out: tuple[Card, ...] = field(default=(), repr=False)  # that the base had, and a setting now hides
    unread: int = 0
    other_files: int = 0  # decks and scenarios
    baseline: Baseline | None = None
    changes: tuple[Note, ...] = ()
    notices: tuple[str, ...] = ()
    rules: tuple[RuleInfo, ...] = field(default=(), repr=False)
    sources: Mapping[str, str] = field(default_factory=dict, repr=False)
    # For loops and openings, in the whole project. What the rules have searched is not searched again.
    search: "Callable[[], Search]" = field(repr=False, compare=False)

    @property
    def errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.findings)

    @property
    def warnings(self) -> int:
        return len(self.findings) - self.errors

    def passed(self, strict: bool = False) -> bool:
        """No errors and, if `strict`, no warnings."""
        return not (self.findings if strict else self.errors)

    def by_card(self, findings: Iterable[Finding]) -> list[list[Finding]]:
        """For each of `cards`, the findings that are about it, leaving out those of decks that list it."""
        holders: dict[str, list[Card]] = defaultdict(list)
        for card, _ in self.cards:
            holders[card.id].append(card)
        found: dict[Origin, list[Finding]] = defaultdict(list)
        for finding in findings:
            if finding.card in holders and self.is_cards_own(finding):
                found[_holder(finding, holders[finding.card]).origin].append(finding)
        return [found.get(card.origin, []) for card, _ in self.cards]

    def rules_by_card(self) -> dict[Origin, list[str]]:
        """The rules that fire on each card, by its origin, since two cards may have one id."""
        return {
            card.origin: list(dict.fromkeys(finding.rule for finding in findings))
            for (card, _), findings in zip(self.cards, self.by_card(self.findings), strict=True)
            if findings
        }

    def is_cards_own(self, finding: Finding) -> bool:
        return finding.subject is None or self.rule(finding).blames_card

    def can_be_signed(self, finding: Finding) -> bool:
        """A deck's findings are waived in that deck."""
        return finding.card is not None and finding.subject is None and self.rule(finding).can_be_signed

    def is_about_strength(self, finding: Finding) -> bool:
        return next(rule.is_about_strength for rule in self.rules if rule.name == finding.fault)

    def waiting(self) -> dict[str, list[Finding]]:
        """The errors that a person can sign, by the id of their card."""
        found: dict[str, list[Finding]] = {}
        for finding in self.findings:
            if finding.card and finding.severity == "error" and self.can_be_signed(finding):
                found.setdefault(finding.card, []).append(finding)
        return found

    def rule(self, finding: Finding) -> RuleInfo:
        return next(rule for rule in self.rules if rule.name == finding.rule)

    def counts(self) -> dict[str, int]:
        counts = {
            "cards": len(self.cards),
            "errors": self.errors,
            "warnings": self.warnings,
            "waived": len(self.waived),
            "signed": len({finding.card for finding in self.signed}),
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


def _holder(finding: Finding, cards: list[Card]) -> Card:
    """Of the cards that have a finding's id, the last that starts at or before it in its file."""
    if len(cards) == 1:
        return cards[0]
    in_file = [card for card in cards if card.origin.file == finding.file] or cards
    return next(
        (card for card in reversed(in_file) if card.origin.at().start <= finding.position.start), in_file[0]
    )
