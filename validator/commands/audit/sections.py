"""Which tables an audit has, and how their rows are shown."""

from collections.abc import Sequence
from typing import NamedTuple

from validator.commands.audit import tables
from validator.commands.audit.first_turns import FirstTurns, by_total, first_turns
from validator.commands.audit.tables import Coverage, Deltas, PipWeight, PlanLine, SynergyVerdict, Tally
from validator.commands.lines import Found
from validator.model.card import TOKEN, TYPES, Card
from validator.model.listed import all_effects
from validator.model.page import Table
from validator.model.score import ScoredCard
from validator.output.report import Report
from validator.output.writers.json import as_data
from validator.output.writers.records import Record
from validator.play.combos.telling import gain_words
from validator.project.projects import Loaded
from validator.project.waivers import HeldWaiver
from validator.sources.yaml.game import standard_effects
from validator.text.wording import cell


class LoopRow(NamedTuple):
    cards: str
    gains: str


class OpeningRow(NamedTuple):
    card: str
    turn: int
    usual: int | None
    helpers: str


AuditRow = (
    LoopRow
    | OpeningRow
    | Tally
    | Deltas
    | PipWeight
    | Coverage
    | HeldWaiver
    | tables.Signed
    | SynergyVerdict
    | PlanLine
    | FirstTurns
)


class Section(NamedTuple):
    key: str
    title: str
    rows: Sequence[AuditRow]
    if_empty: str = ""  # with no rows and nothing to say, the section is left out
    hidden: tuple[str, ...] = ()  # columns

    def records(self) -> list[Record]:
        rows = map(_columns, self.rows)
        return [{key: value for key, value in row.items() if key not in self.hidden} for row in rows]

    @property
    def says_something(self) -> bool:
        """A comparison needs two rows."""
        is_comparison = bool(self.rows) and isinstance(self.rows[0], Deltas | PipWeight | Coverage | Tally)
        if not is_comparison or self.key.startswith("mechanics"):
            return bool(self.rows or self.if_empty)
        return sum(not isinstance(row, Tally) or any(row.counts.values()) for row in self.rows) > 1

    def table(self) -> Table | None:
        turns = [row for row in self.rows if isinstance(row, FirstTurns)]
        records = by_total(turns) if turns else self.records()
        if not records:
            return None
        has_text = {key for record in records for key, value in record.items() if isinstance(value, str)}
        headers = [("" if key in has_text else ">") + key.replace("_", " ") for key in records[0]]
        return Table(headers, [[_shown(value) for value in record.values()] for record in records])


def audit_sections(report: Report, loaded: Loaded, pool: Sequence[ScoredCard], found: Found) -> list[Section]:
    """`report` holds the cards in question. The plan is always counted over the whole `pool`."""
    game, scored = loaded.game, [one for one in report.cards if one.card.type != TOKEN]
    cards = [one.card for one in scored]
    totals = sorted({card.cost.total for card in cards})
    defined = {*game.keywords, *game.effects} - standard_effects(game)
    abilities = sorted({name for card in cards for name in _abilities(card)} | defined)
    rarities = [*game.rarities, *(["none"] if any(card.rarity is None for card in cards) else [])]
    sets = sorted({card.set or "none" for card in cards})
    return [
        Section(
            "curve", "Cost curve", tables.tallies("cost", totals, lambda card: [card.cost.total], cards, game)
        ),
        Section(
            "types",
            "Types",
            tables.tallies("type", [*TYPES, *game.types], lambda card: [card.type_name], cards, game),
        ),
        Section(
            "rarities",
            "Rarities",
            tables.tallies("rarity", rarities, lambda card: [card.rarity or "none"], cards, game),
        ),
        Section(
            "delta_by_color",
            "Delta by color",
            tables.deltas("color", game.colors, lambda card: card.color, scored),
        ),
        Section(
            "delta_by_cost",
            "Delta by cost",
            tables.deltas("cost", totals, lambda card: card.cost.total, scored),
        ),
        Section(
            "delta_by_set", "Delta by set", tables.deltas("set", sets, lambda card: card.set or "none", scored)
        ),
        Section("pips", "Pip weight", [tables.pip_weight(color, cards) for color in game.colors]),
        Section(
            "first_turns", "The first turn that pays each cost", first_turns(cards, loaded.project.cards, game)
        ),
        Section("abilities", "Abilities", tables.tallies("ability", abilities, _abilities, cards, game)),
        Section(
            "mechanics",
            "Mechanics by color",
            tables.tallies("mechanic", game.mechanics, lambda card: card.mechanics, cards, game),
        ),
        Section(
            "mechanics_by_rarity", "Mechanics by rarity", tables.mechanics_by_rarity(rarities, cards, game)
        ),
        Section(
            "coverage", "Conduits and Blocks", [tables.coverage(color, cards, game) for color in game.colors]
        ),
        Section("loops", "Loops", [LoopRow(_names(one.cards), gain_words(one.gains)) for one in found.loops]),
        Section(
            "openings",
            "Openings",
            [OpeningRow(one.card.name, one.turn, one.usual, _names(one.helpers)) for one in found.openings],
        ),
        Section("signatures", "Signatures in force", tables.signatures_in_force(report)),
        Section("waivers", "Waivers in force", tables.waivers_in_force(report, loaded), "None."),
        Section(
            "synergy", "Verdicts that depend on Color Synergy", tables.synergy_verdicts(cards, game), "None."
        ),
        Section("plan", "Set plan", tables.plan_lines(pool, game)),
    ]


def _names(cards: Sequence[Card]) -> str:
    return ", ".join(card.name for card in cards)


def _abilities(card: Card) -> set[str]:
    return {*card.all_keywords, *(effect.kind for effect in all_effects(card))}


def _columns(row: AuditRow) -> Record:
    if isinstance(row, Tally):
        return {row.by: row.name, **row.counts, "all": sum(row.counts.values())}
    record: Record = as_data(row)
    if isinstance(row, FirstTurns):
        del record["total"]  # it is there to group the table by
    if isinstance(row, Deltas):
        return {record.pop("by"): record.pop("name"), **record}
    return record


def _shown(value: object) -> str:
    return f"{value:z.2f}" if isinstance(value, float) else cell(value)
