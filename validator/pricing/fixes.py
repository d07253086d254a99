"""The smallest changes that bring a card within its budget's limits, on both sides."""

from collections.abc import Callable, Iterator
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from validator.model.ability import Ability, Action
from validator.model.card import Card
from validator.model.cost import Cost
from validator.model.fix import AmountFix, CostFix, Fix, StatsFix
from validator.model.game import Game
from validator.model.limits import MAX_COST, MAX_STAT
from validator.model.reading import Reading
from validator.model.score import Score
from validator.model.walk import actions_in, printed_number, rebuilt, with_number
from validator.pricing.bodies import EXACT, ZERO
from validator.pricing.scoring import Scorer, budget_verdict

# How far an amount or a stat is moved in search of a fix.
_AMOUNT_REACH = 40


class _Slopes(NamedTuple):
    """What one more point of each adds to what a card spends."""

    atk: Decimal
    defense: Decimal
    lopsided: Decimal


class _Candidate(NamedTuple):
    """New stats. The lesser of two is the one to prefer."""

    distance: int
    loses_all_def: bool
    loses_all_atk: bool
    changes_both: bool
    unevenness: int
    keeps_atk: bool
    stats: tuple[int, int]


def smallest_fixes(
    card: Card, score: Score, scorer: Scorer, payable: Callable[[Card], bool]
) -> tuple[Fix, ...]:
    """At most one fix of stats (or else of an amount) and one of cost. `payable` vetoes a new cost."""
    with localcontext(EXACT):
        step = -1 if score.delta > 0 else 1
        stats = _stat_fix(card, score, scorer, step) or _amount_fix(card, scorer, step)
        return tuple(fix for fix in (stats, _cost_fix(card, scorer, step, payable)) if fix)


def _clear(score: Score | None, game: Game) -> bool:
    return score is not None and budget_verdict(score, game) == "ok"


def _clears(card: Card, fixed: Card, scorer: Scorer) -> bool:
    return not _empties(card, fixed) and _clear(scorer.score(fixed), scorer.game)


def _empties(card: Card, fixed: Card) -> bool:
    """A stat or a cost of 0 makes another kind of card."""
    pairs = ((card.atk, fixed.atk), (card.defense, fixed.defense), (card.cost.total, fixed.cost.total))
    return any(old and not new for old, new in pairs)


def _stat_fix(card: Card, score: Score, scorer: Scorer, step: int) -> StatsFix | None:
    game = scorer.game
    if card.type not in ("creature", "block"):
        return None
    keywords = [game.keywords[name] for name in card.all_keywords]
    slopes = _Slopes(
        game.budget.atk + sum(keyword.per_atk or ZERO for keyword in keywords),
        game.budget.defense + sum(keyword.per_def or ZERO for keyword in keywords),
        game.budget.lopsided if card.type == "creature" else ZERO,
    )
    window = (-game.budget.under - score.delta, game.budget.over - score.delta)
    stats = _nearest_stats(card.atk, card.defense or 0, slopes, window, step)
    if stats is None or not _clears(card, card._replace(atk=stats[0], defense=stats[1]), scorer):
        # Abilities that go by the card's stats, and the limit on drawbacks, can bend the slopes.
        stats = _searched_stats(card, scorer, step)
    if stats is None:
        return None
    atk, defense = stats
    return StatsFix(
        atk=None if atk == (card.atk or 0) else atk,
        defense=None if defense == (card.defense or 0) else defense,
        raises=step > 0,
    )


def _searched_stats(card: Card, scorer: Scorer, step: int) -> tuple[int, int] | None:
    bare = scorer.score(card._replace(atk=card.atk and 0, defense=0)) if step < 0 else None
    if bare and bare.delta > scorer.game.budget.over:
        return None  # its text alone is too much
    for distance in range(1, _AMOUNT_REACH + 1):
        for moved in range(0 if card.atk is None else distance, -1, -1):
            atk, defense = (card.atk or 0) + step * moved, (card.defense or 0) + step * (distance - moved)
            fixed = card._replace(atk=None if card.atk is None else atk, defense=defense)
            if 0 <= min(atk, defense) <= max(atk, defense) <= MAX_STAT and _clears(card, fixed, scorer):
                return atk, defense
    return None


@lru_cache(maxsize=8192)
def _nearest_stats(
    atk: int | None, defense: int, slopes: _Slopes, window: tuple[Decimal, Decimal], step: int
) -> tuple[int, int] | None:
    """The closest stats in the direction of `step` that change what is spent by an amount in `window`.

    For each ATK, what is spent is linear in DEF on either side of ATK = DEF, so DEF is solved for.
    """
    start = atk or 0
    spent_now = slopes.atk * start + slopes.defense * defense + slopes.lopsided * abs(start - defense)
    least, most = (0, defense) if step < 0 else (defense, MAX_STAT)
    best: _Candidate | None = None
    for new_atk in [0] if atk is None else range(atk, -1 if step < 0 else MAX_STAT + 1, step):
        if best and abs(new_atk - start) > best.distance:
            break
        for side, low, high in ((-1, least, min(most, new_atk)), (1, max(least, new_atk), most)):
            fixed = (slopes.atk - side * slopes.lopsided) * new_atk - spent_now
            span = _solve(
                slopes.defense + side * slopes.lopsided, window[0] - fixed, window[1] - fixed, low, high
            )
            if span:
                new_def = span[0] if step > 0 else span[-1]
                candidate = _Candidate(
                    distance=abs(new_atk - start) + abs(new_def - defense),
                    loses_all_def=new_def == 0 and defense > 0,
                    loses_all_atk=new_atk == 0 and start > 0,
                    changes_both=new_atk != start and new_def != defense,
                    unevenness=abs(new_atk - new_def),
                    keeps_atk=new_atk == start,
                    stats=(new_atk, new_def),
                )
                best = min(best or candidate, candidate)
    return best.stats if best else None


def _solve(slope: Decimal, low: Decimal, high: Decimal, least: int, most: int) -> range:
    """The whole x from `least` to `most` with low <= slope * x <= high."""
    if least > most or max(slope * least, slope * most) < low or min(slope * least, slope * most) > high:
        return range(0)
    if not slope:
        return range(least, most + 1)
    first, last = sorted(Fraction(bound) / Fraction(slope) for bound in (low, high))
    return range(max(least, ceil(first)), min(most, floor(last)) + 1)


def _amount_fix(card: Card, scorer: Scorer, step: int) -> AmountFix | None:
    abilities = card.abilities
    actions = [
        (index, action) for index, ability in enumerate(abilities) for action in actions_in(ability.steps)
    ]
    adjustable = [
        (place, index, action) for place, (index, action) in enumerate(actions, 1) if printed_number(action)
    ]
    deltas: dict[int, Decimal] = {}  # at the last amount that was tried for each
    for distance in range(1, _AMOUNT_REACH + 1):
        for place, index, action in list(adjustable):
            amount = (printed_number(action) or 0) + step * distance
            if (key := (card.reading, place, amount)) not in scorer.variants:
                changed = _with_amount(abilities[index], action, amount)
                scorer.variants[key] = Reading(
                    card.all_keywords, (*abilities[:index], changed, *abilities[index + 1 :])
                )
            fixed = card._replace(reading=scorer.variants[key])
            score = scorer.score(fixed) if 1 <= amount <= MAX_STAT else None
            if _clear(score, scorer.game):
                twice = sum(other.kind == action.kind for _, other in actions) > 1
                return AmountFix(
                    action.kind, amount, step > 0, place if twice else None, bool(card.text and card.effects)
                )
            is_at_its_ceiling = score is not None and step > 0 and score.delta == deltas.get(place)
            if score is None or score.delta * step > 0 or is_at_its_ceiling:
                adjustable.remove((place, index, action))
            else:
                deltas[place] = score.delta
    return None


def _with_amount(ability: Ability, action: Action, amount: int) -> Ability:
    """Two actions may be equal, but only this one has these very words."""
    return rebuilt(
        ability, lambda one: with_number(one, amount) if one == action and one.said is action.said else one
    )


def _cost_fix(card: Card, scorer: Scorer, step: int, payable: Callable[[Card], bool]) -> CostFix | None:
    game = scorer.game
    for cost in _dearer(card.cost) if step < 0 else _cheaper(card.cost):
        fixed = card._replace(cost=cost)
        score = scorer.score(fixed)
        if _clear(score, game) and not _empties(card, fixed) and payable(fixed):
            return CostFix(cost, raises=step < 0)
        if step < 0 and score and score.delta < -game.budget.under:
            break
    return None


def _dearer(cost: Cost) -> Iterator[Cost]:
    """Only by generic energy: in a one-color deck, more pips would buy points for almost nothing."""
    for more in range(1, MAX_COST - cost.total + 1):
        yield cost._replace(generic=cost.generic + more)


def _cheaper(cost: Cost) -> Iterator[Cost]:
    """By total, and within a total keeping as many pips as possible."""
    shapes = [cost.pips]
    while shapes[-1]:
        heaviest = max(shapes[-1], key=lambda pips: pips.amount)
        lighter = (pips._replace(amount=pips.amount - (pips is heaviest)) for pips in shapes[-1])
        shapes.append(tuple(pips for pips in lighter if pips.amount))
    for less in range(1, cost.total + 1):
        for dropped in range(max(0, less - cost.generic), min(less, len(shapes) - 1) + 1):
            yield Cost(shapes[dropped], cost.generic - (less - dropped))
