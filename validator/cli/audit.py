"""`cardlint audit`."""

from pathlib import Path
from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import Force, GameFile, Overrides, PageFormat, Paths, Strict, Where, settings_of
from validator.cli.showing import show, show_report, show_saved
from validator.commands import audit


def command(
    paths: Paths = None,
    where: Where = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write it as one page with charts.")
    ] = None,
    private: Annotated[
        bool, typer.Option("--private", help="Show the reasons for exceptions on that page.")
    ] = False,
    force: Force = False,
    strict: Strict = False,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Show the set as a whole: curves, leanings, holes and twins."""
    result = audit.run(paths or [], settings_of(game, overrides), where)
    if html:
        show_saved(audit.save_html(result, html, private, force))
    show(result, audit.page, audit.data, format_name)
    if format_name != "json":
        terminal.emit("\n")
        show_report(result.report, format_name, strict)
    raise typer.Exit(0 if result.report.passed(strict) else 1)
