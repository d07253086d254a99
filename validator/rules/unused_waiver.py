"""A waiver silences nothing.

What it does:
Reports a waiver, on a card or in a deck, whose rule does not fire there. A waiver is left alone
when this run could not have used it: its rule is off, its card has no score, or `--color` or
`--deck` changed the deck.

Why it matters:
A stale waiver would let the card's next fault through unseen.

Example:

    {name: Imp, type: creature, color: red, cost: 1R, atk: 2, def: 1, allow: {overstatted: Pushed}}

Instead:

    {name: Imp, type: creature, color: red, cost: 1R, atk: 2, def: 1}
"""

from collections.abc import Iterator

from validator.model.card import Waiver
from validator.model.finding import Finding
from validator.rules.run import Run
from validator.text.wording import quote


def check(run: Run) -> Iterator[Finding]:
    for card, score in run.cards:
        for waiver in card.waivers:
            rule = run.game.rule(waiver.rule)
            untried = (rule.needs_score and not score) or (rule.needs_deck and run.mix)
            if not untried and _unused(waiver, run):
                yield _finding(waiver, card.label, card.id, None)
    for deck in run.project.decks:
        whole = run.can_judge(deck) and all(run.index.find(entry.card.name) for entry in deck.entries)
        for waiver in deck.waivers:
            if whole and _unused(waiver, run):
                known = run.index.find(waiver.card)
                yield _finding(
                    waiver, f"{quote(waiver.card)} in {deck.label}", known and known.id, deck.subject
                )


def _unused(waiver: Waiver, run: Run) -> bool:
    return waiver not in run.used_waivers and run.game.severities[waiver.rule] != "off"


def _finding(waiver: Waiver, holder: str, card: str | None, subject: str | None) -> Finding:
    message = f"the waiver of {waiver.rule} for {holder} silences nothing"
    field = f"{waiver.rule} {waiver.card}" if subject else waiver.rule
    return Finding(waiver.position, message, "remove it", card, subject=subject, field=field)
