"""`cardlint explain`."""

from typing import Annotated

import typer

from validator.cli.options import GameFile, Overrides, PageFormat, ProjectPath, settings_of
from validator.cli.showing import show
from validator.commands import explain
from validator.rules import RULES


def command(
    name: Annotated[
        str,
        typer.Argument(
            metavar="CARD|RULE",
            help="A card's id or name, or a rule.",
            autocompletion=lambda: [rule.name for rule in RULES],
        ),
    ],
    path: ProjectPath = None,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Show a card's points, odds and fixes, or a rule's manual."""
    result = explain.run(name, path, settings_of(game, overrides))
    show(result, explain.page, explain.data, format_name)
