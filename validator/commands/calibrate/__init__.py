"""`calibrate`: fitting the weights to printed costs, or to playtest results. This needs numpy and scipy."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from validator.changes.comparing import flipped_verdicts
from validator.commands import Warn
from validator.commands.calibrate.game_file import game_text
from validator.commands.calibrate.logged_decks import DeckIndex
from validator.commands.calibrate.outcome import Fitted, Logged, Unfitted
from validator.fitting.calibration import calibrate, calibrate_to_games
from validator.fitting.fit import NothingToTell
from validator.fitting.matchups import deck_records, matchups
from validator.model.errors import CardlintError
from validator.model.lookup import CardIndex
from validator.model.project import Project
from validator.pricing.scoring import score_cards
from validator.project.check import check_project
from validator.project.projects import Loaded, open_scope, project_inputs
from validator.project.scope import GameOptions, existing, find_scope
from validator.sources.playtests.game_log import log_score, read_log
from validator.sources.playtests.results import open_results, read_results
from validator.sources.sheets.sheet import Sheet
from validator.sources.yaml.game import load_game
from validator.system.output import refuse_existing, refuse_inputs, save
from validator.text.wording import count

_MOST_NAMED = 10


def run(
    paths: Sequence[str],
    settings: GameOptions,
    output: Path,
    results_file: str | None,
    tab: str | None,
    keep: Sequence[str],
    force: bool,
    warn: Warn,
) -> Fitted | Unfitted:
    if tab is not None and results_file is None:
        raise CardlintError(
            "--sheet chooses a sheet of the workbook that --results gives", "add --results FILE"
        )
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
    keep = [name for names in keep for name in names.split(",")]
    sheet = None if results_file is None else open_results(existing(results_file), tab)
    logged, source = None, "printed costs" if sheet is None else "playtest results"
    if sheet and log_score(sheet.header.cells):
        logged = _logged(sheet, project, warn)
        source = f"results in {count(len(logged.log.games), 'game')}"
        try:
            calibration, fit = calibrate_to_games(
                score_cards(project.cards, project.game), project.game, keep, logged.log
            )
        except NothingToTell as why:
            return Unfitted(logged, why)
        logged = logged._replace(fit=fit)
    else:
        calibration = calibrate(
            report.cards, project.game, keep, sheet and _results(sheet, CardIndex(project), warn)
        )
    text = game_text(calibration, source)
    game = load_game(text, "the fitted game", (), project.game.rules)
    return Fitted(
        calibration=calibration,
        to_results=sheet is not None,
        source=source,
        flips=flipped_verdicts(report, check_project(Loaded(replace(project, game=game), loaded.focus)), {}),
        names={scored.id: scored.name for scored in report.cards},
        saved=save({output: text.encode()}, f"{output}; try it with --game {output}"),
        logged=logged,
    )


def _logged(sheet: Sheet, project: Project, warn: Warn) -> Logged:
    for notice in sheet.notices:
        warn(notice)
    log = read_log(sheet, DeckIndex(project, sheet.file).find, warn)
    return Logged(log, matchups(log), deck_records(log))


def _results(sheet: Sheet, index: CardIndex, warn: Warn) -> dict[str, tuple[float, float]]:
    rows, said = read_results(sheet)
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
