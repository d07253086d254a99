"""Reading one text, for the tests beside this."""

from functools import cache

from tests.helpers import card, cards_of, game_of
from validator.english.cards import CardTexts
from validator.pricing.scoring import score_card

KEYWORDS = """
format: 3
tribes: [beast]
modifiers: {combo: {times: 0.5}}
keywords:
  flying: {points: 1, text: It can attack over a Block.}
  first_strike: {per_atk: 0.5}
  sluggish: {points: -1.5}
"""


@cache
def reader(settings=KEYWORDS):
    return CardTexts(game_of(settings))


def read(text, kind="spell", settings=KEYWORDS, **fields):
    """A red card that costs 3 any and, if it is a Creature, is a 3/3."""
    texts = reader(settings)
    stats = {"atk": 3, "d": 3} if kind == "creature" else {}
    given = card(**{"name": "Zork", "type": kind, "cost": "3 any", "text": text, **stats, **fields})
    return cards_of([given], texts.game, texts)[0]


def price(text, kind="spell", settings=KEYWORDS, **fields):
    """What the text adds, before any limit on drawbacks. None if it is not read whole."""
    game = reader(settings).game
    full, blank = read(text, kind, settings, **fields), read(None, kind, settings, **fields | {"effects": None})
    if full.gaps:
        return None
    terms = score_card(full, game).spent_terms
    return sum(term.points for term in terms if term.label != "drawback limit") - score_card(blank, game).spent
