"""The commonest command lines, run without typer, whose start-up takes longer than checking 300 cards.

Anything that is not plainly valid here is left to typer, which owns help, errors and all other options.
"""

import re

from validator.system.memory import collector_paused

_PLAIN_WORD = re.compile(r"[^-~%$*?\[][^%$*?\[]*")  # on Windows, typer expands these


@collector_paused()
def plain_check(arguments: list[str]) -> int | None:
    """The exit status of `check [PATH...] [--strict] [--format F] [--base REF]`, or None for anything else."""
    if arguments[:1] != ["check"]:
        return None
    # Not at the top: `--version` and `--help` have no use for them.
    from validator.cli.showing import show_report
    from validator.commands import check
    from validator.output.reporters import FORMATS
    from validator.project.scope import GameOptions

    paths, options = [], {"--format": "text"}
    words = iter(arguments[1:])
    for word in words:
        if word == "--strict":
            options[word] = ""
        elif word in ("--format", "--base") and _PLAIN_WORD.fullmatch(value := next(words, "")):
            options[word] = value
        elif _PLAIN_WORD.fullmatch(word):
            paths.append(word)
        else:
            return None
    if options["--format"] not in FORMATS:
        return None
    report = check.run(paths, GameOptions(), base=options.get("--base"))
    return show_report(report, options["--format"], "--strict" in options)
