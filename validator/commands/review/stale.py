"""Signatures that no longer cover anything."""

from validator.model.card import TOKEN
from validator.model.project import EVERYTHING
from validator.model.signature import Signature
from validator.output.report import Report
from validator.project.projects import Loaded
from validator.project.signatures import Signatures
from validator.text.names import fold


def tidied(loaded: Loaded, report: Report, signatures: Signatures) -> tuple[list[str], dict[str, str]]:
    """The ids to drop, and the new id for each signature whose card was renamed.

    One that has lapsed stays while its card waits, to say what the card was.
    """
    project, focus = loaded
    used = {finding.waivers[0].position for finding in report.signed}
    waiting = {fold(one) for findings in report.waiting().values() for found in findings for one in found.cards}
    cards = {one.position: signatures.cards[key] for key, one in signatures.by_card.items()}
    unscored = {card.id for card, score in report.cards if score is None and card.type != TOKEN}
    dropped, moved = [], {}
    for signature in project.reviews.signatures:
        card = cards.get(signature.position)
        if card and fold(card.id) != fold(signature.id):
            moved[fold(signature.id)] = card.id
        if signature.position in used or not _was_tried(signature, loaded, report):
            continue
        if card is None:
            is_stale = focus == EVERYTHING and not project.unread and not project.strays
        else:
            is_judged = focus.covers(card.origin.file) and card.id not in unscored
            is_stale = is_judged and fold(card.id) not in waiting
        if is_stale:
            dropped.append(signature.id)
    return dropped, moved


def _was_tried(signature: Signature, loaded: Loaded, report: Report) -> bool:
    """Whether this run would have found what it was signed for."""
    rules = [loaded.game.rule(name) for name in signature.rules]
    if any(loaded.game.severities[rule.name] == "off" for rule in rules):
        return False
    if signature.loops and loaded.project.unread:
        return False
    return report.baseline is not None or not any(rule.set_by_base for rule in rules)
