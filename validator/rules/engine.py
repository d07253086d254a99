"""Running the rules: severities come from the game, and waivers are applied here."""

from collections.abc import Iterable
from typing import NamedTuple

from validator.model.finding import Finding
from validator.output.writers.hints import fixes_hint
from validator.rules import REGISTRY, Rule
from validator.rules.run import Run
from validator.text.wording import number


class Results(NamedTuple):
    findings: list[Finding]
    waived: list[Finding]


def run_rules(run: Run, rules: Iterable[Rule] = REGISTRY) -> Results:
    results = Results([], [])
    for rule in rules:
        name = rule.info.name
        if (severity := run.game.severities[name]) == "off":
            continue
        for finding in rule.check(run):
            waivers = [waiver for waiver in finding.waivers if waiver.rule == name]
            run.used_waivers.update(waivers)
            limits = [abs(waiver.up_to) for waiver in waivers if waiver.up_to is not None]
            lapsed = [
                f"its waiver has lapsed: it holds up to {number(limit)}"
                for limit in limits
                if finding.extent > limit
            ]
            hint = finding.hint if finding.cause else fixes_hint(finding.fixes) or finding.hint
            stamped = finding._replace(rule=name, severity=severity, hint=hint, notes=(*finding.notes, *lapsed))
            is_waived = len(waivers) > len(lapsed)
            (results.waived if is_waived else results.findings).append(stamped)
    results.findings.sort(key=lambda finding: (finding.position.start, finding.rule, finding.message))
    return results
