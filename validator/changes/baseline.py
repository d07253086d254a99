"""Blaming a change only for what it did."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace

from validator.changes.versions import Versions
from validator.model.finding import Finding
from validator.model.project import Contents, Project
from validator.output.report import Baseline, Report
from validator.project.projects import Loaded
from validator.system.reading import lfs_digest
from validator.text.names import fold

Identity = tuple[str, str, str]


def only_new(report: Report, loaded: Loaded, before: Report, versions: Versions, ref: str) -> Report:
    """An old finding is an excuse like any other: it covers its card as that was."""
    follow = _follower(versions)
    then: dict[tuple[Identity, str], list[Finding]] = defaultdict(list)
    for finding in sorted(before.findings, key=_gravity):
        then[_identity(finding, follow), finding.evidence].append(finding)
    new: dict[int, str] = {}  # and how its card is stronger, if it is
    unreadable = unreadable_sources(loaded.project)
    for index, finding in sorted(enumerate(report.findings), key=lambda item: _gravity(item[1]), reverse=True):
        old = then[_identity(finding), finding.evidence]
        lapsed = versions.how_stronger(*finding.cards) if old and report.is_about_strength(finding) else ""
        if old and not (lapsed or _is_worse(finding, old[-1]) or finding.file in unreadable):
            old.pop()
        else:
            new[index] = lapsed
    findings = tuple(
        report.findings[index]._replace(lapsed=report.findings[index].lapsed or lapsed)
        for index, lapsed in sorted(new.items())
    )
    # What is left from before is fixed, unless it only got worse.
    left = Counter(
        key for (key, _), old in then.items() for finding in old if loaded.focus.covers(follow(finding.file))
    )
    worse = Counter(map(_identity, findings))

    def why(finding: Finding) -> str:
        if finding.file in unreadable:
            return "none of its cards is checked"
        return f"the card may be stronger now: {finding.lapsed}" if finding.lapsed else "edited or worse now"

    noted = tuple(
        finding._replace(notes=(*finding.notes, f"already there at {ref}, but {why(finding)}"))
        if _identity(finding) in left
        else finding
        for finding in findings
    )
    baseline = Baseline(ref, len(report.findings) - len(findings), (left - worse).total())
    return replace(report, findings=noted, baseline=baseline)


def unreadable_sources(project: Project) -> set[str]:
    """Files whose fault is never old, since a green check would then stand for cards that nobody judged.

    A slip in one YAML file among others is as old as any other finding.
    """
    return {
        name
        for name, contents in project.files.items()
        if any(unread.whole_file for unread in contents.unread)
        and (
            contents.digest
            or not project.cards
            or not contents.text
            or lfs_digest(contents.text[:200].encode())
        )
    }


def _is_worse(now: Finding, then: Finding) -> bool:
    return now.extent > then.extent or (now.severity == "error" and then.severity != "error")


def _gravity(finding: Finding) -> tuple[bool, float]:
    return finding.severity == "error", float(finding.extent)


def _identity(finding: Finding, follow: Callable[[str], str] = str) -> Identity:
    if finding.others:
        cards = sorted(follow(f"card {fold(one)}") for one in finding.cards)
        return finding.fault, " and ".join(cards), finding.field
    subject = finding.subject or (finding.card and f"card {fold(finding.card)}") or finding.file
    return finding.fault, follow(subject), finding.field


def _follower(versions: Versions) -> Callable[[str], str]:
    """What an old subject is called now: a file that moved, or a card that only got a new id."""
    earlier, project = versions.earlier, versions.project
    arrived = {
        _likeness(contents): name for name, contents in project.files.items() if name not in earlier.files
    }
    gone = {_likeness(contents): name for name, contents in earlier.files.items() if name not in project.files}
    moves = {name: arrived[likeness] for likeness, name in gone.items() if likeness in arrived}
    # Another card that takes an id does not inherit its findings.
    taken = {fold(card.id) for card in project.cards}
    moves |= {
        f"card {fold(card.id)}": "a card that is gone" for card in earlier.cards if fold(card.id) in taken
    }
    moves |= {f"card {fold(old.id)}": f"card {fold(new.id)}" for old, new in versions.pairs}
    return lambda subject: moves.get(subject, subject)


def _likeness(contents: Contents) -> object:
    """What stays the same when a file is only moved: a deck's list, or else the text."""
    entries = frozenset((entry.card.name, entry.copies) for deck in contents.decks for entry in deck.entries)
    return entries or contents.text.replace("\r\n", "\n") or contents.digest
