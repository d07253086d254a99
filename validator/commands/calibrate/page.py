"""What `calibrate` shows and writes."""

from collections.abc import Mapping
from typing import Any

from validator.commands.calibrate.calibration import FOLDS, Calibration
from validator.commands.diff.page import verdict_table
from validator.model.page import Block, Drawing, Heading, Page, Table
from validator.text.wording import count, listing
from validator.writers.records import Record
from validator.writers.yaml import Inline, dump_yaml

_FIGURES = {
    "cost_error": "mean cost error, in energy",
    "cost_error_before": "  with the old weights",
    "lean": "correlation of delta with cost",
    "spearman": "rank agreement of delta with strength (Spearman)",
    "spearman_before": "  with the old weights",
}


def game_text(result: Calibration, to_results: bool) -> str:
    def tidy(value: Any) -> Any:
        return (
            {key: Inline(item) if isinstance(item, dict) else item for key, item in value.items()}
            if isinstance(value, dict)
            else value
        )

    source = "playtest results" if to_results else "printed costs"
    head = f"# Fitted by cardlint calibrate to the {source} of {count(result.cards, 'card')}.\n"
    return head + dump_yaml({key: tidy(value) for key, value in result.settings.items()})


def calibration_page(
    result: Calibration, to_results: bool, flips: list[Record], names: Mapping[str, str]
) -> Page:
    rows = [
        (
            one["name"],
            f"{one['old']:g}",
            f"{one['new']:g}",
            "" if one["kept"] else f"{one['error']:.2g}",
            f"kept: {one['kept']}" if one["kept"] else "",
        )
        for one in result.weights
    ]
    meaning = (
        "results: delta now tracks measured strength"
        if to_results
        else "printed costs: what the designer believed, not what is strong"
    )
    blocks: list[Block] = [f"Fitted to {count(result.cards, 'card')}, by their {meaning}."]
    if result.passed_over:
        blocks.append(f"Left out {count(result.passed_over, 'card')} with an unpriced ability or text.")
    blocks.append(Table(("weight", ">old", ">new", ">± (standard error)", "note"), rows))
    if to_results:
        blocks.append(f"Refinements that cross-validation brought in: {listing(result.brought_in) or 'none'}.")
    if result.outliers:
        blocks.append(f"Ignored as outliers: {listing(names[card] for card in result.outliers)}.")
    figures = [
        f"{_FIGURES[key]}: {'none' if value is None else f'{value:.2f}'}"
        for key, value in result.left_out.items()
    ]
    over, under = (f"{result.tolerance[key]:g}" for key in ("over", "under"))
    blocks += [
        Heading(f"On cards left out of the fit ({FOLDS} folds)"),
        Drawing(
            figures or ["With a quarter of the cards left out there is no fit, so do not rely on this one."]
        ),
        f"Suggested tolerance: over {over}, under {under}, which flags about 1 card in 10 on each side."
        " The file keeps your limits.",
        Heading(f"Verdicts that would flip: {len(flips):,}"),
    ]
    data = {key: value for key, value in result._asdict().items() if key != "settings"}
    return Page([*blocks, verdict_table(flips, names)] if flips else blocks, data | {"verdicts": flips})
