"""The typer application."""

from importlib import import_module
from typing import Annotated

import typer

from validator.cli import terminal
from validator.model.version import __version__

# Each is a module here with a function `command`. Only the one that is called is imported.
COMMANDS = {
    "init": "init",
    "check": "check",
    "explain": "explain",
    "phrases": "phrases",
    "fix": "fix",
    "list": "list_",
    "audit": "audit",
    "odds": "odds",
    "simulate": "simulate",
    "play": "play",
    "diff": "diff",
    "calibrate": "calibrate",
    "import": "import_",
    "export": "export",
    "schema": "schema",
}


def dispatch(arguments: list[str]) -> int:
    try:
        typer.main.get_command(_app(arguments))(arguments, prog_name="cardlint")
    except SystemExit as stop:
        return int(stop.code or 0)
    return 0


def _app(arguments: list[str]) -> typer.Typer:
    # Plain help: rich's markup would eat "[red]" and color the logs of CI.
    settings = {"help_option_names": ["-h", "--help"]}
    app = typer.Typer(
        rich_markup_mode=None, pretty_exceptions_enable=False, no_args_is_help=True, context_settings=settings
    )
    app.callback()(_options)
    called = [name for name in arguments[:1] if name in COMMANDS]
    for name in called or ([] if arguments == ["--version"] else COMMANDS):
        app.command(name)(import_module(f"validator.cli.{COMMANDS[name]}").command)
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
    """Check YAML cards against a schema, a budget and the odds of paying for them.

    Exit status: 0 clean, 1 errors found, 2 could not run.
    """
