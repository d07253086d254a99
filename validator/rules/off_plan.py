"""The set does not match its plan.

What it does:
Counts the cards that match each query under `plan` in `game.yaml`, and reports a count outside
its range. `audit` always runs this.

Why it matters:
A set with no cheap Blue Creatures has a hole that no single card shows.

Example:

    plan: {"color:blue type:creature cost<=2": 4-6}   # the set has 2

Instead:

    plan: {"color:blue type:creature cost<=2": 4-6}   # after designing two more
"""

from collections.abc import Iterator

from validator.model.finding import Finding
from validator.queries.matching import count_matches
from validator.rules.run import Run
from validator.text.wording import count, quote


def check(run: Run) -> Iterator[Finding]:
    for slot in run.game.plan:
        found = count_matches(slot.query, run.cards, run.game)
        if miss := slot.miss(found):
            message = f"the plan wants {slot.wanted} of {quote(slot.where)}, and the set has {found}"
            hint = f"{'cut' if miss > 0 else 'design'} {count(abs(miss), 'such card')}, or change the plan"
            yield Finding(slot.position, message, hint, subject="plan", field=slot.where, extent=abs(miss))
