"""`check`: the findings. Its result is a `Report`, which `output/reporters/` shows in each of its formats."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace

from validator.output.report import Report
from validator.project.check import check_project
from validator.project.decks import choose_deck
from validator.project.discovery import exclusion
from validator.project.hubs import with_hubs
from validator.project.projects import Loaded, open_scope
from validator.project.scope import GameOptions, Scope, find_scopes
from validator.project.trees import working_tree
from validator.system.memory import collector_paused

PathLike = str | os.PathLike[str]


@collector_paused()
def run(
    paths: Sequence[str],
    settings: GameOptions,
    color: str | None = None,
    deck: str | None = None,
    base: str | None = None,
) -> Report:
    scopes = find_scopes(paths)
    if settings.tracked_only:  # a draft may be a whole project, or a loose file beside one
        scopes = [
            scope for scope in scopes if any(working_tree(scope, settings).walk("", exclusion(())))
        ] or scopes
    return _merge([with_hubs(check_scope(scope, settings, color, deck, base)[1]) for scope in scopes])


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
    return run(given, settings, color, None if deck is None else os.fspath(deck), base)


def check_scope(
    scope: Scope, settings: GameOptions, color: str | None, deck: str | None, ref: str | None
) -> tuple[Loaded, Report]:
    loaded = open_scope(scope, settings)
    chosen = choose_deck(loaded.project, color, deck)
    if ref is None:
        return loaded, check_project(loaded, chosen)
    from validator.changes.gate import check_against  # subprocess is slow to import

    return loaded, check_against(ref, loaded, chosen, scope, settings)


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
        signed=tuple(finding for report in reports for finding in report.signed),
        unread=sum(report.unread for report in reports),
        other_files=sum(report.other_files for report in reports),
        baseline=first.baseline
        and first.baseline._replace(
            old=sum(base.old for base in bases), fixed=sum(base.fixed for base in bases)
        ),
        changes=tuple(change for report in reports for change in report.changes),
        notices=tuple(dict.fromkeys(notice for report in reports for notice in report.notices)),
        sources={name: text for report in reports for name, text in report.sources.items()},
    )
