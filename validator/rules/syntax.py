"""A file is not readable YAML.

What it does:
Reports a file that is not valid YAML, is not UTF-8 (or UTF-16 with a byte-order mark), is empty,
repeats a key, or passes a size limit. The other files are still checked.

Why it matters:
Cards that cannot be read cannot be checked, and most YAML tools keep the last of two equal keys
without a word.

Example:

    name: Spark
    type: spell
    color: red
    cost: {1}{R}
    effects: [{kind: damage, amount: 3}]

Instead:

    name: Spark
    type: spell
    color: red
    cost: "{1}{R}"
    effects: [{kind: damage, amount: 3}]
"""

from validator.model.finding import Finding
from validator.rules.run import Run


def check(run: Run) -> list[Finding]:
    return run.faults("syntax")
