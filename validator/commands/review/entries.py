"""What `reviews.yaml` keeps of a card: how it is printed, and the game's own words that it uses."""

from collections.abc import Iterable
from typing import Any, cast

from validator.model.card import TOKEN, Card
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.position import Position
from validator.model.signature import REVIEWS, Printed, Signature
from validator.output.report import Report
from validator.output.writers.records import Record, written_fields
from validator.pricing.own_words import own_words, sections_of
from validator.project.signatures import Signatures
from validator.text.names import fold

_PRINTED = ("name", "type", "color", "cost", "atk", "def", "keywords", "effects", "text", "means")


def signature_for(
    card: Card, findings: list[Finding], reason: str, report: Report, signatures: Signatures
) -> Signature:
    """What an earlier signature of the card still covers stays signed, with its reason."""
    earlier = signatures.by_card.get(fold(card.id))
    kept = [one for one in report.signed if earlier and one.waivers[0].position == earlier.position]
    rules = {finding.rule for finding in (*kept, *findings)}
    if earlier and not signatures.lapse(earlier, earlier.card, card):
        rules.update(earlier.rules)
        reason = earlier.reason if reason in earlier.reason else f"{earlier.reason}; {reason}"
    loops = {frozenset(one.cards): sorted(one.cards) for one in (*kept, *findings) if one.others}
    loop_cards = [[signatures.cards[fold(card_id)] for card_id in ids] for ids in sorted(loops.values())]
    return Signature(
        id=card.id,
        rules=tuple(sorted(rules)),
        reason=reason,
        card=_printed(card, *(["flavor"] if "hidden-ability" in rules else [])),
        words=_words([card, *(one for cards in loop_cards for one in cards)], signatures.game),
        loops=tuple({one.id: _printed(one) for one in cards} for cards in loop_cards),
        position=Position(REVIEWS),
    )


def _printed(card: Card, *more: str) -> Printed:
    fields = written_fields(card)
    if card.type == TOKEN:
        del fields["cost"]
    return {key: fields[key] for key in (*_PRINTED, *more) if fields.get(key) not in (None, "", [])}


def _words(cards: Iterable[Card], game: Game) -> Record:
    words: Record = {}
    settings = cast(dict[str, Any], game.settings)
    for section, name in sorted({word for card in cards for word in own_words(card, game)}):
        meaning = sections_of(game)[section][name]
        if isinstance(meaning, Card):
            words.setdefault(section, {})[name] = _printed(meaning)
        else:
            words.setdefault(section, {})[name] = settings[section][name]
    return words
