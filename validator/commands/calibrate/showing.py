"""A calibration as a page and as data."""

from collections.abc import Iterator

from validator.changes.comparing import flip_table
from validator.commands.calibrate.outcome import Fitted, Logged, Unfitted
from validator.fitting.calibration import Calibration, FittedWeight
from validator.fitting.fit import FOLDS
from validator.fitting.from_games import GamesFit
from validator.fitting.left_out import is_worse
from validator.fitting.matchups import record_blocks
from validator.model.page import Drawing, Heading, Page, Table
from validator.output.writers.json import as_data
from validator.output.writers.records import Record
from validator.sources.playtests.game_log import GameLog
from validator.text.wording import count, listing

_FIGURES = {
    "cost_error": "mean cost error, in energy",
    "cost_error_before": "  with the old weights",
    "lean": "correlation of delta with cost",
    "accuracy": "share of winners foretold",
    "accuracy_before": "  with the old weights",
    "accuracy_coin": "  with a coin",
    "log_loss": "log loss, where lower is better",
    "log_loss_before": "  with the old weights",
    "log_loss_coin": "  with a coin",
    "spearman": "rank agreement of delta with strength (Spearman)",
    "spearman_before": "  with the old weights",
    "delta_alone": "the same, with no allowance for cost",
    "delta_alone_before": "  with the old weights",
}


def page(result: Fitted | Unfitted) -> Page:
    blocks: Page = []
    if logged := result.logged:
        blocks += [*record_blocks("Matchups", logged.matchups), *record_blocks("Decks", logged.records)]
        if logged.log.left_out:
            blocks.append(f"Left out {count(logged.log.left_out, 'row')} of the log.")
    if isinstance(result, Unfitted):
        return blocks
    fit = result.calibration
    meaning = (
        "delta now tracks measured strength"
        if result.to_results
        else "what the designer believed, not what is strong"
    )
    if logged:
        blocks.append(Heading("Weights"))
    blocks.append(
        f"Fitted to {count(fit.cards, 'card')}, by their {result.source}" + ("." if logged else f": {meaning}.")
    )
    if fit.passed_over:
        blocks.append(f"Left out {count(fit.passed_over, 'card')} with an unpriced ability or text.")
    blocks += _cautions(result)
    blocks.append(_weight_table(fit.weights))
    if result.to_results:
        blocks.append(f"Refinements that the evidence brought in: {listing(fit.brought_in) or 'none'}.")
    if fit.outliers:
        blocks.append(f"Ignored as outliers: {listing(result.names[card] for card in fit.outliers)}.")
    unit, digits = ("games", 3) if logged else ("cards", 2)
    figures = [
        f"{_FIGURES[key]}: {'none' if value is None else f'{value:.{digits}f}'}"
        for key, value in fit.left_out.items()
    ]
    blocks += [
        Heading(f"On {unit} left out of the fit ({FOLDS} folds)"),
        Drawing(
            figures or [f"With a quarter of the {unit} left out there is no fit, so do not rely on this one."]
        ),
        f"Suggested tolerance: over {fit.tolerance['over']:g}, under {fit.tolerance['under']:g},"
        " which flags about 1 card in 10 on each side. The file keeps your limits.",
        *_doubt(fit.doubt),
        Heading(f"Verdicts that would flip: {len(result.flips):,}"),
    ]
    return [*blocks, flip_table(result.flips, result.names)] if result.flips else blocks


def _doubt(doubt: dict[str, float] | None) -> Iterator[str]:
    if doubt:
        values = ", ".join(f"{name}: {value:g}" for name, value in doubt.items())
        yield (
            f"Suggested doubt: {{{values}}}, which within your limits flags about 1 in 10 of the cards with"
            " text. The file keeps your doubt."
        )


def _cautions(result: Fitted) -> Iterator[str]:
    if is_worse(result.calibration.left_out):
        yield "Keep your present weights: on cards left out, this fit does worse than they do."
    if result.calibration.favors_dear_cards:
        yield (
            "These results favor dear cards, as draft scores do. So the price of energy is kept, and the"
            " fit makes an allowance for cost: delta compares a card with others of its cost."
        )
    if result.logged and result.logged.fit:
        yield from _log_cautions(result.logged.log, result.logged.fit, result.calibration)


def _log_cautions(log: GameLog, fit: GamesFit, calibration: Calibration) -> Iterator[str]:
    if not fit.is_clear:
        yield (
            "This proves little: on games left out, the new weights do not clearly beat the present ones."
            " They are pulled toward those, and the errors are wide."
        )
    if fit.lacks_variety:
        yield "Some weights are kept: the variety of decks is short, and more games of these will not help."
    who = "The first player" if log.says_who_is_first else "Deck A, which is taken to go first,"
    yield f"{who} wins {fit.edge:.0%} between equal decks ({fit.edge_low * 100:.0f} to {fit.edge_high:.0%})."
    base = calibration.weights[0]
    if base.kept and abs(calibration.mean_delta) >= 0.5:
        yield (
            f"Decks of one size cannot tell {base.name}, so it is kept, and the average card's delta is now"
            f" {calibration.mean_delta:+g}. To bring that to 0,"
            f" set it to {base.new + calibration.mean_delta:.4g}."
        )


def data(result: Fitted | Unfitted) -> Record:
    if isinstance(result, Unfitted):
        return {"weights": [], "verdicts": [], "refused": result.why.message} | _log_record(result.logged)
    record: Record = as_data(result.calibration._replace(settings={})) | {"verdicts": as_data(result.flips)}
    del record["settings"]  # they are in the file
    if logged := result.logged:
        record |= _log_record(logged)
        if fit := logged.fit:
            record["first_player"] = {"rate": fit.edge, "low": fit.edge_low, "high": fit.edge_high}
    return record | {"cautions": list(_cautions(result))}


def _log_record(logged: Logged) -> Record:
    return {
        "games": len(logged.log.games),
        "rows_left_out": logged.log.left_out,
        "matchups": [one._asdict() for one in logged.matchups],
        "decks": [{"name": one.a} | dict(list(one._asdict().items())[2:]) for one in logged.records],
    }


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
