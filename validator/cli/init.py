"""`cardlint init`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from validator.cli import terminal
from validator.commands.init import installed_from, starter_files, workflow_file
from validator.system.output import refuse_existing


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to put it.")],
    empty: Annotated[bool, typer.Option("--empty", help="One example card, not the starter set.")] = False,
    ci: Annotated[
        bool, typer.Option("--ci", help="Also write a GitHub workflow that checks pull requests.")
    ] = False,
) -> None:
    """Start a project. No file is ever overwritten."""
    workflow = workflow_file(folder) if ci else {}
    files = starter_files(folder, empty) | workflow
    refuse_existing(
        [folder / "game.yaml", folder / "game.yml", *files], "init never overwrites; choose a new folder"
    )
    terminal.save(files, f"a project in {folder}" + "".join(f", and {path}" for path in workflow))
    if ci and not installed_from():
        terminal.tell("On GitHub, set the repository variable CARDLINT_SOURCE to git+URL, with cardlint's URL.")
    terminal.tell(f"Next: cardlint check {shlex.quote(str(folder))}")
