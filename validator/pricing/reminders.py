"""Reminders that promise more than their keyword or mechanic is priced at."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from validator.english.cards import CardTexts, read_cards
from validator.english.printed import printed_text, reminder
from validator.english.shorthand.mechanics import filled
from validator.english.words import literal_pattern
from validator.model.card import Card
from validator.model.game import EFFECT
from validator.pricing.bodies import ZERO
from validator.pricing.scoring import Scorer

# A reminder that reads is often right, and a designer may well price it lower than we do.
_LEEWAY = 2


class Promise(NamedTuple):
    name: str
    reminder: str
    points: Decimal  # that the reminder reads as
    priced: Decimal


def overstated_reminders(card: Card, reader: CardTexts, scorer: Scorer) -> Iterator[Promise]:
    """Of those that the card prints."""
    game = reader.game
    bare = card._replace(text=None, means=None, keywords=(), effects=())

    def worth(**fields: Any) -> Decimal:
        score, blank = (scorer.score(one) for one in read_cards([bare._replace(**fields), bare], reader))
        if not (score and blank):
            return ZERO
        return max([score.spent - blank.spent, *(use.term.points for use in score.free_uses)])

    for name in (*card.all_keywords, *card.mechanics):
        mechanic = game.mechanics.get(name)
        words = mechanic.text if mechanic else name in game.keywords and game.keywords[name].text
        if not (words and re.search(literal_pattern(words), printed_text(card, game))):
            continue
        said = filled(words, "2") if mechanic else reminder(name, game)
        if mechanic:
            priced = worth(text=filled(mechanic.means, "2").replace(EFFECT, "draw a card"))
        else:
            priced = worth(keywords=(name,))
        if (points := worth(text=said)) > _LEEWAY * max(priced, ZERO) + _LEEWAY * game.budget.over:
            yield Promise(name, said, points, priced)
