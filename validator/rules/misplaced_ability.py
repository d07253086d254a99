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
from validator.model.reading import Reading
from validator.model.walk import actions_in, payments_in
from validator.rules.run import Run
from validator.text.wording import listing


def check(run: Run) -> Iterator[Finding]:
    game = run.game
    reserved = any(known.colors or known.types for known in game.effects.values())
    for card in run.project.cards:
        for index, name in enumerate(card.all_keywords):
            path = ("keywords", index) if name in card.keywords else (card.text_field,)
            if finding := _misplaced(card, "keywords", name, game.keywords.get(name), path):
                yield finding
        for kind in sorted(_kinds(card.reading)) if reserved else ():
            if finding := _misplaced(card, "effects", kind, game.effects.get(kind), card.path_to(kind)):
                yield finding


def _kinds(reading: Reading) -> set[str]:
    """A payment counts too, unless the player pays with what is their own."""
    paid = [
        one
        for ability in reading.abilities
        for one in payments_in(ability)
        if one.target and one.target.side != "own"
    ]
    return {action.kind for ability in reading.abilities for action in (*actions_in(ability.steps), *paid)}


def _misplaced(
    card: Card, group: str, name: str, ability: Definition | None, path: tuple[str | int, ...]
) -> Finding | None:
    if ability is None:
        return None
    for key, allowed, own in (("colors", ability.colors, card.color), ("types", ability.types, card.type)):
        if allowed and own not in allowed:
            message = (
                f"{card.label} is a {card.color} {card.type}, and {name} is only for {listing(allowed)} cards"
            )
            hint = f"remove {name}, or add {own} to {group}.{name}.{key} in game.yaml"
            return on_card(card, message, hint, *path, field=f"{group}.{name}", evidence=own)
    return None
