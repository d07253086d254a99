"""What `review` shows."""

from collections.abc import Sequence
from textwrap import wrap

from validator.commands.explain import facts, free_use_lines, readings
from validator.commands.review import Case, Desk, waiting
from validator.english.printed import printed_text, rules_text
from validator.model.finding import Finding
from validator.model.page import Drawing, Heading, Page
from validator.model.score import Score
from validator.output.writers.records import Record, card_summary, finding_record
from validator.output.writers.scores import give_or_take, score_cells, sums
from validator.text.wording import count, listing, number, quote

_LABEL, _WIDTH = 9, 100  # columns


def card_page(case: Case, title: str = "") -> Page:
    """All that a person needs to answer."""
    blocks: Page = [Heading(title or _name(case)), Drawing([_facts(case), *_reading(case)])]
    if (score := case.scored.score) and score.spent_terms:
        blocks += [Drawing(_working(score)), *free_use_lines(score)]
    return [*blocks, *(_why(finding, score) for finding in case.findings)]


def _name(case: Case) -> str:
    return f"{case.card.label} ({case.card.id})"


def _facts(case: Case) -> str:
    place = case.card.origin.at()
    return f"{facts(case.card)}; {place.file}, {place.cell or f'line {place.line}'}"


def _reading(case: Case) -> list[str]:
    card, game = case.card, case.game
    keywords = [listing(card.all_keywords).capitalize()] if card.all_keywords else []
    rows = {
        "printed": printed_text(card, game).splitlines(),
        "means": (card.means or "").splitlines() if card.text else [],
        "read as": [*keywords, *readings(card, game)],
        "unread": [quote(gap.words) for gap in card.gaps],
    }
    return [
        f"  {'' if index else label:<{_LABEL}}{line}"
        for label, lines in rows.items()
        for index, line in enumerate(lines)
    ]


def _working(score: Score) -> list[str]:
    """Narrow enough for a terminal, which a table of it seldom is."""
    rows = [(term.label, term.points, term.working) for term in score.spent_terms]
    rows.append(("spent", score.spent, f"of a budget of {number(score.budget)}"))
    width = max(_LABEL - 1, *(len(label) for label, _, _ in rows))
    lines = []
    for label, points, working in rows:
        head = f"  {label:<{width}} {number(points):>6}  "
        wrapped = wrap(working, _WIDTH, initial_indent=head, subsequent_indent=" " * len(head))
        lines += wrapped or [head.rstrip()]
    return lines


def _why(finding: Finding, score: Score | None) -> Drawing:
    shown_above = (finding.position.cell, sums(score) if score else None)
    notes = [note for note in finding.all_notes if note not in shown_above]
    lines = [*notes, f"hint: {finding.hint}"]
    return Drawing([f"{finding.rule}: {finding.message}", *(f"  {line}" for line in lines)])


def waiting_page(desks: Sequence[Desk]) -> Page:
    cases = waiting(desks)
    blocks = [block for case in cases for block in card_page(case)]
    blocks.append(standing(desks))
    if cases:
        accept = f'cardlint review --accept {cases[0].card.id} --reason "why it is fine"'
        blocks.append(f"To answer, run this on a terminal, or sign by id: {accept}")
    return blocks


def standing(desks: Sequence[Desk]) -> str:
    cases, signed = waiting(desks), _signed(desks)
    said = f"{count(len(cases), 'card waits', 'cards wait')} for a person" if cases else "No card waits"
    said += f", and {count(len(signed), 'is', 'are')} signed." if signed else "."
    if errors := sum(len(desk.to_mend()) for desk in desks):
        said += f" `cardlint check` shows {count(errors, 'error')} that cannot be signed."
    return said


def proofs_page(desks: Sequence[Desk]) -> Page:
    """Every card, with what is printed above how it was read."""
    cases = [case for desk in desks for case in desk.cases()]
    signed = set(_signed(desks))
    blocks: Page = []
    for case in cases:
        marks = ["waits"] if case.findings else ["signed"] if case.card.id in signed else []
        blocks.append(
            Drawing(["; ".join([_name(case), facts(case.card), *_price(case), *marks]), *_reading(case)])
        )
    return [*blocks, f"{count(len(cases), 'card')}. {standing(desks)}"]


def _price(case: Case) -> list[str]:
    score = case.scored.score
    if score is None:
        return []
    delta = score_cells(score)[2] + give_or_take(score.doubt)
    return [f"spends {number(score.spent)} of {number(score.budget)} ({delta})"]


def data(desks: Sequence[Desk], dropped: list[str], shows_all: bool) -> Record:
    record = {
        "waiting": [_record(case) for case in waiting(desks)],
        "signed": _signed(desks),
        "dropped": dropped,
    }
    if shows_all:
        record["cards"] = [_record(case) for desk in desks for case in desk.cases()]
    return record


def _record(case: Case) -> Record:
    return {
        "card": card_summary(case.scored),
        "text": rules_text(case.card, case.game),
        "read_as": readings(case.card, case.game),
        "findings": [finding_record(finding) for finding in case.findings],
        "lapsed": case.lapsed,
    }


def _signed(desks: Sequence[Desk]) -> list[str]:
    return sorted({one.card for desk in desks for one in desk.report.signed if one.card})
