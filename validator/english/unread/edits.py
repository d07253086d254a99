"""Small changes to a sentence, and how far each may take it from what its writer meant."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

import yaml

from validator.english.book.lexicon import Lexicon
from validator.english.words import NUMBER_WORDS, stems_of
from validator.model.card import TYPES
from validator.system.resources import bundled

# Each word has the space that comes before it.
Words = tuple[str, ...]
_WORD = re.compile(r"\s*(?:w/o\b|w/|[+−-]?\w+(?:['’/+−-]+\w+)*|\S)")
_SEAMS = frozenset((",", ";", ":", "and", "then", "but"))
_LEADING = frozenset(("a", "an", "the", "your", "its", "their", "of", "to", "at"))  # none can end a clause
_LONGEST_LOOSE = 6  # words
_BEFORE, _AFTER = 3, 2  # how many words around the one where reading stopped may be at fault
# How far each kind of change goes. A dropped word counts for what it says.
_SPELLING, _LOOSE, _IDLE, _LINK, _PLAIN, _VERB, _WEIGHTY = 0.3, 0.5, 0.4, 0.9, 1.2, 2.0, 2.5
_LAST_RESORT = 3.5  # a whole phrase, whatever it says


class Edit(NamedTuple):
    start: int
    end: int
    new: str
    distance: float
    is_likely: bool = False  # it is worth keeping, even if reading then gets no further

    def of(self, words: Words) -> Words:
        space = "" if self.new[:1] in ",:" else " "
        after = words[self.end :]
        if not self.end and after:  # the first word had no space before it
            after = (f" {after[0]}", *after[1:])
        return (*words[: self.start], *split(space + self.new), *after)


class _Loose(NamedTuple):
    """See data/english/loose.yaml."""

    meanings: dict[tuple[str, ...], list[str]]
    idle: list[str]
    links: list[str]
    places: list[str]
    openers: list[str]
    weighty: list[str]
    verbs: list[str]
    verbs_of_amounts: list[str]
    targets: list[str]


def split(sentence: str) -> Words:
    return tuple(_WORD.findall(sentence))


def bare(word: str) -> str:
    return word.strip().lower().replace("’", "'")


@cache
def _loose() -> _Loose:
    def items(line: str) -> list[str]:
        return [item.strip('"') for item in re.findall(r'"[^"]+"|[^,\s][^,]*', line)]

    data = yaml.load(bundled("english/loose.yaml").read_bytes(), yaml.BaseLoader)
    meanings: dict[tuple[str, ...], list[str]] = {}
    for meaning, line in [*data["may_mean"].items(), ("", data["idle"])]:
        for words in items(line):
            meanings.setdefault(tuple(map(bare, split(words))), []).append(meaning)
    return _Loose(meanings, *(items(data[name]) for name in _Loose._fields[1:]))


class Editor:
    """No change drops a number or a word for a kind of card. What is dropped is unknown, or a whole phrase."""

    def __init__(self, lexicon: Lexicon) -> None:
        game = lexicon.game
        self.loose = _loose()
        self.known = lexicon.known_words.union(lexicon.synonyms, *map(stems_of, game.mechanics))
        self._spellings = sorted(word for word in self.known if len(word) > 2)
        nouns = (
            *TYPES,
            "source",
            "token",
            *game.color_names,
            *game.language.tribes,
            *game.keywords,
            *game.mechanics,
        )
        self._kept = set(stems_of(" ".join(nouns)))

    def edits(self, words: Words, stuck: int) -> Iterator[Edit]:
        """`stuck` is where reading stopped. If that is the end, any word may be at fault."""
        forms = tuple(map(bare, words))
        near = range(0 if stuck >= len(words) else max(0, stuck - _BEFORE), min(stuck + _AFTER, len(words)))
        for place in range(near.stop):
            yield from self._loose_edits(words, forms, place)
        for place in near:
            yield from self._respellings(forms, place)
            if place and words[place].strip().istitle() and self._is_unknown(forms[place]):
                yield Edit(place, place + 1, "this", _LINK, True)  # a short name for the card
        if forms[0][0] in "+−-":
            yield Edit(0, 0, "give", _LINK, True)
        for place in range(1, near.stop):
            yield from self._drops(words, forms, place)
        for place in range(max(1, stuck - 1), min(stuck, len(words)) + 1):
            yield from (Edit(place, place, link, _VERB) for link in self.loose.links)
            if place < len(words) and forms[place] in self.loose.places:
                yield from (Edit(place, place + 1, other, _VERB) for other in self.loose.places)
        if stuck + 1 < len(words) and self._is_unknown(forms[stuck]):
            verbs = self.loose.verbs if forms[stuck + 1] in self.loose.targets else []
            verbs = (
                self.loose.verbs_of_amounts if _is_number(forms[stuck + 1]) and forms[stuck + 2 :] else verbs
            )
            yield from (Edit(stuck, stuck + 1, verb, _VERB) for verb in verbs)
        for place in near:
            if place and _is_number(forms[place]) and forms[place - 1].isalpha():
                yield Edit(place - 1, place + 1, f"{forms[place]}{words[place - 1]}", _PLAIN)

    def _is_kept(self, form: str) -> bool:
        return _has_number(form) or not self._kept.isdisjoint(stems_of(form))

    def _is_unknown(self, form: str) -> bool:
        return form.isalpha() and not self.known.issuperset(stems_of(form)) and not self._is_kept(form)

    def _loose_edits(self, words: Words, forms: tuple[str, ...], place: int) -> Iterator[Edit]:
        for end in range(place + 1, min(place + _LONGEST_LOOSE, len(forms)) + 1):
            said = forms[place:end]
            singular = (said[0].removesuffix("s"), *said[1:])
            for meaning in self.loose.meanings.get(said if said in self.loose.meanings else singular, []):
                if meaning == "deal damage to":
                    yield from _damage_edits(words, forms, place)
                else:
                    is_odd = any(map(self._is_unknown, said)) or end - place > 1
                    if said not in self.loose.meanings and meaning.isalpha():
                        meaning += "s"
                    yield Edit(
                        place, end, meaning, _LOOSE if is_odd and meaning else _LINK, is_odd or not place
                    )

    def _respellings(self, forms: tuple[str, ...], place: int) -> Iterator[Edit]:
        form = forms[place]
        if glued := re.fullmatch(r"([+-]?\d+)([a-z]{2,})", form):
            yield Edit(place, place + 1, " ".join(glued.groups()), _SPELLING, True)
        if form.isdigit() and forms[place + 1 : place + 2] == ("+",):
            yield Edit(place + 1, place + 2, "or more", _SPELLING, True)
        if self._is_unknown(form) and len(form) > 2:
            stem = stems_of(form)[0]
            alike = [word for word in self._spellings if word[0] == stem[0] and abs(len(word) - len(stem)) < 3]
            for word in get_close_matches(stem, alike, n=2, cutoff=0.75):
                plural = "s" if stem != form and not word.endswith("s") else ""
                if sorted(word) == sorted(stem) or len(stem) > 4 or len(word) > 4:
                    cost = _LOOSE + _SPELLING if len(stem) < 6 else _LOOSE
                    yield Edit(place, place + 1, word + plural, cost, True)

    def _drops(self, words: Words, forms: tuple[str, ...], start: int) -> Iterator[Edit]:
        if forms[start] == "(" and ")" in forms[start:]:
            end = forms.index(")", start)
            yield Edit(start, end + 1, "".join(words[start + 1 : end]).strip(), _SPELLING, True)
            if not any(map(self._is_kept, forms[start:end])):
                yield Edit(start, end + 1, "", _PLAIN, True)
        is_phrase, distance = forms[start] in (*self.loose.places, *self.loose.openers), _LINK
        for end in range(start + 1, len(forms) + 1):
            form, ends_clause = forms[end - 1], end == len(forms) or forms[end] in _SEAMS
            is_lost = _has_number(form) or (self._is_kept(form) and form not in forms[:start])
            if is_lost or not (is_phrase or self._is_unknown(form)) or form in ("(", ":", "{", "["):
                return
            distance += _WEIGHTY if form in self.loose.weighty else _PLAIN if self._is_unknown(form) else _IDLE
            if is_phrase and ends_clause and end - start > 1:
                yield Edit(start, end, "", min(distance, _LAST_RESORT + distance / 20))
            elif not is_phrase and not (ends_clause and forms[start - 1] in _LEADING):
                yield Edit(start, end, "", distance)


def _is_number(form: str) -> bool:
    return form.isdigit() or form in NUMBER_WORDS


def _has_number(form: str) -> bool:
    """The word one is often a pronoun."""
    return any(map(str.isdigit, form)) or (form in NUMBER_WORDS and form != "one")


def _damage_edits(words: Words, forms: tuple[str, ...], place: int) -> Iterator[Edit]:
    """The amount moves to the front: "zap a Creature for 2" is "deal 2 damage to a Creature"."""
    for end in range(place + 2, len(forms) - 1):
        if forms[end] in ("for", "with") and _is_number(forms[end + 1]):
            has_unit = forms[end + 2 : end + 3] in (("damage",), ("dmg",))
            verb = "deals" if forms[place].endswith("s") else "deal"
            new = f"{verb} {forms[end + 1]} damage to{''.join(words[place + 1 : end])}"
            yield Edit(place, end + 2 + has_unit, new, _LOOSE, True)
