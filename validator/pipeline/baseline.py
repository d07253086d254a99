"""Blaming a change only for what it did."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace

from validator.model.errors import BadValue
from validator.model.finding import Finding
from validator.model.project import Contents, Project
from validator.pipeline.history import project_at
from validator.pipeline.projects import Loaded
from validator.pipeline.scope import GameOptions, Scope
from validator.report import Baseline, Report
from validator.system.git import Repository
from validator.text.names import fold

Identity = tuple[str, str, str]


def load_base(ref: str, scope: Scope, settings: GameOptions, project: Project) -> tuple[Project | None, str]:
    """The project at the merge base or, if that cannot be read, a notice that says so."""
    repository = Repository(scope.root)
    commit = repository.merge_base(ref)
    try:
        earlier = project_at(repository, commit, scope, settings, project).project
    except BadValue as error:
        return None, f"the game file at {ref} cannot be read ({error.message}), so every finding counts as new"
    if all(contents.empty for contents in earlier.files.values()):
        return None, f"{ref} has no cards in {scope.name(scope.root)}, so every finding counts as new"
    return earlier, ""


def only_new(report: Report, loaded: Loaded, before: Report, earlier: Project, ref: str) -> Report:
    follow = _follower(earlier, loaded.project)
    then: dict[tuple[Identity, str], list[Finding]] = defaultdict(list)
    for finding in sorted(before.findings, key=_gravity):
        then[_identity(finding, follow), finding.evidence].append(finding)
    new = set()
    for finding in sorted(report.findings, key=_gravity, reverse=True):
        old = then[_identity(finding), finding.evidence]
        if old and not _is_worse(finding, old[-1]):
            old.pop()
        else:
            new.add(id(finding))
    findings = tuple(finding for finding in report.findings if id(finding) in new)
    # What is left from before is fixed, unless it only got worse.
    left = Counter(
        key for (key, _), old in then.items() for finding in old if loaded.focus.covers(follow(finding.file))
    )
    worse = Counter(map(_identity, findings))
    noted = tuple(
        replace(finding, notes=(*finding.notes, f"already there at {ref}, but edited or worse now"))
        if _identity(finding) in left
        else finding
        for finding in findings
    )
    baseline = Baseline(ref, len(report.findings) - len(findings), (left - worse).total())
    return replace(report, findings=noted, baseline=baseline)


def _is_worse(now: Finding, then: Finding) -> bool:
    return now.extent > then.extent or (now.severity == "error" and then.severity != "error")


def _gravity(finding: Finding) -> tuple[bool, float]:
    return finding.severity == "error", float(finding.extent)


def _identity(finding: Finding, follow: Callable[[str], str] = str) -> Identity:
    subject = finding.subject or (finding.card and f"card {fold(finding.card)}") or finding.file
    return finding.rule, follow(subject), finding.field


def _follower(earlier: Project, project: Project) -> Callable[[str], str]:
    """What an old subject is called now: a file that moved, or a card that only got a new id."""
    arrived = {
        _likeness(contents): name for name, contents in project.files.items() if name not in earlier.files
    }
    gone = {_likeness(contents): name for name, contents in earlier.files.items() if name not in project.files}
    moves = {name: arrived[likeness] for likeness, name in gone.items() if likeness in arrived}
    then, now = ({fold(card.id): fold(card.name) for card in side.cards} for side in (earlier, project))
    new_ids = {name: card_id for card_id, name in now.items() if card_id not in then}
    moves |= {
        f"card {old}": f"card {new_ids[name]}"
        for old, name in then.items()
        if old not in now and name in new_ids
    }
    return lambda subject: moves.get(subject, subject)


def _likeness(contents: Contents) -> object:
    """What stays the same when a file is only moved: a deck's list, or else the text."""
    entries = frozenset((entry.card.name, entry.copies) for deck in contents.decks for entry in deck.entries)
    return entries or contents.text.replace("\r\n", "\n")
