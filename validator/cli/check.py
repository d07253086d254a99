"""`cardlint check`."""

import os
from functools import partial
from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import Colors, DeckChoice, GameFile, Overrides, Paths, Strict, one_of
from validator.model.report import Report
from validator.pipeline.check import check
from validator.reporters import FORMATS, Style, render


def command(
    paths: Paths = None,
    color: Colors = None,
    deck: DeckChoice = None,
    base: Annotated[
        str | None,
        typer.Option(metavar="REF", help="Report only what is new or worse since the merge base with REF."),
    ] = None,
    strict: Strict = False,
    watch: Annotated[bool, typer.Option("--watch", help="Check again whenever a file is saved.")] = False,
    format_name: Annotated[str, typer.Option("--format", help="How to report.", **one_of(FORMATS))] = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Find cards that are malformed, off budget or unplayable."""
    run = partial(check, paths or (), game=game, overrides=overrides or (), color=color, deck=deck, base=base)
    style = Style(strict, terminal.use_color())
    if watch:
        from validator.cli.watch import keep_running

        keep_running(lambda: _report(run(), format_name, style), paths or [], [game, deck])
    else:
        raise typer.Exit(_report(run(), format_name, style))


def _report(report: Report, format_name: str, style: Style) -> int:
    terminal.tell(*(f"cardlint: note: {notice}" for notice in report.notices))
    terminal.emit(render(report, format_name, style), format_name)
    if format_name == "github" and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
        from validator.reporters.github import step_summary

        with open(summary, "a", encoding="utf-8") as stream:
            stream.write(step_summary(report, style))
    return 0 if report.passed(style.strict) else 1
