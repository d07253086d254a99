"""Checking the words that a game file teaches."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from validator.english.book.lexicon import Lexicon
from validator.english.book.notation import Blank, Pattern, Word, literal
from validator.english.words import stems_of
from validator.model.game import Game, Phrase
from validator.text.names import closest
from validator.text.wording import listing, quote

_BLANKS = {
    "keywords": (),
    "effects": ("amount", "target", "plus", "minus", "keyword", "token"),
    "triggers": ("amount", "target"),
    "modifiers": ("amount", "target"),
}


class BadWords(NamedTuple):
    message: str
    hint: str
    path: tuple[str | int, ...]


def usable_phrases(game: Game) -> tuple[Phrase, ...]:
    """An effect's `text` is there to be printed. It is also a phrase, if it can be one and is the only such."""
    patterns = Counter(literal(name.replace("_", " ")) for name in game.keywords)
    entries = {(literal(phrase.words), phrase.section, phrase.name) for phrase in game.language.phrases}
    patterns.update(pattern for pattern, _, _ in entries)
    return tuple(
        phrase
        for phrase in game.language.phrases
        if phrase.path != ("text",)
        or (patterns[literal(phrase.words)] == 1 and not _problem(phrase, literal(phrase.words), game))
    )


def bad_words(game: Game) -> Iterator[BadWords]:
    meanings = {literal(name.replace("_", " ")): f"keywords.{name}" for name in game.keywords}
    for phrase in game.language.phrases:
        section, name, words, _ = phrase
        path, pattern = (section, name, *phrase.path), literal(words)
        if problem := _problem(phrase, pattern, game):
            yield BadWords(*problem, path)
        elif (other := meanings.setdefault(pattern, f"{section}.{name}")) != f"{section}.{name}":
            message = f"{quote(words)} would mean both {other} and {section}.{name}"
            yield BadWords(message, "give each its own words", path)
    if game.language.synonyms:
        known = Lexicon(game).known_words
        for word, meaning in game.language.synonyms.items():
            if not stems_of(word):
                yield BadWords(
                    "this synonym has no word", "write one as in minion: creature", ("synonyms", word)
                )
            for stem in stems_of(meaning):
                if stem not in known:
                    match = closest(stem, tuple(sorted(known)))
                    hint = (
                        f"did you mean {quote(match)}?"
                        if match
                        else "put the game's word first, as in minion: creature"
                    )
                    yield BadWords(
                        f"{quote(word)} stands for {quote(stem)}, which is not known either",
                        hint,
                        ("synonyms", word),
                    )


def _problem(phrase: Phrase, pattern: Pattern, game: Game) -> tuple[str, str] | None:
    allowed, shown = _BLANKS[phrase.section], quote(phrase.words)
    blanks = [item.kind for item in pattern if isinstance(item, Blank)]
    words = [item.stem for item in pattern if isinstance(item, Word)]
    for blank in blanks:
        if blank not in allowed:
            hint = (
                f"use {listing((f'{{{name}}}' for name in allowed[:2]), 'or')}"
                if allowed
                else "make it an effect"
            )
            return f"{shown} has {{{blank}}}, which {phrase.section} do not take", hint
    if phrase.path == ("text",):
        return None
    if words.count("{") != words.count("}"):
        return f"a brace in {shown} is not closed", "write a blank as {amount} or {target}"
    if not any(word.isalpha() for word in words):
        return f"{shown} has no word in it", "add the words that a card prints"
    if blanks.count("target") > 1:
        return f"{shown} has two targets, and only one can be priced", "write one of them out in words"
    known = {"keywords": game.keywords, "effects": game.effects}.get(phrase.section, {}).get(phrase.name)
    if known and not known.prices:
        return f"{phrase.name} has words, but no price", "give it points, or check the spelling of its name"
    if known and "amount" in blanks and not (known.by_amount or known.per_amount is not None or known.times):
        return f"{shown} has an amount, and {phrase.name} has one flat price", "give it per_amount"
    return None
