"""`explain`: one card's points, odds and fixes, or one rule's manual."""

from collections.abc import Iterator
from dataclasses import replace

from validator.abilities.rules_text import rules_text
from validator.energy.mixes import even_mix
from validator.energy.playability import Payer
from validator.model.card import Card
from validator.model.errors import CardlintError
from validator.model.game import Game, RuleInfo
from validator.model.page import Block, Drawing, Heading, Page, Table
from validator.model.score import Score, ScoredCard, Term
from validator.pipeline.check import check_project
from validator.pipeline.projects import open_project
from validator.pipeline.scope import GameOptions
from validator.report import Report
from validator.rules import RULES
from validator.text.names import closest
from validator.text.numbers import plain
from validator.text.wording import count, number, percent, quote, signed
from validator.writers.records import Record, card_record, finding_record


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


def explain(name: str, path: str | None, settings: GameOptions) -> Page:
    rules = {rule.name: rule for rule in RULES}
    if name in rules:
        return rule_page(rules[name])
    project = open_project([path] if path else [], settings)
    if (card := project.find(name)) is None:
        message, hint = project.why_missing(name)
        if not project.find_unread(name) and "?" not in hint and (rule := closest(name, tuple(rules))):
            hint = f"did you mean the rule {quote(rule)}?"
        raise CardlintError(message, hint)
    report = check_project(replace(project, chosen=None))
    return card_page(next(scored for scored in report.cards if scored.card is card), report, project.game)
