"""No draw can pay for a card.

What it does:
Fires when a card's cost, or the cost of one of its effects, cannot be paid by `deck.last_turn`,
even with the whole hand discarded. A card is judged in a deck of its own color, or in the deck
that `--color` or `--deck` gives, and again in each deck file that lists it.

Why it matters:
It is a dead card in that deck. On a card's own color, it is usually a pip of the wrong color.

Example:

    {name: Ogre, type: creature, color: red, cost: 2G, atk: 3, def: 3}

Instead:

    {name: Ogre, type: creature, color: red, cost: 2R, atk: 3, def: 3}
"""

from bisect import bisect_left
from collections.abc import Iterator

from validator.model.cost import Cost
from validator.model.finding import Finding
from validator.model.listed import all_effects
from validator.play.odds.chance import TooManyCases
from validator.play.odds.mixes import without_card
from validator.play.odds.playability import WHOLE_HAND
from validator.rules.run import Run, Trial
from validator.text.wording import count


def check(run: Run) -> Iterator[Finding]:
    reasons: dict[object, tuple[str, str]] = {}  # cards that cost the same share one
    for trial in run.trials:
        card, verdict = trial.card, trial.verdict
        for effect, cost in verdict.unpayable:
            path: tuple[str | int, ...] = ("cost",)
            what = "it costs"
            if effect is not None:
                kind = all_effects(card)[effect].kind
                path, what = card.path_to(kind, "cost"), f"its {kind} costs"
            key = (verdict.payer, verdict.mix, cost, trial.listed is None)
            if key not in reasons:
                reasons[key] = _why(trial, cost, run)
            why, hint = reasons[key]
            message = f"{card.label} is unplayable in {verdict.mix.label}: {what} {cost}, and {why}"
            colors = " ".join(pips.color for pips in cost.pips)
            yield trial.finding(message, hint, *path, field=path[0], evidence=colors, extent=cost.total)


def _why(trial: Trial, cost: Cost, run: Run) -> tuple[str, str]:
    game, payer, mix = run.game, trial.verdict.payer, trial.verdict.mix
    last = game.deck.last_turn
    others = mix._replace(kinds=without_card(mix, payer.color, payer.energy))

    def payable(part: Cost) -> bool:
        try:
            return bool(payer._replace(cost=part).chance(mix, game, last, WHOLE_HAND))
        except TooManyCases:
            return True

    for pips in cost.pips:
        if not payable(Cost((pips,))) and payable(Cost((), pips.amount)):
            held = others.of_color(pips.color)
            stock = count(held, f"{pips.color} card") if held else f"no {pips.color} cards"
            why = f"the rest of the deck has {stock}"
            if trial.listed or run.mix:
                return why, f"add {pips.color} cards to the deck, or leave this card out of it"
            if pips.color != payer.color:
                return why, f"change the {pips.color} pips to {payer.color}, or make the card {pips.color}"
            return why, "use fewer pips, or raise playability.share in game.yaml"
    most = bisect_left(range(1, cost.total + 1), True, key=lambda total: not payable(Cost((), total)))
    if most < cost.total:
        why = f"by turn {last} the sources and the whole hand give at most {most} energy"
        return why, f"lower that cost to {min(most, last)} in all, or raise deck.last_turn in game.yaml"
    return f"no draw gives those colors and that total together by turn {last}", "use fewer pips"
