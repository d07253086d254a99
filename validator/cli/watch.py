"""`check --watch`."""

import os
import sys
import time
from collections.abc import Callable

from validator.cli import terminal
from validator.model.errors import CardlintError
from validator.project.discovery import is_sheet, looks_like_yaml
from validator.project.scope import find_scopes
from validator.system.paths import is_yaml
from validator.system.resources import require


def keep_running(job: Callable[[], object], paths: list[str], other_files: list[str | None]) -> None:
    """Until Ctrl-C. A half-saved file is reported like any fault, and the watch goes on."""
    require("watch", "--watch", "watchfiles")
    from watchfiles import watch

    # Folders, not files: editors save by replacing a file, which would end a watch on it.
    folders = {scope.root for scope in find_scopes(paths)}
    folders |= {os.path.dirname(os.path.abspath(file)) for file in other_files if file and os.path.isfile(file)}
    named = {os.path.abspath(path) for path in (*paths, *filter(None, other_files))}

    def matters(change: object, path: str) -> bool:
        moved_folder = (
            "." not in os.path.basename(path) and ".git" not in path.split(os.sep) and not os.path.isfile(path)
        )
        is_saved_sheet = is_sheet(path) and not os.path.basename(path).startswith(("~$", "."))
        return is_yaml(path) or looks_like_yaml(path) or is_saved_sheet or path in named or moved_folder

    first = True
    # The first run waits for the watch to start, so that no save can fall between the two.
    for changes in watch(
        *folders, watch_filter=matters, rust_timeout=200, yield_on_timeout=True, ignore_permission_denied=True
    ):
        if changes or first:
            first = False
            if sys.stdout.isatty():
                terminal.emit("\x1b[2J\x1b[H")
            try:
                job()
            except CardlintError as error:
                terminal.complain(error)
            terminal.tell(f"{time.strftime('%H:%M:%S')} Watching for changes. Ctrl-C stops.")
