"""A change passes only because it also loosens the check.

What it does:
Under `--base`, fires when a card that the change adds or edits passes, but would be an error under the
base's game file. Only adding a price or a meaning may clear unread words. It also fires when a card drops out
of the check through `exclude` or `sheets`, gets stronger under a waiver that is as it was and has no `up_to`,
passes only because its `means` or its `custom` price was lowered, or has other words at the same `means` or
`custom` price, and when a new file of cards is hidden by a glob that `exclude` already had. Its severity comes
from the base's game file.

Why it matters:
A reviewer who sees a green check will not look for the setting that made it green.

Example:

    # game.yaml gains budget: {over: 100}, and the same change adds:
    {name: Imp, type: creature, color: red, cost: 1R, atk: 20, def: 20}

Instead:

    # the change adds only this, and new settings get a pull request of their own:
    {name: Imp, type: creature, color: red, cost: 1R, atk: 2, def: 1}
"""

from validator.model.finding import Finding
from validator.rules.run import Run


def check(run: Run) -> tuple[Finding, ...]:
    return run.base.loosened
