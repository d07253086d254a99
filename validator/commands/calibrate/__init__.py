"""The steps of `calibrate`: load, fit, and check again under the new weights."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from validator.commands.calibrate.calibration import calibrate
from validator.commands.calibrate.page import calibration_page, game_text
from validator.commands.diff.changes import Side, flipped_verdicts
from validator.importers.results import read_results
from validator.loading.game import load_game
from validator.model.errors import CardlintError
from validator.model.page import Page
from validator.model.project import Project
from validator.pipeline.check import check_project
from validator.pipeline.scope import existing

_MOST_NAMED = 10


class Fitted(NamedTuple):
    game_file: str
    page: Page


def fit_project(project: Project, results_file: str | None, keep: Sequence[str], notices: list[str]) -> Fitted:
    """What the user should know about the input is added to `notices`, even if the fit then fails."""
    report = check_project(project)
    results = None if results_file is None else _results(results_file, project, notices)
    result = calibrate(
        report.cards, project.game, [name for names in keep for name in names.split(",")], results
    )
    text = game_text(result, results is not None)
    refitted = replace(project, game=load_game(text, "the fitted game", (), project.game.rules))
    flips = flipped_verdicts(Side(project, report), Side(refitted, check_project(refitted)), [])
    names = {scored.id: scored.name for scored in report.cards}
    return Fitted(text, calibration_page(result, results is not None, flips, names))


def refuse_input(output: Path, project: Project, *others: str | None) -> None:
    """Not even --force replaces the game file, the cards or the results."""
    inputs = [*others, *(name for name, contents in project.files.items() if not contents.empty)]
    if os.path.realpath(output) in {os.path.realpath(file) for file in inputs if file}:
        message = f"calibrate never edits the original, and {output} is one of its inputs"
        raise CardlintError(message, "give -o a new file")


def _results(file: str, project: Project, notices: list[str]) -> dict[str, tuple[float, float]]:
    rows, said = read_results(existing(file))
    notices += said
    results = {}
    unknown = []
    for (name, position), strength, games in rows:
        if (card := project.find(name)) is None:
            unknown.append((name, position))
        elif card.id in results:
            raise CardlintError(f"{card.label} has a second result here", "combine its rows into one", position)
        else:
            results[card.id] = (strength, games)
    for name, position in unknown[:_MOST_NAMED]:
        message, hint = project.why_missing(name)
        notices.append(f"{position}: {message}, so its result is left out; {hint}")
    if unknown[_MOST_NAMED:]:
        notices.append(f"{len(unknown) - _MOST_NAMED:,} more results are for unknown cards")
    return results
