"""Blaming a change only for what it did."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace

from validator.model.card import Card
from validator.model.finding import Finding
from validator.model.project import Contents, Project
from validator.output.report import Baseline, Report
from validator.output.writers.records import written_fields
from validator.project.projects import Loaded
from validator.system.reading import lfs_digest
from validator.text.names import fold

Identity = tuple[str, str, str]


def only_new(report: Report, loaded: Loaded, before: Report, earlier: Project, ref: str) -> Report:
    follow = _follower(earlier, loaded.project)
    then: dict[tuple[Identity, str], list[Finding]] = defaultdict(list)
    for finding in sorted(before.findings, key=_gravity):
        then[_identity(finding, follow), finding.evidence].append(finding)
    new = set()
    unreadable = unreadable_sources(loaded.project)
    for index, finding in sorted(enumerate(report.findings), key=lambda item: _gravity(item[1]), reverse=True):
        old = then[_identity(finding), finding.evidence]
        if old and not _is_worse(finding, old[-1]) and finding.file not in unreadable:
            old.pop()
        else:
            new.add(index)
    findings = tuple(report.findings[index] for index in sorted(new))
    # What is left from before is fixed, unless it only got worse.
    left = Counter(
        key for (key, _), old in then.items() for finding in old if loaded.focus.covers(follow(finding.file))
    )
    worse = Counter(map(_identity, findings))

    def why(finding: Finding) -> str:
        return "none of its cards is checked" if finding.file in unreadable else "edited or worse now"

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
        cards = sorted(follow(f"card {fold(str(one))}") for one in (finding.card, *finding.others))
        return finding.rule, " and ".join(cards), finding.field
    subject = finding.subject or (finding.card and f"card {fold(finding.card)}") or finding.file
    return finding.rule, follow(subject), finding.field


def same_cards(earlier: Project, project: Project) -> list[tuple[Card, Card]]:
    """Each card then and now. It keeps its name or, if nothing else changes, its id."""
    pairs = []
    old, new = earlier.cards, project.cards
    keys: list[Callable[[Card], object]] = [
        lambda card: (fold(card.id), fold(card.name)),
        lambda card: fold(card.name),
        lambda card: repr(written_fields(card) | {"name": ""}),
    ]
    for key in keys:
        waiting = {key(card): card for card in reversed(old)}
        matches = [(waiting.pop(key(card), None), card) for card in new]
        pairs += [(then, now) for then, now in matches if then]
        old, new = list(waiting.values()), [now for then, now in matches if not then]
    return pairs


def changed_cards(earlier: Project, project: Project) -> tuple[frozenset[str], frozenset[str]]:
    """The ids, then and now, of the cards that are new or play differently."""

    def play(card: Card) -> object:
        return card.type, card.color, card.cost, card.atk, card.defense, card.all_keywords, card.abilities

    pairs = same_cards(earlier, project)
    edited = [(old, new) for old, new in pairs if play(old) != play(new)]
    added = {card.id for card in project.cards} - {new.id for _, new in pairs}
    return frozenset(old.id for old, _ in edited), frozenset(added | {new.id for _, new in edited})


def _follower(earlier: Project, project: Project) -> Callable[[str], str]:
    """What an old subject is called now: a file that moved, or a card that only got a new id."""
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
    moves |= {f"card {fold(old.id)}": f"card {fold(new.id)}" for old, new in same_cards(earlier, project)}
    return lambda subject: moves.get(subject, subject)


def _likeness(contents: Contents) -> object:
    """What stays the same when a file is only moved: a deck's list, or else the text."""
    entries = frozenset((entry.card.name, entry.copies) for deck in contents.decks for entry in deck.entries)
    return entries or contents.text.replace("\r\n", "\n") or contents.digest
