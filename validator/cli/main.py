"""The entry point, and the one place where errors become exit statuses."""

import gc
import os
import sys

from validator.cli import terminal
from validator.cli.app import dispatch
from validator.model.errors import CardlintError
from validator.system.progress import progress

COULD_NOT_RUN = 2
INTERRUPTED = 130


def main() -> None:
    status = run(sys.argv[1:])
    gc.freeze()  # or Python would sweep every object on its way out
    sys.exit(status)


def run(arguments: list[str]) -> int:
    terminal.prepare()
    try:
        return dispatch(arguments)
    except CardlintError as error:
        terminal.complain(error)
    except KeyboardInterrupt:
        progress.clear()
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
