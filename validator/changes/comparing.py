"""What differs between two versions of a project, besides its cards' fields."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from validator.model.game import Game
from validator.model.page import Table
from validator.output.report import Report
from validator.text.wording import listing


class SettingChange(NamedTuple):
    key: str
    before: object
    after: object


class Flip(NamedTuple):
    """The rules that fire on a card, deck, scenario or file."""

    id: str
    before: list[str]
    after: list[str]


def setting_changes(before: Game, after: Game) -> list[SettingChange]:
    then, now = dict(_flatten(before.settings)), dict(_flatten(after.settings))
    return [
        SettingChange(key, then.get(key), now.get(key)) for key in then | now if then.get(key) != now.get(key)
    ]


def flipped_verdicts(before: Report, after: Report, new_ids: Mapping[str, str]) -> list[Flip]:
    then = {new_ids.get(subject, subject): rules for subject, rules in _verdicts(before).items()}
    now = _verdicts(after)
    return [
        Flip(subject, then.get(subject, []), now.get(subject, []))
        for subject in sorted(then | now)
        if then.get(subject) != now.get(subject)
    ]


def flip_table(flips: list[Flip], names: Mapping[str, str]) -> Table:
    rows = [
        (names.get(one.id, one.id), listing(one.before) or "ok", listing(one.after) or "ok") for one in flips
    ]
    return Table(("card, deck or scenario", "before", "after"), rows)


def _verdicts(report: Report) -> dict[str, list[str]]:
    verdicts: dict[str, set[str]] = defaultdict(set)
    for finding in report.findings:
        # The subject of a broken card that has no name is its whole content, which would make a poor label.
        if report.is_cards_own(finding) or report.rule(finding).essential:
            verdicts[finding.card or finding.file].add(finding.rule)
        else:
            verdicts[finding.subject or finding.file].add(f"{finding.rule} ({finding.field})")
    return {subject: sorted(rules) for subject, rules in verdicts.items()}


def _flatten(settings: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in settings.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        elif not key.startswith("x-"):
            yield prefix + key, value
