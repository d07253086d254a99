"""A card spends more points than its cost allows.

What it does:
Fires when delta (spent less budget) is above `budget.over`. The hint is a smallest change of
stats or of cost that brings the card within both limits. `cardlint explain CARD` shows the sums.

Why it matters:
A card that is over budget tends to crowd out its neighbors. That is a reason to look, not proof
that it is too strong: if it is pushed on purpose, sign it with `cardlint review`.

Example:

    {name: Imp, type: creature, color: red, cost: 1R + 1 any, atk: 4, def: 3}

Instead:

    {name: Imp, type: creature, color: red, cost: 1R + 1 any, atk: 3, def: 3}
"""

from collections.abc import Iterator

from validator.model.finding import Finding
from validator.pricing.scoring import budget_verdict
from validator.rules.off_budget import off_budget
from validator.rules.run import Run


def check(run: Run) -> Iterator[Finding]:
    for card, score in run.cards:
        if score and budget_verdict(score, run.game) == "overstatted":
            yield off_budget(card, score, run)
