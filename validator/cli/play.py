"""`cardlint play`."""

from typing import Annotated

import typer

from validator.analysis.play import replay_page
from validator.cli.options import GameFile, Overrides, PageFormat, ProjectPath, settings_of
from validator.cli.showing import show
from validator.model.errors import CardlintError
from validator.model.words import count
from validator.pipeline.decks import contents_of
from validator.pipeline.projects import open_around
from validator.pipeline.scope import existing
from validator.replay import replay


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A scenario file.")],
    path: ProjectPath = None,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Replay a scenario, step by step."""
    existing(file)
    project = open_around(path, file, settings_of(game, overrides))
    scenarios = contents_of(project, file).scenarios
    if len(scenarios) != 1:
        raise CardlintError(
            f"{file} holds {count(len(scenarios), 'scenario')}", "give a file with one scenario: key"
        )
    result = replay(scenarios[0], project)
    show(replay_page(result), format_name)
    raise typer.Exit(1 if result.surprises else 0)
