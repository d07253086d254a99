"""`cardlint simulate`."""

from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import GameFile, Overrides, PageFormat, settings_of
from validator.cli.showing import show
from validator.commands import simulate


def command(
    decks: Annotated[
        list[str], typer.Argument(metavar="DECK...", help="Deck files. Several stand side by side.")
    ],
    games: Annotated[
        int, typer.Option(min=1, metavar="N", help="How many games to play.")
    ] = simulate.DEFAULT_GAMES,
    turns: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Turns in a game. The default is deck.last_turn.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same games.")] = 0,
    one_game: Annotated[bool, typer.Option("--show", help="Also show one game, turn by turn.")] = False,
    path: Annotated[
        str | None, typer.Option(metavar="DIR", help="The project, if the decks lie outside it.")
    ] = None,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Play decks alone, to see what they do with their energy."""
    options = simulate.Options(games, turns, seed, one_game)
    result = simulate.run(decks, path, settings_of(game, overrides), options)
    terminal.note(result.game.notices)
    show(result, simulate.page, simulate.data, format_name)
