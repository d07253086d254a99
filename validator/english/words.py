"""A sentence as words, each with the forms that it may stand for."""

import re
from collections.abc import Mapping
from functools import lru_cache

from validator.text.names import fold

# Forms that no text can spell, since they hold a space.
OWN_NAME = "own name"
SOME_KEYWORD = "some keyword"  # in place of an unknown word, to see whether a keyword would fit there
CUSTOM_SENTENCE = "custom sentence "  # and its number
# As word processors and people make them. The last two are Word's, from its symbol fonts.
BULLETS = "•●○◦▪■□‣⁃∙·►▸➢➤◆♦→\uf0b7\uf0a7"
_SPELLED = (
    "zero one two three four five six seven eight nine ten eleven twelve"
    " thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
)
NUMBER_WORDS = {word: value for value, word in enumerate(_SPELLED.split())}

_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f])"
_WORD = re.compile(
    rf"""\d+(?:[.,–-]\d+)*
       | (?:it|that|there|s?he)['’]s\b
       | {_LETTERS}+(?:['’](?:t|re|ve|m)\b)?
       | ['’]s\b | (?<=s)['’](?!\w)
       | (?!(?<={_LETTERS})[-_‑]{_LETTERS})[^\s\u200b\ufeff]""",
    re.VERBOSE | re.IGNORECASE,
)
_IRREGULAR = {
    **dict.fromkeys(("can't", "cannot", "cant"), "can not"),
    **dict.fromkeys(("don't", "doesn't"), "do not"),
    **dict.fromkeys(("isn't", "aren't"), "is not"),
    **dict.fromkeys(("haven't", "hasn't"), "have not"),
    **dict.fromkeys("–—−‑", "-"),
    **dict.fromkeys(BULLETS, "•"),
    "didn't": "did not",
    "wasn't": "was not",
    "won't": "will not",
    "you're": "you is",
    "they're": "they is",
    "he's": "he is",
    "she's": "she is",
    "it's": "it is",
    "that's": "that is",
    "there's": "there is",
    "i'm": "i is",
    "am": "is",
    "doesnt": "do not",
    "dont": "do not",
    "|": "/",
    "you've": "you have",
    "an": "a",
    "are": "is",
    "were": "was",
    "has": "have",
    "does": "do",
    "dies": "die",
    "besides": "other than",  # and not "beside"
    "'": "'s",
    "&": "and",
    "~": "this",
    "cardname": "this",
    "“": '"',
    "”": '"',
    "colour": "color",
    "neighbour": "neighbor",
    "neighbouring": "neighboring",
}

# Some words, and the words that they may also be read as. Keyed by the first of them, the longest first.
Synonyms = Mapping[str, list[tuple[list[str], list[str]]]]
# Spans of a text that are each read as one form.
Units = tuple[tuple[int, int, str], ...]


@lru_cache(maxsize=65536)
def stems(word: str) -> tuple[str, ...]:
    """The form in which a word is compared: no case, and no -s. A contraction is two words."""
    word = fold(word).replace("’", "'")
    if (
        word not in _IRREGULAR
        and len(word) > 3
        and word.endswith("s")
        and not word.endswith(("ss", "us", "is"))
    ):
        word = (
            re.sub("ies$", "y", word)
            if word.endswith("ies")
            else re.sub("(?<=sh|ch|ss)es$|(?<=x)es$|s$", "", word)
        )
    return tuple(_IRREGULAR.get(word, word).split()) or (word,)


def stems_of(text: str) -> list[str]:
    return [stem for word in _WORD.findall(text) for stem in stems(word)]


def literal_pattern(text: str) -> str:
    """A regular expression for `text` in any case and spacing, less its final period. Slots match anything."""
    pieces = []
    for piece in re.split(r"(\{\w+\})", text.strip().rstrip(".")):
        if re.fullmatch(r"\{\w+\}", piece):
            pieces.append("s?" if piece == "{s}" else "[^.]{1,60}?")
        else:
            pieces += [re.sub("['’]", "['’]", re.escape(word)) for word in _WORD.findall(piece)]
    return r"(?i)(?<!\w)" + r"(?:\s*+|[-_])".join(pieces) + r"(?!\w)"


class Words:
    """`edges[n]` holds each form that can be read at place n, and the place that comes after it."""

    def __init__(self, text: str, synonyms: Synonyms, units: Units = ()) -> None:
        self.text = text
        self.names_stand_out = text[1:] != text[1:].lower() and text != text.upper()  # by their capitals
        self.forms: list[str] = []
        self.spans: list[tuple[int, int]] = []
        done = 0
        for start, end, form in units:
            self._split(done, start)
            self.forms.append(form)
            self.spans.append((start, end))
            done = end
        self._split(done, len(text))
        meanings = [] if synonyms.keys().isdisjoint(self.forms) else self._make_room(synonyms)
        self.end = len(self.forms)
        self.edges = [{form: place + 1} for place, form in enumerate(self.forms)] + [{}]
        for start, end, meaning in meanings:
            last = start + len(meaning) - 1
            self.edges[start][self.forms[start]] = last + 1
            for place, form in enumerate(meaning, start):
                self.edges[place][form] = end if place == last else place + 1

    def _split(self, start: int, end: int) -> None:
        for word in _WORD.finditer(self.text, start, end):
            for stem in stems(word[0]):
                self.forms.append(stem)
                self.spans.append(word.span())

    def _make_room(self, synonyms: Synonyms) -> list[tuple[int, int, list[str]]]:
        """Find the synonyms. One that stands for several words gets empty places to hold them."""
        meanings = []
        place = 0
        while place < len(self.forms):
            for words, meaning in synonyms.get(self.forms[place], ()):
                if self.forms[place : place + len(words)] == words:
                    extra = len(meaning) - 1
                    self.forms[place + 1 : place + 1] = [""] * extra
                    self.spans[place + 1 : place + 1] = [self.spans[place]] * extra
                    meanings.append((place, place + len(words) + extra, meaning))
                    break
            place += 1
        return meanings

    def said(self, start: int, end: int) -> str:
        """The text between two places, as it was typed."""
        return " ".join(self.text[self.spans[start][0] : self.spans[end - 1][1]].split()) if end > start else ""

    def typed(self, place: int) -> str:
        return self.text[slice(*self.spans[place])] if place < self.end else ""

    def is_capital(self, place: int) -> bool:
        return self.typed(place)[:1].isupper()

    def ends_in_s(self, place: int) -> bool:
        return self.typed(place)[-1:] in ("s", "S")


def is_named(name: str, text: str) -> bool:
    return name.lower().replace("’", "'") in text.lower().replace("’", "'")
