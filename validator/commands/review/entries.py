"""What `reviews.yaml` keeps of a card: how it is printed, and the game's own words that it uses."""

from collections.abc import Iterable
from typing import Any, cast

from validator.model.card import TOKEN, Card
from validator.model.finding import Finding
from validator.model.game import Game
from validator.output.report import Report
from validator.output.writers.records import Record, written_fields
from validator.output.writers.yaml import Inline
from validator.pricing.own_words import own_words, sections_of
from validator.project.signatures import Signatures
from validator.text.names import fold

Entry = tuple[str, Record]  # a card's id, and its signature

_PRINTED = ("name", "type", "color", "cost", "atk", "def", "keywords", "effects", "text", "means")


def entry_for(
    card: Card, findings: list[Finding], reason: str, report: Report, signatures: Signatures
) -> Entry:
    """What an earlier signature of the card still covers stays signed, with its reason."""
    earlier = signatures.by_card.get(fold(card.id))
    kept = [one for one in report.signed if earlier and one.waivers[0].position == earlier.position]
    rules = {finding.rule for finding in (*kept, *findings)}
    if earlier and not signatures.lapse(earlier, earlier.card, card):
        rules.update(earlier.rules)
        reason = earlier.reason if reason in earlier.reason else f"{earlier.reason}; {reason}"
    loops = {frozenset(one.cards): sorted(one.cards) for one in (*kept, *findings) if one.others}
    loop_cards = [[signatures.cards[fold(card_id)] for card_id in ids] for ids in sorted(loops.values())]
    entry = {
        "rules": sorted(rules),
        "reason": reason,
        "words": _words([card, *(one for cards in loop_cards for one in cards)], signatures.game),
        "card": _printed(card, *(["flavor"] if "hidden-ability" in rules else [])),
        "loops": [Inline({one.id: _printed(one) for one in cards}) for cards in loop_cards],
    }
    return card.id, {key: value for key, value in entry.items() if value}


def _printed(card: Card, *more: str) -> Inline:
    fields = written_fields(card)
    if card.type == TOKEN:
        del fields["cost"]
    return Inline({key: fields[key] for key in (*_PRINTED, *more) if fields.get(key) not in (None, "", [])})


def _words(cards: Iterable[Card], game: Game) -> Inline:
    words, settings = Inline(), cast(dict[str, Any], game.settings)
    for section, name in sorted({word for card in cards for word in own_words(card, game)}):
        meaning = sections_of(game)[section][name]
        if isinstance(meaning, Card):
            words.setdefault(section, {})[name] = _printed(meaning)
        else:
            words.setdefault(section, {})[name] = settings[section][name]
    return words
