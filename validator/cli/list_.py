"""`cardlint list`."""

import typer

from validator.cli import terminal
from validator.cli.options import GameFile, Overrides, PageFormat, Paths, PlayableIn, Sort, Where, settings_of
from validator.cli.showing import show
from validator.commands import list_


def command(
    paths: Paths = None,
    where: Where = None,
    sort: Sort = None,
    playable_in: PlayableIn = None,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Show a table of cards and their scores."""
    result = list_.run(paths or [], settings_of(game, overrides), where, sort, playable_in)
    show(result, list_.page, list_.data, format_name)
    if result.lost:
        terminal.tell_findings(result.lost, result.report.sources)
        terminal.tell("cardlint: error: this list is short, since some cards cannot be read")
        raise typer.Exit(1)
