"""Which effects the engine carries out. Every other one is a payoff, which only counts its points."""

from validator.model.ability import Action
from validator.model.game import Game
from validator.model.traits import EFFECTS, PAY, traits

MOVES = frozenset(kind for kind, known in EFFECTS.items() if known.moves)
# These happen once.
DONE = MOVES | {PAY, "draw", "look", "energy", "ready", "exhaust", "freeze", "create", "copy", "set_trap"}
DONE |= {"choose", "shuffle", "add_counters", "remove_counters"}
# These change the rules for a while.
STANDING = {"discount", "surcharge", "lock", "extra_energize", "arrive_ready", "enrich", "rich_discard"}
STANDING |= {"any_color", "free_reclaim", "echo", "bind", "lockout", "forbid", "grant"}
PAYOFFS = {
    *("boost", "weaken", "transform", "shrink", "double", "swap_stats", "damage", "drain", "heal", "mend"),
    *("shield", "stop", "flip", "cancel", "fight", "silence", "spy", "move", "swap", "indestructible"),
    *("steadfast", "untargetable", "unblockable", "immovable", "haste", "extra_attack", "long_reach"),
    *("taunt", "pacify", "expose", "goad", "wide_synergy", "no_synergy"),
}

_NEED_NO_TARGET = (
    PAY,
    "keep",
    "arrange",
    "set_trap",
    "choose",
    "shuffle",
    "extra_energize",
    "free_reclaim",
    "echo",
)


def is_carried(action: Action, game: Game) -> bool:
    """Whether it can touch the player's own cards or energy."""
    kind, target = action.kind, action.target
    if kind in PAYOFFS or kind not in EFFECTS:
        return False
    if target is None:
        return kind in _NEED_NO_TARGET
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
    is_hostile = traits(action.kind).harms or action.kind in ("mill", "copy", "absorb")
    return target.side == "both" or bool(is_hostile)
