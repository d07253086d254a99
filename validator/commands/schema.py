"""`schema`: the JSON Schemas, for editors and other tools."""

import json
from pathlib import Path

from validator.loading.editor_schemas import SCHEMA_NAMES, editor_schema
from validator.model.game import Game

SCHEMA_FOLDER = ".cardlint"


def schema_files(folder: Path, game: Game) -> dict[Path, bytes]:
    return {
        folder / SCHEMA_FOLDER / f"{name}.schema.json": schema_text(name, game).encode()
        for name in SCHEMA_NAMES
    }


def schema_text(name: str, game: Game) -> str:
    return json.dumps(editor_schema(name, game), indent=2) + "\n"
