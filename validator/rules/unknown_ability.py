"""A keyword, effect, amount or trigger has no price.

What it does:
Looks up each ability in `game.yaml`. A card with one that is not priced there gets no score.

Why it matters:
An ability with no price would be free, and the card would pass however strong it is.

Example:

    {name: Tender, type: creature, color: green, cost: 1G, atk: 1, def: 2, keywords: [condiut]}

Instead:

    {name: Tender, type: creature, color: green, cost: 1G, atk: 1, def: 2, keywords: [conduit]}
"""

from collections.abc import Iterator

from validator.model.finding import Finding, on_card
from validator.pricing.problems import unpriced_abilities
from validator.rules.run import Run


def check(run: Run) -> Iterator[Finding]:
    for card, score in run.cards:
        if score is None:
            for path, name, message, hint in unpriced_abilities(card, run.game):
                yield on_card(
                    card, f"{card.label}: {message}", hint, *path, field=name, evidence=card.origin.content()
                )
