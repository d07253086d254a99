"""`simulate`: what a deck can do alone under the energy rules, and what each of those rules is worth to it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from validator.commands.odds.turns import check_turn
from validator.commands.simulate.pages import deck_page, game_page, side_by_side
from validator.commands.simulate.results import DeckResult, deck_result
from validator.model.card import Card
from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.model.limits import MAX_GAMES, MAX_TURNS
from validator.model.page import Page
from validator.model.project import Project
from validator.output.writers.json import as_data
from validator.output.writers.records import Record
from validator.play.solitaire.games import MECHANICS, DeckCard, Setup, TurnLog
from validator.play.solitaire.runs import play_all, player_of
from validator.play.solitaire.setups import setup_of
from validator.project.decks import ChosenDeck, open_deck
from validator.project.projects import open_around
from validator.project.scope import GameOptions
from validator.rules.deck import deck_faults
from validator.rules.run import Run
from validator.text.wording import count, listing

DEFAULT_GAMES = 200


class Options(NamedTuple):
    games: int = DEFAULT_GAMES
    turns: int | None = None
    seed: int = 0
    show: bool = False


class Simulation(NamedTuple):
    decks: list[DeckResult]
    options: Options
    game: Game
    shown: list[list[TurnLog]]  # a game of each deck, if that was asked for
    unread: list[Card]  # these were played for what was read


def run(
    files: Sequence[str],
    path: str | None,
    settings: GameOptions,
    options: Options,
) -> Simulation:
    if options.games > MAX_GAMES:
        raise CardlintError(
            f"--games is over the limit of {MAX_GAMES:,}", "a few thousand give a margin of about 0.3%"
        )
    project = open_around(path, files[0], settings)
    turns = options.turns or project.game.deck.last_turn
    if turns > MAX_TURNS:
        raise CardlintError(f"{turns} turns is over the limit of {MAX_TURNS}", "give fewer with --turns")
    decks = [open_deck(project, file) for file in files]
    setups = [_setup(deck, project, turns) for deck in decks]
    pairs = [(setup, setups[0]) for setup in setups]
    pairs += [(setup, setup.without(mechanic)) for setup in setups for mechanic in MECHANICS]
    totals = play_all(pairs, options.games, options.seed)
    results = [
        deck_result(deck.deck.label if deck.deck else "", setup, setups[0], totals)
        for deck, setup in zip(decks, setups, strict=True)
    ]
    shown = [player_of(setup).play(options.seed, 0) for setup in setups] if options.show else []
    unread = {card.id: card for deck in decks for card, _ in deck.cards if card.gaps}
    return Simulation(results, options._replace(turns=turns), project.game, shown, list(unread.values()))


def _setup(chosen: ChosenDeck, project: Project, turns: int) -> Setup:
    for fault in deck_faults(chosen.deck, Run(project, [])) if chosen.deck else ():
        raise CardlintError(f"this deck is illegal: {fault.message}", fault.hint, fault.position)
    setup = setup_of(chosen.cards, project.game, turns)
    check_turn(turns, len(setup.pieces), project.game)
    return setup


def page(result: Simulation) -> Page:
    options = result.options
    blocks: Page = side_by_side(result.decks) if result.decks[1:] else []
    for index, deck in enumerate(result.decks):
        blocks += deck_page(deck, result.game)
        blocks += game_page(deck.name, result.shown[index]) if result.shown else []
    runs = f"{count(options.games, 'game')} of {count(options.turns or 0, 'turn')}, seed {options.seed}"
    if names := listing(card.label for card in result.unread):
        blocks.append(f"Played for what was read, since some of their words have no price: {names}.")
    return [*blocks, f"{runs}, with no opponent and no combat. ± is a 95% margin; more --games shrinks it."]


def data(result: Simulation) -> Record:
    decks = []
    for index, deck in enumerate(result.decks):
        without = {worth.mechanic: worth.score_without for worth in deck.mechanics}
        shown = {"game": [turn_record(turn) for turn in result.shown[index]]} if result.shown else {}
        decks.append(as_data(deck) | {"without": without} | shown)
    return {
        "decks": decks,
        "games": result.options.games,
        "turns": result.options.turns,
        "seed": result.options.seed,
        "unread": [card.id for card in result.unread],
    }


def turn_record(turn: TurnLog) -> Record:
    def ids(pieces: Iterable[DeckCard]) -> list[str]:
        return [piece.id for piece in pieces]

    return {
        "drawn": ids(turn.drawn),
        "reclaimed": ids(turn.reclaimed),
        "plays": [
            {"card": play.piece.id, "pay": ids(play.sources), "discard": ids(play.discards)}
            | (
                {}
                if turn.earned is None
                else {
                    "gained": play.gained,
                    "activated": play.is_use,
                    "put": play.is_free,
                    "effects": play.effects,
                }
            )
            for play in turn.plays
        ],
        "energized": turn.energized and turn.energized.id,
        "hand": ids(turn.hand),
    }
