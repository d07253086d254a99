"""Running the rules: severities come from the game, and waivers are applied here."""

from dataclasses import replace
from typing import NamedTuple

from validator.model.finding import Finding
from validator.rules import REGISTRY
from validator.rules.run import Run
from validator.text.wording import number


class Results(NamedTuple):
    findings: list[Finding]
    waived: list[Finding]


def run_rules(run: Run) -> Results:
    results = Results([], [])
    for rule in REGISTRY:
        name = rule.info.name
        if (severity := run.game.severities[name]) == "off":
            continue
        for finding in rule.check(run):
            waivers = [waiver for waiver in finding.waivers if waiver.rule == name]
            run.invoked.update(waivers)
            lapsed = [
                abs(up_to) for *_, up_to, _ in waivers if up_to is not None and finding.extent > abs(up_to)
            ]
            notes = finding.notes + tuple(
                f"its waiver has lapsed: it holds up to {number(up_to)}" for up_to in lapsed
            )
            stamped = replace(finding, rule=name, severity=severity, notes=notes)
            (results.waived if len(waivers) > len(lapsed) else results.findings).append(stamped)
    results.findings.sort(key=lambda finding: (finding.position, finding.rule, finding.message))
    return results
