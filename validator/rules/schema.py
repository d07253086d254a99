"""A field is missing, unknown or of the wrong kind.

What it does:
Holds each card, deck and scenario to its schema, and a card's color and rarity to the game's.
Keys of your own start with `x-`.

Why it matters:
A mistyped key would otherwise drop a stat or an ability from the score.

Example:

    {name: Imp, type: creature, color: red, cost: 1R, atk: 2}

Instead:

    {name: Imp, type: creature, color: red, cost: 1R, atk: 2, def: 1}
"""

from validator.model.finding import Finding
from validator.rules.run import Run


def check(run: Run) -> list[Finding]:
    return run.faults("schema")
