"""`cardlint calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import Force, GameFile, Overrides, PageFormat, Paths, settings_of
from validator.cli.showing import refuse_lost_cards, show
from validator.pipeline.projects import open_scope
from validator.pipeline.scope import find_scope
from validator.system.output import refuse_existing
from validator.system.resources import require


def command(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The new game file.")],
    paths: Paths = None,
    results: Annotated[
        str | None,
        typer.Option(metavar="CSV", help="Fit to playtests: card, rating or win_rate, and perhaps games."),
    ] = None,
    keep: Annotated[
        list[str] | None, typer.Option(metavar="WEIGHT", help="Hold a weight, as in budget.pip. Repeatable.")
    ] = None,
    force: Force = False,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Fit the weights to printed costs or playtest results."""
    require("calibrate", "calibrate", "numpy", "scipy")
    from validator.commands.calibrate import fit_project, refuse_input

    scope = find_scope(paths or [])
    project = open_scope(scope, settings_of(game, overrides))
    refuse_lost_cards(project, "nothing was fitted")
    refuse_input(output, project, scope.game_file, game, results)
    if not force:
        refuse_existing([output], "add --force to replace it")
    notices: list[str] = []
    try:
        fitted = fit_project(project, results, keep or (), notices)
    finally:
        terminal.note(notices, "warning")
    terminal.save({output: fitted.game_file.encode()}, f"{output}; try it with --game {output}")
    show(fitted.page, format_name)
