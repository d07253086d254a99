"""Telling rules from notes and flavor."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from validator.english.cards import CardTexts
from validator.english.own_names import own_names
from validator.english.shorthand.styling import plain
from validator.model.card import Card

GAME_WORDS = re.compile(
    r"(?i)\b(?:when|whenever|turn|damage|draw|discard|destroy|creature|unit|gain|heal|flip|return|token|source"
    r"|card|energy|opponent|enemy|block|spell|trap|life|atk|def)|[+−-][0-9]"
)
_PROSE = re.compile(r"[A-Za-z ,;'’\"“”]+")
_MOST_TRIED = 200  # cells of a column
_LONGEST = 500  # characters of each


def example_of_rules(cells: Iterable[str], reader: CardTexts) -> str | None:
    """A cell that the grammar can read. It may be a trigger alone, whose effect has another column."""
    likely = dict.fromkeys(cell for cell in cells if " " in cell and GAME_WORDS.search(cell))
    for cell in islice(likely, _MOST_TRIED):
        texts = (reader.texts.read(cell[:_LONGEST] + more, "creature") for more in ("", ": draw a card"))
        if any(text.abilities and not text.gaps for text in texts):
            return cell
    return None


def rules_in_flavor(card: Card, reader: CardTexts) -> Iterator[str]:
    """Its sentences that read whole as abilities, or all of it if it is keywords that the card lacks."""
    flavor, game = plain(card.flavor or ""), reader.game
    names = [name.replace("_", " ") for name in (*game.keywords, *game.mechanics)]
    for sentence in re.findall(r"[^.!?\s][^.!?\n]*", flavor)[:_MOST_TRIED]:
        is_named = any(name in sentence.lower() for name in names)
        # "Draw!" is a shout.
        is_likely = GAME_WORDS.search(sentence) and re.search(r"\s.*\s|[0-9]", sentence)
        if is_named or (is_likely and _may_be_read(sentence, card, reader)):
            reading = reader.reading(card._replace(text=sentence, means=None, keywords=(), effects=()))
            if not reading.gaps and (reading.abilities or set(reading.keywords) - set(card.all_keywords)):
                yield sentence


def _may_be_read(sentence: str, card: Card, reader: CardTexts) -> bool:
    if not _PROSE.fullmatch(sentence):  # symbols, labels and asides have to be spelled out first
        return True
    texts = reader.texts
    return texts.is_a_sentence(sentence.strip(), own_names(card.name, sentence, texts.lexicon.known_words))
