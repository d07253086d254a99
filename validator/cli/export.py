"""`cardlint export`."""

from pathlib import Path
from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import GameFile, Overrides, Paths, PlayableIn, Sort, Where, one_of, settings_of
from validator.cli.showing import refuse_lost_cards
from validator.commands.export import Choice, export_job
from validator.exporters import FORMATS, export
from validator.exporters.job import Options
from validator.pipeline.projects import open_scope
from validator.pipeline.scope import find_scope, scope_around
from validator.system.output import refuse_source
from validator.text.wording import count


def command(
    format_name: Annotated[str, typer.Option("--format", help="What to write.", **one_of(FORMATS))],
    paths: Paths = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="OUT", help="The file, or for tts the folder.")
    ] = None,
    where: Where = None,
    sort: Sort = None,
    playable_in: PlayableIn = None,
    deck: Annotated[
        str | None, typer.Option(metavar="FILE", help="Only this deck's cards, with its copies.")
    ] = None,
    changed_since: Annotated[
        str | None, typer.Option(metavar="REF", help="Only cards whose printed face differs from that at REF.")
    ] = None,
    columns: Annotated[
        str | None, typer.Option(metavar="NAMES", help="For tables: as in name,cost,delta.")
    ] = None,
    paper: Annotated[
        str | None, typer.Option(help="For pdf. The default is a4.", **one_of(("a4", "letter")))
    ] = None,
    template: Annotated[
        str | None, typer.Option(metavar="FILE", help="For pdf and tts: a card template.")
    ] = None,
    stamp: Annotated[
        str | None, typer.Option(metavar="TEXT", help="For pdf and tts: the version; by default the date.")
    ] = None,
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="For tts: where the images will be hosted.")
    ] = None,
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Write card lists, sheets to print, or a virtual deck."""
    options = Options(columns, paper, template, stamp, base_url, output)
    FORMATS[format_name].check(format_name, options)
    if output:
        refuse_source(output)
    settings = settings_of(game, overrides)
    scope = find_scope(paths or []) if paths or not deck else scope_around(None, deck)
    project = open_scope(scope, settings)
    refuse_lost_cards(project, "nothing was exported")
    job = export_job(project, Choice(where, sort, playable_in, deck, changed_since), options, scope, settings)
    if changed_since and not job.entries:
        terminal.tell(f"No card's face has changed since {changed_since}, so nothing was written.")
        return
    try:
        result = export(format_name, job._replace(progress=terminal.progress))
    finally:
        terminal.progress("")
    terminal.note(job.warnings, "warning")
    if isinstance(result, bytes) and output is None:
        terminal.emit(result, format_name)
    elif output:
        files = (
            {output: result}
            if isinstance(result, bytes)
            else {output / name: data for name, data in result.items()}
        )
        terminal.save(files, f"{output} with {count(sum(entry.copies for entry in job.entries), 'card')}")
