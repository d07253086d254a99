"""`cardlint check`."""

from functools import partial
from typing import Annotated

import typer

from validator.cli.options import Colors, DeckChoice, GameFile, Overrides, Paths, ReportFormat, Strict
from validator.cli.showing import show_report
from validator.pipeline.check import check


def command(
    paths: Paths = None,
    color: Colors = None,
    deck: DeckChoice = None,
    base: Annotated[
        str | None,
        typer.Option(metavar="REF", help="Report only what is new or worse since the merge base with REF."),
    ] = None,
    strict: Strict = False,
    watch: Annotated[bool, typer.Option("--watch", help="Check again whenever a file is saved.")] = False,
    format_name: ReportFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Find cards that are malformed, off budget or unplayable."""
    run = partial(check, paths or (), game=game, overrides=overrides or (), color=color, deck=deck, base=base)
    if watch:
        from validator.cli.watch import keep_running

        keep_running(lambda: show_report(run(), format_name, strict), paths or [], [game, deck])
    else:
        raise typer.Exit(show_report(run(), format_name, strict))
