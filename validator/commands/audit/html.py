"""The audit as one page that needs no network. Its template, styles and scripts are in `data/audit/`."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup
from plotly.offline import get_plotlyjs

from validator.commands.audit import Audit
from validator.commands.audit.charts import charts
from validator.commands.explain import free_use_lines, readings
from validator.commands.lines import Found, caveats, loop_title, opening_title
from validator.english.printed import printed_text
from validator.english.shorthand.styling import unstruck
from validator.model.card import TOKEN, TYPE_NAMES, Card
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.position import Position
from validator.model.score import ScoredCard
from validator.output.writers.scores import score_cells
from validator.play.combos.telling import told
from validator.system.resources import bundled
from validator.text.wording import cell, count, listing, number, visible

_VERDICT_RULES = ("overstatted", "understatted", "close-call")
_MOST_WORST = 8
# What no price can bound comes first, and then what was not checked at all.
_FIRST_RULES = ("endless", "combo", "blowout", "instant-win", "syntax", "schema", "unchecked")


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
        is_partial = bool(self.scored.card.gaps)
        verdicts = ["flagged", *rules] if rules else [] if is_partial else ["ok"]
        verdicts += ["partial"] if is_partial else []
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
    waiting, titles = report.waiting(), defaultdict(list)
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
    findings = [(finding, id_of.get(finding)) for finding in sorted(report.findings, key=_urgency)]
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
            caveats=caveats(audit.lines, most=sys.maxsize),
            report=report,
            findings=findings,
            worst=_worst(findings),
            waiting=[card for card, _ in report.cards if card.id in waiting],
            not_read=_not_read(audit),
            partial=[card for card, _ in report.cards if card.gaps],
            unscored=[card for card, score in report.cards if not score and card.type != TOKEN],
            banned=[card for card, _ in report.cards if not game.deck.most_copies(card)],
            readings=lambda card: readings(card, game),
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
    return [Steps(title, told(line, found.game), [card.id for card in cards]) for title, line, cards in lines]


def _urgency(finding: Finding) -> tuple[bool, int, float]:
    rank = _FIRST_RULES.index(finding.rule) if finding.rule in _FIRST_RULES else len(_FIRST_RULES)
    return finding.severity != "error", rank, -float(finding.extent)


def _worst(findings: list[tuple[Finding, str | None]]) -> list[tuple[Finding, str | None]]:
    """The gravest error of each card or file."""
    firsts: dict[str, tuple[Finding, str | None]] = {}
    for finding, card_id in findings:
        if finding.severity == "error":
            firsts.setdefault(finding.card or finding.file, (finding, card_id))
    return list(firsts.values())[:_MOST_WORST]


def _not_read(audit: Audit) -> list[str]:
    """Files, cards and rows that are in none of the figures."""
    project, lines = audit.project, []
    for unread in project.unread:
        place = _place(unread.position)
        if unread.whole_file:
            names = re.findall(r"(?im)^[ \t{-]*name: *[\"']?([^,\"'\r\n}]+)", unread.content)
            cards = f" It seems to hold {listing(names, most=50)}." if names else ""
            lines.append(f"{unread.position.file} could not be read, for a fault at {place}.{cards}")
        else:
            lines.append(f"{unread.name or unread.id or 'A card'} could not be read, at {place}.")
    lines += [f"{stray.file}: {stray.message}." for stray in project.strays]
    return lines + [f"{notice}." for notice in audit.report.notices]


def _place(position: Position) -> str:
    return f"{position.file}, {position.cell or f'line {position.line}'}"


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
        place=_place,
        cell=cell,
        score_cells=score_cells,
        counted=count,
        listed=listing,
        free_uses=free_use_lines,
    )
    return environment
