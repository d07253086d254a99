"""The check behind an audit: every rule runs, and `--where` narrows the result."""

from dataclasses import replace

from validator.model.finding import Finding
from validator.model.game import Severity
from validator.model.project import Project
from validator.model.report import Report
from validator.pipeline.check import check_project
from validator.pipeline.selection import select


def audit_project(project: Project, where: str | None) -> Report:
    game = project.game
    woken: dict[str, Severity] = {
        rule.name: "warning" for rule in game.rules if rule.default == game.severities[rule.name] == "off"
    }
    report = check_project(replace(project, game=game._replace(severities={**game.severities, **woken})))
    cards = select(report.cards, game, where)
    left_out = {scored.id for scored in report.cards} - {scored.id for scored in cards}

    def kept(findings: tuple[Finding, ...]) -> tuple[Finding, ...]:
        return tuple(finding for finding in findings if finding.card not in left_out)

    return replace(report, cards=tuple(cards), findings=kept(report.findings), waived=kept(report.waived))
