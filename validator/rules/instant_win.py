"""A card can win the game outright.

What it does:
Fires for a card that says "you win the game", or that makes or grants an ability that does, whatever its
cost and its conditions.

Why it matters:
No number of points is right for that. Only play can show how hard its condition is to meet.

Example:

    {name: Omen, type: spell, color: red, cost: 1R, text: "If you have 40 or more life, you win the game."}

Instead:

    {name: Omen, type: spell, color: red, cost: 1R, text: Deal 2 damage.}
"""

from collections.abc import Iterable, Iterator

from validator.model.ability import Ability, Action
from validator.model.finding import Finding, on_card
from validator.model.walk import actions_in
from validator.rules.run import Run
from validator.text.wording import quote
from validator.verbs import verb


def check(run: Run) -> Iterator[Finding]:
    for card, score in run.cards:
        if score and (action := next(_decisive(card.abilities), None)):
            message = (
                f"{card.label} can end the game at once, which no price settles: {quote(action.said.words)}"
            )
            hint = "play it, and if it is fair sign it with cardlint review"
            yield on_card(
                card, message, hint, card.text_field if card.means or card.text else "effects", field="text"
            )


def _decisive(abilities: Iterable[Ability]) -> Iterator[Action]:
    for action in (action for ability in abilities for action in actions_in(ability.steps)):
        if "decisive" in verb(action.kind).traits:
            yield action
        if given := action.token.text if action.token else action.text:
            yield from _decisive(given.abilities)
