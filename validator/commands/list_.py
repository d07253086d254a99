"""`list`: cards and their scores."""

from collections.abc import Sequence

from validator.model.page import Page, Table
from validator.model.score import ScoredCard
from validator.report import Report
from validator.text.wording import cell, count, signed
from validator.writers.records import card_summary


def card_table(cards: Sequence[ScoredCard], report: Report) -> Table:
    rules = report.rules_by_card()
    rows = [
        (
            *map(cell, (card.name, card.type, card.color, card.cost, card.atk, card.defense)),
            *((cell(score.budget), cell(score.spent), signed(score.delta)) if score else ("", "", "")),
            ", ".join(rules.get(card.id, ())),
        )
        for card, score in cards
    ]
    return Table(
        ("name", "type", "color", "cost", ">ATK", ">DEF", ">budget", ">spent", ">delta", "findings"), rows
    )


def list_page(cards: Sequence[ScoredCard], report: Report) -> Page:
    total = f"{len(cards):,} of {count(len(report.cards), 'card')}."
    return Page(
        [card_table(cards, report), total] if cards else [total], {"cards": list(map(card_summary, cards))}
    )
