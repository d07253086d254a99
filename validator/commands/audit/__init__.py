"""The check behind an audit: every rule runs, and `--where` narrows the result."""

from dataclasses import replace

from validator.budget.scoring import score_cards
from validator.commands.audit.tables import Section, audit_sections
from validator.model.finding import Finding
from validator.model.game import Severity
from validator.model.project import Project
from validator.pipeline.check import check_project
from validator.pipeline.selection import select
from validator.report import Report


def audit_project(project: Project, where: str | None) -> tuple[Report, list[Section]]:
    game = project.game
    woken: dict[str, Severity] = {
        rule.name: "warning" for rule in game.rules if rule.default == game.severities[rule.name] == "off"
    }
    report = check_project(replace(project, game=game._replace(severities={**game.severities, **woken})))
    cards = select(report.cards, game, where)
    left_out = {scored.id for scored in report.cards} - {scored.id for scored in cards}

    def kept(findings: tuple[Finding, ...]) -> tuple[Finding, ...]:
        return tuple(finding for finding in findings if finding.card not in left_out)

    # The plan counts the whole pool, which the report holds already unless paths narrowed it.
    pool = score_cards(project.cards, game) if game.plan and project.chosen is not None else report.cards
    narrowed = replace(report, cards=tuple(cards), findings=kept(report.findings), waived=kept(report.waived))
    return narrowed, audit_sections(narrowed, project, pool)
