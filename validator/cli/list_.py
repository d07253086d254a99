"""`cardlint list`."""

import typer

from validator.cli import terminal
from validator.cli.options import GameFile, Overrides, PageFormat, Paths, PlayableIn, Sort, Where, settings_of
from validator.cli.showing import show, tell_findings
from validator.commands.list_ import list_page
from validator.pipeline.check import check_project
from validator.pipeline.projects import open_project
from validator.pipeline.selection import select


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
    project = open_project(paths or [], settings_of(game, overrides))
    report = check_project(project)
    show(list_page(select(report.cards, project.game, where, sort, playable_in), report), format_name)
    if lost := project.lost_cards():
        tell_findings(lost, project.sources)
        terminal.tell("cardlint: error: this list is short, since some cards cannot be read")
        raise typer.Exit(1)
