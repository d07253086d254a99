"""A card is off budget, but by no more than its price may be wrong.

What it does:
Fires when delta is outside the limits, and only the card's doubt keeps it from being `overstatted` or
`understatted`. `audit`, `explain` and `try` show it, and `check` leaves it off.

Why it matters:
The price of a trigger or a condition is a guess. These are the cards to watch in a playtest.

Example:

    {name: Imp, type: creature, color: red, cost: 2 any, atk: 3, def: 2,
     text: "At the start of your turn, deal 1 damage."}

Instead:

    {name: Imp, type: creature, color: red, cost: 2 any, atk: 2, def: 2,
     text: "At the start of your turn, deal 1 damage."}
"""

from collections.abc import Iterator

from validator.model.finding import Finding, on_card
from validator.pricing.scoring import budget_verdict
from validator.rules.off_budget import spending
from validator.rules.run import Run


def check(run: Run) -> Iterator[Finding]:
    for card, score in run.cards:
        if score and budget_verdict(score, run.game) == "close-call" and (score.delta > 0 or not score.partial):
            hint = f"it may be too {'strong' if score.delta > 0 else 'weak'}: watch it in a playtest"
            yield on_card(card, spending(card, score, run.game), hint, extent=abs(score.delta))
