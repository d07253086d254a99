"""A card prints an ability where nothing is priced.

What it does:
Fires on flavor that reads as an ability, and on a printed reminder that reads as far more
than its keyword or mechanic is priced at: over twice as much, with twice `budget.over` to spare.

Why it matters:
Players use what the card says. A column of rules that is taken for flavor makes every card look plain.

Example:

    {name: Imp, type: creature, color: red, cost: 1R, atk: 2, def: 1, flavor: "When this dies, draw 3 cards."}

Instead:

    {name: Imp, type: creature, color: red, cost: 1R, atk: 2, def: 1, flavor: It dies as it lived.}
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from validator.english.sniffing import rules_in_flavor
from validator.model.finding import Finding, on_card
from validator.rules.run import Run
from validator.text.wording import number, quote

if TYPE_CHECKING:
    from validator.pricing.reminders import Promise


def check(run: Run) -> Iterator[Finding]:
    game = run.game
    reminded = {name for name, one in game.keywords.items() if one.text}
    reminded |= {name for name, one in game.mechanics.items() if one.text}
    promises: dict[object, list[Promise]] = {}
    for card in run.project.cards:
        if card.flavor and (sentence := next(rules_in_flavor(card, run.texts), None)):
            message = f"the flavor of {card.label} reads as an ability, and is not priced: {quote(sentence)}"
            hint = "move it to text (in a sheet, check the column's header), reword it, or sign it"
            yield on_card(card, message, hint, "flavor", field="flavor", evidence=card.flavor)
        if reminded.isdisjoint((*card.all_keywords, *card.mechanics)):
            continue
        from validator.pricing.reminders import overstated_reminders  # it brings in the grammar

        alike = (card.type, card.cost.total, card.atk, card.defense, card.reading, card.text)
        if alike not in promises:
            promises[alike] = list(overstated_reminders(card, run.texts, run.scorer))
        for name, words, points, priced in promises[alike]:
            message = (
                f"{card.label} prints the reminder {quote(words)}, which reads as {number(points)} points,"
                f" and {name} is priced at {number(priced)}"
            )
            hint = f"in game.yaml, mend the text of {name}, or declare it as a mechanic that means those words"
            yield on_card(card, message, hint, "text" if card.text else "keywords", field=name, evidence=words)
