"""`cardlint combos`."""

from typing import Annotated

import typer

from validator.cli.options import Force, GameFile, Overrides, PageFormat, Paths, settings_of
from validator.cli.showing import show, show_saved
from validator.commands import combos


def command(
    paths: Paths = None,
    deck: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Keep to this deck's cards, and give each opening's chance."),
    ] = None,
    write: Annotated[
        str | None, typer.Option(metavar="DIR", help="Save each as a scenario for `play`.")
    ] = None,
    force: Force = False,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Find endless loops and early openings, step by step."""
    result = combos.run(paths or (), deck, settings_of(game, overrides))
    if write is not None:
        show_saved(combos.write(result, write, force))
    show(result, combos.page, combos.data, format_name)
