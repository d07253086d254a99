"""`fix`: applying the hints of cards that are off budget, to the files that they are written in."""

import difflib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from validator.commands.fix.choosing import (
    Change,
    Left,
    change_of,
    changed_project,
    harmless_changes,
    wanted_changes,
    without,
)
from validator.commands.fix.rewriting import Rewriter, cells_to_change
from validator.model.card import Card
from validator.model.errors import BadValue
from validator.model.fix import CostFix, StatsFix
from validator.model.page import Drawing, Heading, Page
from validator.model.project import Project
from validator.output.report import Report
from validator.output.reporters import Style
from validator.output.reporters.summary import summary
from validator.output.writers.records import Record
from validator.project.check import check_project, focused
from validator.project.projects import Loaded, open_project
from validator.project.scope import GameOptions
from validator.project.selection import select
from validator.sources.sheets.delimited import decode_sheet
from validator.system.output import is_read_only, save
from validator.system.reading import read_bytes
from validator.text.wording import count, split_lines


class Fixed(NamedTuple):
    done: list[Change]
    by_hand: list[tuple[Change, list[str]]]  # in a workbook, with the cells to change
    left: list[Left]
    diff: list[str]
    is_dry_run: bool
    report: Report  # of the cards as they are afterwards, or would be


def run(paths: Sequence[str], settings: GameOptions, by: str, where: str | None, dry_run: bool) -> Fixed:
    loaded = open_project(paths, settings)
    before = check_project(Loaded(loaded.project))
    chosen = [
        one for one in select(before.cards, loaded.game, where) if loaded.focus.covers(one.card.origin.file)
    ]
    return _made(*wanted_changes(chosen, before, by), loaded, before, dry_run)


def apply_one(loaded: Loaded, card: Card, fix: StatsFix | CostFix) -> Fixed:
    """One that a person has chosen."""
    return _made([change_of(card, fix)], [], loaded, check_project(Loaded(loaded.project)), dry_run=False)


def _made(wanted: list[Change], left: list[Left], loaded: Loaded, before: Report, dry_run: bool) -> Fixed:
    project = loaded.project
    locked = [one for one in wanted if project.files[one.file].text and is_read_only(Path(one.file))]
    left += [Left(one.card, f"its file is read-only, so it was left alone: {one.words}") for one in locked]
    wanted = without(wanted, left) if locked else wanted
    in_workbooks = [change for change in wanted if not project.files[change.file].text]
    # The cards that can be written are settled first, since which others are safe to change depends on them.
    rewriter = Rewriter(project)
    changes, report = [change for change in wanted if project.files[change.file].text], before
    while True:
        changes, unsafe, report = harmless_changes(changes, project, before)
        texts, stuck = rewriter.rewritten(changes)
        left += unsafe + stuck
        if not stuck:
            break
        changes = without(changes, stuck)
    if not dry_run and (stale := _save(texts, project)):
        left += [
            Left(one.card, "its file changed while this ran, so it was left alone")
            for one in changes
            if one.file in stale
        ]
        changes = [change for change in changes if change.file not in stale]
        report = check_project(Loaded(changed_project(project, changes)))
    by_hand, unsafe, _ = harmless_changes(in_workbooks, project, before)
    diff = (
        [line for name, text in texts.items() for line in _diff(name, project.files[name].text, text)]
        if dry_run
        else []
    )
    cells = [(change, cells_to_change(change)) for change in by_hand]
    return Fixed(changes, cells, left + unsafe, diff, dry_run, focused(report, loaded.focus))


def _save(texts: Mapping[str, str], project: Project) -> set[str]:
    """Returns the files that were left alone, since they are no longer as they were read."""
    files = {}
    for name, text in texts.items():
        with suppress(BadValue, UnicodeEncodeError):
            now, old = decode_sheet(read_bytes(name, name), name), project.files[name].text
            if now.text.rstrip("\x1a") == old.rstrip("\x1a"):
                files[Path(name)] = now.encoded(text + now.text[len(old) :])
    save(files, "")
    return {name for name in texts if Path(name) not in files}


def _diff(name: str, old: str, new: str) -> Iterator[str]:
    old_lines, new_lines = split_lines(old), split_lines(new)
    if len(old_lines) != len(new_lines):
        yield from difflib.unified_diff(old_lines, new_lines, name, name, n=0, lineterm="")
        return
    yield from (f"--- {name}", f"+++ {name}")
    for number, (then, now) in enumerate(zip(old_lines, new_lines, strict=True), start=1):
        if then != now:
            yield from (f"@@ -{number} +{number} @@", f"-{then}", f"+{now}")


def page(result: Fixed) -> Page:
    verb = "Would fix" if result.is_dry_run else "Fixed"
    blocks: Page = [Drawing(result.diff)] if result.diff else []
    sections = {
        f"{verb} {count(len(result.done), 'card')}": [
            f"{_where(one.card)}: {one.words}" for one in result.done
        ],
        "To change by hand, since a workbook is never rewritten": [
            f"{change.file}: {change.card.label}: {'; '.join(cells)}" for change, cells in result.by_hand
        ],
        f"Left {count(len(result.left), 'card')}": [f"{_where(card)}: {why}" for card, why in result.left],
    }
    for title, lines in sections.items():
        if lines:
            blocks += [Heading(title), Drawing(lines)]
    if not any(sections.values()):
        blocks.append("Nothing to fix.")
    return [*blocks, ("Afterwards: " if result.done else "") + summary(result.report, Style())]


def data(result: Fixed) -> Record:
    return {
        "fixed": [_record(change.card) | {"set": change.written} for change in result.done],
        "by_hand": [_record(one.card) | {"set": one.written, "cells": cells} for one, cells in result.by_hand],
        "left": [_record(card) | {"why": why} for card, why in result.left],
        "diff": result.diff,
        "summary": result.report.counts(),
    }


def _where(card: Card) -> str:
    position = card.origin.at()
    return f"{position.file}:{position.line}: {card.label}"


def _record(card: Card) -> Record:
    position = card.origin.at()
    return {"id": card.id, "file": position.file, "line": position.line}
