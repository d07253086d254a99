"""`audit`: the shape of a set, and what `check` finds with the slower rules on."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from validator.commands import lines
from validator.commands.audit.sections import Section, audit_sections
from validator.model.finding import Finding
from validator.model.page import Heading, Page
from validator.model.project import EVERYTHING, Project
from validator.model.score import ScoredCard
from validator.output.report import Report
from validator.output.writers.records import Record, finding_record
from validator.pricing.scoring import score_cards
from validator.project.check import check_project, showing
from validator.project.hubs import with_hubs
from validator.project.projects import open_project, project_inputs
from validator.project.scope import GameOptions
from validator.project.selection import select
from validator.system.output import Saved, refuse_source, save_sealed
from validator.system.paths import shell_word
from validator.system.resources import require


class Audit(NamedTuple):
    project: Project
    report: Report
    sections: list[Section]
    made_with: list[str]  # the paths and options that make it less than the whole project as it stands
    lines: lines.Found
    extra_rules: list[str]  # that `check` leaves off in this game


def run(paths: Sequence[str], settings: GameOptions, where: str | None) -> Audit:
    loaded = open_project(paths, settings)
    project, game = loaded.project, loaded.game
    extra_rules = [rule.name for rule in game.rules if rule.default == game.severities[rule.name] == "off"]
    whole = check_project(loaded._replace(project=showing(project, *extra_rules)))
    report = with_hubs(_narrowed(whole, select(whole.cards, game, where)))
    # The plan needs the whole pool, which the report holds already unless paths narrowed it.
    pool = score_cards(project.cards, game) if loaded.focus != EVERYTHING else whole.cards
    found = lines.find_lines(whole.search(), (card for card, _ in report.cards))
    options = [("--where", where), ("--game", settings.game), *(("--set", one) for one in settings.overrides)]
    made_with = [
        *(paths if loaded.focus != EVERYTHING else ()),
        *(f"{flag} {shell_word(value)}" for flag, value in options if value),
    ]
    return Audit(project, report, audit_sections(report, loaded, pool, found), made_with, found, extra_rules)


def page(result: Audit) -> Page:
    blocks: Page = []
    for section in result.sections:
        if shown := section.table() or section.if_empty:
            blocks += [Heading(section.title), shown]
    return [*blocks, *lines.caveats(result.lines)]


def data(result: Audit) -> Record:
    tables = {section.key: section.records() for section in result.sections}
    findings = [finding_record(finding) for finding in result.report.findings]
    return tables | lines.records(result.lines) | {"findings": findings, "summary": result.report.counts()}


def save_html(result: Audit, path: Path, private: bool, force: bool) -> Saved:
    require("html", "--html", "jinja2", "plotly")
    refuse_source(path)
    from validator.commands.audit.html import audit_html  # needs the extra

    page = audit_html(result, private).replace("\r\n", "\n")
    return save_sealed({path: page.encode()}, str(path), force, project_inputs(result.project))


def _narrowed(report: Report, cards: list[ScoredCard]) -> Report:
    if len(cards) == len(report.cards):
        return report
    chosen = {scored.card.origin for scored in cards}
    left_out = {scored.id for scored in report.cards} - {scored.id for scored in cards}

    def kept(findings: tuple[Finding, ...]) -> tuple[Finding, ...]:
        owned = zip(report.cards, report.by_card(findings), strict=True)
        dropped = {finding for scored, own in owned if scored.card.origin not in chosen for finding in own}
        return tuple(one for one in findings if one not in dropped and one.card not in left_out)

    return replace(
        report,
        cards=tuple(cards),
        findings=kept(report.findings),
        waived=kept(report.waived),
        signed=kept(report.signed),
    )
