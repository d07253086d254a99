"""`audit`: the shape of a set, as tables."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from typing import Any, NamedTuple

from validator.budget.scoring import budget_verdict, score_cards
from validator.commands.diff.changes import waivers
from validator.model.card import TYPES, Card
from validator.model.game import Game
from validator.model.page import Block, Heading, Page, Table
from validator.model.project import Project
from validator.model.score import ScoredCard
from validator.report import Report
from validator.text.numbers import plain
from validator.text.wording import cell
from validator.writers.records import Record


class Section(NamedTuple):
    key: str
    title: str
    rows: list[Record]
    empty: str = ""  # what to say with no rows; with nothing to say, the section is left out

    def blocks(self) -> list[Block]:
        if not self.rows:
            return [Heading(self.title), self.empty] if self.empty else []
        numeric = {key: not any(isinstance(row[key], str) for row in self.rows) for key in self.rows[0]}
        headers = [">" * right + key.replace("_", " ") for key, right in numeric.items()]
        return [Heading(self.title), Table(headers, [list(map(_shown, row.values())) for row in self.rows])]


def audit_sections(report: Report, project: Project, pool: Sequence[ScoredCard]) -> list[Section]:
    """`report` holds the cards in question. The plan is always counted over the whole `pool`."""
    game, scored = project.game, report.cards
    cards = [one.card for one in scored]
    colors = list(game.colors)
    totals = sorted({card.cost.total for card in cards})
    abilities = sorted({name for card in cards for name in _abilities(card)} | {*game.keywords, *game.effects})
    rarities = [*game.rarities, *({"none"} if any(card.rarity is None for card in cards) else ())]
    sets = sorted({card.set or "none" for card in cards})

    def by_color(label: str, names: Iterable[Any], of: Callable[[Card], Iterable[Any]]) -> list[Record]:
        counts = Counter((name, card.color) for card in cards for name in of(card))
        rows = ((name, {color: counts[name, color] for color in colors}) for name in names)
        return [{label: name, **row, "all": sum(row.values())} for name, row in rows]

    return [
        Section("curve", "Cost curve", by_color("cost", totals, lambda card: [card.cost.total])),
        Section("types", "Types", by_color("type", TYPES, lambda card: [card.type])),
        Section("rarities", "Rarities", by_color("rarity", rarities, lambda card: [card.rarity or "none"])),
        Section("delta_by_color", "Delta by color", _deltas(scored, "color", colors, lambda card: card.color)),
        Section(
            "delta_by_cost", "Delta by cost", _deltas(scored, "cost", totals, lambda card: card.cost.total)
        ),
        Section("delta_by_set", "Delta by set", _deltas(scored, "set", sets, lambda card: card.set or "none")),
        Section("pips", "Pip weight", [_pips(color, cards) for color in colors]),
        Section("abilities", "Abilities", by_color("ability", abilities, _abilities)),
        Section("coverage", "Conduits and Blocks", [_coverage(color, cards, game) for color in colors]),
        Section("waivers", "Waivers in force", _waivers(report, project), "None."),
        Section("synergy", "Verdicts that depend on Color Synergy", _synergy(cards, game), "None."),
        Section("plan", "Set plan", _plan(pool, game)),
    ]


def audit_page(sections: list[Section], report: Report) -> Page:
    checked = report.to_dict()
    data = {section.key: section.rows for section in sections} | {
        key: checked[key] for key in ("findings", "summary")
    }
    return Page([block for section in sections for block in section.blocks()], data)


def _abilities(card: Card) -> set[str]:
    return {*card.keywords, *(effect.kind for effect in card.effects)}


def _deltas(
    cards: Sequence[ScoredCard], label: str, names: Iterable[Any], of: Callable[[Card], Any]
) -> list[Record]:
    groups: dict[Any, list[float]] = {name: [] for name in names}
    for card, score in cards:
        if score:
            groups[of(card)].append(float(score.delta))
    rows = []
    for name, deltas in groups.items():
        if deltas:
            mean = sum(deltas) / len(deltas)
            spread = sqrt(sum((delta - mean) ** 2 for delta in deltas) / len(deltas))
            figures = {"mean": mean, "spread": spread, "lowest": min(deltas), "highest": max(deltas)}
            rows.append(
                {label: name, "cards": len(deltas)} | {key: round(value, 6) for key, value in figures.items()}
            )
    return rows


def _pips(color: str, cards: list[Card]) -> Record:
    costs = [card.cost for card in cards if card.color == color]
    pips, energy = sum(cost.pip_count for cost in costs), sum(cost.total for cost in costs)
    return {
        "color": color,
        "cards": len(costs),
        "pips_a_card": round(pips / len(costs), 6) if costs else None,
        "share_of_cost": round(pips / energy, 6) if energy else None,
        "with_no_pips": sum(not cost.pips for cost in costs),
        "with_2_or_more": sum(cost.pip_count > 1 for cost in costs),
    }


def _coverage(color: str, cards: list[Card], game: Game) -> Record:
    own = [card for card in cards if card.color == color]
    types = Counter(card.type for card in own)
    conduits = sum(game.energy(card) > 1 for card in own)
    return {"color": color, "conduits": conduits, "blocks": types["block"], "creatures": types["creature"]}


def _waivers(report: Report, project: Project) -> list[Record]:
    used = {
        (waiver.card, waiver.rule) for one in report.waived for waiver in one.waivers if waiver.rule == one.rule
    }
    return [waiver for waiver in waivers(project) if (waiver["id"], waiver["rule"]) in used]


def _synergy(cards: list[Card], game: Game) -> list[Record]:
    blocks = [card for card in cards if card.type == "block"]
    on, off = (
        score_cards(blocks, game._replace(synergy=game.synergy._replace(enabled=state)))
        for state in (True, False)
    )
    rows = []
    for (card, with_it), (_, without) in zip(on, off, strict=True):
        if with_it and without and budget_verdict(with_it.delta, game) != budget_verdict(without.delta, game):
            rows.append(
                {"id": card.id}
                | {"delta_on": plain(with_it.delta), "on": budget_verdict(with_it.delta, game)}
                | {"delta_off": plain(without.delta), "off": budget_verdict(without.delta, game)}
            )
    return rows


def _plan(pool: Sequence[ScoredCard], game: Game) -> list[Record]:
    rows = []
    for slot in game.plan:
        found = sum(map(slot.query, pool))
        miss = slot.miss(found)
        status = f"{miss} too many" if miss > 0 else f"{-miss} short" if miss else "ok"
        rows.append({"where": slot.where, "wanted": slot.wanted, "cards": found, "status": status})
    return rows


def _shown(value: object) -> str:
    return f"{round(value, 2) + 0:.2f}" if isinstance(value, float) else cell(value)
