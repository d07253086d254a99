"""Running the rules: severities come from the game, and waivers are applied here."""

from collections.abc import Iterable
from typing import NamedTuple

from validator.model.finding import Finding
from validator.rules import REGISTRY, Rule
from validator.rules.run import Run
from validator.system.progress import progress
from validator.text.wording import number

_GRAVITY = ("off", "warning", "error")


class Results(NamedTuple):
    findings: list[Finding]
    waived: list[Finding]


def run_rules(run: Run, rules: Iterable[Rule] = REGISTRY) -> Results:
    results, severities = Results([], []), run.game.severities
    for rule in rules:
        name = rule.info.name
        if severities[name] == "off":
            continue
        for finding in rule.check(run):
            progress.show(f"Checking for {name}")
            names = (name, finding.if_sure or name)
            if (severity := min((severities[one] for one in names), key=_GRAVITY.index)) == "off":
                continue
            waivers = [waiver for waiver in finding.waivers if waiver.rule in names]
            run.used_waivers.update(waivers)
            limits = [abs(waiver.up_to) for waiver in waivers if waiver.up_to is not None]
            lapsed = [
                f"its waiver has lapsed: it holds up to {number(limit)}"
                for limit in limits
                if finding.extent > limit
            ]
            notes = (*finding.notes, *lapsed)
            stamped = finding._replace(rule=name, severity=severity, notes=notes, waivers=tuple(waivers))
            is_waived = len(waivers) > len(lapsed)
            (results.waived if is_waived else results.findings).append(stamped)
    results.findings.sort(key=lambda finding: (finding.position.start, finding.rule, finding.message))
    return results
