"""A card does too much without its cost ever being paid.

What it does:
Judges what a card does when it is energized, Reclaimed, discarded or set, or from the hand, the Energy Zone or
the discards. Each way has a small budget of its own, under `budget.free`, and whatever the ability does pay is
taken off its price.

Why it matters:
Any card can be energized or discarded on the first turn, whatever it costs. So a higher printed cost does
nothing to hold such an ability back.

Example:

    {name: Omen, type: creature, color: red, cost: 7 any, atk: 7, def: 7,
     text: "When you energize this, destroy a Creature."}

Instead:

    {name: Omen, type: creature, color: red, cost: 7 any, atk: 7, def: 7,
     text: "When you energize this, deal 1 damage."}
"""

from collections.abc import Iterator

from validator.model.card import Card
from validator.model.finding import Finding, on_card
from validator.model.score import FreeUse
from validator.pricing.free_uses import WAYS
from validator.rules.run import Run
from validator.text.wording import number


def check(run: Run) -> Iterator[Finding]:
    for card, score in run.cards:
        for use in score.free_uses if score else ():
            if use.excess > use.term.doubt:
                yield too_free(card, use)


def too_free(card: Card, use: FreeUse) -> Finding:
    term = use.term
    message = (
        f"{card.label} does {number(term.points)} points' worth {WAYS[use.way]}, where its cost is"
        f" never paid, and {number(use.budget)} are allowed"
    )
    hint = (
        'make the effect smaller, or give it a cost of its own, as in "you may pay 3. If you do";'
        " a higher printed cost does not help"
    )
    note = f"{term.label}: {term.working or number(term.points)}"
    return on_card(card, message, hint, card.text_field, notes=(note,), field=use.way, extent=use.excess)
