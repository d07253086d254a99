"""Changes as tables, worded for a reviewer."""

from collections.abc import Mapping

from validator.changes.comparing import SettingChange
from validator.changes.edits import Change, DeckChange
from validator.model.card import Card
from validator.model.page import Table
from validator.model.score import Score
from validator.output.writers.records import setting_words, written_fields
from validator.output.writers.scores import score_cells
from validator.project.waivers import HeldWaiver
from validator.text.wording import number

_LABELS = {"atk": "ATK", "def": "DEF"}
_POINTS = ("budget", "spent", "delta")


def edited_table(changes: list[Change], names: Mapping[str, str]) -> Table:
    rows = [(one.change, names.get(one.id, one.id), _what(one), *_points(one)) for one in changes]
    return Table(("change", "card", "what", *_POINTS), rows)


def rescored_table(changes: list[Change], names: Mapping[str, str]) -> Table:
    return Table(("card", *_POINTS), [(names[one.id], *_points(one)) for one in changes])


def settings_table(settings: list[SettingChange]) -> Table:
    return Table(
        ("setting", "before", "after"),
        [(one.key, setting_words(one.before), setting_words(one.after)) for one in settings],
    )


def decks_table(decks: list[DeckChange]) -> Table:
    return Table(("deck", "card", ">before", ">after"), [list(map(str, one)) for one in decks])


def waiver_table(waivers: list[HeldWaiver], names: Mapping[str, str]) -> Table:
    rows = [
        (
            names.get(one.id, one.id) + (f" in {one.deck}" if one.deck else ""),
            one.rule + ("" if one.up_to is None else f" up to {number(one.up_to)}"),
            one.reason,
        )
        for one in waivers
    ]
    return Table(("card", "rule", "reason"), rows)


def _what(change: Change) -> str:
    only = change.after or change.before
    if change.unreadable or only is None:
        return "could not be read before" if change.after else "cannot be read now: run cardlint check"
    if not change.edits:
        return _description(only.card)
    parts = [
        f"{_LABELS.get(key, key)} {setting_words(then)} → {setting_words(now)}"
        for key, then, now in change.edits
    ]
    edited, card = {edit.field for edit in change.edits}, only.card
    if card.means and card.text and len(edited & {"text", "means"}) == 1:
        parts.append(f"still means {card.means}" if "text" in edited else f"still prints {card.text}")
    has_new_id = any(edit.field == "id" for edit in change.edits)
    return "; ".join(parts) + (" (this breaks deck lists that use the old id)" if has_new_id else "")


def _description(card: Card) -> str:
    fields = written_fields(card)
    stats = [f"{label} {fields[key]}" for key, label in _LABELS.items() if fields[key] is not None]
    effects = [setting_words(effect) for effect in fields["effects"]]
    text = [card.text] if card.text else []
    text += [f"means {card.means}"] if card.means else []
    return ", ".join(
        [f"{card.color} {card.type_name}", str(card.cost), *stats, *card.keywords, *effects, *text]
    )


def _points(change: Change) -> list[str]:
    """Budget, spent and delta, each with an arrow if it moved."""
    sides = [_scores(scored.score) for scored in (change.before, change.after) if scored]
    return [" → ".join(dict.fromkeys(side[column] for side in sides)) for column in range(len(_POINTS))]


def _scores(score: Score | None) -> tuple[str, str, str]:
    return score_cells(score) if score else ("none", "none", "none")
