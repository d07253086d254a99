"""The main job: load, score, run the rules, report."""

from dataclasses import replace

from validator.model.deck import Deck
from validator.model.finding import Finding
from validator.model.project import EVERYTHING, NO_BASE, Base, Focus, Project
from validator.model.scenario import Scenario
from validator.output.report import Report
from validator.pricing.scoring import score_cards
from validator.project.decks import OWN_COLOR, ChosenDeck
from validator.project.projects import Loaded
from validator.project.signatures import with_signatures
from validator.rules.engine import run_rules
from validator.rules.run import Run


def check_project(loaded: Loaded, deck: ChosenDeck = OWN_COLOR, base: Base = NO_BASE) -> Report:
    project, focus = loaded
    cards = score_cards(project.cards, project.game)
    run = Run(project, cards, deck.mix, deck.deck, focus, base)
    findings, waived = run_rules(run)
    others: list[Deck | Scenario] = [*project.decks, *project.scenarios]
    report = Report(
        cards=tuple(cards),
        findings=tuple(findings),
        waived=tuple(waived),
        unread=sum(not unread.whole_file and focus.covers(unread.position.file) for unread in project.unread),
        other_files=sum(focus.covers(one.position.file) for one in others),
        notices=tuple(loaded.notices()),
        search=lambda: run.search,
        rules=project.game.rules,
        sources=project.sources,
    )
    return focused(with_signatures(report, project), focus, deck.deck)


def showing(project: Project, *rules: str) -> Project:
    """With these rules as warnings, if they are off."""
    severities = dict(project.game.severities)
    severities.update((name, "warning") for name in rules if severities[name] == "off")
    return replace(project, game=project.game._replace(severities=severities))


def focused(report: Report, focus: Focus, deck: Deck | None = None) -> Report:
    """A deck that was named is in focus, wherever it is."""
    if focus == EVERYTHING:
        return report
    return replace(
        report,
        cards=tuple(scored for scored in report.cards if focus.covers(scored.card.origin.file)),
        findings=tuple(one for one in report.findings if _in_focus(one, focus) or _is_about(one, deck)),
        waived=tuple(finding for finding in report.waived if _in_focus(finding, focus)),
        signed=tuple(finding for finding in report.signed if _in_focus(finding, focus)),
    )


def _in_focus(finding: Finding, focus: Focus) -> bool:
    return focus.covers(finding.file) or (finding.related is not None and focus.covers(finding.related.file))


def _is_about(finding: Finding, deck: Deck | None) -> bool:
    return deck is not None and finding.rule == "deck" and finding.file == deck.position.file
