"""`cardlint list`."""

from validator.cli.options import GameFile, Overrides, PageFormat, Paths, PlayableIn, Sort, Where, settings_of
from validator.cli.showing import exit_if_short, show
from validator.commands import list_


def command(
    paths: Paths = None,
    where: Where = None,
    sort: Sort = None,
    playable_in: PlayableIn = None,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Show a table of cards and their scores."""
    result = list_.run(paths or [], settings_of(game, overrides), where, sort, playable_in)
    show(result, list_.page, list_.data, format_name)
    exit_if_short(result.lost, result.report.sources)
