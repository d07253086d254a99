"""Checking the mechanics that a game file declares."""

import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import cast

from validator.english.book.own_phrases import BadWords
from validator.english.book.standard import standard_synonyms, standard_words
from validator.english.cards import CardTexts
from validator.english.shorthand.mechanics import filled
from validator.english.words import stems_of
from validator.model.card import Card
from validator.model.cost import Cost
from validator.model.game import EFFECT, Game, Mechanic
from validator.model.position import Origin
from validator.model.reading import Gap
from validator.text.wording import listing, quote

# What a mechanic is tried with. It has to read with one of each.
_EFFECTS = ("draw a card", "this gets +1/+1", "+1/+1")
_AMOUNTS = ("2", "1R")
_TYPES = ("creature", "spell")
_NOWHERE = cast(Origin, None)  # reading never asks where a card is


def bad_mechanics(game: Game) -> Iterator[BadWords]:
    reader = CardTexts(game)
    reader.texts.lexicon.takes_any_token = True
    keywords = {tuple(stems_of(name.replace("_", " "))) for name in game.keywords}
    for name, mechanic in game.mechanics.items():
        path = ("mechanics", name)
        if not re.match(r"[^\W\d_]", name):
            yield BadWords(f"{quote(name)} cannot name a mechanic", "start its name with a letter", path)
        if tuple(stems_of(name.replace("_", " "))) in keywords:
            hint = "keep the mechanic, which needs no price, and remove the keyword"
            yield BadWords(f"{name} is both a keyword and a mechanic", hint, path)
        if mechanic.means.count(EFFECT) > 1:
            yield BadWords(f"{name} has {EFFECT} twice", "keep one", (*path, "means"))
    yield from _circles(reader)
    for name, mechanic in game.mechanics.items():
        if gaps := unread_words(mechanic, reader):
            message = f"{name} means {quote(mechanic.means)}, and {quote(gaps[0].words)} cannot be read"
            hint = (
                "reword it; its only blanks are {effect} and {amount}, and `cardlint phrases --known` lists the"
                " vocabulary. If no words fit, make it a keyword or a trigger with a price"
            )
            if set(stems_of(name)) <= standard_words() | standard_synonyms().keys():
                hint = f"cardlint knows {quote(name)}, so remove the entry if that is what it means; or {hint}"
            yield BadWords(message, hint, ("mechanics", name, "means"))


def unread_words(mechanic: Mechanic, reader: CardTexts) -> tuple[Gap, ...]:
    """Empty if it reads."""
    texts = (
        filled(mechanic.means, amount).replace(EFFECT, effect) for amount in _AMOUNTS for effect in _EFFECTS
    )
    first: tuple[Gap, ...] = ()
    for text in dict.fromkeys(texts):
        for kind in _TYPES:
            reading = reader.reading(Card("", "~", kind, "", Cost(), None, None, (), (), _NOWHERE, text=text))
            if not reading.gaps and (reading.abilities or reading.keywords):
                return ()
            first = first or reading.gaps or (Gap(text, 0, "unclear", text),)
    return first


def _circles(reader: CardTexts) -> Iterator[BadWords]:
    mechanics = reader.speller.mechanics
    uses = {
        name: mechanics.spelled(filled(one.means, "2").replace(EFFECT, _EFFECTS[0]))[1] if mechanics else []
        for name, one in reader.game.mechanics.items()
    }
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        name, *others, _ = error.args[1]
        message = f"{name} means itself" + (f", by way of {listing(others)}" if others else "")
        yield BadWords(message, "say what it means in other words", ("mechanics", name, "means"))
