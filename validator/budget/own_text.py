"""Whether a card's own text says more than the abilities that it pays for."""

import re
from typing import NamedTuple

from validator.model.card import Card
from validator.model.game import Game
from validator.model.rules_text import generated_text, reminder
from validator.model.words import fold

# "One" is left out: it is as often a pronoun as a number.
_WORDS = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_NUMBERS = {word: str(value) for value, word in enumerate(_WORDS.split(), start=2)} | {"twenty": "20"}
_NUMBER = re.compile(rf"\d+|\b(?:{'|'.join(_NUMBERS)})\b")
_FILLER = frozenset(("this", "card", "your", "when", "while", "that", "with", "from", "have", "instead"))


class Excess(NamedTuple):
    """The numbers that no ability accounts for. With none, the text as a whole is unpriced."""

    numbers: tuple[str, ...]


def unpriced_text(card: Card, game: Game) -> Excess | None:
    if not card.text:
        return None
    text = fold(card.text)
    if not _has_priced_ability(card, game) and not _only_reminders(text, card, game):
        return Excess(())
    text = text.replace(fold(card.name), " ") if _is_phrase(card.name) else text
    if not (numbers := _numbers(text)):
        return None
    accounted = _numbers(fold(generated_text(card, game))) + [str(effect.amount) for effect in card.effects]
    if game.energy(card) > 1:
        accounted += ["1", str(game.energy(card))]  # "worth 2 energy, not 1"
    excess = tuple(dict.fromkeys(number for number in numbers if number not in accounted))
    return Excess(excess) if excess else None


def _is_phrase(name: str) -> bool:
    """A card may name itself ("Unit 7 gets..."), but a name that is just a number hides nothing."""
    return bool(_NUMBER.sub("", fold(name)).strip())


def _numbers(text: str) -> list[str]:
    return [_NUMBERS.get(word) or word.lstrip("0") or "0" for word in _NUMBER.findall(text)]


def _has_priced_ability(card: Card, game: Game) -> bool:
    if card.effects or (card.type == "block" and game.synergy.enabled):
        return True
    return any(name not in game.keywords or any(game.keywords[name].prices) for name in card.keywords)


def _only_reminders(text: str, card: Card, game: Game) -> bool:
    """Whether each sentence is a keyword's name, its reminder in parentheses, or mostly its words."""
    known = set()
    for name in card.keywords:
        known |= _words(fold(reminder(name, game)))
        text = re.sub(rf"{re.escape(name)}[ .:]*+(\([^()]*+\))?", ".", text)
    if card.type == "block":
        known |= _words(
            generated_text(card, game._replace(synergy=game.synergy._replace(enabled=True))).lower()
        )
    for sentence in re.split(r"[.;\n]", text):
        words = _words(sentence)
        if re.search(r"\w", sentence) and not (words and 2 * len(words & known) >= len(words)):
            return False
    return True


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{4,}", text)) - _FILLER
