"""`review`: the cards that wait for a person, and that person's answers."""

from collections.abc import Sequence
from typing import NamedTuple

from validator.commands import fix
from validator.commands.check import check_scope
from validator.commands.review.entries import signature_for
from validator.commands.review.stale import tidied
from validator.commands.review.writing import write_reviews
from validator.model.card import Card
from validator.model.errors import CardlintError
from validator.model.finding import Finding
from validator.model.fix import CostFix, StatsFix
from validator.model.game import Game
from validator.model.lookup import CardIndex
from validator.model.score import ScoredCard
from validator.model.signature import Signature
from validator.project.scope import GameOptions, Scope, find_scopes
from validator.project.signatures import Signatures
from validator.sources.yaml.cards import NOT_REASONS
from validator.text.names import fold
from validator.text.wording import quote

_LONGEST_REASON = 10_000


class Case(NamedTuple):
    """A card, and the errors on it that a person can sign."""

    scored: ScoredCard
    findings: list[Finding]
    desk: "Desk"

    @property
    def card(self) -> Card:
        return self.scored.card

    @property
    def game(self) -> Game:
        return self.desk.project.game

    @property
    def lapsed(self) -> str | None:
        return next((finding.lapsed for finding in self.findings if finding.lapsed), None)


class Desk:
    """One project, as `check` finds it."""

    def __init__(self, scope: Scope, settings: GameOptions, base: str | None) -> None:
        self.scope = scope
        self.settings = settings
        self.base = base
        self.check()

    def check(self) -> None:
        self.loaded, self.report = check_scope(self.scope, self.settings, None, None, self.base)
        self.project = self.loaded.project
        for fault in self.project.reviews.faults:
            raise CardlintError(fault.message, fault.hint, fault.position)
        self.signatures = Signatures(self.project, self.report)

    def cases(self) -> list[Case]:
        """Of every card, whether or not it waits."""
        waiting = self.report.waiting()
        cards = {scored.id: scored for scored in reversed(self.report.cards)}
        for card_id in waiting.keys() - cards.keys():  # a loop may be blamed on a card of another file
            if card := self.signatures.cards.get(fold(card_id)):
                cards[card_id] = ScoredCard(card, None)
        cases = [Case(scored, waiting.get(card_id, []), self) for card_id, scored in cards.items()]
        return sorted(cases, key=lambda case: case.card.origin.at().start)

    def to_mend(self) -> list[Finding]:
        """The errors that cannot be signed."""
        errors = (finding for finding in self.report.findings if finding.severity == "error")
        return [finding for finding in errors if not self.report.can_be_signed(finding)]

    def sign(self, cases: Sequence[Case], reason: str) -> None:
        entries: dict[str, Signature | None] = {}
        for case in cases:
            if earlier := self.signatures.by_card.get(fold(case.card.id)):
                entries[fold(earlier.id)] = None
            entries[fold(case.card.id)] = signature_for(
                case.card, case.findings, reason, self.report, self.signatures
            )
        write_reviews(self.project, entries)

    def apply_fix(self, case: Case, chosen: StatsFix | CostFix) -> fix.Fixed:
        """It checks again if that changed a file."""
        fixed = fix.apply_one(self.loaded, case.card, chosen)
        if fixed.done:
            self.check()
        return fixed

    def tidy(self) -> list[str]:
        """Drops the signatures that cover nothing, and gives their ids. Other settings are only a trial."""
        if self.settings.game or self.settings.overrides:
            return []
        dropped, moved = tidied(self.loaded, self.report, self.signatures)
        if dropped or moved:
            write_reviews(self.project, {fold(card_id): None for card_id in dropped}, moved)
            self.check()
        return dropped


def open_desks(paths: Sequence[str], settings: GameOptions, base: str | None) -> list[Desk]:
    return [Desk(scope, settings, base) for scope in find_scopes(paths)]


def waiting(desks: Sequence[Desk]) -> list[Case]:
    return [case for desk in desks for case in desk.cases() if case.findings]


def named(names: Sequence[str], desks: Sequence[Desk]) -> list[Case]:
    """The cards of `--accept`, but for those that are signed already. Raises `CardlintError` for any other."""
    cases = {}
    for name in names:
        is_one_name = any(CardIndex(desk.project).find(name) for desk in desks)  # which may have a comma
        for part in [name] if is_one_name else filter(str.strip, name.split(",")):
            case = _case_of(part.strip(), desks)
            cases[case.card.origin] = case
    if not cases:
        raise CardlintError("--accept names no card", "give ids, as in --accept call,moon")
    return [case for case in cases.values() if case.findings]


def _case_of(name: str, desks: Sequence[Desk]) -> Case:
    for desk in desks:
        index = CardIndex(desk.project)
        card = index.find(name) or desk.signatures.cards.get(fold(name))
        ids = {card.id} if card else {unread.id for unread in index.find_unread(name) if unread.id}
        for finding in desk.to_mend():
            if finding.card in ids and desk.report.is_cards_own(finding):
                message = f"{finding.rule} cannot be signed: {finding.message}"
                raise CardlintError(message, finding.hint, finding.position)
        if card is None:
            continue
        case = next((one for one in desk.cases() if one.card.id == card.id), None)
        if case and (case.findings or any(card.id == one.card for one in desk.report.signed)):
            return case
        hint = "`cardlint review` lists the cards that wait; give it the same paths and --base as the check"
        raise CardlintError(f"{card.label} has no error to sign", hint, card.origin.at())
    raise CardlintError(*CardIndex(desks[0].project).why_missing(name))


def checked_reason(typed: str | None) -> str:
    reason = " ".join((typed or "").split())
    if not reason:
        raise CardlintError("a signature needs a reason", 'add one, as in --reason "12 games, fine"')
    if fold(reason) in NOT_REASONS:
        raise CardlintError(f"{quote(reason)} is not a reason", "say why the card is fine")
    if len(reason) > _LONGEST_REASON:
        raise CardlintError(f"the reason is over the limit of {_LONGEST_REASON:,} characters", "shorten it")
    return reason


def accept(cases: Sequence[Case], reason: str) -> None:
    for desk in dict.fromkeys(case.desk for case in cases):
        desk.sign([case for case in cases if case.desk is desk], reason)
        desk.check()
