"""`cardlint phrases`."""

from typing import Annotated

import typer

from validator.cli.options import GameFile, Overrides, PageFormat, Paths, settings_of
from validator.cli.showing import exit_if_short, show
from validator.commands import phrases, vocabulary


def command(
    paths: Paths = None,
    known: Annotated[bool, typer.Option("--known", help="List the words that have a price instead.")] = False,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """List the words in rules text that have no price yet."""
    settings = settings_of(game, overrides)
    if known:
        show(vocabulary.run(paths or [], settings), vocabulary.page, vocabulary.data, format_name)
        return
    result = phrases.run(paths or [], settings)
    show(result, phrases.page, phrases.data, format_name)
    exit_if_short(result.lost, result.sources)
