"""`diff`: the changes, worded for a reviewer or for patch notes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from validator.commands.diff.changes import (
    Change,
    Side,
    card_changes,
    deck_changes,
    flipped_verdicts,
    new_waivers,
    setting_changes,
)
from validator.model.page import Block, Heading, Page, Table
from validator.text.wording import count, listing
from validator.writers.records import Record

_ORDER = ("buffed", "nerfed", "added", "removed", "renamed", "changed")
_LABELS = {"atk": "ATK", "def": "DEF"}


def diff_page(before: Side, after: Side) -> Page:
    changes = card_changes(before, after)
    settings = setting_changes(before.project.game, after.project.game)
    decks = deck_changes(before.project, after.project)
    verdicts = flipped_verdicts(before, after, changes)
    waivers = new_waivers(before.project, after.project, changes)
    rescored = [one for one in changes if one.before and one.after and not one.fields]
    edited = [one for one in changes if one.fields or not (one.before and one.after)]
    edited.sort(key=lambda change: _ORDER.index(change.change))
    names = {scored.id: scored.name for side in (before, after) for scored in side.report.cards}
    tally = [f"{many:,} {kind}" for kind, many in Counter(change.change for change in edited).items()]
    tally += [
        count(len(items), *nouns)
        for items, nouns in (
            (settings, ("setting changed", "settings changed")),
            (decks, ("deck entry changed", "deck entries changed")),
            (rescored, ("card rescored", "cards rescored")),
            (verdicts, ("verdict flipped", "verdicts flipped")),
            (waivers, ("new waiver",)),
        )
        if items
    ]
    points = ("budget", "spent", "delta")
    tables = {
        "Cards": Table(
            ("change", "card", "what", *points),
            [(one.change, names.get(one.id, one.id), _what(one), *_points(one)) for one in edited],
        ),
        "Settings": Table(
            ("setting", "before", "after"),
            [(one["key"], _shown(one["before"]), _shown(one["after"])) for one in settings],
        ),
        "Decks": Table(("deck", "card", ">before", ">after"), [list(map(str, one.values())) for one in decks]),
        "Verdicts": verdict_table(verdicts, names),
        "New waivers": _waiver_table(waivers, names),
        "Rescored by the settings": Table(
            ("card", *points), [(names[one.id], *_points(one)) for one in rescored]
        ),
    }
    blocks: list[Block] = [f"Balance changes: {', '.join(tally) or 'none'}."]
    blocks += [block for title, table in tables.items() if table.rows for block in (Heading(title), table)]
    data = {
        "changes": [change._asdict() for change in changes],
        "settings": settings,
        "decks": decks,
        "verdicts": verdicts,
        "waivers": waivers,
    }
    return Page(blocks, data)


def verdict_table(verdicts: list[Record], names: Mapping[str, str]) -> Table:
    rows = [
        (names.get(one["id"], one["id"]), listing(one["before"]) or "ok", listing(one["after"]) or "ok")
        for one in verdicts
    ]
    return Table(("card, deck or scenario", "before", "after"), rows)


def _waiver_table(waivers: list[Record], names: Mapping[str, str]) -> Table:
    rows = [
        (
            names.get(one["id"], one["id"]) + (f" in {one['deck']}" if one["deck"] else ""),
            one["rule"] + ("" if one["up_to"] is None else f" up to {one['up_to']}"),
            one["reason"],
        )
        for one in waivers
    ]
    return Table(("card", "rule", "reason"), rows)


def _what(change: Change) -> str:
    then, now = change.before, change.after
    if change.unreadable:
        return "could not be read before" if now else "cannot be read now: run cardlint check"
    if then and now:
        parts = [
            f"{_LABELS.get(key, key)} {_shown(then.get(key))} → {_shown(now.get(key))}" for key in change.fields
        ]
        return "; ".join(parts) + (
            " (this breaks deck lists that use the old id)" if "id" in change.fields else ""
        )
    card = then or now or {}
    stats = [f"{label} {card[key]}" for key, label in _LABELS.items() if card[key] is not None]
    return ", ".join(
        [
            f"{card['color']} {card['type']}",
            card["cost"],
            *stats,
            *card["keywords"],
            *map(_shown, card["effects"]),
        ]
    )


def _points(change: Change) -> Iterator[str]:
    for key, sign in (("budget", ""), ("spent", ""), ("delta", "+")):
        values = [side[key] for side in (change.before, change.after) if side]
        shown = ["none" if value is None else format(value, sign if value else "") for value in values]
        yield " → ".join(dict.fromkeys(shown))


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        parts = [
            _shown(item) if key in ("kind", "amount") else f"{key} {_shown(item)}"
            for key, item in value.items()
        ]
        return " ".join(parts) or "none"
    if isinstance(value, list):
        return ", ".join(map(_shown, value)) or "none"
    return "none" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
