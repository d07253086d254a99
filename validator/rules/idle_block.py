"""A Block has no Creature to boost.

What it does:
Looks through the project for a Creature of each Block's color, unless Color Synergy is off.

Why it matters:
The Block pays for a bonus that nothing can receive.

Example:

    - {name: Wall, type: block, color: red, cost: 2 any, def: 3}

Instead:

    - {name: Wall, type: block, color: red, cost: 2 any, def: 3}
    - {name: Imp, type: creature, color: red, cost: 1R, atk: 2, def: 1}
"""

from collections.abc import Iterator

from validator.model.finding import Finding, on_card
from validator.rules.run import Run
from validator.text.names import slug


def check(run: Run) -> Iterator[Finding]:
    if not run.game.synergy.enabled:
        return
    boosted = {card.color for card in run.project.cards if card.type == "creature"}
    idle = [card for card in run.project.cards if card.type == "block" and card.color not in boosted]
    if idle:
        boosted = _maybe_boosted(run)
    for card in idle:
        if card.color not in boosted:
            message = f"{card.label} boosts {card.color} Creatures, and the project has none"
            yield on_card(
                card, message, f"add a {card.color} Creature, or change the Block's color", field="color"
            )


def _maybe_boosted(run: Run) -> set[str]:
    """Colors that a broken card or file seems to have a Creature of. That fault is reported already."""
    colors = set()
    for unread in filter(run.reports, run.project.unread):
        words = set(slug(unread.content).split("-")) if unread.whole_file else unread.traits
        if words & {"creature", "unit"}:
            colors |= {color for name, color in run.game.color_names.items() if name in words}
    return colors
