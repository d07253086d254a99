"""`cardlint import`."""

from pathlib import Path
from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import Force, GameFile, Overrides, ReportFormat, Strict, one_of, settings_of
from validator.cli.showing import show_report
from validator.commands.import_ import Reading, check_import, convert_sheet
from validator.system.output import refuse_existing
from validator.text.wording import count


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
    settings = settings_of(game, overrides)
    done = convert_sheet(
        file, output, Reading(sheet, maps or (), defaults or (), cost_notation == "magic"), settings
    )
    if not force:
        refuse_existing([done.path], "add --force to replace it")
    terminal.save(
        {done.path: done.cards.text.encode()}, f"{done.path} with {count(len(done.sheet.rows), 'card')}"
    )
    status = show_report(check_import(done, settings), format_name, strict)
    terminal.note(done.sheet.notices)
    raise typer.Exit(status)
