"""`calibrate`: fitting the weights to printed costs, or to playtest results. This needs numpy and scipy."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from validator.commands import Warn
from validator.commands.calibrate.calibration import FOLDS, Calibration, FittedWeight, calibrate
from validator.commands.calibrate.game_file import game_text
from validator.commands.diff.changes import Side as Side
from validator.importers.results import read_results
from validator.loading.game import load_game
from validator.lookup import CardIndex
from validator.model.errors import CardlintError
from validator.model.page import Drawing, Heading, Page, Table
from validator.pipeline.check import check_project
from validator.pipeline.comparing import Flip, flip_table, flipped_verdicts
from validator.pipeline.projects import Loaded, open_scope, project_inputs
from validator.pipeline.scope import GameOptions, existing, find_scope
from validator.system.output import Saved, refuse_existing, refuse_inputs, save
from validator.text.wording import count, listing
from validator.writers.json import as_data
from validator.writers.records import Record

_MOST_NAMED = 10


_FIGURES = {
    "cost_error": "mean cost error, in energy",
    "cost_error_before": "  with the old weights",
    "lean": "correlation of delta with cost",
    "spearman": "rank agreement of delta with strength (Spearman)",
    "spearman_before": "  with the old weights",
}


class Fitted(NamedTuple):
    calibration: Calibration
    to_results: bool
    flips: list[Flip]
    names: dict[str, str]  # of the cards, by id
    saved: Saved


def run(
    paths: Sequence[str],
    settings: GameOptions,
    output: Path,
    results_file: str | None,
    keep: Sequence[str],
    force: bool,
    warn: Warn,
) -> Fitted:
    scope = find_scope(paths)
    loaded = open_scope(scope, settings)
    project = loaded.project
    loaded.require_every_card("nothing was fitted")
    # An earlier fit may be replaced, though it lies in the project.
    inputs = [
        name for name in project_inputs(project) if name not in project.files or not project.files[name].empty
    ]
    refuse_inputs([output], [*inputs, scope.game_file, settings.game, results_file])
    if not force:
        refuse_existing([output], "add --force to replace it")
    report = check_project(loaded)
    results = None if results_file is None else _results(results_file, CardIndex(project), warn)
    calibration = calibrate(
        report.cards, project.game, [name for names in keep for name in names.split(",")], results
    )
    text = game_text(calibration, results is not None)
    refitted = replace(project, game=load_game(text, "the fitted game", (), project.game.rules))
    return Fitted(
        calibration=calibration,
        to_results=results is not None,
        flips=flipped_verdicts(report, check_project(Loaded(refitted, loaded.focus)), {}),
        names={scored.id: scored.name for scored in report.cards},
        saved=save({output: text.encode()}, f"{output}; try it with --game {output}"),
    )


def page(result: Fitted) -> Page:
    fit = result.calibration
    meaning = (
        "results: delta now tracks measured strength"
        if result.to_results
        else "printed costs: what the designer believed, not what is strong"
    )
    blocks: Page = [f"Fitted to {count(fit.cards, 'card')}, by their {meaning}."]
    if fit.passed_over:
        blocks.append(f"Left out {count(fit.passed_over, 'card')} with an unpriced ability or text.")
    blocks.append(_weight_table(fit.weights))
    if result.to_results:
        blocks.append(f"Refinements that cross-validation brought in: {listing(fit.brought_in) or 'none'}.")
    if fit.outliers:
        blocks.append(f"Ignored as outliers: {listing(result.names[card] for card in fit.outliers)}.")
    figures = [
        f"{_FIGURES[key]}: {'none' if value is None else f'{value:.2f}'}" for key, value in fit.left_out.items()
    ]
    blocks += [
        Heading(f"On cards left out of the fit ({FOLDS} folds)"),
        Drawing(
            figures or ["With a quarter of the cards left out there is no fit, so do not rely on this one."]
        ),
        f"Suggested tolerance: over {fit.tolerance['over']:g}, under {fit.tolerance['under']:g},"
        " which flags about 1 card in 10 on each side. The file keeps your limits.",
        Heading(f"Verdicts that would flip: {len(result.flips):,}"),
    ]
    return [*blocks, flip_table(result.flips, result.names)] if result.flips else blocks


def data(result: Fitted) -> Record:
    record: Record = as_data(result.calibration)
    del record["settings"]  # they are in the file
    return record | {"verdicts": as_data(result.flips)}


def _weight_table(weights: list[FittedWeight]) -> Table:
    rows = [
        (
            one.name,
            f"{one.old:g}",
            f"{one.new:g}",
            "" if one.kept else f"{one.error:.2g}",
            f"kept: {one.kept}" if one.kept else "",
        )
        for one in weights
    ]
    return Table(("weight", ">old", ">new", ">± (standard error)", "note"), rows)


def _results(file: str, index: CardIndex, warn: Warn) -> dict[str, tuple[float, float]]:
    rows, said = read_results(existing(file))
    for notice in said:
        warn(notice)
    results = {}
    unknown = []
    for (name, position), strength, games in rows:
        if (card := index.find(name)) is None:
            unknown.append((name, position))
        elif card.id in results:
            raise CardlintError(f"{card.label} has a second result here", "combine its rows into one", position)
        else:
            results[card.id] = (strength, games)
    for name, position in unknown[:_MOST_NAMED]:
        message, hint = index.why_missing(name)
        warn(f"{position}: {message}, so its result is left out; {hint}")
    if unknown[_MOST_NAMED:]:
        warn(f"{len(unknown) - _MOST_NAMED:,} more results are for unknown cards")
    return results
