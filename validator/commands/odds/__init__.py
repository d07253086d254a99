"""What `odds` was asked about, and in which game and deck."""

import os
from typing import NamedTuple

from validator.commands.odds.pages import cost_page, deck_page, table_page
from validator.costs import parse_cost
from validator.energy.mixes import home_mix
from validator.energy.playability import Payer
from validator.loading.discovery import game_file_in
from validator.model.errors import BadValue, CardlintError
from validator.model.game import Game
from validator.model.page import Page
from validator.model.project import Project
from validator.pipeline.decks import ChosenDeck, choose_deck, deck_warnings, names_a_file
from validator.pipeline.projects import open_around, open_game
from validator.pipeline.scope import GameOptions, existing, settings_scope
from validator.text.wording import quote


class OddsQuestion(NamedTuple):
    game: Game
    deck: ChosenDeck
    warnings: list[str]
    title: str = ""
    payer: Payer | None = None

    def answer(self, turn: int | None, discards: int | None, table: bool) -> Page:
        game, (mix, deck, cards) = self.game, self.deck
        if self.payer and mix and not table:
            return cost_page(self.title, self.payer, mix, game, turn, discards)
        if discards is not None:
            game = game._replace(playability=game.playability._replace(discards=discards))
        if table and not self.payer:
            return table_page(mix.size if mix else game.deck.size, game, turn)
        if mix and deck and not self.payer:
            return deck_page(cards, mix, game, turn)
        hint = "as in: odds red-dragon, odds '2R + 3 any', odds --deck FILE, or odds --table"
        raise CardlintError("odds needs one of a card, a cost, a deck file and --table", hint)


def odds_question(
    target: str | None, path: str | None, color: str | None, deck: str | None, settings: GameOptions
) -> OddsQuestion:
    if target and path is None and os.path.isdir(target) and game_file_in(target):
        target, path = None, target  # `odds cards --table`
    project = _project(target, path, deck if names_a_file(deck) else None, settings)
    game, chosen = project.game, choose_deck(project, color, deck)
    question = OddsQuestion(game, chosen, deck_warnings(chosen, project))
    if target is None:
        return question
    if card := project.find(target):
        title, payer = f"{card.label} ({card.cost})", Payer.of(card, game)
    else:
        payer = _bare_cost(target, project)
        title = str(payer.cost)
    mix = chosen.mix or home_mix(payer.color, payer.cost, game)
    return question._replace(deck=chosen._replace(mix=mix), title=title, payer=payer)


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


def _bare_cost(text: str, project: Project) -> Payer:
    try:
        return Payer.bare(parse_cost(text, project.game))
    except BadValue as error:
        if "+" in text or not text[:1].isalpha():
            raise CardlintError(
                f"{quote(text)} is no card, and as a cost: {error.message}", error.hint
            ) from error
        raise CardlintError(*project.why_missing(text)) from error
