"""`cardlint audit`."""

from pathlib import Path
from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import GameFile, Overrides, PageFormat, Paths, Strict, Where, settings_of
from validator.cli.showing import show, show_report
from validator.commands.audit import audit_project
from validator.commands.audit.tables import audit_page
from validator.pipeline.projects import open_project
from validator.system.output import refuse_source
from validator.system.resources import require


def command(
    paths: Paths = None,
    where: Where = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write it as one page with charts.")
    ] = None,
    strict: Strict = False,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Show the set as a whole: curves, leanings, holes and twins."""
    project = open_project(paths or [], settings_of(game, overrides))
    report, sections = audit_project(project, where)
    if html:
        require("html", "--html", "jinja2", "plotly")
        refuse_source(html)
        from validator.commands.audit.html import audit_html

        terminal.save({html: audit_html(sections, report, project).encode()}, str(html))
    show(audit_page(sections, report), format_name)
    if format_name != "json":
        terminal.emit("\n")
        show_report(report, format_name, strict)
    raise typer.Exit(0 if report.passed(strict) else 1)
