"""The audit's tables, as typed rows."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from math import sqrt
from statistics import median
from typing import NamedTuple, TypeVar

from validator.model.card import Card
from validator.model.game import Game
from validator.model.score import ScoredCard
from validator.output.report import Report
from validator.pricing.scoring import budget_verdict, score_cards
from validator.project.projects import Loaded
from validator.project.waivers import HeldWaiver, held_waivers
from validator.queries.matching import count_matches


class Tally(NamedTuple):
    """How many cards of each color, or of each rarity, have one cost, type, ability or the like."""

    by: str
    name: str | int
    counts: dict[str, int]


class Deltas(NamedTuple):
    by: str
    name: str | int
    cards: int
    median: float
    mean: float
    spread: float
    lowest: float
    highest: float


class PipWeight(NamedTuple):
    color: str
    cards: int
    pips_a_card: float | None
    share_of_cost: float | None
    with_no_pips: int
    with_2_or_more: int


class Coverage(NamedTuple):
    color: str
    conduits: int
    blocks: int
    creatures: int


class SynergyVerdict(NamedTuple):
    id: str
    delta_on: Decimal
    on: str
    delta_off: Decimal
    off: str


class PlanLine(NamedTuple):
    where: str
    wanted: str
    cards: int
    status: str


Name = TypeVar("Name", str, int)


def tallies(
    by: str, names: Iterable[Name], of: Callable[[Card], Iterable[Name]], cards: list[Card], game: Game
) -> list[Tally]:
    counts = Counter((name, card.color) for card in cards for name in of(card))
    return [Tally(by, name, {color: counts[name, color] for color in game.colors}) for name in names]


def mechanics_by_rarity(rarities: list[str], cards: list[Card], game: Game) -> list[Tally]:
    counts = Counter((name, card.rarity or "none") for card in cards for name in card.mechanics)
    return [Tally("mechanic", name, {one: counts[name, one] for one in rarities}) for name in game.mechanics]


def deltas(
    by: str, names: Iterable[Name], of: Callable[[Card], Name], cards: Sequence[ScoredCard]
) -> list[Deltas]:
    groups: dict[Name, list[float]] = {name: [] for name in names}
    for card, score in cards:
        if score and not score.partial:
            groups[of(card)].append(float(score.delta))
    rows = []
    for name, values in groups.items():
        if values:
            mean = sum(values) / len(values)
            spread = sqrt(sum((value - mean) ** 2 for value in values) / len(values))
            figures = (round(figure, 6) for figure in (median(values), mean, spread, min(values), max(values)))
            rows.append(Deltas(by, name, len(values), *figures))
    return rows


def pip_weight(color: str, cards: list[Card]) -> PipWeight:
    costs = [card.cost for card in cards if card.color == color]
    pips, energy = sum(cost.pip_count for cost in costs), sum(cost.total for cost in costs)
    return PipWeight(
        color=color,
        cards=len(costs),
        pips_a_card=round(pips / len(costs), 6) if costs else None,
        share_of_cost=round(pips / energy, 6) if energy else None,
        with_no_pips=sum(not cost.pips for cost in costs),
        with_2_or_more=sum(cost.pip_count > 1 for cost in costs),
    )


def coverage(color: str, cards: list[Card], game: Game) -> Coverage:
    own = [card for card in cards if card.color == color]
    types = Counter(card.type for card in own)
    return Coverage(color, sum(game.energy(card) > 1 for card in own), types["block"], types["creature"])


class Signed(NamedTuple):
    id: str
    rule: str
    reason: str


def signatures_in_force(report: Report) -> list[Signed]:
    return sorted({Signed(one.card or "", one.rule, one.waivers[0].reason) for one in report.signed})


def waivers_in_force(report: Report, loaded: Loaded) -> list[HeldWaiver]:
    used = {(waiver.card, waiver.rule) for one in report.waived for waiver in one.waivers}
    return [waiver for waiver in held_waivers(loaded) if (waiver.id, waiver.rule) in used]


def synergy_verdicts(cards: list[Card], game: Game) -> list[SynergyVerdict]:
    """The Blocks whose verdict would change if Color Synergy were switched."""
    blocks = [card for card in cards if card.type == "block"]
    with_it = score_cards(blocks, game._replace(synergy=game.synergy._replace(enabled=True)))
    without_it = score_cards(blocks, game._replace(synergy=game.synergy._replace(enabled=False)))
    rows = [
        SynergyVerdict(card.id, on.delta, budget_verdict(on, game), off.delta, budget_verdict(off, game))
        for (card, on), (_, off) in zip(with_it, without_it, strict=True)
        if on and off
    ]
    return [row for row in rows if row.on != row.off]


def plan_lines(pool: Sequence[ScoredCard], game: Game) -> list[PlanLine]:
    rows = []
    for slot in game.plan:
        found = count_matches(slot.query, pool, game)
        miss = slot.miss(found)
        status = f"{miss} too many" if miss > 0 else f"{-miss} short" if miss else "ok"
        rows.append(PlanLine(slot.where, slot.wanted, found, status))
    return rows
