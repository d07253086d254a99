"""`cardlint odds`."""

from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import Colors, DeckChoice, GameFile, Overrides, PageFormat, ProjectPath, settings_of
from validator.cli.showing import show
from validator.commands import odds


def command(
    target: Annotated[
        str | None,
        typer.Argument(metavar="[CARD|COST]", help="A card's id or name, or a cost such as '2R + 3 any'."),
    ] = None,
    path: ProjectPath = None,
    color: Colors = None,
    deck: DeckChoice = None,
    turn: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only this turn.")] = None,
    discards: Annotated[int | None, typer.Option(min=0, metavar="N", help="Allow this many discards.")] = None,
    table: Annotated[
        bool, typer.Option("--table", help="How many cards of its color each cost needs.")
    ] = False,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Show the odds of paying for a card, a cost or a deck."""
    question = odds.Question(target, color, deck, turn, discards, table)
    result = odds.run(question, path, settings_of(game, overrides), terminal.warn)
    show(result, odds.page, odds.data, format_name)
