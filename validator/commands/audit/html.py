"""The audit as one page that needs no network. Its template, styles and scripts are in `data/audit/`."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup
from plotly.offline import get_plotlyjs

from validator.commands.audit import Audit
from validator.commands.audit.charts import charts
from validator.commands.explain import free_use_lines
from validator.commands.lines import Found, caveats, loop_title, opening_title
from validator.english.printed import printed_text
from validator.english.shorthand.styling import unstruck
from validator.model.card import TYPE_NAMES, Card
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.score import ScoredCard
from validator.output.writers.scores import score_cells
from validator.play.combos.telling import told
from validator.system.resources import bundled
from validator.text.wording import cell, count, listing, number, visible

_VERDICT_RULES = ("overstatted", "understatted", "close-call")
_MOST_TOLD = 200  # step by step


class CardRow(NamedTuple):
    scored: ScoredCard
    text: list[tuple[str, bool]]  # its parts, and whether each is unread
    findings: list[Finding]
    waived: list[Finding]
    signed: list[Finding]
    lines: list[str]  # the loops and openings that it is in

    @property
    def verdicts(self) -> list[str]:
        """What the filter of that name can find it by."""
        rules = dict.fromkeys(finding.rule for finding in self.findings)
        verdicts = ["flagged", *rules] if rules else ["ok"]
        return verdicts + [name for name, found in self.excused.items() if found]

    @property
    def excused(self) -> dict[str, list[Finding]]:
        return {"waived": self.waived, "signed": self.signed}


class Steps(NamedTuple):
    title: str
    steps: Sequence[str]
    ids: list[str]


def audit_html(audit: Audit, private: bool) -> str:
    project, report, game = audit.project, audit.report, audit.project.game
    lines = _lines(audit.lines)
    titles = defaultdict(list)
    for line in lines:
        for card_id in line.ids:
            titles[card_id].append(line.title)
    owned = zip(
        report.cards, *map(report.by_card, (report.findings, report.waived, report.signed)), strict=True
    )
    rows = [
        CardRow(scored, _marked(scored.card, game), findings, waived, signed, titles[scored.id])
        for scored, findings, waived, signed in owned
    ]
    id_of = {finding: row.scored.id for row in rows for finding in row.findings}
    waived = {
        index
        for index, row in enumerate(rows)
        if any(one.rule in _VERDICT_RULES for one in row.waived + row.signed)
    }
    sections = [one for one in audit.sections if one.says_something and one.key not in ("loops", "openings")]
    if not private:
        sections = [one._replace(hidden=("reason",)) for one in sections]
    files = {name: Markup(bundled(f"audit/{name}").read_text("utf-8")) for name in ("page.css", "page.js")}
    return (
        _environment()
        .from_string(bundled("audit/page.html").read_text("utf-8"))
        .render(
            title=Path(project.root).name,
            made_with=audit.made_with,
            extra_rules=audit.extra_rules,
            extra=Counter(one.rule for one in report.findings if one.rule in audit.extra_rules),
            lines=lines,
            caveats=caveats(audit.lines),
            report=report,
            findings=[(finding, id_of.get(finding)) for finding in sorted(report.findings, key=_urgency)],
            rows=rows,
            choices={
                "color": [
                    color for color in game.colors if any(card.color == color for card, _ in report.cards)
                ],
                "type": sorted({card.type_name for card, _ in report.cards}),
                "mechanic": sorted({name for card, _ in report.cards for name in card.mechanics}),
                "verdict": list(
                    dict.fromkeys(["ok", "flagged", *sorted({one for row in rows for one in row.verdicts})])
                ),
            },
            # A search of these words alone also finds the cards of that color or type.
            words={**game.color_names, **TYPE_NAMES, **{name: name for name in game.types}},
            sections=sections,
            private=private,
            charts=charts(report.cards, waived, project),
            files=files,
            plotly=Markup(get_plotlyjs()),
        )
    )


def _marked(card: Card, game: Game) -> list[tuple[str, bool]]:
    """The text that is read. If it all is, it is shown as printed."""
    text = card.means or card.text or ""
    if not (card.gaps and text):
        return [(card.means or printed_text(card, game), False)]
    parts, done = [], 0
    for gap in sorted(card.gaps, key=lambda gap: gap.start):
        words = re.compile(r"\s+".join(map(re.escape, gap.words.split())))
        if found := words.search(text, max(done, gap.start)):
            parts += [(text[done : found.start()], False), (found[0], True)]
            done = found.end()
    return [*parts, (text[done:], False)]


def _lines(found: Found) -> list[Steps]:
    loops = [(loop_title(one), one.line, one.cards) for one in found.loops]
    openings = sorted(found.openings, key=lambda one: one.turn - (one.usual or found.game.deck.last_turn))
    lines = loops + [(opening_title(one), one.line, (one.card, *one.helpers)) for one in openings]
    return [
        Steps(title, told(line, found.game) if place < _MOST_TOLD else (), [card.id for card in cards])
        for place, (title, line, cards) in enumerate(lines)
    ]


def _urgency(finding: Finding) -> tuple[bool, float]:
    return finding.severity != "error", -float(finding.extent)


def _environment() -> Environment:
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: visible(unstruck(value)) if type(value) is str else value,
    )
    environment.filters.update(
        number=number,
        cell=cell,
        score_cells=score_cells,
        counted=count,
        listed=listing,
        free_uses=free_use_lines,
    )
    return environment
