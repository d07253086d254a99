"""Options that several commands share, so that they are the same everywhere."""

from collections.abc import Iterable
from typing import Annotated, Any

import typer

from validator.output.reporters import FORMATS
from validator.project.scope import GameOptions
from validator.text.names import fold
from validator.text.wording import quote, suggest


def one_of(names: Iterable[str]) -> dict[str, Any]:
    """The arguments that make an option a choice, with completion and a "did you mean"."""
    choices = list(names)

    def checked(value: str | None) -> str | None:
        if value is not None and fold(value) not in choices:
            raise typer.BadParameter(f"{quote(value)} is not known; {suggest(value, choices)}")
        return value and fold(value)

    return {"metavar": "|".join(choices), "callback": checked, "autocompletion": lambda: choices}


def settings_of(game: str | None, overrides: list[str] | None) -> GameOptions:
    return GameOptions(game, overrides or ())


Paths = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[PATH]...", help="Card files, sheets or folders. The default is the project here, or ./cards."
    ),
]
ProjectPath = Annotated[
    str | None, typer.Argument(metavar="[PATH]", help="The project. The default is the one here, or ./cards.")
]
GameFile = Annotated[
    str | None, typer.Option("--game", metavar="FILE", help="Use these settings, not game.yaml.")
]
Overrides = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="Change a setting for this run, as in budget.pip=3. Repeatable."
    ),
]
Base = Annotated[
    str | None, typer.Option(metavar="REF", help="Only what is new or worse since the merge base with REF.")
]
Strict = Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")]
Force = Annotated[bool, typer.Option("--force", help="Replace files that are in the way, even your own.")]
Colors = Annotated[
    str | None,
    typer.Option(
        "--color", metavar="COLORS", help="Judge in a deck split evenly among these, as in red,green."
    ),
]
DeckChoice = Annotated[
    str | None,
    typer.Option(
        "--deck", metavar="FILE|COUNTS", help="Judge in this deck: a file, or red=20,green:conduit=20."
    ),
]
Where = Annotated[
    str | None,
    typer.Option("--where", metavar="QUERY", help="Only cards that match, as in 'color:red cost<=3'."),
]
Sort = Annotated[
    str | None,
    typer.Option("--sort", metavar="FIELDS", help="Sort by these; a dash reverses, as in cost,-delta."),
]
PlayableIn = Annotated[
    str | None,
    typer.Option("--playable-in", metavar="COLORS", help="Only cards that a deck of these colors can pay for."),
]
PageFormat = Annotated[
    str, typer.Option("--format", help="How to show it.", **one_of(("text", "json", "markdown")))
]
ReportFormat = Annotated[str, typer.Option("--format", help="How to report.", **one_of(FORMATS))]
