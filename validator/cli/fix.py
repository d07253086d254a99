"""`cardlint fix`."""

from typing import Annotated

import typer

from validator.cli.options import GameFile, Overrides, PageFormat, Paths, Where, one_of, settings_of
from validator.cli.showing import show
from validator.commands import fix


def command(
    paths: Paths = None,
    by: Annotated[str, typer.Option(help="What to change.", **one_of(("stats", "cost")))] = "stats",
    where: Where = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the changes, and make none.")] = False,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Edit stats or costs, to bring cards within budget."""
    result = fix.run(paths or [], settings_of(game, overrides), by, where, dry_run)
    show(result, fix.page, fix.data, format_name)
    raise typer.Exit(0 if result.report.passed() else 1)
