"""A card has an ability that is reserved for other colors or types.

What it does:
Holds each keyword and effect to its `colors` and `types` in `game.yaml`.

Why it matters:
Colors differ by what they may do, and a price holds only where the ability was meant to go.
Conduit is free because it is Green's.

Example:

    {name: Tender, type: creature, color: red, cost: 1 any, atk: 1, def: 2, keywords: [conduit]}

Instead:

    {name: Tender, type: creature, color: green, cost: 1 any, atk: 1, def: 2, keywords: [conduit]}
"""

from collections.abc import Iterator

from validator.model.card import Card
from validator.model.finding import Finding, on_card
from validator.model.game import Definition
from validator.rules.run import Run
from validator.text.wording import listing


def check(run: Run) -> Iterator[Finding]:
    game = run.game
    for card in run.project.cards:
        for index, name in enumerate(card.keywords):
            if finding := _misplaced(card, "keywords", index, name, game.keywords.get(name)):
                yield finding
        for index, effect in enumerate(card.effects):
            if finding := _misplaced(card, "effects", index, effect.kind, game.effects.get(effect.kind)):
                yield finding


def _misplaced(card: Card, group: str, index: int, name: str, ability: Definition | None) -> Finding | None:
    if ability is None:
        return None
    for key, allowed, own in (("colors", ability.colors, card.color), ("types", ability.types, card.type)):
        if allowed and own not in allowed:
            message = (
                f"{card.label} is a {card.color} {card.type}, and {name} is only for {listing(allowed)} cards"
            )
            hint = f"remove {name}, or add {own} to {group}.{name}.{key} in game.yaml"
            return on_card(card, message, hint, group, index, field=f"{group}.{name}", evidence=own)
    return None
