"""Abilities that never pay their card's printed cost, and so are judged against a small budget of their own."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from validator.model.ability import Ability, Trigger
from validator.model.game import Game
from validator.model.score import FreeUse, Term
from validator.model.triggers import OWN_TRIGGER_OF
from validator.model.walk import actions_in
from validator.pricing.abilities import ability_terms
from validator.pricing.bearer import Bearer
from validator.pricing.bodies import CENT, ZERO, scaled, summed
from validator.pricing.drawbacks import is_about_playing
from validator.text.wording import number

# How each way ends the sentence "it works…".
WAYS = {
    "energized": "when energized",
    "reclaimed": "when Reclaimed",
    "discarded": "when discarded",
    "set": "when set",
    "hand": "from the hand",
    "energy": "from the Energy Zone",
    "discards": "from the discards",
}


def by_way(ability: Ability) -> Iterator[tuple[str | None, Ability]]:
    """None is for a card that was paid for. An ability with triggers of several ways comes apart."""
    ways = defaultdict(list)
    for trigger in ability.triggers:
        ways[_way_of(trigger, ability)].append(trigger)
    if ways:
        off_the_board = "hand" if ability.zone == "board" else ability.zone
        for way, triggers in ways.items():
            yield way, ability._replace(triggers=tuple(triggers), zone=off_the_board if way else "board")
    else:
        actions = actions_in(ability.steps)
        is_about_cost = all(is_about_playing(one) and one.target and one.target.is_this for one in actions)
        is_a_price = is_about_cost and ability.zone == "hand" and ability.kind != "activated"
        yield (ability.zone if ability.zone in WAYS and not is_a_price else None), ability


def _way_of(trigger: Trigger, ability: Ability) -> str | None:
    if not trigger.is_about_this:
        return ability.zone if ability.zone in WAYS else None
    name = "set" if "set" in trigger.how else OWN_TRIGGER_OF.get(trigger.name, trigger.name)
    if name == "you_draw":
        return "hand"
    return name if name in WAYS else None


def free_uses(abilities: Iterable[tuple[str, Ability]], bearer: Bearer, game: Game) -> Iterator[FreeUse]:
    # Energy that such an ability does pay buys what it would buy on a spell.
    paying = game._replace(budget=game.budget._replace(activation=game.budget.income["spell"].generic))
    terms: dict[str, list[Term]] = defaultdict(list)
    for way, ability in abilities:
        terms[way] += ability_terms(ability, bearer, paying)
    for way, some in terms.items():
        term = summed(some)
        if way in game.budget.free:
            yield FreeUse(way, game.budget.free[way], term._replace(doubt=min(term.doubt, game.doubt.most)))


def option_term(use: FreeUse, game: Game) -> Term:
    """What a free use adds to the card as printed. What is over its own budget is a fault of its own."""
    term = use.term._replace(working=use.term.working or number(use.term.points))
    if not 0 <= term.points <= use.budget:
        points = min(max(term.points, ZERO), use.budget)
        working = f"{term.working}, counted as {number(points)} since it is judged by itself beyond that"
        term = term._replace(points=points, working=working, shares=(), doubt=ZERO)
    why = f"an option: it works {WAYS[use.way]}, so the card's cost is never paid"
    term = scaled(term, game.modifiers.get("option", ZERO), why)
    points = term.points.quantize(CENT)
    return term._replace(points=points, doubt=(points * game.doubt.guessed).quantize(CENT))
