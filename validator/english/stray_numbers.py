"""Whether a card's own text says more than the abilities that it pays for."""

import re
from typing import NamedTuple

from validator.english.printed import generated_text, reminder
from validator.english.shorthand.styling import plain
from validator.english.words import NUMBER_WORDS, stems_of
from validator.model.card import Card
from validator.model.game import Game
from validator.model.reading import Reading
from validator.text.names import fold

# "One" is left out: it is as often a pronoun as a number.
_WORDS = (
    "two three four five six seven eight nine ten eleven twelve"
    " thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)
_NUMBERS = {word: str(value) for value, word in enumerate(_WORDS.split(), start=2)}
_NUMBERS |= {"thirty": "30", "forty": "40", "fifty": "50", "hundred": "100"}
_NUMBER = re.compile(rf"\d+|\b(?:{'|'.join(_NUMBERS)})\b")
# A number that is written as a cost: "pay 2", "2r", "2 any", "{2}" or "2:".
_COST = r"(?:(?<=pay )|(?<=\{))\d+|\d+(?=[a-z]\b| (?:any|energy|COLORS)\b| ?:)"
_FILLER = frozenset(("this", "card", "your", "when", "while", "that", "with", "from", "have", "instead"))
_OF_SOURCES = frozenset(
    ("source", "energy", "energized", "worth", "counts", "gives", "makes", "pays", "produces", "provides")
)
_STAND_INS = {"a": 1, "another": 1, "once": 1, "first": 1, "twice": 2, "second": 2, "both": 2, "double": 2}


class Excess(NamedTuple):
    """The numbers that no ability accounts for. With none, the text as a whole is unpriced."""

    numbers: tuple[str, ...]


def unpriced_text(card: Card, game: Game) -> Excess | None:
    """For a card that has a score."""
    if card.reading:
        return Excess(()) if card.gaps else None
    if not card.text:
        return None
    text = fold(card.text)
    if not _has_priced_ability(card, game) and not _only_reminders(text, card, game):
        return Excess(())
    text = text.replace(fold(card.name), " ") if _is_phrase(card.name) else text
    if not (numbers := _numbers(_without_costs(text, card, game))):
        return None
    free = card._replace(effects=tuple(effect._replace(cost=None) for effect in card.effects))
    accounted = _numbers(fold(generated_text(free, game))) + [str(effect.amount) for effect in card.effects]
    if card.type == "block":
        accounted += [str(game.synergy.atk), str(game.synergy.defense)]
    if game.energy(card) > 1:
        accounted += ["1", str(game.energy(card))]  # "worth 2 energy, not 1"
    excess = tuple(dict.fromkeys(number for number in numbers if number not in accounted))
    return Excess(excess) if excess else None


def _without_costs(text: str, card: Card, game: Game) -> str:
    """An effect's cost accounts for a number only where the text gives it as a cost."""
    costs = [f"{effect.cost} {effect.cost.total}" for effect in card.effects if effect.cost]
    if not costs:
        return text
    known = _numbers(" ".join(costs))
    pattern = _COST.replace("COLORS", "|".join(map(re.escape, game.color_names)))
    return re.sub(pattern, lambda found: "" if found[0] in known else found[0], text)


def _is_phrase(name: str) -> bool:
    """A card may name itself ("Unit 7 gets..."), but a name that is just a number hides nothing."""
    return bool(_NUMBER.sub("", fold(name)).strip())


def _numbers(text: str) -> list[str]:
    return [_NUMBERS.get(word) or word.lstrip("0") or "0" for word in _NUMBER.findall(text)]


def _has_priced_ability(card: Card, game: Game) -> bool:
    if card.effects:
        return True
    return any(any(game.keywords[name].prices) for name in card.keywords)


def _only_reminders(text: str, card: Card, game: Game) -> bool:
    """Whether each sentence is a keyword's name, a reminder of one, or a Block's bonus."""
    known: set[str] = set()
    for name in card.keywords:
        own = _words(fold(reminder(name, game))) | (_OF_SOURCES if game.keywords[name].energy > 1 else set())
        known |= own
        for aside in re.findall(rf"{re.escape(name)}[ .:]*+(\([^()]*+\))", text):
            text = text.replace(aside, ".") if not own or own & _words(aside) else text
        text = text.replace(name, ".")
    for sentence in re.split(r"[.;\n]", text):
        words = _words(sentence)
        bonus = card.type == "block" and re.search(r"\+\d|synergy|boost", sentence)
        if re.search(r"\w", sentence) and not bonus and 2 * len(words & known) <= len(words):
            return False
    return True


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{4,}", text)) - _FILLER


def numbers_left_out(card: Card, printed: Reading) -> list[str]:
    """Those of its text, reminders aside, that its `means` lacks. `printed` is the reading of the text."""
    unread = {gap.words for gap in printed.gaps}
    text = re.sub(
        r"\([^()]{5,}\)", lambda aside: aside[0] * (" ".join(aside[0].split()) in unread), card.text or ""
    )
    said, meant = (stems_of(plain(one).replace(card.name, " ")) for one in (text, card.means or ""))
    told = {str(_STAND_INS.get(word, NUMBER_WORDS.get(word, word))) for word in meant}
    numbers = (str(NUMBER_WORDS.get(word, word)) for word in said if word != "one")
    return list(dict.fromkeys(one for one in numbers if one.isdigit() and one not in told and one != "0"))
