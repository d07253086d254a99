"""`odds`: for one cost, for every card of a deck, or as a table of how many cards a color needs."""

import os
from typing import NamedTuple

from validator.commands import Warn
from validator.commands.odds.needs import Needs, color_needs
from validator.commands.odds.of_cost import CostOdds, cost_odds
from validator.commands.odds.of_deck import DeckOdds, deck_odds
from validator.english.costs import parse_cost
from validator.model.errors import BadValue, CardlintError
from validator.model.game import Game
from validator.model.lookup import CardIndex
from validator.model.page import Page
from validator.model.project import Project
from validator.output.writers.records import Record
from validator.play.odds.mixes import home_mix
from validator.play.odds.playability import Payer
from validator.project.decks import choose_deck, deck_warnings, names_a_file
from validator.project.discovery import game_file_in
from validator.project.projects import open_around, open_game
from validator.project.scope import GameOptions, existing, settings_scope
from validator.text.wording import quote

Odds = CostOdds | DeckOdds | Needs


class Question(NamedTuple):
    target: str | None = None  # a card or a cost
    color: str | None = None
    deck: str | None = None
    turn: int | None = None
    discards: int | None = None
    table: bool = False


def run(question: Question, path: str | None, settings: GameOptions, warn: Warn) -> Odds:
    target, turn, discards = question.target, question.turn, question.discards
    if target and path is None and os.path.isdir(target) and game_file_in(target):
        target, path = None, target  # `odds cards --table`
    project = _project(target, path, question.deck if names_a_file(question.deck) else None, settings)
    game, chosen = project.game, choose_deck(project, question.color, question.deck)
    subject = None if target is None else _subject(target, CardIndex(project))
    for warning in deck_warnings(chosen, project):
        warn(warning)
    if subject and not question.table:
        title, payer = subject
        return cost_odds(
            title, payer, chosen.mix or home_mix(payer.color, payer.cost, game), game, turn, discards
        )
    if discards is not None:
        game = game._replace(playability=game.playability._replace(discards=discards))
    if question.table and not subject:
        return color_needs(chosen.mix.size if chosen.mix else game.deck.size, game, turn)
    if chosen.mix and chosen.deck and not subject:
        return deck_odds(chosen.cards, chosen.mix, game, turn)
    hint = "as in: odds red-dragon, odds '2R + 3 any', odds --deck FILE, or odds --table"
    raise CardlintError("odds needs one of a card, a cost, a deck file and --table", hint)


def page(result: Odds) -> Page:
    return result.page()


def data(result: Odds) -> Record:
    return result.data()


def _subject(target: str, index: CardIndex) -> tuple[str, Payer]:
    if card := index.find(target):
        return f"{card.label} ({card.cost})", Payer.of(card, index.project.game)
    payer = _bare_cost(target, index)
    return str(payer.cost), payer


def _project(target: str | None, path: str | None, deck_file: str | None, settings: GameOptions) -> Project:
    """Outside a project, a bare cost needs no cards, so the folders below are not searched for any."""
    scope = settings_scope(path and existing(path))
    if deck_file or (target and (path or scope.game_file)):
        return open_around(path, deck_file, settings)
    game = open_game(scope, settings)
    if target and not _is_cost(target, game):
        return open_around(None, None, settings)
    return Project(game, scope.root, {})


def _is_cost(text: str, game: Game) -> bool:
    try:
        parse_cost(text, game)
    except BadValue:
        return False
    return True


def _bare_cost(text: str, index: CardIndex) -> Payer:
    try:
        return Payer.bare(parse_cost(text, index.project.game))
    except BadValue as error:
        if "+" in text or not text[:1].isalpha():
            raise CardlintError(
                f"{quote(text)} is no card, and as a cost: {error.message}", error.hint
            ) from error
        raise CardlintError(*index.why_missing(text)) from error
