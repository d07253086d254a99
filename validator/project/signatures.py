"""Which findings a person has signed. A signature covers its card for as long as that is no stronger."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import permutations

from validator.english.cards import CardTexts
from validator.model.card import Card, Waiver
from validator.model.errors import BadValue
from validator.model.finding import Finding
from validator.model.project import Project
from validator.model.signature import Printed, Signature
from validator.output.report import Report
from validator.pricing.strength import Version, how_stronger
from validator.sources.yaml.reviews import card_of, game_with
from validator.text.names import fold
from validator.text.wording import listing

# A later release may be more or less sure of a price, and that voids no signature.
_DOUBTED = {"close-call": ("overstatted", "free-effect")}


def with_signatures(report: Report, project: Project) -> Report:
    """Its findings that are signed are set aside."""
    if not project.reviews.signatures:
        return report
    signatures = Signatures(project, report)
    findings, signed = [], []
    for finding in report.findings:
        signature, lapsed = signatures.of(finding) if report.can_be_signed(finding) else (None, "")
        if signature is None:
            findings.append(finding)
        elif lapsed:
            notes = (*finding.notes, f"its signature has lapsed: {lapsed}")
            findings.append(finding._replace(lapsed=lapsed, notes=notes))
        else:
            waiver = Waiver(finding.rule, signature.id, signature.reason, None, signature.position)
            signed.append(finding._replace(waivers=(waiver,)))
    return replace(report, findings=tuple(findings), signed=(*report.signed, *signed))


class Signatures:
    def __init__(self, project: Project, report: Report) -> None:
        self.game = project.game
        self.cards = {fold(card.id): card for card in reversed([*project.cards, *report.left_out])}
        self._readers: dict[str, CardTexts] = {}
        self._lapses: dict[tuple[int, str, str], str] = {}
        self.by_card = {fold(one.id): one for one in project.reviews.signatures}
        orphans = [self.by_card.pop(key) for key in list(self.by_card) if key not in self.cards]
        flagged = [one for one in (*report.findings, *report.signed) if report.can_be_signed(one)]
        for signature in orphans:
            self._follow(signature, flagged)

    def _follow(self, signature: Signature, findings: Iterable[Finding]) -> None:
        """A card with no id of its own gets another with a new name."""
        for finding in findings:
            for key in map(fold, finding.cards):
                is_free = key in self.cards and key not in self.by_card and _names(signature, finding)
                if is_free and not self.lapse(signature, signature.card, self.cards[key]):
                    self.by_card[key] = signature
                    return

    def of(self, finding: Finding) -> tuple[Signature | None, str]:
        """The signature that is about it, and how that has lapsed. A loop may be signed on any of its cards."""
        keys = [fold(one) for one in finding.cards]
        found: tuple[Signature | None, str] = None, ""
        for key in keys:
            signature = self.by_card.get(key)
            if signature is None or not _names(signature, finding):
                continue
            if finding.others:
                found = signature, self._loop_lapse(signature, [self.cards[one] for one in keys])
            else:
                found = signature, self.lapse(signature, signature.card, self.cards[key], finding.field)
            if not found[1]:
                break
        return found

    def _loop_lapse(self, signature: Signature, cards: list[Card]) -> str:
        lapsed = f"it was not signed for a loop of {listing(card.label for card in cards)}"
        for loop in signature.loops:
            for order in permutations(cards) if len(loop) == len(cards) else ():
                if self._may_be(loop, order):
                    pairs = zip(loop.values(), order, strict=True)
                    lapses = [(card, self.lapse(signature, printed, card)) for printed, card in pairs]
                    if not any(was for _, was in lapses):
                        return ""
                    lapsed = listing(f"{card.label}: {was}" for card, was in lapses if was)
        return lapsed

    def _may_be(self, loop: Mapping[str, Printed], cards: Iterable[Card]) -> bool:
        """Each has its id or, if no card has that now, was renamed."""
        pairs = zip(map(fold, loop), cards, strict=True)
        return all(key == fold(card.id) or key not in self.cards for key, card in pairs)

    def lapse(self, signature: Signature, printed: Printed, card: Card, field: str = "") -> str:
        """How the card is stronger than as the signature has it."""
        key = (id(printed), card.id, field)
        if key not in self._lapses:
            try:
                then = self._version(signature, printed, card)
                self._lapses[key] = how_stronger(then, Version(card, self.game), field)
            except BadValue as error:
                self._lapses[key] = f"the card as it was signed does not fit this game ({error.message})"
        return self._lapses[key]

    def _version(self, signature: Signature, printed: Printed, now: Card) -> Version:
        if (words := repr(signature.words)) not in self._readers:
            self._readers[words] = CardTexts(game_with(signature.words, self.game))
        reader = self._readers[words]
        card = card_of(printed, now.name, reader.game)
        return Version(card._replace(reading=reader.reading(card)), reader.game)


def _names(signature: Signature, finding: Finding) -> bool:
    rules = {one for rule in signature.rules for one in (rule, *_DOUBTED.get(rule, ()))}
    return finding.rule in rules or finding.fault in rules
