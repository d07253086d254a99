"""`try`: judge a card that is in no file."""

from dataclasses import replace
from typing import NamedTuple

from validator.commands import lines
from validator.commands.explain import OnCurve, odds_of
from validator.commands.try_.bench import FILE, Bench, Idea
from validator.commands.try_.pasting import Row, entry_of, row_of
from validator.english.unread.rewording import Rewording, rewordings
from validator.model.card import Card
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.project import Base
from validator.model.score import ScoredCard
from validator.play.combos.search import Search
from validator.play.odds.playability import Judge
from validator.pricing.fair_costs import at_each_cost, fair_among
from validator.pricing.likeness import nearest
from validator.project.check import check_project
from validator.project.hubs import with_hubs
from validator.project.projects import Loaded
from validator.rules.off_budget import waits_like_a_trap

_MOST_COSTS, _MOST_SIMILAR = 5, 5
_NEED_A_COST = ("overstatted", "understatted", "unplayable", "hard-to-pay", "outsized-drawback")
_MAY_BE_A_TRAP = "this is judged as a spell; if it is a trap, add --type trap, and if a Creature, --stats"


class FairCost(NamedTuple):
    scored: ScoredCard
    odds: list[OnCurve]


class Tried(NamedTuple):
    scored: ScoredCard
    has_cost: bool  # if not, it is judged at the cost that suits it best
    game: Game
    findings: list[Finding]
    fair_costs: list[FairCost]
    similar: list[ScoredCard]
    lines: lines.Found
    rewordings: list[Rewording]
    entry: str
    row: Row
    notices: tuple[str, ...]

    def passed(self, strict: bool) -> bool:
        return not any(strict or one.severity == "error" for one in self.findings)


def run(idea: Idea, bench: Bench) -> Tried:
    game, fields = bench.game, bench.fields(idea)
    costed = at_each_cost(bench.card(fields), game)
    fair = [card for card in fair_among(costed, game) if _is_sound(card, game)][:_MOST_COSTS]
    if idea.cost is None and costed:
        fields["cost"] = str((fair or [_least_off(costed)])[0].cost)
    contents = bench.contents(fields)
    (card,) = contents.cards
    project = replace(bench.project, files={**bench.project.files, FILE: contents})
    report = with_hubs(check_project(Loaded(project), base=Base(changed=frozenset([card.id]))))
    findings = [
        one
        for one in report.findings
        if (FILE in (one.file, one.related and one.related.file) or card.id in one.others)
        and (idea.cost is not None or one.fault not in _NEED_A_COST)
    ]
    if idea.cost is None and not fair:
        fields["cost"] = "COST"
    by_id = {one.id: one for one in report.cards if one.card is not card}
    by_cost = {one.card.cost: one for one in costed}
    fair.sort(key=lambda one: (one.cost.total, one.cost.pip_count))
    notices = report.notices
    if idea.type is None and waits_like_a_trap(card):
        notices += (_MAY_BE_A_TRAP,)
    return Tried(
        scored=next(one for one in report.cards if one.card is card),
        has_cost=idea.cost is not None,
        game=game,
        findings=findings,
        fair_costs=[FairCost(by_cost[one.cost], odds_of(one, game)) for one in fair],
        similar=[by_id[one.id] for one in nearest(card, bench.project.cards, game, _MOST_SIMILAR)],
        lines=lines.find_lines(report.search(), [card]),
        rewordings=rewordings(card, bench.texts, card.gaps),
        entry=entry_of(fields, bench.project),
        row=row_of(fields, bench.project),
        notices=notices,
    )


def _is_sound(card: Card, game: Game) -> bool:
    verdict = Judge(game)(card)
    return bool(verdict.chance) and not verdict.unpayable and not Search([card], game).loops.families


def _least_off(costed: list[ScoredCard]) -> Card:
    return min(costed, key=lambda one: abs(float(one.delta or 0))).card
