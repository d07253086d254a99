"""The fields that a query or `--sort` can name."""

from collections.abc import Callable, Iterable
from decimal import Decimal

from validator.english.printed import printed_text
from validator.model.card import Card
from validator.model.game import Game
from validator.model.listed import all_effects
from validator.model.score import ScoredCard
from validator.text.names import fold

NUMBERS: dict[str, Callable[[ScoredCard], Decimal | int | None]] = {
    "cost": lambda scored: scored.card.cost.total,
    "pips": lambda scored: scored.card.cost.pip_count,
    "generic": lambda scored: scored.card.cost.generic,
    "atk": lambda scored: scored.card.atk,
    "def": lambda scored: scored.card.defense,
    "budget": lambda scored: scored.budget,
    "spent": lambda scored: scored.spent,
    "delta": lambda scored: scored.delta,
}
# Matched whole. A card may have several of each.
LABELS: dict[str, Callable[[Card], Iterable[str | None]]] = {
    "color": lambda card: [card.color],
    "type": lambda card: [card.type, card.own_type],
    "rarity": lambda card: [card.rarity],
    "keyword": lambda card: card.all_keywords,
    "mechanic": lambda card: card.mechanics,
    "effect": lambda card: [effect.kind for effect in all_effects(card)],
    "when": lambda card: [effect.when for effect in all_effects(card)],
    "set": lambda card: [card.set],
    "tag": lambda card: card.tags,
    "id": lambda card: [card.id],
    "allow": lambda card: [waiver.rule for waiver in card.waivers],
}
# Searched within by `:`, and matched whole by `=`.
TEXTS: dict[str, Callable[[Card, Game], str | None]] = {
    "name": lambda card, game: card.name,
    "text": printed_text,
    "means": lambda card, game: card.means,
    "flavor": lambda card, game: card.flavor,
    "notes": lambda card, game: card.notes,
    "file": lambda card, game: card.origin.file,
}
_SHORT = {
    "color": "c colour element",
    "type": "t",
    "rarity": "r",
    "keyword": "k kw keywords",
    "effect": "effects",
    "mechanic": "mechanics",
    "set": "s e",
    "tag": "tags",
    "text": "o oracle",
    "flavor": "ft",
    "cost": "total mv cmc",
    "generic": "any",
    "atk": "attack pow power",
    "def": "defense tou toughness",
}
ALIASES = {alias: field for field, aliases in _SHORT.items() for alias in aliases.split()}
FIELD_NAMES = (*NUMBERS, *LABELS, *TEXTS)


def field_named(name: str) -> str:
    return ALIASES.get(fold(name), fold(name))
