"""`explain`: one card's points, odds and fixes, or one rule's manual."""

from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from validator.commands import lines
from validator.english.printed import rules_text
from validator.english.wording.abilities import ability_words
from validator.model.card import TOKEN, Card
from validator.model.errors import CardlintError
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.lookup import CardIndex
from validator.model.page import Block, Drawing, Heading, Page, Table
from validator.model.rule import RuleInfo
from validator.model.score import Score, ScoredCard, Term
from validator.output.writers.json import as_data
from validator.output.writers.meaning import meaning_record
from validator.output.writers.records import Record, card_record, finding_record
from validator.output.writers.scores import give_or_take, score_cells
from validator.play.odds.chance import TooManyCases
from validator.play.odds.mixes import even_mix
from validator.play.odds.playability import Payer
from validator.pricing.free_uses import WAYS
from validator.project.check import check_project
from validator.project.projects import Loaded, open_project
from validator.project.scope import GameOptions
from validator.rules import RULES
from validator.text.names import closest
from validator.text.numbers import plain
from validator.text.wording import count, number, percent, quote, signed


class OnCurve(NamedTuple):
    """A card's odds in a deck that is split evenly among this many colors."""

    colors: int
    turn: int
    discards: int
    chance: Fraction


class Explanation(NamedTuple):
    scored: ScoredCard
    game: Game
    odds: list[OnCurve]
    findings: list[Finding]
    waived: list[Finding]
    signed: list[Finding]
    lines: lines.Found


def run(name: str, path: str | None, settings: GameOptions) -> Explanation | RuleInfo:
    rules = {rule.name: rule for rule in RULES}
    if name in rules:
        return rules[name]
    project = open_project([path] if path else [], settings).project
    index = CardIndex(project)
    if (card := index.find(name)) is None:
        message, hint = index.why_missing(name)
        might_be_a_card = index.find_unread(name) or index.similar(name)
        if not might_be_a_card and (rule := closest(name, tuple(rules))):
            hint = f"did you mean the rule {quote(rule)}?"
        raise CardlintError(message, hint)
    report = check_project(Loaded(project))
    return Explanation(
        scored=next(scored for scored in report.cards if scored.card is card),
        game=project.game,
        odds=[] if card.type == TOKEN else odds_of(card, project.game),
        findings=[finding for finding in report.findings if card.id in finding.cards],
        waived=[finding for finding in report.waived if card.id in finding.cards],
        signed=[finding for finding in report.signed if card.id in finding.cards],
        lines=lines.find_lines(report.search(), [card]),
    )


def page(result: Explanation | RuleInfo) -> Page:
    if isinstance(result, RuleInfo):
        return _manual(result)
    (card, score), game = result.scored, result.game
    text = [f"  {line}" for line in rules_text(card, game).splitlines()]
    blocks: Page = [Heading(card.label), Drawing([f"{card.origin.at()}: {facts(card)}", *text])]
    if card.means and card.text:
        blocks.append(Drawing(["Means:", *(f"  {line}" for line in card.means.splitlines())]))
    if card.abilities:
        blocks.append(Drawing(["Read as:", *(f"  {line}" for line in readings(card, game))]))
    if card.type == TOKEN:
        return [*blocks, "A token has no budget: the cards that create it pay for it.", *_findings(result)]
    blocks += _points(score, game) if score else ["It has no score, since one of its abilities has no price."]
    turn = Payer.of(card, game).curve_turn(game)
    header = f">paid on turn {turn} with {count(game.playability.discards, 'discard')}"
    blocks.append(
        Table(("deck", header), [(f"{row.colors}-color", percent(row.chance)) for row in result.odds])
    )
    return [*blocks, *lines.drawings(result.lines, card), *(_findings(result) or ["No findings."])]


def data(result: Explanation | RuleInfo) -> Record:
    if isinstance(result, RuleInfo):
        return {
            "rule": result.name,
            "default": result.default,
            "waivable": result.waivable,
            "manual": result.manual,
        }
    score = result.scored.score
    meaning = meaning_record(result.scored.card)
    return {
        "card": card_record(result.scored, result.game) | {"meaning": meaning},
        **terms_record(score),
        "read_as": readings(result.scored.card, result.game),
        "meaning": meaning,
        "odds": as_data(result.odds),
        "findings": [finding_record(finding) for finding in result.findings],
        "waived": [finding_record(finding) for finding in result.waived],
        "signed": [finding_record(finding) for finding in result.signed],
        **lines.records(result.lines),
    }


def facts(card: Card) -> str:
    cost = [] if card.type == TOKEN else [str(card.cost)]
    stats = [
        f"{name} {value}" for name, value in (("ATK", card.atk), ("DEF", card.defense)) if value is not None
    ]
    return ", ".join([f"{card.color} {card.type_name}".strip(), *cost, *stats])


def odds_of(card: Card, game: Game) -> list[OnCurve]:
    """In decks of one, two and three colors, or of as many as the card has."""
    payer = Payer.of(card, game)
    own = list(dict.fromkeys([card.color, *(pips.color for pips in card.cost.pips)]))
    colors = [*own, None, None]
    odds = []
    for many in range(1, max(3, len(own)) + 1):
        with suppress(TooManyCases):
            chance = payer.on_curve(even_mix(colors[:many], game), game)
            odds.append(OnCurve(many, payer.curve_turn(game), game.playability.discards, chance))
    return odds


def _manual(rule: RuleInfo) -> Page:
    waiving = "It can be signed with `cardlint review`" if rule.can_be_signed else "It cannot be signed"
    waiving += ", or waived under allow." if rule.waivable else ". It cannot be waived."
    return [Heading(rule.name), Drawing(rule.manual.split("\n")), f"Default: {rule.default}. {waiving}"]


def _points(score: Score, game: Game) -> Iterator[Block]:
    yield terms_table("budget", score.budget_terms, score.budget)
    yield terms_table("spent", score.spent_terms, score.spent)
    limits = f"{signed(-game.budget.under)} and {signed(game.budget.over)}"
    yield f"Delta {score_cells(score)[2]}{give_or_take(score.doubt)}; the limits are {limits}."
    yield from free_use_lines(score)


def terms_table(title: str, terms: tuple[Term, ...], total: Decimal) -> Table:
    rows = [(term.label, number(term.points), term.working, term.words) for term in terms]
    rows.append(("total", number(total), "", ""))
    width = 4 if any(term.words for term in terms) else 3
    return Table((title, ">points", "from", "words")[:width], [row[:width] for row in rows])


def free_use_lines(score: Score) -> Iterator[str]:
    for way, budget, term in score.free_uses:
        doubt = give_or_take(term.doubt)
        verdict = "within" if term.points <= budget else "over"
        yield (
            f"It works {WAYS[way]}, so its cost is never paid. That use alone is worth {number(term.points)}"
            f" points{doubt}, which is {verdict} the limit of {number(budget)} for such a use."
        )


def terms_record(score: Score | None) -> Record:
    if score is None:
        return {"budget": [], "spent": [], "free": []}
    return {
        "budget": [_term(term) for term in score.budget_terms],
        "spent": [_term(term) for term in score.spent_terms],
        "free": [{"way": way, "budget": plain(budget)} | _term(term) for way, budget, term in score.free_uses],
    }


def readings(card: Card, game: Game) -> list[str]:
    return [ability_words(ability, game) for ability in card.abilities]


def finding_drawings(findings: list[Finding]) -> Page:
    return [Drawing([f"{one.severity}[{one.rule}] {one.message}", f"  hint: {one.hint}"]) for one in findings]


def _findings(result: Explanation) -> Page:
    blocks = finding_drawings(result.findings)
    for excuse, findings in (("waived", result.waived), ("signed", result.signed)):
        for one in findings:
            blocks.append(
                Drawing([f"{excuse}[{one.rule}] {one.message}", f"  reason: {one.waivers[0].reason}"])
            )
    return blocks


def _term(term: Term) -> Record:
    return {
        "label": term.label,
        "points": plain(term.points),
        "working": term.working,
        "words": term.words,
        "doubt": plain(term.doubt),
    }
