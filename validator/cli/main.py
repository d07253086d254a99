"""The entry point, and the one place where errors become exit statuses."""

import gc
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from validator.cli import terminal
from validator.model.errors import CardlintError
from validator.model.version import __version__

# Each is a module here with a function `command`. Only the one that is called is imported.
COMMANDS = {
    "init": "init",
    "check": "check",
    "explain": "explain",
    "list": "list_",
    "audit": "audit",
    "odds": "odds",
    "play": "play",
    "diff": "diff",
    "calibrate": "calibrate",
    "import": "import_",
    "export": "export",
    "schema": "schema",
}
COULD_NOT_RUN = 2
INTERRUPTED = 130


def main() -> None:
    # A run is short and makes few cycles, so collecting them would only cost time.
    gc.disable()
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


def run(arguments: list[str]) -> int:
    terminal.prepare()
    try:
        typer.main.get_command(_app(arguments))(arguments or ["--help"], prog_name="cardlint")
    except SystemExit as stop:
        return int(stop.code or 0) if arguments or stop.code else COULD_NOT_RUN
    except CardlintError as error:
        terminal.complain(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        terminal.complain(
            CardlintError(f"{place}{error.strerror or error}", "check the path and its permissions")
        )
    except Exception as error:
        if os.environ.get("CARDLINT_DEBUG"):
            sys.excepthook(type(error), error, error.__traceback__)
        hint = (
            "this is a fault in cardlint, not in your cards; run it again with CARDLINT_DEBUG=1 and report that"
        )
        terminal.complain(CardlintError(f"internal error: {error!r}", hint))
    return COULD_NOT_RUN


def _app(arguments: list[str]) -> typer.Typer:
    # Plain help: rich's markup would eat "[red]" and color the logs of CI.
    settings = {"help_option_names": ["-h", "--help"]}
    app = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False, context_settings=settings)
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
