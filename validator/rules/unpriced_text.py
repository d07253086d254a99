"""A card's text says more than its abilities.

What it does:
Fires when a card has its own `text` and no priced ability, unless the text is only a keyword's
reminder or a Block's bonus; or when the text has a number that none of its abilities accounts
for. It does not understand the text: beside a priced ability, a second one with no new
number in it goes unseen.

Why it matters:
Only `keywords` and `effects` are scored, so power that is only in the text is free.

Example:

    {name: Bolt, type: spell, color: red, cost: 1R, effects: [{kind: damage, amount: 2}], text: Deal 5 damage.}

Instead:

    {name: Bolt, type: spell, color: red, cost: 1R, effects: [{kind: damage, amount: 2}], text: Deal 2 damage.}
"""

from collections.abc import Iterator

from validator.model.finding import Finding, on_card
from validator.rules.run import Run
from validator.text.wording import listing, quote


def check(run: Run) -> Iterator[Finding]:
    for index, excess in run.unpriced_texts.items():
        card = run.cards[index].card
        if excess.numbers:
            message = f"the text of {card.label} says {listing(excess.numbers)}, which no ability accounts for"
            hint = "make the text and the effects agree, or delete text to have it written from the abilities"
        else:
            message = f"{card.label} has the text {quote(card.text)}, but no priced ability"
            hint = "list it under effects (kind: custom takes your own points), or move it to flavor"
        yield on_card(card, message, hint, "text", field="text", evidence=card.text)
