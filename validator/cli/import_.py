"""`cardlint import`."""

from pathlib import Path
from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import Force, GameFile, Overrides, ReportFormat, Strict, one_of, settings_of
from validator.cli.showing import show_report, show_saved
from validator.commands import import_
from validator.model.game import SheetSpec


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A CSV, TSV or xlsx file.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder for the card file.")
    ],
    maps: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="HEADER=FIELD", help="Read a column as a field. Repeatable."),
    ] = None,
    defaults: Annotated[
        list[str] | None,
        typer.Option(
            "--default", metavar="FIELD=VALUE", help="A value for a missing column or cell. Repeatable."
        ),
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="Which sheet of a workbook.")] = None,
    cost_notation: Annotated[
        str, typer.Option(help="With magic, 2R is two generic and one Red.", **one_of(("cardlint", "magic")))
    ] = "cardlint",
    force: Force = False,
    strict: Strict = False,
    format_name: ReportFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Turn a spreadsheet into card YAML, and check it."""
    reading = SheetSpec(file, sheet, maps or (), defaults or (), magic=cost_notation == "magic")
    result = import_.run(reading, output, force, settings_of(game, overrides))
    show_saved(result.saved)
    status = show_report(result.report, format_name, strict)
    terminal.note(result.notices)
    raise typer.Exit(status)
