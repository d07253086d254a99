"""`cardlint try`."""

import sys
from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import GameFile, Overrides, Strict, one_of, settings_of
from validator.cli.showing import show
from validator.commands import try_
from validator.commands.try_ import pages
from validator.commands.try_.bench import Bench, Idea, open_bench
from validator.commands.try_.typed import Typing
from validator.model.errors import CardlintError
from validator.system.resources import require

_FORMATS = one_of(("text", "json", "markdown", "yaml", "row"))


def command(
    text: Annotated[
        str | None, typer.Argument(metavar="[TEXT]", help="Its rules text. With nothing, a live prompt.")
    ] = None,
    cost: Annotated[str | None, typer.Option("--cost", metavar="COST", help='As in "1R + 2 any".')] = None,
    stats: Annotated[
        str | None, typer.Option("--stats", metavar="ATK/DEF", help="As in 3/4, or a Block's DEF alone.")
    ] = None,
    kind: Annotated[
        str | None,
        typer.Option("--type", metavar="TYPE", help="The default is a Creature with stats, or else a spell."),
    ] = None,
    color: Annotated[
        str | None, typer.Option("--color", metavar="COLOR", help="The default is that of its pips.")
    ] = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="If its text uses it.")] = None,
    path: Annotated[
        str | None, typer.Option("--path", metavar="DIR", help="The project. The default is the one here.")
    ] = None,
    strict: Strict = False,
    format_name: Annotated[
        str, typer.Option("--format", help="yaml and row give only the card, to paste.", **_FORMATS)
    ] = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Judge an idea for a card, without adding it to a file."""
    is_live = text is None and cost is None and stats is None
    if is_live and not (sys.stdin.isatty() and sys.stdout.isatty()):
        hint = 'give its text, as in: cardlint try "Draw 2 cards." --cost "1U + 1 any"'
        raise CardlintError("there is no card to try, and no terminal for the live prompt", hint)
    bench = open_bench(path, settings_of(game, overrides))
    if is_live:
        require("prompt", "the live prompt", "prompt_toolkit")
        from validator.cli import prompt

        usual = Idea(type=kind, color=color, name=name)
        prompt.run(Typing(bench, usual), lambda idea: _show(idea, bench, format_name))
    elif not _show(Idea(text or "", cost, stats, kind, color, name), bench, format_name).passed(strict):
        raise typer.Exit(1)


def _show(idea: Idea, bench: Bench, format_name: str) -> try_.Tried:
    result = try_.run(idea, bench)
    terminal.note(result.notices)
    if format_name in ("yaml", "row"):
        terminal.emit(result.entry if format_name == "yaml" else result.row.line("\t") + "\n", format_name)
    else:
        show(result, pages.page, pages.data, format_name)
    return result
