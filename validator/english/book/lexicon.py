"""Every phrase that one game knows: its own, and the standard ones that it has a price for."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from functools import cached_property

from validator.english.book.branches import Branch, Ending, Entry
from validator.english.book.notation import Blank, Either, Pattern, Setting, Word, literal, words_in, words_of
from validator.english.book.standard import SECTIONS, standard_phrases, standard_synonyms, standard_words
from validator.english.drafts import OR_THIS
from validator.english.words import OWN_NAME, Synonyms, literal_pattern, stems_of
from validator.model.ability import PAY, Quoted, Token
from validator.model.game import Game
from validator.text.names import fold
from validator.verbs import GRANT, SEND

# A game's own phrases outrank the standard ones, and those outrank a bare name.
OWN, _BARE_NAME = 0, 1_000_000
_SCALES = ("atk", "def", "cost", "counters", "life")


class Lexicon:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.trees: dict[str, Branch] = defaultdict(Branch)
        self._own_patterns: list[Pattern] = []
        # What only a whole text can tell: the tokens that have cards, by name, and what quoted words mean.
        self.tokens: dict[str, Token] = {}
        self.read_quote: Callable[[str], Quoted | None] = lambda words: None
        self.takes_any_token = False  # while a game file is checked, before any card is known
        self._add_standard()
        self._add_names()
        for phrase in game.language.phrases:
            self._add(literal(phrase.words), OWN, phrase.section, phrase.name)
        negations = {f"non{word}": f"non {word}" for word in (*game.color_names, *game.language.tribes)}
        self.synonyms = _synonyms({**negations, **standard_synonyms(), **game.language.synonyms})
        # Own phrases that the splitting of a text into sentences and asides has to leave whole.
        self.unsplit = [
            re.compile(literal_pattern(phrase.words))
            for phrase in game.language.phrases
            if re.search(r"[.!]\s+\S|\(", phrase.words)
        ]
        # Own words with signs in them, which are then no styling or symbols.
        own = (*(phrase.words for phrase in game.language.phrases), *game.language.synonyms)
        self.verbatim = [
            re.compile(literal_pattern(re.sub(r"\{(?=\w\})(?!s)", "{ ", words)))
            for words in own
            if re.search(r"[*<\[]|\{[^s]\}", words)
        ]

    @cached_property
    def known_words(self) -> frozenset[str]:
        return standard_words().union(*map(words_in, self._own_patterns))

    def _add(self, pattern: Pattern, rank: int, section: str, name: str) -> None:
        if pattern:
            entry = Entry(rank, section, name)
            self.trees[section].waiting.append((pattern, Ending(entry)))
            if not is_standard(entry) and section not in ("mechanics", "tokens"):
                self._own_patterns.append(pattern)

    def _add_standard(self) -> None:
        game = self.game
        priced: dict[str, Collection[str]] = {
            "effects": {*game.effects, GRANT, SEND, PAY},  # a card's keywords are read as granted to it
            "triggers": game.triggers,
            "modifiers": game.modifiers,
        }
        for section in SECTIONS:
            lines = [(name, line) for name, lines in standard_phrases(section).items() for line in lines]
            for rank, (name, line) in enumerate(lines, start=1):
                if section not in priced or name.partition(".")[0] in priced[section]:
                    self._add(line, rank, section, name)

    def _add_names(self) -> None:
        game = self.game
        self._add((Word(OWN_NAME, ""),), OWN, "whole", OWN_NAME)
        self._add((Word(OWN_NAME, ""), *words_of("or another"), Setting("role", OR_THIS)), OWN, "before", "")
        for name in game.keywords:
            self._add(_name(name), OWN, "keywords", name)
        for name in game.mechanics:
            self._add(_name(name), OWN, "mechanics", name)
        for card in game.tokens:
            for spelling in (card.name, f"{card.name}s"):
                self._add(_name(spelling), OWN, "tokens", fold(card.name))
        amount = Either(((Blank("digits", "amount"),), ()))
        for name, effect in game.effects.items():
            if not effect.text and effect.times is None:
                self._add((*_name(name), amount), _BARE_NAME, "effects", name)
        for name in game.triggers:
            self._add(_name(name), _BARE_NAME, "triggers", name)
        standard = {name.partition(".")[0] for name in standard_phrases("modifiers")}
        for name in game.modifiers.keys() - standard - {"trap", *(f"by_{one}" for one in _SCALES)}:
            self._add(_name(name), _BARE_NAME, "modifiers", name)
        labels = {color.label: name for name, color in game.colors.items()}
        for word, color in (labels | dict(game.color_names)).items():
            self._add(_name(word), OWN, "colors", color)
        for tribe in game.language.tribes:
            for spelling in {tribe, f"{tribe}s", re.sub("fe?$", "ves", tribe)}:
                self._add(_name(spelling), OWN, "tribes", tribe)


def is_standard(entry: Entry) -> bool:
    return OWN < entry.rank < _BARE_NAME


def is_bare_name(entry: Entry) -> bool:
    return entry.rank == _BARE_NAME


def _name(name: str) -> Pattern:
    return tuple(words_of(name.replace("_", " ")))


def _synonyms(given: Mapping[str, str]) -> Synonyms:
    pairs = {_past(word): _past(meaning) for word, meaning in given.items()} | dict(given)
    table = defaultdict(list)
    for word, meaning in sorted(pairs.items(), key=lambda pair: -len(pair[0])):
        if (words := stems_of(word)) and (meant := stems_of(meaning)):
            table[words[0]].append((words, meant))
    return dict(table)


def _past(verb: str) -> str:
    return verb + ("d" if verb.endswith("e") else "ed")
