"""`explain`: one card's points, odds and fixes, or one rule's manual."""

from collections.abc import Iterator

from validator.energy.mixes import even_mix
from validator.energy.playability import Payer
from validator.model.card import Card
from validator.model.game import Game, RuleInfo
from validator.model.page import Block, Drawing, Heading, Page, Table
from validator.model.records import Record, card_record, finding_record, plain
from validator.model.report import Report
from validator.model.rules_text import rules_text
from validator.model.score import Score, ScoredCard, Term
from validator.model.words import count, number, percent, signed


def rule_page(rule: RuleInfo) -> Page:
    facts = f"Default: {rule.default}. " + (
        "It can be waived under allow." if rule.waivable else "It cannot be waived."
    )
    data = {"rule": rule.name, "default": rule.default, "waivable": rule.waivable, "manual": rule.manual}
    return Page([Heading(rule.name), Drawing(rule.manual.split("\n")), facts], data)


def card_page(scored: ScoredCard, report: Report, game: Game) -> Page:
    card, score = scored
    stats = [
        f"{label} {value}" for label, value in (("ATK", card.atk), ("DEF", card.defense)) if value is not None
    ]
    facts = ", ".join([f"{card.color} {card.type}", str(card.cost), *stats])
    text = [f"  {line}" for line in rules_text(card, game).splitlines()]
    blocks: list[Block] = [Heading(card.label), Drawing([f"{card.origin.at()}: {facts}", *text])]
    blocks += _points(score, game) if score else ["It has no score, since one of its abilities has no price."]
    odds = _odds(card, game)
    discards = count(game.playability.discards, "discard")
    header = f">paid on turn {odds[0]['turn']} with {discards}"
    blocks.append(Table(("deck", header), [(f"{row['colors']}-color", percent(row["chance"])) for row in odds]))
    findings, waived = (
        [one for one in group if one.card == card.id] for group in (report.findings, report.waived)
    )
    blocks += [
        Drawing([f"{one.severity}[{one.rule}] {one.message}", f"  hint: {one.hint}"]) for one in findings
    ]
    for one in waived:
        reason = next(waiver.reason for waiver in one.waivers if waiver.rule == one.rule)
        blocks.append(
            Drawing([f"waived[{one.rule}] {one.message}", f"  reason: {reason}", f"  hint: {one.hint}"])
        )
    data = {
        "card": card_record(scored, game),
        "budget": [_term(term) for term in score.budget_terms] if score else [],
        "spent": [_term(term) for term in score.spent_terms] if score else [],
        "odds": [row | {"chance": float(row["chance"])} for row in odds],
        "findings": list(map(finding_record, findings)),
        "waived": list(map(finding_record, waived)),
    }
    return Page(blocks if findings or waived else [*blocks, "No findings."], data)


def _points(score: Score, game: Game) -> Iterator[Block]:
    for title, terms, total in (
        ("budget", score.budget_terms, score.budget),
        ("spent", score.spent_terms, score.spent),
    ):
        rows = [(term.label, number(term.points), term.working) for term in terms]
        yield Table((title, ">points", "from"), [*rows, ("total", number(total), "")])
    limits = f"{signed(-game.budget.under)} and {signed(game.budget.over)}"
    yield f"Delta {signed(score.delta)}; the limits are {limits}."


def _odds(card: Card, game: Game) -> list[Record]:
    payer = Payer.of(card, game)
    colors = [*dict.fromkeys([card.color, *(pips.color for pips in card.cost.pips)]), None, None]
    when = {"turn": payer.curve_turn(game), "discards": game.playability.discards}
    return [
        {"colors": many, **when, "chance": payer.on_curve(even_mix(colors[:many], game), game)}
        for many in range(1, max(3, len(colors) - 2) + 1)
    ]


def _term(term: Term) -> Record:
    return {"label": term.label, "points": plain(term.points), "working": term.working}
