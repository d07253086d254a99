"""`cardlint export`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import (
    Force,
    GameFile,
    Overrides,
    Paths,
    PlayableIn,
    Sort,
    Where,
    one_of,
    settings_of,
)
from validator.cli.showing import show_saved
from validator.commands import export
from validator.model.errors import CardlintError
from validator.output.exporters import FORMATS
from validator.output.exporters.job import Options
from validator.text.wording import quote

_WIDEST_BLEED = 15


def command(
    format_name: Annotated[str, typer.Option("--format", help="What to write.", **one_of(FORMATS))],
    paths: Paths = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="OUT", help="The file, or for png and tts the folder."),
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
        str | None,
        typer.Option(
            help="For pdf. The default is a4; card is a page for each.", **one_of(("a4", "letter", "card"))
        ),
    ] = None,
    backs: Annotated[bool, typer.Option("--backs", help="For pdf and png: the backs too.")] = False,
    bleed: Annotated[
        str | None,
        typer.Option(metavar="SIZE", help="For pdf and png: a margin to cut off, as in 3mm or 0.125in."),
    ] = None,
    template: Annotated[
        str | None, typer.Option(metavar="FILE", help="For pdf, png and tts: a card template.")
    ] = None,
    stamp: Annotated[
        str | None, typer.Option(metavar="TEXT", help="For pdf, png and tts: the version; by default the date.")
    ] = None,
    base_url: Annotated[
        str | None, typer.Option(metavar="URL", help="For tts and cockatrice: where the images will be hosted.")
    ] = None,
    suffix: Annotated[
        str | None, typer.Option(metavar="TEXT", help="For cockatrice and png: added to every name, as in v2.")
    ] = None,
    by_name: Annotated[
        bool,
        typer.Option("--by-name", help="For png: name each file for its card, as Cockatrice looks for it."),
    ] = False,
    private: Annotated[
        bool, typer.Option("--private", help="For tables: also notes, x- fields, waivers and struck words.")
    ] = False,
    force: Force = False,
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Write card lists, sheets to print, or a virtual deck."""
    choice = export.Choice(where, sort, playable_in, deck, changed_since)
    options = Options(
        columns,
        paper,
        template,
        stamp,
        base_url,
        output,
        backs or None,
        suffix,
        _millimeters(bleed),
        private or None,
        by_name or None,
    )
    result = export.run(paths or [], settings_of(game, overrides), format_name, choice, options, force)
    terminal.note(result.notes)
    terminal.note(result.warnings, "warning")
    if result.saved:
        show_saved(result.saved)
    elif result.for_stdout is not None:
        terminal.emit(result.for_stdout, format_name)
    else:
        terminal.tell(f"No card's face has changed since {changed_since}, so nothing was written.")


def _millimeters(size: str | None) -> float | None:
    if size is None:
        return None
    found = re.fullmatch(r"([0-9]*[.,]?[0-9]+) ?(mm|in)?", size.strip().lower())
    millimeters = float(found[1].replace(",", ".")) * (25.4 if found[2] == "in" else 1) if found else None
    if millimeters is None or millimeters > _WIDEST_BLEED:
        raise CardlintError(
            f"--bleed {quote(size)} is not a size of up to {_WIDEST_BLEED} mm", "write 3mm, or 0.125in"
        )
    return millimeters
