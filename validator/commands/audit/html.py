"""The audit as one page that needs no network."""

from pathlib import Path

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup
from plotly.offline import get_plotlyjs

from validator.abilities.rules_text import rules_text
from validator.commands.audit.charts import charts
from validator.commands.audit.sections import Section
from validator.commands.list_ import card_table
from validator.model.project import Project
from validator.report import Report
from validator.system.resources import bundled
from validator.text.wording import count, number, signed, visible


def audit_html(sections: list[Section], report: Report, project: Project) -> str:
    game = project.game
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: visible(value) if type(value) is str else value,
    )
    environment.filters.update(number=number, signed=signed, counted=count)
    return environment.from_string(bundled("audit.html").read_text("utf-8")).render(
        title=Path(project.root).name,
        report=report,
        game=game,
        sections=[section for section in sections if section.rows or section.if_empty],
        cards=card_table(report.cards, report),
        texts=[rules_text(scored.card, game) for scored in report.cards],
        charts=charts(report.cards, game),
        plotly=Markup(get_plotlyjs()),
    )
