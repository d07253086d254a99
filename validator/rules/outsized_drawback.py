"""Custom drawbacks earn more than the card's whole budget.

What it does:
Adds up a card's `custom` effects that are priced below 0.

Why it matters:
`budget.drawbacks` limits what they can earn, but a number that large is a slip, or a way to pay for any stats.

Example:

    {name: Titan, type: creature, color: red, cost: 1R, atk: 3, def: 2,
     effects: [{kind: custom, points: -36, text: You lose in ten turns.}]}

Instead:

    {name: Titan, type: creature, color: red, cost: 1R, atk: 3, def: 2,
     effects: [{kind: custom, points: -1, text: You lose in ten turns.}]}
"""

from collections.abc import Iterator

from validator.model.card import CUSTOM
from validator.model.finding import Finding, on_card
from validator.pricing.bodies import ZERO
from validator.rules.run import Run
from validator.text.wording import number


def check(run: Run) -> Iterator[Finding]:
    for card, score in run.cards:
        if not (score and card.effects):
            continue
        earned = -sum(
            (term.points for term in score.spent_terms if term.label == CUSTOM and term.points < 0), ZERO
        )
        if earned > max(score.budget, ZERO):
            message = (
                f"the custom drawbacks of {card.label} earn {number(earned)} points,"
                f" more than its whole budget of {number(score.budget)}"
            )
            hint = "price them at what they really cost a player, or sign it with cardlint review"
            yield on_card(card, message, hint, "effects", field="effects", extent=earned)
