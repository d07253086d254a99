"""What differs between two versions of a project."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from validator.budget.scoring import score_card
from validator.model.card import Waiver
from validator.model.game import Game
from validator.model.project import Project
from validator.model.score import ScoredCard
from validator.report import Report
from validator.text.names import fold
from validator.text.numbers import plain
from validator.writers.records import COMPUTED, Record, card_record


class Side(NamedTuple):
    project: Project
    report: Report


class Change(NamedTuple):
    id: str
    change: str
    before: Record | None
    after: Record | None
    fields: list[str]  # none, for a card that only the settings moved
    unreadable: bool = False  # on the side that has no record


def card_changes(before: Side, after: Side) -> list[Change]:
    changes = []
    earlier, later = before.project.since(after.project), after.project.since(before.project)
    for old, new in _pairs(before, after):
        then = old and card_record(old, before.project.game)
        now = new and card_record(new, after.project.game)
        if old and new and then and now:
            fields = [
                key for key in then | now if key not in COMPUTED and _differs(key, then.get(key), now.get(key))
            ]
            if fields or old.budget != new.budget or old.spent != new.spent:
                changes.append(Change(new.id, _kind(old, new, fields, after.project.game), then, now, fields))
        elif only := old or new:
            # A card that is broken on one side is there all the same.
            other = later if old else earlier
            broken = other.already_blamed(only.id) or other.already_blamed(only.name)
            kind = "changed" if broken else "removed" if old else "added"
            changes.append(Change(only.id, kind, then, now, [], broken))
    for unread in after.project.unread:
        names = [name for name in (unread.id, unread.name) if name]
        if names and not any(before.project.find(name) or before.project.find_unread(name) for name in names):
            changes.append(Change(names[0], "added", None, None, [], unreadable=True))
    return sorted(changes, key=lambda change: change.id)


def setting_changes(before: Game, after: Game) -> list[Record]:
    then, now = dict(_flatten(before.settings)), dict(_flatten(after.settings))
    return [
        {"key": key, "before": then.get(key), "after": now.get(key)}
        for key in then | now
        if then.get(key) != now.get(key)
    ]


def deck_changes(before: Project, after: Project) -> list[Record]:
    then, now = (
        {
            (deck.label, entry.card.name): entry.copies
            for deck in side.decks
            if side.reports(deck.position.file)
            for entry in deck.entries
        }
        for side in (before, after)
    )
    return [
        {"deck": key[0], "card": key[1], "before": then.get(key, 0), "after": now.get(key, 0)}
        for key in sorted(then | now)
        if then.get(key, 0) != now.get(key, 0)
    ]


def flipped_verdicts(before: Side, after: Side, changes: list[Change]) -> list[Record]:
    """For each card, deck, scenario or file, the rules that fire on it, where those differ."""
    new_ids = _new_ids(changes)
    removed = {change.id for change in changes if change.change == "removed"}
    then = {new_ids.get(subject, subject): rules for subject, rules in _verdicts(before.report).items()}
    now = _verdicts(after.report)
    return [
        {"id": subject, "before": then.get(subject, []), "after": now.get(subject, [])}
        for subject in sorted((then | now).keys() - removed)
        if then.get(subject) != now.get(subject)
    ]


def new_waivers(before: Project, after: Project, changes: list[Change]) -> list[Record]:
    """Those that are new, or whose limit moved."""
    new_ids = _new_ids(changes)
    known = {
        (new_ids.get(one["id"], one["id"]), one["deck"], one["rule"], one["up_to"]) for one in waivers(before)
    }
    return [one for one in waivers(after) if (one["id"], one["deck"], one["rule"], one["up_to"]) not in known]


def waivers(project: Project) -> Iterator[Record]:
    held: list[tuple[str | None, Waiver]] = [
        (None, waiver) for card in project.cards for waiver in card.waivers
    ]
    held += [(deck.label, waiver) for deck in project.decks for waiver in deck.waivers]
    for deck, waiver in held:
        if project.reports(waiver.position.file):
            yield {
                "id": waiver.card,
                "deck": deck,
                "rule": waiver.rule,
                "reason": waiver.reason,
                "up_to": plain(waiver.up_to),
            }


def _new_ids(changes: list[Change]) -> dict[str, str]:
    return {change.before["id"]: change.id for change in changes if change.before}


def _pairs(before: Side, after: Side) -> Iterator[tuple[ScoredCard | None, ScoredCard | None]]:
    old, new = list(before.report.cards), list(after.report.cards)
    for keys in (("id", "name"), ("id",), ("name",)):
        waiting: dict[object, list[ScoredCard]] = {}
        for scored in reversed(old):
            waiting.setdefault(tuple(fold(getattr(scored, key)) for key in keys), []).append(scored)
        unmatched = []
        for scored in new:
            if matches := waiting.get(tuple(fold(getattr(scored, key)) for key in keys)):
                yield matches.pop(), scored
            else:
                unmatched.append(scored)
        old, new = [scored for matches in waiting.values() for scored in matches], unmatched
    yield from ((scored, None) for scored in old)
    yield from ((None, scored) for scored in new)


def _differs(key: str, then: Any, now: Any) -> bool:
    return bool(sorted(then) != sorted(now) if key in ("keywords", "tags") else then != now)


def _kind(old: ScoredCard, new: ScoredCard, fields: list[str], game: Game) -> str:
    if "id" in fields or "name" in fields:
        return "renamed"
    # Both under the later weights, so that a retuned weight is not mistaken for a buff.
    priced = old.card.rarity is None or old.card.rarity in game.rarities
    then = (score_card(old.card, game) if priced else None) or old.score
    if not (fields and then and new.score) or then.delta == new.score.delta:
        return "changed"
    return "buffed" if new.score.delta > then.delta else "nerfed"


def _verdicts(report: Report) -> dict[str, list[str]]:
    verdicts: dict[str, set[str]] = {}
    for finding in report.findings:
        if finding.subject and finding.rule not in ("schema", "syntax", "bad-cost", "duplicate"):
            subject, rule = finding.subject, f"{finding.rule} ({finding.field})"
        else:
            subject, rule = finding.card or finding.file, finding.rule
        verdicts.setdefault(subject, set()).add(rule)
    return {subject: sorted(rules) for subject, rules in verdicts.items()}


def _flatten(settings: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        elif not key.startswith("x-"):
            yield prefix + key, value
