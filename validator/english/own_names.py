"""The ways in which a text names its own card."""

import re
from collections.abc import Collection

from validator.english.words import is_named, stems_of

_TITLE = re.compile("(?:,| the | of ).*")  # as in "Vorrak, the Ashen", whose text says "Vorrak"
_WORD = re.compile(r"[^\W\d_]{2,}")
_ONE_OF_MANY = r"(?i:(?:an?|another|each|every|all|other|target|your|that|friendly|enemy|non|[0-9]+)[ -]+)"


def own_names(name: str, text: str, known_words: Collection[str]) -> tuple[str, ...]:
    """Its name, whole or without a title, and a word of it, as in "the crab" for Old Hermit Crab."""
    short = _TITLE.sub("", name)
    if is_named(short, text):
        return name, short
    lower = text.lower()
    words = [
        word for word in _WORD.findall(name) if word.lower() in lower and stems_of(word)[0] not in known_words
    ]
    return tuple(one for word in words if _is_only_a_name(word, text) for one in _forms(word, text))


def _is_only_a_name(word: str, text: str) -> bool:
    """On Goblin King, "a Goblin" and "Goblins" are other cards, and then so may "the Goblin" be."""
    return not re.search(rf"\b{_ONE_OF_MANY}(?:\w+ )?(?i:{word})\b|\b(?i:{word})e?s\b", text)


def _forms(word: str, text: str) -> list[str]:
    return [
        form for form, flags in ((f"the {word}", "(?i)"), (word, "")) if re.search(rf"{flags}\b{form}\b", text)
    ]
