"""The deck that `--color` or `--deck` names."""

import os
from collections import Counter
from typing import NamedTuple

from validator.model.card import TOKEN, Card
from validator.model.deck import Deck, Mix
from validator.model.errors import BadValue, CardlintError
from validator.model.game import Game
from validator.model.lookup import CardIndex
from validator.model.project import Project
from validator.play.odds.mixes import check_deck_size, even_mix, mix_of
from validator.project.projects import contents_of
from validator.rules.deck import deck_faults
from validator.rules.run import Run
from validator.sources.yaml.decks import parse_colors, parse_counts
from validator.text.wording import clip, count


class ChosenDeck(NamedTuple):
    """The deck to judge cards in. With no mix, each card has a deck of its own color."""

    mix: Mix | None = None
    deck: Deck | None = None
    cards: tuple[tuple[Card, int], ...] = ()


OWN_COLOR = ChosenDeck()


def names_a_file(deck: str | None) -> bool:
    return deck is not None and (os.path.exists(deck) or "=" not in deck)


def choose_deck(project: Project, color: str | None, deck: str | None) -> ChosenDeck:
    if color is not None and deck is not None:
        raise CardlintError("--color and --deck each choose the deck", "give one of them")
    if deck is not None and names_a_file(deck):
        return open_deck(project, deck)
    if color is not None:
        return ChosenDeck(colors_mix(color, project.game, "--color"))
    if deck is None:
        return OWN_COLOR
    try:
        mix = parse_counts(deck, project.game)
    except BadValue as error:
        raise CardlintError(f"--deck {clip(deck)}: {error.message}", error.hint) from error
    check_deck_size(mix.size, project.game)
    return ChosenDeck(mix)


def colors_mix(colors: str, game: Game, option: str) -> Mix:
    try:
        return even_mix(parse_colors(colors, game), game)
    except BadValue as error:
        raise CardlintError(f"{option}: {error.message}", error.hint) from error


def open_deck(project: Project, path: str) -> ChosenDeck:
    if not os.path.isfile(path):
        hint = "give a deck file, or counts such as red=20,green=14,green:conduit=6"
        raise CardlintError(f"there is no deck file {clip(path, 200)}", hint)
    decks = contents_of(project, path).decks
    if len(decks) != 1:
        raise CardlintError(f"{path} holds {count(len(decks), 'deck')}", "give a file with one decklist")
    return resolve_deck(project, decks[0])


def resolve_deck(project: Project, deck: Deck) -> ChosenDeck:
    check_deck_size(deck.size, project.game, deck.position)
    index = CardIndex(project)
    listed: dict[str, Card] = {}
    copies: Counter[str] = Counter()
    for entry in deck.entries:
        card = index.require(entry.card)
        if card.type == TOKEN:
            raise BadValue(
                f"{card.label} is a token, which cannot be in a deck", "take it out", entry.card.position
            )
        listed[card.id] = card
        copies[card.id] += entry.copies
    cards = tuple((card, copies[card.id]) for card in listed.values() if copies[card.id])
    return ChosenDeck(mix_of(cards, deck.label, project.game), deck, cards)


def deck_warnings(chosen: ChosenDeck, project: Project) -> list[str]:
    """For commands that use an illegal deck all the same."""
    faults = deck_faults(chosen.deck, Run(project, [])) if chosen.deck else []
    return [f"{fault.position}: {fault.message}" for fault in faults]
