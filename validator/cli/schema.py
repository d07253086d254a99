"""`cardlint schema`."""

from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import Force, GameFile, Overrides, ProjectPath, one_of, settings_of
from validator.cli.showing import show_saved
from validator.commands import schema
from validator.sources.yaml.editor_schemas import SCHEMA_NAMES


def command(
    name: Annotated[str, typer.Argument(help="Which kind of file.", **one_of(SCHEMA_NAMES))] = "cards",
    path: ProjectPath = None,
    write: Annotated[
        bool, typer.Option("--write", help="Refresh all of the project's schemas for editors.")
    ] = False,
    force: Force = False,
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Print a JSON Schema, with this game's colors and abilities."""
    result = schema.run(name, path, write, force, settings_of(game, overrides))
    if isinstance(result, str):
        terminal.emit(result, "json")
    else:
        show_saved(result)
