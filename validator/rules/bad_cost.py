"""A cost is unreadable or ambiguous, or has too many colors.

What it does:
Reads each cost as pips plus generic energy. `2R` is two Red. Magic's `3RR` is refused, as are
`X`, hybrid pips, and more colors than `cost.max_colors`.

Why it matters:
The budget and the odds both start from the cost, so cardlint does not guess at one.

Example:

    {name: Drake, type: creature, color: red, cost: 3RR, atk: 6, def: 6}

Instead:

    {name: Drake, type: creature, color: red, cost: 2R + 3 any, atk: 6, def: 6}
"""

from validator.model.finding import Finding
from validator.rules.run import Run


def check(run: Run) -> list[Finding]:
    return run.faults("bad-cost")
