"""`diff`: what a change did to balance."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from validator.changes.comparing import Flip, SettingChange, flip_table, flipped_verdicts, setting_changes
from validator.changes.edits import Change, DeckChange, Side, card_changes, deck_changes
from validator.changes.sides import two_sides
from validator.commands.diff import tables
from validator.model.page import Heading, Page
from validator.output.writers.json import as_data
from validator.output.writers.records import Record, card_record
from validator.project.check import check_project
from validator.project.scope import GameOptions
from validator.project.waivers import HeldWaiver, new_waivers
from validator.text.wording import count

_ORDER = ("buffed", "nerfed", "added", "removed", "renamed", "changed")


class Diff(NamedTuple):
    before: Side
    after: Side
    changes: list[Change]
    settings: list[SettingChange]
    decks: list[DeckChange]
    verdicts: list[Flip]
    waivers: list[HeldWaiver]


def run(refs: Sequence[str], path: str | None, settings: GameOptions) -> Diff:
    before, after = (Side(loaded, check_project(loaded)) for loaded in two_sides(refs, path, settings))
    changes = card_changes(before, after)
    new_ids = {change.before.id: change.id for change in changes if change.before}
    removed = {change.id for change in changes if change.change == "removed"}
    flips = flipped_verdicts(before.report, after.report, new_ids)
    return Diff(
        before=before,
        after=after,
        changes=changes,
        settings=setting_changes(before.loaded.game, after.loaded.game),
        decks=deck_changes(before.loaded, after.loaded),
        verdicts=[flip for flip in flips if flip.id not in removed],
        waivers=new_waivers(before.loaded, after.loaded, new_ids),
    )


def page(result: Diff) -> Page:
    rescored = [change for change in result.changes if change.only_rescored]
    edited = [change for change in result.changes if not change.only_rescored]
    edited.sort(key=lambda change: _ORDER.index(change.change))
    names = {scored.id: scored.name for side in (result.before, result.after) for scored in side.report.cards}
    tally = [f"{many:,} {kind}" for kind, many in Counter(change.change for change in edited).items()]
    others = (
        (len(result.settings), "setting changed", "settings changed"),
        (len(result.decks), "deck entry changed", "deck entries changed"),
        (len(rescored), "card rescored", "cards rescored"),
        (len(result.verdicts), "verdict flipped", "verdicts flipped"),
        (len(result.waivers), "new waiver", "new waivers"),
    )
    tally += [count(many, singular, plural) for many, singular, plural in others if many]
    sections = {
        "Cards": tables.edited_table(edited, names),
        "Settings": tables.settings_table(result.settings),
        "Decks": tables.decks_table(result.decks),
        "Verdicts": flip_table(result.verdicts, names),
        "New waivers": tables.waiver_table(result.waivers, names),
        "Rescored by the settings": tables.rescored_table(rescored, names),
    }
    blocks: Page = [f"Balance changes: {', '.join(tally) or 'none'}."]
    for title, table in sections.items():
        if table.rows:
            blocks += [Heading(title), table]
    return blocks


def data(result: Diff) -> Record:
    changes = [
        {
            "id": change.id,
            "change": change.change,
            "before": change.before and card_record(change.before, result.before.loaded.game),
            "after": change.after and card_record(change.after, result.after.loaded.game),
            "fields": [edit.field for edit in change.edits],
            "unreadable": change.unreadable,
        }
        for change in result.changes
    ]
    return {
        "changes": changes,
        "settings": as_data(result.settings),
        "decks": as_data(result.decks),
        "verdicts": as_data(result.verdicts),
        "waivers": as_data(result.waivers),
    }
