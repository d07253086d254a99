"""How many targets' worth some cards are, when they have to be of a kind and may not all be there."""

from decimal import Decimal

from validator.model.ability import Filter, Target
from validator.model.game import Game
from validator.pricing.assumptions.factors import ONE, rounded

_WIDEST_LIMIT = 6
_MOST_COUNTED = 200  # beyond this, more targets add less than is rounded away
# Each attribute's entry under `targets`. The rest do not narrow a target's worth.
_NARROWINGS = {
    **{name: name for name in ("color", "tribe", "token", "keyword")},
    **dict.fromkeys(("name", "mechanic", "counter"), "keyword"),
    "type": "except",
    **dict.fromkeys(("adjacent", "diagonal", "around"), "adjacent"),
    **dict.fromkeys(("row", "column", "line", "cell", "above", "below", "above_or_below"), "line"),
    **dict.fromkeys(("in_front", "behind", "opposite"), "line"),
    **dict.fromkeys(("atk", "def", "cost", "strength", "distance"), "compared"),
    **dict.fromkeys(
        ("state", "history", "boosted_by", "boosts", "attacks", "targets", "defeated", "fights"), "state"
    ),
}
_BUILT_FOR = ("color", "tribe", "keyword")
_HAVE_OPPOSITES = ("color", "tribe", "token", "keyword", "adjacent")


def narrowing(target: Target, game: Game, is_hostile: bool = False) -> Decimal:
    """What is left of one target's worth, when it has to be of this kind. No opponent builds a deck to fit."""
    factors = game.targets
    share = max(factors.get(noun, ONE) for noun in target.nouns)
    narrowest: dict[str, Decimal] = {}  # several filters of one kind count once
    for one in target.filters:
        kind, times = _narrowed_by(one, game)
        times *= times if is_hostile and kind in _BUILT_FOR else ONE
        narrowest[kind] = min(times, narrowest.get(kind, times))
    for times in narrowest.values():
        share *= times
    return max(share, factors["narrowest" if _is_on_board(target) else "narrowest_elsewhere"])


def _narrowed_by(one: Filter, game: Game) -> tuple[str, Decimal]:
    factors = game.targets
    if one.op in ("at_most", "at_least") and isinstance(one.value, int):
        shut_out = _WIDEST_LIMIT - one.value if one.op == "at_most" else one.value - 1
        return one.op, ONE - factors["limit_step"] * min(max(shut_out, 0), _WIDEST_LIMIT)
    name = "" if one.op in ("highest", "lowest") else _NARROWINGS.get(one.attribute, "")
    name = "except" if one.op == "is_not" and name in _HAVE_OPPOSITES else name
    return name, factors.get(name, ONE)


def breadth(target: Target, count: Decimal, everyone: Decimal, game: Game, is_hostile: bool = False) -> Decimal:
    """Of `count` cards out of `everyone`, on one side. Each further one may not be there, so adds less."""
    if target.is_player or target.is_this:
        return ONE
    factors, share, is_on_board = game.targets, narrowing(target, game, is_hostile), _is_on_board(target)
    if target.pick == "rest":
        everyone = min(everyone, factors["pile"])
    kinds = 2 if target.nouns == ("card",) and is_on_board else len(target.nouns)
    crowd = max(ONE, 1 + (everyone - 1 + factors["each_kind"] * (kinds - 1)) * share)
    if target.pick in ("all", "any_number", "rest"):
        return rounded(share * crowd)
    if not is_on_board:
        share *= min(count, crowd)
    elif count > 1:
        share *= crowd * (1 - (1 - 1 / crowd) ** min(count, Decimal(_MOST_COUNTED)))
    # A card that is taken from a hand at random is no worse than one that its holder picks.
    is_blind = target.pick == "random" and target.zone != "hand"
    return rounded(share * factors["random"] if is_blind else share)


def usual_number(target: Target, game: Game) -> Decimal:
    """How many cards one player has in its zone, whatever the turn."""
    if _is_on_board(target):
        return game.targets["all"]
    return game.targets["deck" if target.zone == "deck" else "pile"]


def _is_on_board(target: Target) -> bool:
    return target.zone in ("board", "anywhere")
