"""`cardlint calibrate`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import Force, GameFile, Overrides, PageFormat, Paths, settings_of
from validator.cli.showing import show, show_saved
from validator.system.resources import require


def command(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The new game file.")],
    paths: Paths = None,
    results: Annotated[
        str | None,
        typer.Option(metavar="CSV", help="Fit to playtests: a log of games, or each card's win rate."),
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="Which sheet of that workbook.")] = None,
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
    # These matrices are small, so more threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from validator.commands import calibrate  # needs the extra
    from validator.commands.calibrate import outcome, showing

    settings = settings_of(game, overrides)
    result = calibrate.run(paths or [], settings, output, results, sheet, keep or (), force, terminal.warn)
    if isinstance(result, outcome.Fitted):
        show_saved(result.saved)
    show(result, showing.page, showing.data, format_name)
    if isinstance(result, outcome.Unfitted):
        raise result.why
