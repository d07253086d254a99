"""A # cuts a text short.

What it does:
Reports an unquoted name or text that is followed by a `#` with no space after it.

Why it matters:
To YAML, a space and a `#` start a comment, so the card silently loses the rest of its text.

Example:

    name: Imp
    type: creature
    color: red
    cost: 1R
    atk: 2
    def: 1
    flavor: The town's #1 nuisance.

Instead:

    name: Imp
    type: creature
    color: red
    cost: 1R
    atk: 2
    def: 1
    flavor: "The town's #1 nuisance."
"""

from validator.model.finding import Finding
from validator.rules.run import Run


def check(run: Run) -> list[Finding]:
    return run.faults("cut-text")
