"""Cards and findings as plain data. These shapes are public: fields are added, never changed."""

import json
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from validator.model.card import Card, Effect, Waiver
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.rules_text import rules_text
from validator.model.score import ScoredCard

Record = dict[str, Any]
# What an export adds to the fields that a designer writes.
COMPUTED = frozenset(
    ("total", "pips", "generic", "rules_text", "budget", "spent", "delta", "file", "line", "copies", "findings")
)


def plain(value: Decimal | None) -> int | float | None:
    if value is None:
        return None
    whole = int(value)
    return whole if whole == value else float(value)


def to_json(data: Mapping[str, Any]) -> str:
    """One line for each item of a top-level list: easy to read and to diff, and quick to write."""
    encode = json.JSONEncoder().encode
    lines = []
    for key, value in data.items():
        if isinstance(value, list) and value:
            lines.append(f"  {encode(key)}: [\n    " + ",\n    ".join(map(encode, value)) + "\n  ]")
        else:
            lines.append(f"  {encode(key)}: {encode(value)}")
    return "{\n" + ",\n".join(lines) + "\n}\n"


def card_summary(scored: ScoredCard) -> Record:
    card = scored.card
    position = card.origin.at()
    return {
        "id": card.id,
        "name": card.name,
        "type": card.type,
        "color": card.color,
        "cost": str(card.cost),
        "total": card.cost.total,
        "atk": card.atk,
        "def": card.defense,
        "budget": plain(scored.budget),
        "spent": plain(scored.spent),
        "delta": plain(scored.delta),
        "file": position.file,
        "line": position.line,
    }


def card_details(card: Card) -> Record:
    """The fields that a designer writes and `card_summary` leaves out."""
    return {
        "keywords": list(card.keywords),
        "effects": [_effect(effect) for effect in card.effects],
        "rarity": card.rarity,
        "set": card.set,
        "text": card.text,
        "flavor": card.flavor,
        "art": card.art,
        "tags": list(card.tags),
        "notes": card.notes,
        "allow": {waiver.rule: _waiver(waiver) for waiver in card.waivers},
        **dict(card.extras),
    }


def card_record(scored: ScoredCard, game: Game) -> Record:
    card = scored.card
    return {
        **card_summary(scored),
        "pips": card.cost.pip_count,
        "generic": card.cost.generic,
        "rules_text": rules_text(card, game),
        **card_details(card),
    }


def finding_record(finding: Finding) -> Record:
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "card": finding.card,
        **finding.position._asdict(),
        "message": finding.message,
        "hint": finding.hint,
        "notes": list(finding.notes),
        "related": finding.related._asdict() if finding.related else None,
    }


def _effect(effect: Effect) -> Record:
    record = effect._asdict()
    record.update(cost=effect.cost and str(effect.cost), points=plain(effect.points))
    return {key: value for key, value in record.items() if value is not None}


def _waiver(waiver: Waiver) -> str | Record:
    return waiver.reason if waiver.up_to is None else {"reason": waiver.reason, "up_to": plain(waiver.up_to)}
