"""What `try` shows."""

from validator.commands import lines
from validator.commands.explain import finding_drawings, free_use_lines, readings, terms_record, terms_table
from validator.commands.try_ import Tried
from validator.english.printed import rules_text
from validator.model.card import Card
from validator.model.game import Game
from validator.model.page import Drawing, Heading, Page, Table
from validator.model.score import Score
from validator.output.writers.json import as_data
from validator.output.writers.meaning import meaning_record
from validator.output.writers.records import Record, card_record, finding_record
from validator.output.writers.scores import give_or_take, score_cells
from validator.pricing.bodies import ZERO
from validator.pricing.scoring import budget_verdict
from validator.rules.unpriced_text import without_offer
from validator.text.wording import clip, count, number, percent, signed

_OF_THE_COST = ("cost", "total", "pips", "generic", "budget", "delta")
_GRAVER = {
    "endless": "It loops without end",
    "combo": "It loops with other cards",
    "blowout": "It gets a card out far too early",
    "free-effect": "It does too much without being paid for",
}
_VERDICTS = {
    "ok": "On budget",
    "close-call": "A close call",
    "overstatted": "Overstatted",
    "understatted": "Understatted",
}


def facts(card: Card, has_cost: bool) -> str:
    kind = f"{card.color} {card.type_name}".capitalize()
    cost = str(card.cost) if has_cost else ""
    return ", ".join(filter(None, [kind, cost, _stats(card)]))


def verdict(score: Score, game: Game, has_cost: bool) -> str:
    doubt = give_or_take(score.doubt)
    spent = "1 point" if score.spent == 1 else f"{number(score.spent)} points"
    if score.partial:
        spent = f"at least {spent}"
    if not has_cost:
        return f"It spends {spent}{doubt}."
    name = budget_verdict(score, game)
    word = "No verdict while words are unread" if score.partial and name != "overstatted" else _VERDICTS[name]
    return f"{word}: it spends {spent} of {number(score.budget)} ({signed(score.delta)}{doubt})."


def _verdict_in_full(result: Tried, score: Score) -> str:
    """What no price can judge comes before the price."""
    rules = {finding.rule for finding in result.findings}
    grave = next((words for rule, words in _GRAVER.items() if rule in rules), None)
    if grave is None:
        return verdict(score, result.game, result.has_cost)
    return f"{grave}, whatever its price. {verdict(score, result.game, has_cost=False)}"


def page(result: Tried) -> Page:
    (card, score), game = result.scored, result.game
    blocks: Page = [Heading(facts(card, result.has_cost))]
    if read_as := readings(card, game):
        blocks.append(Drawing(["Read as:", *(f"  {line}" for line in read_as)]))
    if score:
        if score.spent_terms:
            blocks.append(terms_table("spent", score.spent_terms, score.spent))
        blocks += [_verdict_in_full(result, score), *free_use_lines(score)]
    blocks += finding_drawings([one._replace(hint=without_offer(one.hint)) for one in result.findings])
    for one in result.rewordings:
        if one.offer:
            blocks.append(Drawing([f'In place of "{one.words}", this would be read:', f"  {one.offer}"]))
    return [
        *blocks,
        *_fair_costs(result),
        *lines.drawings(result.lines, card),
        *_similar(result),
        _paste(result),
    ]


def _stats(card: Card) -> str:
    return "" if card.defense is None else f"{'-' if card.atk is None else card.atk}/{card.defense}"


def _fair_costs(result: Tried) -> Page:
    if not result.fair_costs:
        return [] if result.scored.card.gaps else ["No cost would make it fair as it is."]
    discards = count(result.game.playability.discards, "discard")
    rows = [
        (
            str(scored.card.cost),
            signed(scored.delta or ZERO),
            str(odds[0].turn) if odds else "",
            *(next((percent(one.chance) for one in odds if one.colors == many), "") for many in (1, 2, 3)),
        )
        for scored, odds in result.fair_costs
    ]
    headers = ("fair cost", ">delta", ">on turn", ">in 1 color", ">in 2", ">in 3")
    return [Table(headers, rows), f"Those are the odds of paying on curve, with {discards}."]


def _similar(result: Tried) -> Page:
    rows = [
        (
            card.label,
            str(card.cost),
            _stats(card),
            score_cells(score)[2] if score else "",
            clip(" ".join(rules_text(card, result.game).split()), 70),
        )
        for card, score in result.similar
    ]
    return [Table(("nearest in the set", "cost", "stats", ">delta", "text"), rows)] if rows else []


def _paste(result: Tried) -> Drawing:
    if result.row.file:
        return Drawing(
            [f"As a row of {result.row.file} (--format row has tabs, to paste):", result.row.line(",")]
        )
    return Drawing(["To paste:", *result.entry.splitlines()])


def data(result: Tried) -> Record:
    (card, score), game = result.scored, result.game
    record = card_record(result.scored, game) | {"meaning": meaning_record(card)}
    return {
        "card": record if result.has_cost else record | dict.fromkeys(_OF_THE_COST),
        "read_as": readings(card, game),
        **terms_record(score),
        **({} if result.has_cost else {"budget": []}),
        "findings": [finding_record(one) for one in result.findings],
        "fair_costs": [str(one.scored.card.cost) for one in result.fair_costs],
        "fair_odds": {str(one.scored.card.cost): as_data(one.odds) for one in result.fair_costs},
        "similar": [one.id for one in result.similar],
        "rewordings": [one.record() for one in result.rewordings],
        **lines.records(result.lines),
        "yaml": result.entry,
        "row": dict(zip(result.row.headers, result.row.cells, strict=True)),
    }
