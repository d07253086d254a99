"""Cards and findings as plain data. These shapes are public: fields are added, never changed."""

from typing import Any

from validator.english.printed import rules_text
from validator.model.card import CUSTOM, Card, Waiver
from validator.model.effect import Effect
from validator.model.finding import Finding
from validator.model.fix import CostFix, Fix, StatsFix
from validator.model.game import Game
from validator.model.listed import all_effects
from validator.model.position import Position
from validator.model.score import ScoredCard
from validator.text.numbers import plain

Record = dict[str, Any]
# What an export adds to the fields that a designer writes.
COMPUTED = frozenset(
    (
        "total",
        "pips",
        "generic",
        "rules_text",
        "budget",
        "spent",
        "delta",
        "doubt",
        "file",
        "line",
        "copies",
        "findings",
        "unpriced",
        "meaning",
        "mechanics",
    )
)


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
        "doubt": plain(scored.doubt),
        "file": position.file,
        "line": position.line,
        "own_type": card.own_type,
        "unpriced": [gap.words for gap in card.gaps],
    }


def card_details(card: Card) -> Record:
    """The fields that a designer writes and `card_summary` leaves out."""
    return {
        "keywords": list(card.keywords),
        "effects": [_effect(effect) for effect in card.effects],
        "rarity": card.rarity,
        "set": card.set,
        "text": card.text,
        "means": card.means,
        "flavor": card.flavor,
        "art": card.art,
        "tags": list(card.tags),
        "notes": card.notes,
        "allow": {waiver.rule: _waiver(waiver) for waiver in card.waivers},
        **dict(card.extras),
    }


def written_fields(card: Card) -> Record:
    """All that a designer writes, and nothing that is worked out."""
    return {
        "id": card.id,
        "name": card.name,
        "type": card.type_name,
        "color": card.color,
        "cost": str(card.cost),
        "atk": card.atk,
        "def": card.defense,
        **card_details(card),
    }


def card_record(scored: ScoredCard, game: Game) -> Record:
    card = scored.card
    return {
        **card_summary(scored),
        "pips": card.cost.pip_count,
        "generic": card.cost.generic,
        "rules_text": rules_text(card, game),
        "mechanics": list(card.mechanics),
        **card_details(card),
        **_what_was_read(card),
    }


def _what_was_read(card: Card) -> Record:
    """Effects that were read have their `words`, by which an import knows to leave them to the text."""
    read = [effect for effect in all_effects(card) if effect.words and effect.kind != CUSTOM]
    is_listed_whole = any(effect.kind != CUSTOM for effect in card.effects)
    effects = card.effects if is_listed_whole else (*card.effects, *read)
    keywords = list(dict.fromkeys((*card.keywords, *card.all_keywords)))
    return {"keywords": keywords, "effects": [_effect(effect) for effect in effects]}


def finding_record(finding: Finding) -> Record:
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "card": finding.card,
        **_place(finding.position),
        "message": finding.message,
        "hint": finding.hint,
        "notes": list(finding.all_notes),
        "fixes": [record for fix in finding.fixes if (record := fix_record(fix))],
        "cause": finding.cause or None,
        "related": _place(finding.related) if finding.related else None,
    }


def fix_record(fix: Fix) -> Record | None:
    """Only those that `fix` can apply."""
    if isinstance(fix, CostFix):
        return {"by": "cost", "set": {"cost": str(fix.cost)}}
    if isinstance(fix, StatsFix):
        return {"by": "stats", "set": fix.by_field}
    return None


def _place(position: Position) -> Record:
    return {"file": position.file, "line": position.line, "column": position.column}


def _effect(effect: Effect) -> Record:
    record = effect._asdict()
    record.update(cost=effect.cost and str(effect.cost), points=plain(effect.points))
    return {key: value for key, value in record.items() if value is not None}


def _waiver(waiver: Waiver) -> str | Record:
    return waiver.reason if waiver.up_to is None else {"reason": waiver.reason, "up_to": plain(waiver.up_to)}


def setting_words(value: Any) -> str:
    """A setting's or a field's value, for a reviewer."""
    if isinstance(value, dict):
        parts = [
            setting_words(item) if key in ("kind", "amount") else f"{key} {setting_words(item)}"
            for key, item in value.items()
        ]
        return " ".join(parts) or "none"
    if isinstance(value, list):
        return ", ".join(map(setting_words, value)) or "none"
    return "none" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
