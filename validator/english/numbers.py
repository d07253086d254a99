"""The numbers that a card prints, for when its words cannot be read."""

import re

from validator.english.shorthand.styling import plain
from validator.english.words import NUMBER_WORDS, stems_of
from validator.model.card import Card
from validator.model.reading import Reading

_STAND_INS = {"a": 1, "another": 1, "once": 1, "first": 1, "twice": 2, "second": 2, "both": 2, "double": 2}


def numbers_left_out(card: Card, printed: Reading) -> list[str]:
    """Those of its text, reminders aside, that its `means` lacks. `printed` is the reading of the text."""
    unread = {gap.words for gap in printed.gaps}

    def unless_a_reminder(aside: re.Match[str]) -> str:
        return aside[0] if " ".join(aside[0].split()) in unread else ""

    text = re.sub(r"\([^()]{5,}\)", unless_a_reminder, card.text or "")
    said, meant = (stems_of(plain(one).replace(card.name, " ")) for one in (text, card.means or ""))
    told = {str(_STAND_INS.get(word, NUMBER_WORDS.get(word, word))) for word in meant}
    numbers = (str(NUMBER_WORDS.get(word, word)) for word in said if word != "one")
    return list(dict.fromkeys(one for one in numbers if one.isdigit() and one not in told and one != "0"))


def numbers_in(text: str) -> list[int]:
    """In digits or in words, with "a" as 1."""
    numbers = (str(_STAND_INS.get(word, NUMBER_WORDS.get(word, word))) for word in stems_of(plain(text)))
    return [int(one) for one in numbers if one.isdecimal() and len(one) < 10]
