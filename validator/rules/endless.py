"""A card can repeat an ability without limit.

What it does:
Fires on a card that loops alone: with its copies and blank cards, some steps give back all that they
take, and gain something. A card that is drawn can pay for the next use. The finding has the steps.

Why it matters:
No price is right for it: one use is as good as a hundred.

Example:

    {name: Imp, type: creature, color: red, cost: 3R + 2 any, atk: 1, def: 1, text: "Pay 0: Heal 1."}

Instead:

    {name: Imp, type: creature, color: red, cost: 3R, atk: 3, def: 3, text: "Pay 1R: Heal 1."}
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from validator.model.ability import Ability
from validator.model.finding import Finding, on_card
from validator.model.walk import actions_in
from validator.rules.run import Run
from validator.text.wording import quote

if TYPE_CHECKING:
    from validator.play.combos.loop_finder import Loop


def check(run: Run) -> Iterator[Finding]:
    for loop in run.search.loops.loops() if run.has_abilities else ():
        if len(loop.cards) > 1:
            break
        (card,) = loop.cards
        action = actions_in(_repeated(loop).steps)[0]
        message = f"{card.label} can repeat {quote(action.said.words)} without limit, and lose nothing by it"
        hint = 'give it a cost that it does not give back, or add "once per turn" to its text'
        path = card.path_to(action.kind, "cost")
        yield on_card(card, message, hint, *path, field=action.kind, steps=run.steps_of(loop.line))


def _repeated(loop: "Loop") -> Ability:
    move, abilities = loop.line.cycle[0].move, loop.cards[0].abilities
    if move.action == "activate" and move.kit.card and move.effect <= len(move.kit.usable):
        return abilities[move.kit.usable[move.effect - 1]]
    kind = "spell" if move.action in ("play", "set", "activate") else "triggered"
    return next((ability for ability in abilities if ability.kind == kind), abilities[0])
