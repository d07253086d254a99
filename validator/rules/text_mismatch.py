"""A card's listed effects and its text say different things.

What it does:
Where text is read, compares each listed effect's kind, amount, trigger and cost with the text. The
text may narrow an effect's target, but not widen it. Also fires when a `custom` effect's sentence can
be read, and to a higher price than it was given.

Why it matters:
Players get the text, so that is what is priced. A list that disagrees misleads whoever reads it.

Example:

    # format 2
    {name: Bolt, type: spell, color: red, cost: 1R, effects: [{kind: damage, amount: 3}], text: Deal 2 damage.}

Instead:

    # format 2
    {name: Bolt, type: spell, color: red, cost: 1R, text: Deal 2 damage.}
"""

from collections.abc import Iterator

from validator.model.finding import Finding, on_card
from validator.pricing.agreement import mismatches
from validator.rules.run import Run


def check(run: Run) -> Iterator[Finding]:
    for card, score in run.cards:
        if not (score and card.reading and card.effects):
            continue
        for message, hint, effect in mismatches(card, run.texts):
            path: tuple[str | int, ...] = (
                ("text",) if effect is None and card.text else ("effects", effect or 0)
            )
            yield on_card(
                card, f"the text of {card.label} {message}", hint, *path, field="text", evidence=message
            )
