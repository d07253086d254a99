"""How many targets' worth a target is."""

from decimal import Decimal

from validator.model.ability import Target, Trigger
from validator.model.game import Game

ONE = Decimal(1)
_CENT = Decimal("0.01")
_WIDEST_LIMIT = 6
_MOST_COUNTED = 200  # beyond this, more targets add less than is rounded away


def rounded(factor: Decimal) -> Decimal:
    return factor.quantize(_CENT) if factor >= _CENT or not factor else _CENT


def narrowing(target: Target, game: Game) -> Decimal:
    """What is left of one target's worth, when it has to be of this kind."""
    factors = game.targets
    share = max(factors.get(noun, ONE) for noun in target.nouns)
    for name, value in {one.name: one.value for one in target.filters}.items():
        if name in ("at_most", "at_least") and isinstance(value, int):
            shut_out = _WIDEST_LIMIT - value if name == "at_most" else value - 1
            share *= ONE - factors["limit_step"] * min(max(shut_out, 0), _WIDEST_LIMIT)
        else:
            share *= factors.get(name, ONE)
    return max(share, factors["narrowest" if target.zone == "board" else "narrowest_elsewhere"])


def reach(target: Target, game: Game) -> Decimal:
    """On one side. On the board each further target adds less, since it may not be there."""
    if target.is_player or target.pick == "this":
        return ONE
    share = narrowing(target, game)
    everyone = game.targets[{"board": "all", "deck": "deck"}.get(target.zone, "pile")]
    kinds = 2 if target.nouns == ("card",) and target.zone == "board" else len(target.nouns)
    crowd = max(ONE, 1 + (everyone - 1 + game.targets["each_kind"] * (kinds - 1)) * share)
    if target.pick in ("all", "any_number"):
        return rounded(share * crowd)
    if target.zone != "board":
        share *= min(Decimal(target.count), crowd)
    elif target.count > 1:
        share *= crowd * (1 - (1 - 1 / crowd) ** min(target.count, _MOST_COUNTED))
    # A card that is taken from a hand at random is no worse than one that its holder picks.
    is_blind = target.pick == "random" and target.zone != "hand"
    return rounded(share * game.targets["random"] if is_blind else share)


def headcount(target: Target, game: Game) -> Decimal:
    """For "for each"."""
    return rounded(reach(target, game) * (game.targets["either_side"] if target.side == "both" else ONE))


def frequency(trigger: Trigger, game: Game) -> Decimal:
    """How much more often a trigger happens than it would to this card alone."""
    factor = ONE
    doer = trigger.doer
    if doer and doer.pick not in ("this", "it"):
        factor *= game.targets["watched"] * narrowing(doer, game)
        factor *= game.targets["either_side"] if doer.side in ("any", "both") else ONE
    for other in trigger.others:
        if other.is_player and other.side in ("any", "both") and not doer and trigger.name != "every_turn":
            factor *= game.targets["either_side"]
        elif other.pick not in ("this", "it"):
            factor *= narrowing(other, game)
    return rounded(factor)
