"""The audit as one page that needs no network. Its template, styles and scripts are in `data/audit/`."""

from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup
from plotly.offline import get_plotlyjs

from validator.commands.audit.charts import charts
from validator.commands.audit.sections import Section
from validator.english.printed import printed_text
from validator.model.card import TYPE_NAMES
from validator.model.finding import Finding
from validator.model.project import Project
from validator.model.score import ScoredCard
from validator.output.report import Report
from validator.output.writers.scores import score_cells
from validator.system.resources import bundled
from validator.text.wording import cell, count, number, visible


class CardRow(NamedTuple):
    scored: ScoredCard
    text: str
    findings: list[Finding]
    waived: list[Finding]

    @property
    def verdicts(self) -> list[str]:
        """What the filter of that name can find it by."""
        rules = dict.fromkeys(finding.rule for finding in self.findings)
        return [*(["flagged", *rules] if rules else ["ok"]), *(["waived"] if self.waived else [])]


def audit_html(sections: list[Section], report: Report, project: Project, made_with: list[str]) -> str:
    game = project.game
    owned = zip(report.cards, report.by_card(report.findings), report.by_card(report.waived), strict=True)
    rows = [
        CardRow(scored, printed_text(scored.card, game), findings, waived) for scored, findings, waived in owned
    ]
    row_of = {finding: index for index, row in enumerate(rows) for finding in row.findings}
    files = {name: Markup(bundled(f"audit/{name}").read_text("utf-8")) for name in ("page.css", "page.js")}
    return (
        _environment()
        .from_string(bundled("audit/page.html").read_text("utf-8"))
        .render(
            title=Path(project.root).name,
            made_with=made_with,
            report=report,
            findings=[(finding, row_of.get(finding)) for finding in sorted(report.findings, key=_urgency)],
            rows=rows,
            choices={
                "color": [
                    color for color in game.colors if any(card.color == color for card, _ in report.cards)
                ],
                "type": sorted({card.type_name for card, _ in report.cards}),
                "verdict": list(
                    dict.fromkeys(["ok", "flagged", *sorted({one for row in rows for one in row.verdicts})])
                ),
            },
            # A search takes these words as filters, so that "red" does not find Sacred Wolf.
            words={**game.color_names, **TYPE_NAMES, **{name: name for name in game.types}},
            sections=[section for section in sections if section.rows or section.if_empty],
            charts=charts(report.cards, project),
            files=files,
            plotly=Markup(get_plotlyjs()),
        )
    )


def _urgency(finding: Finding) -> tuple[bool, float]:
    return finding.severity != "error", -float(finding.extent)


def _environment() -> Environment:
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: visible(value) if type(value) is str else value,
    )
    environment.filters.update(number=number, cell=cell, score_cells=score_cells, counted=count)
    return environment
