"""`schema`: the JSON Schemas, for editors and other tools."""

import json
from pathlib import Path

from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.project.projects import open_game
from validator.project.scope import GameOptions, existing, settings_scope
from validator.sources.yaml.editor_schemas import SCHEMA_NAMES, editor_schema
from validator.system.output import Saved, refuse_source, save_sealed

SCHEMA_FOLDER = ".cardlint"


def run(name: str, path: str | None, write: bool, force: bool, settings: GameOptions) -> str | Saved:
    """One schema's text or, with `write`, what was saved."""
    scope = settings_scope(path and existing(path))
    game = open_game(scope, settings)
    if not write:
        return schema_text(name, game)
    if scope.game_file is None:
        raise CardlintError(
            "there is no game.yaml here", "run this in a project, or as: cardlint schema cards DIR --write"
        )
    folder = Path(scope.name(scope.root), SCHEMA_FOLDER)
    files = schema_files(Path(scope.root), game)
    for file in files:
        refuse_source(file)
    return save_sealed(files, f"the schemas in {folder}", force)


def schema_files(folder: Path, game: Game) -> dict[Path, bytes]:
    return {
        folder / SCHEMA_FOLDER / f"{name}.schema.json": schema_text(name, game).encode()
        for name in SCHEMA_NAMES
    }


def schema_text(name: str, game: Game) -> str:
    return json.dumps(editor_schema(name, game), indent=2) + "\n"
