"""The main job: load, score, run the rules, report."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace

from validator.budget.scoring import score_cards
from validator.model.deck import Deck
from validator.model.errors import CardlintError
from validator.model.finding import Finding
from validator.model.project import Project
from validator.model.scenario import Scenario
from validator.pipeline.decks import ChosenDeck, choose_deck, resolve_deck
from validator.pipeline.projects import open_scope
from validator.pipeline.scope import GameOptions, Scope, find_scopes
from validator.report import Baseline, Report
from validator.rules.engine import run_rules
from validator.rules.run import Run

PathLike = str | os.PathLike[str]


def check(
    paths: PathLike | Iterable[PathLike] = (),
    *,
    game: PathLike | None = None,
    overrides: Sequence[str] = (),
    color: str | None = None,
    deck: PathLike | None = None,
    base: str | None = None,
) -> Report:
    """Do what `cardlint check` does. `overrides` are its `--set` values, and the rest are its options.

    Faults in cards are findings in the report. If there can be no verdict, this raises `CardlintError`.
    """
    given = [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    settings = GameOptions(
        None if game is None else os.fspath(game), [overrides] if isinstance(overrides, str) else overrides
    )
    deck = None if deck is None else os.fspath(deck)
    return _merge([_check_scope(scope, settings, color, deck, base) for scope in find_scopes(given)])


def check_project(project: Project, deck: ChosenDeck | None = None) -> Report:
    deck = deck or ChosenDeck()
    cards = score_cards(project.cards, project.game)
    findings, waived = run_rules(Run(project, cards, deck.mix, deck.deck))
    others: list[Deck | Scenario] = [*project.decks, *project.scenarios]
    return Report(
        cards=tuple(scored for scored in cards if project.reports(scored.card.origin.file)),
        findings=tuple(finding for finding in findings if _reported(finding, project)),
        waived=tuple(finding for finding in waived if _reported(finding, project)),
        unread=sum(
            not unread.whole_file and project.reports(unread.position.file) for unread in project.unread
        ),
        other_files=sum(project.reports(one.position.file) for one in others),
        rules=project.game.rules,
        sources=project.sources,
    )


def _check_scope(
    scope: Scope, settings: GameOptions, color: str | None, deck: str | None, base: str | None
) -> Report:
    project = open_scope(scope, settings)
    chosen = choose_deck(project, color, deck)
    if base is None:
        return check_project(project, chosen)
    from validator.pipeline.baseline import load_base, only_new  # git is not needed otherwise

    earlier, notice = load_base(base, scope, settings, project)
    if earlier is None:
        return replace(check_project(project, chosen), baseline=Baseline(base, 0, 0), notices=(notice,))
    project, earlier = project.since(earlier), earlier.since(earlier)
    before = check_project(earlier, _deck_then(chosen, earlier))
    return only_new(check_project(project, chosen), project, before, earlier, base)


def _deck_then(chosen: ChosenDeck, earlier: Project) -> ChosenDeck:
    """A deck file is judged as it was, so that an edit to it is blamed for what it does."""
    if chosen.deck is None:
        return chosen
    try:
        return resolve_deck(earlier, earlier.files[chosen.deck.position.file].decks[0])
    except LookupError:
        return chosen
    except CardlintError:
        return ChosenDeck()


def _reported(finding: Finding, project: Project) -> bool:
    return project.reports(finding.file) or (
        finding.related is not None and project.reports(finding.related.file)
    )


def _merge(reports: list[Report]) -> Report:
    first = reports[0]
    if len(reports) == 1:
        return first
    bases = [report.baseline for report in reports if report.baseline]
    return replace(
        first,
        cards=tuple(card for report in reports for card in report.cards),
        findings=tuple(finding for report in reports for finding in report.findings),
        waived=tuple(finding for report in reports for finding in report.waived),
        unread=sum(report.unread for report in reports),
        other_files=sum(report.other_files for report in reports),
        baseline=first.baseline
        and first.baseline._replace(
            old=sum(base.old for base in bases), fixed=sum(base.fixed for base in bases)
        ),
        notices=tuple(notice for report in reports for notice in report.notices),
        sources={name: text for report in reports for name, text in report.sources.items()},
    )
