"""`list`: cards and their scores."""

from collections.abc import Sequence
from typing import NamedTuple

from validator.model.finding import Finding
from validator.model.page import Page, Table
from validator.model.score import ScoredCard
from validator.output.report import Report
from validator.output.writers.records import Record, card_summary
from validator.output.writers.scores import score_cells
from validator.project.check import check_project
from validator.project.projects import open_project
from validator.project.scope import GameOptions
from validator.project.selection import select
from validator.text.wording import cell, count


class Listing(NamedTuple):
    cards: list[ScoredCard]
    report: Report  # of all the cards in the given paths
    lost: list[Finding]


def run(
    paths: Sequence[str], settings: GameOptions, where: str | None, sort: str | None, playable_in: str | None
) -> Listing:
    loaded = open_project(paths, settings)
    report = check_project(loaded)
    return Listing(select(report.cards, loaded.game, where, sort, playable_in), report, loaded.lost_cards())


def card_table(cards: Sequence[ScoredCard], report: Report) -> Table:
    rules = report.rules_by_card()
    rows = [
        (
            *map(cell, (card.name, card.type_name, card.color, card.cost, card.atk, card.defense)),
            *(score_cells(score) if score else ("", "", "")),
            ", ".join(rules.get(card.origin, ())),
        )
        for card, score in cards
    ]
    return Table(
        ("name", "type", "color", "cost", ">ATK", ">DEF", ">budget", ">spent", ">delta", "findings"), rows
    )


def page(result: Listing) -> Page:
    total = f"{len(result.cards):,} of {count(len(result.report.cards), 'card')}."
    return [card_table(result.cards, result.report), total] if result.cards else [total]


def data(result: Listing) -> Record:
    return {"cards": [card_summary(scored) for scored in result.cards]}
