"""`cardlint play`."""

from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import GameFile, Overrides, PageFormat, ProjectPath, settings_of
from validator.cli.showing import show
from validator.commands import play


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A scenario file.")],
    path: ProjectPath = None,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Replay a scenario, step by step."""
    result = play.run(file, path, settings_of(game, overrides))
    terminal.note(result.notices)
    show(result, play.page, play.data, format_name)
    raise typer.Exit(1 if result.surprises else 0)
