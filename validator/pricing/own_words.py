"""The game's own words that a card uses. A card is only as it was if they are too."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from validator.english.words import is_named
from validator.model.ability import Ability, Action, Opaque, Quoted, Token, Trigger
from validator.model.card import Card
from validator.model.game import Game
from validator.model.triggers import STANDARD_TRIGGERS
from validator.model.walk import nodes_in
from validator.text.names import fold
from validator.verbs import VERBS


class Word(NamedTuple):
    section: str  # of the game file, or "tokens"
    name: str


def sections_of(game: Game) -> dict[str, Mapping[str, object]]:
    return {
        "mechanics": game.mechanics,
        "keywords": game.keywords,
        "effects": game.effects,
        "triggers": game.triggers,
        "modifiers": game.modifiers,
        "synonyms": game.language.synonyms,
        "types": game.types,
        "tokens": {fold(token.name): token for token in game.tokens},
    }


def own_words(card: Card, game: Game) -> list[Word]:
    """Those of its tree, and any that its text names, even among unread words. So too for what those say."""
    sections = sections_of(game)
    found = {Word("keywords", name) for name in card.all_keywords} | set(_in_tree(card.abilities))
    if card.own_type:
        found.add(Word("types", card.own_type))
    names = [
        Word(section, name)
        for section in ("mechanics", "keywords", "synonyms", "tokens")
        for name in sections[section]
    ]
    texts = [_all_words(card)]
    for text in texts:
        for word in [one for one in names if is_named(one.name.replace("_", " "), text)]:
            names.remove(word)
            found.add(word)
            meaning = sections[word.section][word.name]
            if isinstance(meaning, Card):
                texts.append(_all_words(meaning))
            elif word.section == "mechanics":
                texts.append(game.mechanics[word.name].means)
    return sorted(word for word in found if word.name in sections[word.section])


def _all_words(card: Card) -> str:
    return "\n".join([card.text or "", card.means or "", *card.keywords])


def _in_tree(abilities: tuple[Ability, ...]) -> Iterator[Word]:
    for node in nodes_in(abilities):
        if isinstance(node, Action) and node.kind not in VERBS:
            yield Word("effects", node.kind)
        elif isinstance(node, Trigger) and node.name not in STANDARD_TRIGGERS:
            yield Word("triggers", node.name)
        elif isinstance(node, Opaque):
            yield Word(node.section, node.name)
        if isinstance(node, Action) and node.keyword:
            yield Word("keywords", node.keyword)
        if isinstance(node, Action | Token) and isinstance(node.text, Quoted):
            yield from _in_tree(node.text.abilities)
