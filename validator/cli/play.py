"""`cardlint play`."""

from typing import Annotated

import typer

from validator.cli.options import GameFile, Overrides, PageFormat, ProjectPath, settings_of
from validator.cli.showing import show
from validator.commands.play import replay_file, replay_page


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A scenario file.")],
    path: ProjectPath = None,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Replay a scenario, step by step."""
    result = replay_file(file, path, settings_of(game, overrides))
    show(replay_page(result), format_name)
    raise typer.Exit(1 if result.surprises else 0)
