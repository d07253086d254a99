"""A card is too seldom paid for on curve.

What it does:
Fires when the exact odds of paying on the turn of the card's total cost, with
`playability.discards`, are below `playability.threshold`. It judges in the same decks as
`unplayable`, and says how many cards of the color it would take. Odds that have too many cases to
work out are reported here too.

Why it matters:
A card that arrives late is weaker than its points say, and it is no fun to hold.

Example:

    {name: Titan, type: creature, color: black, cost: 1B + 10 any, atk: 12, def: 11}

Instead:

    {name: Titan, type: creature, color: black, cost: 1B + 9 any, atk: 11, def: 10}
"""

from collections.abc import Iterator

from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.limits import MAX_ODDS_CASES
from validator.play.odds.playability import Verdict
from validator.rules.run import Run
from validator.text.wording import count, percent


def check(run: Run) -> Iterator[Finding]:
    game = run.game
    hints: dict[Verdict, str] = {}
    for trial in run.trials:
        card, verdict = trial.card, trial.verdict
        if not verdict.hard:
            continue
        if verdict.unknown:
            message = (
                f"{card.label} ({card.cost}) may be hard to pay: its odds in {verdict.mix.label}"
                f" have more than the limit of {MAX_ODDS_CASES:,} cases to work through"
            )
            yield trial.finding(
                message, "use fewer colors in its cost, or waive this", "cost", field="cost", extent=1
            )
            continue
        if verdict not in hints:
            hints[verdict] = _hint(verdict, game)
        when = f"turn {verdict.payer.curve_turn(game)} with {count(game.playability.discards, 'discard')}"
        message = (
            f"{card.label} ({card.cost}) can be paid on {when} {percent(verdict.chance)} of the time"
            f" in {verdict.mix.label} (threshold {percent(game.playability.threshold)})"
        )
        yield trial.finding(message, hints[verdict], "cost", field="cost", extent=1 - verdict.chance)


def _hint(verdict: Verdict, game: Game) -> str:
    payer, mix = verdict.payer, verdict.mix
    turn, discards = payer.curve_turn(game), game.playability.discards
    for pips in payer.cost.pips:
        if needed := payer.copies_needed(pips.color, mix, game):
            has = mix.of_color(pips.color)
            return f"have {needed} {pips.color} cards in the {mix.size}, not {has}, or use fewer pips"
    sources = payer.cost.total - discards
    if sources > turn - 1:
        return f"it takes {count(sources, 'source')}, and turn {turn} has {turn - 1}; lower the cost"
    if payer.cost.pips:
        return "no split of this deck has sources enough for all its colors; use fewer pips, or waive this"
    return "a player sees too few cards by then to have the sources; lower the cost, or waive this"
