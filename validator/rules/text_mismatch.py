"""A card's text disagrees with its listed effects, or with its `means`.

What it does:
Where text is read, compares each listed effect's kind, amount, trigger and cost with the text. The
text may narrow an effect's target, but not widen it. Also fires when a `custom` effect's sentence can
be read, and to a higher price than it was given.

A card's `means` must have all that can be read of its text, at no lower a price, and each of its numbers.

Why it matters:
Players get the text, so that is what is priced. A list that disagrees misleads whoever reads it.

Example:

    # format 3
    {name: Bolt, type: spell, color: red, cost: 1R, effects: [{kind: damage, amount: 3}], text: Deal 2 damage.}

Instead:

    # format 3
    {name: Bolt, type: spell, color: red, cost: 1R, text: Deal 2 damage.}
"""

from collections.abc import Iterator

from validator.model.finding import Finding, on_card
from validator.pricing.agreement import mismatches
from validator.pricing.paraphrase import unfaithful_means
from validator.pricing.problems import unpriced_abilities
from validator.rules.run import Run


def check(run: Run) -> Iterator[Finding]:
    for card in run.project.cards:
        if not (card.reading and (card.effects or card.means)) or any(unpriced_abilities(card, run.game)):
            continue
        for message, hint, _ in unfaithful_means(card, run.texts):
            yield on_card(
                card, f"the text of {card.label} {message}", hint, "means", field="means", evidence=message
            )
        for message, hint, effect in mismatches(card, run.texts):
            path: tuple[str | int, ...] = (
                ("text",) if effect is None and card.text else ("effects", effect or 0)
            )
            yield on_card(
                card, f"the text of {card.label} {message}", hint, *path, field="text", evidence=message
            )
