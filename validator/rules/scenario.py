"""A scenario does not go as it says.

What it does:
Replays each scenario file. Reports a step that is refused but not marked `legal: false`, one
that is marked but allowed, an end that differs from `expect`, a chain of triggers with no end,
and unknown cards. `cardlint play FILE` shows the replay.

Why it matters:
A rulebook's examples go stale without a sound when a card changes under them.

Example:

    scenario: Two in one turn
    hand: [ember-imp, moss-cub]
    steps: [{energize: ember-imp}, {energize: moss-cub}]

Instead:

    scenario: Two in one turn
    hand: [ember-imp, moss-cub]
    steps: [{energize: ember-imp}, {energize: moss-cub, legal: false}]
"""

from collections.abc import Iterator

from validator.model.errors import BadValue
from validator.model.finding import Finding
from validator.model.scenario import Scenario
from validator.rules.run import Run


def check(run: Run) -> Iterator[Finding]:
    for scenario in run.project.scenarios:
        yield from _replayed(scenario, run)


def _replayed(scenario: Scenario, run: Run) -> Iterator[Finding]:
    from validator.play.replay import replay, surprise, unknown_cards  # most projects have no scenario

    missing = dict(reversed(unknown_cards(scenario, run.index, run.game)))
    for name, position in missing.items():
        if not run.reports_broken(name):
            # It cannot be replayed, so any edit to it has to be shown.
            yield surprise(
                scenario, position, *run.index.why_missing(name), f"unknown {name}", scenario.content
            )
    if missing:
        return
    try:
        surprises = replay(scenario, run.index, run.game).surprises
    except BadValue as error:
        surprises = (
            surprise(scenario, error.position or scenario.position, error.message, error.hint, "board"),
        )
    yield from surprises
