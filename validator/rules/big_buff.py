"""An edit makes a card much stronger, and it may now be over its limit.

What it does:
Under `--base`, fires when an edit raises a card's delta by more than one generic energy buys, and its doubt
then reaches over the limit. A card that is over by our best estimate gets that finding instead.

Why it matters:
The card was played as it was. If its price is too low, only its old cost was holding it back.

Example:

    # at the base, it costs 1R + 5 any
    {name: Purge, type: spell, color: red, cost: 1R + 3 any, text: Destroy a Creature.}

Instead:

    # a smaller step, with a playtest before the next
    {name: Purge, type: spell, color: red, cost: 1R + 4 any, text: Destroy a Creature.}
"""

from validator.model.finding import Finding
from validator.rules.run import Run


def check(run: Run) -> tuple[Finding, ...]:
    return run.base.big_buffs
