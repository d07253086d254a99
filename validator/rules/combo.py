"""Cards together make a loop with no end.

What it does:
Fires on two or three cards that loop: within one turn, some steps give back all that they take, and gain
something. The finding has the steps, and a waiver on any of the cards covers it. A card that is in three
or more loops is reported once, with its partners; `cardlint combos` lists every loop.
It says "may loop" where the sums allow a loop that no play bore out, or the search did not finish.

Why it matters:
Each card may be fair alone. A player who draws both can do as much as they like in one turn.

Example:

    - {name: Adept, type: creature, color: red, cost: 3 any, atk: 2, def: 2, text: Your spells cost 1 less.}
    - {name: Spark, type: spell, color: red, cost: 2 any, text: Deal 1 damage. Return this to your hand.}

Instead:

    - {name: Adept, type: creature, color: red, cost: 3 any, atk: 2, def: 2, text: Your spells cost 1 less.}
    - {name: Spark, type: spell, color: red, cost: 2 any, text: Deal 3 damage.}
"""

from collections.abc import Iterator, Sequence
from typing import Any

from validator.model.card import Card
from validator.model.finding import Finding, on_card
from validator.rules.run import Run
from validator.text.wording import listing

_MEND = 'add "once per turn" to one of them, or raise a cost until it is more than comes back'


def check(run: Run) -> Iterator[Finding]:
    if not run.has_abilities:
        return
    from validator.play.combos.telling import gain_words

    finder = run.search.loops
    for loop in finder.loops():
        if len(loop.cards) > 1:
            words = f"loop without end, for {gain_words(loop.gains)} each time"
            hint = f"{_MEND}; if the loop is meant, sign it with cardlint review"
            yield _finding(run, loop.cards, words, hint, steps=run.steps_of(loop.line))
    for cards in finder.unconfirmed:
        words = (
            "may loop: by the sums, all that is taken comes back, but no order of play was found that does it"
        )
        hint = 'try it on a table; then add "once per turn" or, if it is fine, sign it with cardlint review'
        yield _finding(run, cards, words, hint, field="unconfirmed")
    for card in finder.cut_short.values():
        words = "may loop: the search reached its bound, and did not finish with it"
        hint = "mend the loops that were found first, or search one deck with cardlint combos --deck"
        yield _finding(
            run, [card], words, f"{hint}; if it is fine, sign it with cardlint review", field="unfinished"
        )


def _finding(run: Run, cards: Sequence[Card], words: str, hint: str, **details: Any) -> Finding:
    """On the card that is new or changed, or else on the last."""
    *others, card = sorted(cards, key=lambda one: one.id in run.base.changed)
    message = f"{listing(one.label for one in cards)} {words}"
    return on_card(card, message, hint, **details)._replace(
        related=others[0].origin.at() if others else None,
        waivers=tuple(waiver for one in cards for waiver in one.waivers),
        others=tuple(one.id for one in others),
    )
