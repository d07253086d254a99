"""Every phrase that one game knows: its own, and the standard ones that it has a price for."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cached_property

from validator.english.book.notation import Blank, Branch, Either, Entry, Pattern, Word, literal, words_in
from validator.english.book.standard import standard_phrases, standard_synonyms
from validator.english.words import Synonyms, literal_pattern, stems_of
from validator.model.game import Game

# The keywords in a text are read as this effect, so its phrases are known even where it has no price.
GRANT = "grant"
# A game's own phrases outrank the standard ones, and those outrank a bare name.
_OWN, _BARE_NAME = 0, 1_000_000
_GRAMMAR = ("marks", "whole", "before", "nouns", "after", "owners", "bodies")


class Lexicon:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.trees: dict[str, Branch] = defaultdict(Branch)
        self._patterns: list[Pattern] = []
        self._add_standard()
        self._add_names()
        for phrase in game.language.phrases:
            self._add(literal(phrase.words), _OWN, phrase.section, phrase.name)
        negations = {f"non{word}": f"non {word}" for word in (*game.color_names, *game.language.tribes)}
        self.synonyms = _synonyms({**negations, **standard_synonyms(), **game.language.synonyms})
        # Own phrases that the splitting of a text into sentences and asides has to leave whole.
        self.unsplit = [
            re.compile(literal_pattern(phrase.words))
            for phrase in game.language.phrases
            if re.search(r"[.!]\s+\S|\(", phrase.words)
        ]

    @cached_property
    def known_words(self) -> frozenset[str]:
        return frozenset(word for pattern in self._patterns for word in words_in(pattern))

    def _add(self, pattern: Pattern, rank: int, section: str, name: str) -> None:
        if pattern:
            self.trees[section].add(pattern, Entry(rank, section, name))
            self._patterns.append(pattern)

    def _add_standard(self) -> None:
        game = self.game
        priced: dict[str, Collection[str]] = {
            "effects": {*game.effects, GRANT},
            "triggers": game.triggers,
            "modifiers": game.modifiers,
        }
        for section in (*priced, *_GRAMMAR):
            for rank, (name, patterns) in enumerate(standard_phrases(section).items(), start=1):
                if section not in priced or name in priced[section]:
                    for pattern in patterns:
                        self._add(pattern, rank, section, name)
        for name, keyword in game.keywords.items():
            if keyword.energy > 1:
                for pattern in standard_phrases("reminders")["energy"]:
                    self._add(pattern, 1, "energy reminders", name)

    def _add_names(self) -> None:
        game = self.game
        for name in game.keywords:
            self._add(_name(name), _OWN, "keywords", name)
        for name, effect in game.effects.items():
            if not effect.text and effect.times is None:
                self._add((*_name(name), Either(((Blank("digits"),), ()))), _BARE_NAME, "effects", name)
        for name in game.triggers:
            self._add(_name(name), _BARE_NAME, "triggers", name)
        for name in game.modifiers.keys() - standard_phrases("modifiers").keys() - {"trap"}:
            self._add(_name(name), _BARE_NAME, "modifiers", name)
        labels = {color.label: name for name, color in game.colors.items()}
        for word, color in (labels | dict(game.color_names)).items():
            self._add(_name(word), _OWN, "colors", color)
        for tribe in game.language.tribes:
            for spelling in {tribe, re.sub("fe?$", "ves", tribe)}:
                self._add(_name(spelling), _OWN, "tribes", tribe)


def _name(name: str) -> Pattern:
    return tuple(Word(stem, stem) for stem in stems_of(name.replace("_", " ")))


def _synonyms(given: Mapping[str, str]) -> Synonyms:
    pairs = {_past(word): _past(meaning) for word, meaning in given.items()} | dict(given)
    table = defaultdict(list)
    for word, meaning in sorted(pairs.items(), key=lambda pair: -len(pair[0])):
        if (words := stems_of(word)) and (meant := stems_of(meaning)):
            table[words[0]].append((words, meant))
    return dict(table)


def _past(verb: str) -> str:
    return verb + ("d" if verb.endswith("e") else "ed")
