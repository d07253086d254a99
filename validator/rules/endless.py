"""An ability can be repeated without limit, for nothing.

What it does:
Fires on a Creature or Block with an activated benefit that costs nothing or gives back all that it
costs, or with a trigger that sets itself off. It is an error in format 2.

Why it matters:
No price is right for it: one use is as good as a hundred.

Example:

    {name: Imp, type: creature, color: red, cost: 3R, atk: 3, def: 2,
     effects: [{kind: damage, amount: 2, cost: 0}]}

Instead:

    {name: Imp, type: creature, color: red, cost: 3R, atk: 3, def: 2,
     effects: [{kind: damage, amount: 2, cost: 1R}]}
"""

from collections.abc import Iterator

from validator.model.finding import Finding, on_card
from validator.model.listed import abilities_of
from validator.model.walk import actions_in
from validator.pricing.loops import is_endless
from validator.pricing.scoring import bearer_of
from validator.rules.run import Run
from validator.text.wording import quote


def check(run: Run) -> Iterator[Finding]:
    harmless: set[object] = set()  # cards share their abilities
    for card, score in run.cards:
        key = (card.type, card.effects, card.reading)
        if not (score and (card.effects or card.reading)) or key in harmless:
            continue
        harmless.add(key)
        for index, ability in enumerate(abilities_of(card)):
            if is_endless(ability, bearer_of(card), run.game):
                harmless.discard(key)
                action = actions_in(ability.steps)[0]
                what = f"its {action.kind}" if ability.is_listed else quote(action.said.words)
                message = f"{card.label} can repeat {what} without limit, for nothing"
                limit = 'add "once per turn"' if card.reading else "a trigger under when"
                hint = f"give it a cost that it does not give back, or {limit}"
                path: tuple[str | int, ...] = (card.text_field,) if card.reading else ("effects", index, "cost")
                yield on_card(card, message, hint, *path, field=action.kind)
