"""A card can repeat an ability without limit, for nothing.

What it does:
Fires on a card that loops alone: with its copies and blank cards, some steps give back all that they
take, and gain something. A card that is drawn can pay for the next use. The finding has the steps.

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
from typing import TYPE_CHECKING

from validator.model.ability import Ability
from validator.model.finding import Finding, on_card
from validator.model.listed import abilities_of
from validator.model.walk import actions_in
from validator.rules.run import Run
from validator.text.wording import quote

if TYPE_CHECKING:
    from validator.play.combos.loop_finder import Loop


def check(run: Run) -> Iterator[Finding]:
    for loop in run.search.loops.loops(1) if run.has_abilities else ():
        (card,) = loop.cards
        index, ability = _repeated(loop)
        action = actions_in(ability.steps)[0]
        what = f"its {action.kind}" if ability.is_listed else quote(action.said.words)
        message = f"{card.label} can repeat {what} without limit, for nothing"
        limit = 'add "once per turn"' if card.reading else "a trigger under when"
        hint = f"give it a cost that it does not give back, or {limit}"
        path: tuple[str | int, ...] = (card.text_field,) if card.reading else ("effects", index, "cost")
        yield on_card(card, message, hint, *path, field=action.kind, steps=run.steps_of(loop.line))


def _repeated(loop: "Loop") -> tuple[int, Ability]:
    move, abilities = loop.line.cycle[0].move, abilities_of(loop.cards[0])
    if move.action == "activate" and move.kit.card and move.effect <= len(move.kit.usable):
        index = move.kit.usable[move.effect - 1]
        return index, abilities[index]
    is_played = move.action in ("play", "set", "activate")
    return min(enumerate(abilities), key=lambda item: item[1].kind != ("spell" if is_played else "triggered"))
