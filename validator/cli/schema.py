"""`cardlint schema`."""

from pathlib import Path
from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import GameFile, Overrides, ProjectPath, one_of, settings_of
from validator.commands.schema import SCHEMA_FOLDER, schema_files, schema_text
from validator.loading.editor_schemas import SCHEMA_NAMES
from validator.model.errors import CardlintError
from validator.pipeline.projects import open_game
from validator.pipeline.scope import existing, settings_scope


def command(
    name: Annotated[str, typer.Argument(help="Which kind of file.", **one_of(SCHEMA_NAMES))] = "cards",
    path: ProjectPath = None,
    write: Annotated[
        bool, typer.Option("--write", help="Refresh all of the project's schemas for editors.")
    ] = False,
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Print a JSON Schema, with this game's colors and abilities."""
    scope = settings_scope(path and existing(path))
    settings = open_game(scope, settings_of(game, overrides))
    if not write:
        terminal.emit(schema_text(name, settings), "json")
    elif scope.game_file is None:
        raise CardlintError(
            "there is no game.yaml here", "run this in a project, or as: cardlint schema cards DIR --write"
        )
    else:
        terminal.save(
            schema_files(Path(scope.root), settings),
            f"the schemas in {Path(scope.name(scope.root), SCHEMA_FOLDER)}",
        )
