"""Slips of the keyboard: the known word that an unknown one was meant to be."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from validator.english.book.lexicon import Lexicon
from validator.english.words import NUMBER_WORDS, stems_of

_VOWELS = "aeiou"
# A short word is one letter away from too many others, as "heat" is from "heal".
_SHORTEST, _LONG, _LONGEST = 4, 6, 24


def is_known(word: str, lexicon: Lexicon) -> bool:
    return all(
        stem in lexicon.known_words or stem in lexicon.synonyms or stem in NUMBER_WORDS
        for stem in stems_of(word)
    )


def respelled(word: str, lexicon: Lexicon) -> str | None:
    """If it is unknown, and one slip away from just one word that is known."""
    if not re.fullmatch(rf"[A-Za-z]{{{_SHORTEST},{_LONGEST}}}", word) or is_known(word, lexicon):
        return None
    meant = {one for one in _one_slip_away(word.lower()) if len(one) >= _SHORTEST and is_known(one, lexicon)}
    if len({stems_of(one)[0] for one in meant}) != 1:
        return None
    spelling = min(meant, key=lambda one: (one.endswith("s") != word.endswith("s"), one))
    return spelling.capitalize() if word[0].isupper() else spelling


def _one_slip_away(word: str) -> Iterator[str]:
    """A first letter is seldom wrong."""
    for place in range(1, len(word)):
        before, letter, after = word[:place], word[place], word[place + 1 :]
        yield before + after[:1] + letter + after[1:]  # two letters swapped
        yield before + letter + letter + after
        if letter == before[-1]:
            yield before + after
        if len(word) >= _LONG - 1:
            yield from (before + missing + letter + after for missing in ascii_lowercase)
        if len(word) >= _LONG and letter in _VOWELS:
            yield from (before + vowel + after for vowel in ("", *_VOWELS))
