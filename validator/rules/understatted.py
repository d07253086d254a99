"""A card spends far fewer points than its cost allows.

What it does:
Fires when delta (spent less budget) is below minus `budget.under`, unless the card has
`unpriced-text`, which may be where its points went.

Why it matters:
Nobody will play it, or one of its abilities was left out of the file.

Example:

    {name: Ghoul, type: creature, color: black, cost: 1B + 3 any, atk: 3, def: 3}

Instead:

    {name: Ghoul, type: creature, color: black, cost: 1B + 2 any, atk: 3, def: 3}
"""

from collections.abc import Iterator

from validator.model.finding import Finding
from validator.pricing.scoring import budget_verdict
from validator.rules.off_budget import off_budget
from validator.rules.run import Run


def check(run: Run) -> Iterator[Finding]:
    for card, score in run.cards:
        if (
            score
            and budget_verdict(score, run.game) == "understatted"
            and not (score.partial or score.is_too_free)
        ):
            yield off_budget(card, score, run)
