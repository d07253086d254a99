"""The typer application."""

import re
from importlib import import_module
from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.help import GROUPS, Cardlint, Command
from validator.model.version import __version__

# Each is a module here with a function `command`. Only the one that is called is imported.
COMMANDS = [name for names in GROUPS.values() for name in names]
_PYTHONS_OWN = ("list", "import", "try")  # their modules end in an underscore


def dispatch(arguments: list[str]) -> int:
    if arguments[:1] == ["try"]:  # "-1/-1 to a Creature" is text, and no option
        arguments = [f" {one}" if re.match(r"-[0-9 ].* ", one) else one for one in arguments]
    try:
        typer.main.get_command(_app(arguments))(arguments, prog_name="cardlint")
    except SystemExit as stop:
        return int(stop.code or 0)
    return 0


def _app(arguments: list[str]) -> typer.Typer:
    # Plain help: rich's markup would eat "[red]" and color the logs of CI.
    settings = {"help_option_names": ["-h", "--help"]}
    app = typer.Typer(
        cls=Cardlint,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        no_args_is_help=True,
        context_settings=settings,
    )
    app.callback()(_options)
    called = [name for name in arguments[:1] if name in COMMANDS]
    for name in called or ([] if arguments == ["--version"] else COMMANDS):
        module = f"{name}_" if name in _PYTHONS_OWN else name
        app.command(name, cls=Command)(import_module(f"validator.cli.{module}").command)
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        terminal.emit(f"cardlint {__version__}\n")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Design cards to a budget: check them, price their text, play their energy and print them.

    Start with `cardlint init DIR`. `cardlint COMMAND --help` has each command's options.

    Exit status: 0 clean, 1 errors found, 2 could not run.
    """
