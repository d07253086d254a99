"""A file looks meant to be read, and is not.

What it does:
Reports a second or nested game file, one with no settings, a name such as `set.ymal` or `set.yaml.txt`,
a link that leads nowhere, and a submodule that is not checked out. `exclude` silences it.

In a sheet, it reports an unread column that has rules text or other stats, and a row that looks like a card
and is not read. It also reports any other sheet, tab or JSON file that has cards which the project lacks, or
other versions of its cards.

Why it matters:
Cards that are never read pass every check, and so do cards that are judged by the wrong game.

Example:

    # in set.ymal
    {name: Imp, type: creature, color: red, cost: 1R, atk: 2, def: 1}

Instead:

    # in set.yaml
    {name: Imp, type: creature, color: red, cost: 1R, atk: 2, def: 1}
"""

from validator.model.finding import Finding
from validator.rules.run import Run


def check(run: Run) -> tuple[Finding, ...]:
    return run.project.strays
