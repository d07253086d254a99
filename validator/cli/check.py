"""`cardlint check`."""

from typing import Annotated

import typer

from validator.cli.options import (
    Base,
    Colors,
    DeckChoice,
    GameFile,
    Overrides,
    Paths,
    ReportFormat,
    Strict,
    settings_of,
)
from validator.cli.showing import show_report
from validator.cli.watch import keep_running
from validator.commands import check


def command(
    paths: Paths = None,
    color: Colors = None,
    deck: DeckChoice = None,
    base: Base = None,
    strict: Strict = False,
    tracked: Annotated[
        bool, typer.Option("--tracked", help="Leave out the files that git does not track.")
    ] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Check again whenever a file is saved.")] = False,
    format_name: ReportFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Find cards that are malformed, off budget or unplayable."""

    def run_and_show() -> int:
        report = check.run(
            paths or (), settings_of(game, overrides)._replace(tracked_only=tracked), color, deck, base
        )
        return show_report(report, format_name, strict)

    if not watch:
        raise typer.Exit(run_and_show())
    keep_running(run_and_show, paths or [], [game, deck])
