"""Another card is better in every way, or is the same card.

What it does:
Fires when another card of the same color and type costs no more, in total or in pips, is at
least as good in every stat and ability, and is better in something; or when two cards differ
only in name. Abilities are compared only if their targets and triggers agree, and one with a condition
is the lesser. Conduit alone does not outclass, since it is free. `audit` always runs this.

Why it matters:
An outclassed card takes a place in the set and gives players no choice.

Example:

    - {name: Imp, type: creature, color: red, cost: 1R, atk: 2, def: 1}
    - {name: Fiend, type: creature, color: red, cost: 1R, atk: 2, def: 2}

Instead:

    - {name: Imp, type: creature, color: red, cost: 1R, atk: 3, def: 1}
    - {name: Fiend, type: creature, color: red, cost: 1R, atk: 2, def: 2}
"""

from collections.abc import Iterator

from validator.model.finding import Finding, on_card
from validator.pricing.dominance import outclassed_cards
from validator.rules.run import Run
from validator.text.wording import listing


def check(run: Run) -> Iterator[Finding]:
    cards = [card for card, score in run.cards if score and not score.partial]
    for card, other, edges in outclassed_cards(cards, run.game):
        place = other.origin.at()
        if edges:
            message = f"{card.label} is outclassed by {other.label} ({place}), which has {listing(edges)}"
            hint = f"give it something that {other.label} lacks, or make it cheaper"
        else:
            message = f"{card.label} is the same card as {other.label} ({place})"
            hint = "change one of them, or waive this if the twin is meant"
        yield on_card(card, message, hint, related=place)
