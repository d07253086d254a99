"""Cards together make a loop with no end.

What it does:
Fires on two cards that loop: within one turn, some steps give back all that they take, and gain
something. Under `--base` it also fires on three, if one of them is new or changed. The finding has the
steps, and a waiver on any of the cards covers it. `cardlint combos` lists every loop.
It also fires on a card that the search of one and two cards did not finish with.

Why it matters:
Each card may be fair alone. A player who draws both can do as much as they like in one turn.

Example:

    - {name: Adept, type: creature, color: red, cost: 3 any, atk: 2, def: 2, text: Your spells cost 1 less.}
    - {name: Spark, type: spell, color: red, cost: 2 any, text: Deal 1 damage. Return this to your hand.}

Instead:

    - {name: Adept, type: creature, color: red, cost: 3 any, atk: 2, def: 2, text: Your spells cost 1 less.}
    - {name: Spark, type: spell, color: red, cost: 2 any, text: Deal 3 damage.}
"""

from collections.abc import Iterator

from validator.model.finding import Finding, on_card
from validator.rules.run import Run
from validator.text.names import fold
from validator.text.wording import listing


def check(run: Run) -> Iterator[Finding]:
    if not run.has_abilities:
        return
    from validator.play.combos.telling import gain_words

    changed = run.base.changed
    # A loop of three that is excused has to be found, or its excuse would seem to be of no use.
    signed = {fold(key) for one in run.project.reviews.signatures for loop in one.loops for key in loop}
    waiving = {
        card.id
        for card in run.project.cards
        if fold(card.id) in signed or any(one.rule == "combo" for one in card.waivers)
    }
    finder = run.search.loops
    pairs = finder.loops(2)
    for card in list(finder.cut_short.values()):
        message = f"{card.label} may loop: the search reached its bound, and did not finish with it"
        hint = "look further with cardlint combos and, if it is fine, sign it with cardlint review"
        yield on_card(card, message, hint, field="unfinished")
    for loop in (*pairs, *(finder.loops(3, changed | waiving) if changed or waiving else ())):
        *others, card = sorted(loop.cards, key=lambda one: one.id in changed)
        names = listing(one.label for one in loop.cards)
        message = f"{names} loop without end, for {gain_words(loop.gains)} each time"
        hint = 'add "once per turn" to one of them, or raise a cost until it is more than comes back'
        hint += "; if the loop is meant, sign it with cardlint review"
        finding = on_card(card, message, hint, steps=run.steps_of(loop.line), related=others[0].origin.at())
        waivers = tuple(waiver for one in loop.cards for waiver in one.waivers)
        yield finding._replace(waivers=waivers, others=tuple(one.id for one in others))
