"""A card gets another into play two or more turns early.

What it does:
Fires on a card whose copies, with blank cards, get some card of the project into play on turn 1 or 2, two or
more turns before blanks alone could pay for it. It is reported once, on the helper, with the steps.
`cardlint combos --deck FILE` gives the chance in a deck. It also fires on a card that the search did not
finish with.

Why it matters:
Every card in hand is energy, so a small ritual or a cheap way back from the discards can decide a game
before the other player has moved.

Example:

    - {name: Call, type: spell, color: red, cost: 4R, text: Return a Creature from your discards to the board.}
    - {name: Titan, type: creature, color: red, cost: 7 any, atk: 7, def: 8}

Instead:

    - {name: Call, type: spell, color: red, cost: 1R, text: Return a Creature from your discards to your hand.}
    - {name: Titan, type: creature, color: red, cost: 7 any, atk: 7, def: 8}
"""

from collections.abc import Iterator

from validator.model.finding import Finding, on_card
from validator.rules.run import Run

_TURNS_EARLY = 2


def check(run: Run) -> Iterator[Finding]:
    if not run.has_abilities:
        return
    finder = run.search.openings
    found = list(finder.blowouts(_TURNS_EARLY))
    for card, opening in found:
        what = "itself" if opening.card is card else opening.card.label
        usual = f"turn {opening.usual}" if opening.usual else "never"
        message = f"{card.label} can get {what} into play on turn {opening.turn}, where {usual} is usual"
        hint = "raise its cost, or limit what it gives or can put into play; or sign it with cardlint review"
        yield on_card(card, message, hint, steps=run.steps_of(opening.line))
    reported = {card.id for card, _ in found}
    for card in finder.cut_short.values():
        if card.id not in reported:
            message = f"{card.label} may get a card into play early: the search reached its bound"
            hint = "try an opening hand with it on a table; if it is fine, sign it with cardlint review"
            yield on_card(card, message, hint, field="unfinished")
