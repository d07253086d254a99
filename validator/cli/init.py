"""`cardlint init`."""

from pathlib import Path
from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.showing import show_saved
from validator.commands import init


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put it.")],
    source: Annotated[
        str | None, typer.Option("--from", metavar="SHEET", help="Start from your CSV, xlsx or ods file.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="Which sheet of that workbook.")] = None,
    empty: Annotated[bool, typer.Option("--empty", help="One example card, not the starter set.")] = False,
    ci: Annotated[
        bool, typer.Option("--ci", help="Also write a GitHub workflow that checks pull requests.")
    ] = False,
) -> None:
    """Start a project. No file is ever overwritten."""
    result = init.run(folder, empty, ci, source, sheet)
    show_saved(result.saved)
    terminal.tell(*result.next_steps)
