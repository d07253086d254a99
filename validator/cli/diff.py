"""`cardlint diff`."""

from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import GameFile, Overrides, one_of, settings_of
from validator.cli.showing import show
from validator.commands import diff
from validator.commands.diff.notes import patch_notes


def command(
    refs: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[REF] [REF]", help="One: its merge base against the working tree. Two: old, new."
        ),
    ] = None,
    path: Annotated[
        str | None,
        typer.Option("--path", metavar="PATH", help="The project. The default is the one here, or ./cards."),
    ] = None,
    format_name: Annotated[
        str,
        typer.Option(
            "--format",
            help="How to show it. notes are patch notes for players.",
            **one_of(("text", "json", "markdown", "notes")),
        ),
    ] = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Say what a change did to balance. With --set or --game and no ref: what if?"""
    result = diff.run(refs or [], path, settings_of(game, overrides))
    if format_name == "notes":
        terminal.emit(patch_notes(result.changes, result.before, result.after), "markdown")
    else:
        show(result, diff.page, diff.data, format_name)
