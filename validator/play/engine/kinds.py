"""Which effects the engine carries out. Every other one is a payoff, which only counts its points."""

from validator.model.ability import Action
from validator.model.game import Game
from validator.verbs import VERBS, verb

STANDING = frozenset(kind for kind, one in VERBS.items() if one.plays == "rule")  # they change the rules
COST_CHANGES = tuple(kind for kind, one in VERBS.items() if one.changes == "cost")


def is_carried(action: Action, game: Game) -> bool:
    """Whether it can touch the player's own cards or energy."""
    kind, target = action.kind, action.target
    if not verb(kind).plays:
        return False
    if target is None:
        return "nothing" in verb(kind).aim
    if kind == "grant" and not action.text:
        known = game.keywords.get(action.keyword or "")
        return known is not None and known.energy > 1 and target.side != "enemy"
    if kind == "copy" and (target.zone != "board" or "spell" in target.nouns or action.how):
        return False
    return target.side != "enemy"


def may_be_theirs(action: Action) -> bool:
    """Whether it can also be aimed at the other side, where it is a payoff."""
    target = action.target
    if target is None or target.is_this or target.side == "own" or action.kind == "choose":
        return False
    is_hostile = verb(action.kind).harms or action.kind in ("mill", "copy", "absorb")
    return target.side == "both" or bool(is_hostile)
