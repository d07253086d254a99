"""What each standard effect and trigger is like, apart from its words and its price."""

from typing import NamedTuple

from validator.model.ability import YOU, Action, Zone
from validator.model.game import Game

PAY = "pay"
STAYS_IN_PLAY = ("creature", "block", "token")


class Traits(NamedTuple):
    harms: bool | None = None  # its target; with None it is never a drawback
    lasts: bool = False  # so it is worth less if it is cut short
    rule: bool = False  # it says what holds, and so needs no trigger
    timed: bool = False  # it may say how long it holds, at no change of price
    sends: Zone | None = None  # where its cards end up
    moves: bool = False  # those cards are its target
    counted: bool = False  # plain cards are its amount, and their owner is its target
    takes: bool = False  # its target changes sides
    fighters: bool = False  # only Creatures mind it
    own_turn: bool = False  # it cannot matter on the other player's turn
    # For finding loops: what it gives or takes, and the trigger that it sets off.
    resource: str | None = None
    causes: str | None = None


_HELPS = Traits(harms=False)
_HARMS = Traits(harms=True)
_RULE = Traits(lasts=True, rule=True)
_BOON = _RULE._replace(harms=False)
_CURSE = _RULE._replace(harms=True)
_STANDING = Traits(rule=True, timed=True)


def _move(to: Zone, harms: bool | None = None) -> Traits:
    return Traits(harms, sends=to, moves=True)


EFFECTS = {
    # Stats and bodies
    "boost": Traits(harms=False, lasts=True),
    "weaken": Traits(harms=True, lasts=True),
    "grant": Traits(harms=False, lasts=True),
    "create": Traits(harms=False, sends="board", causes="enter"),
    "transform": Traits(),
    "copy": Traits(sends="board"),
    "shrink": Traits(harms=True, lasts=True),
    "double": Traits(harms=False, lasts=True),
    "swap_stats": Traits(lasts=True),
    # Damage and removal
    "damage": Traits(harms=True, causes="player_hurt"),
    "drain": Traits(),
    "heal": Traits(harms=False, causes="healed"),
    "mend": _HELPS,
    "shield": _STANDING._replace(harms=False),
    "stop": _STANDING,
    "destroy": _move("discards", harms=True),
    "sacrifice": _move("discards", harms=True),
    "banish": _move("banished", harms=True)._replace(lasts=True),
    "bury": _move("deck", harms=True),
    "bounce": _move("hand", harms=True),
    "flip": Traits(harms=True, lasts=True, takes=True),
    "cancel": _HARMS,
    "fight": Traits(),
    "freeze": Traits(harms=True, timed=True),
    "silence": Traits(lasts=True),
    # Cards
    "draw": Traits(harms=False, sends="hand", counted=True, resource="card", causes="you_draw"),
    "discard": _move("discards", harms=True)._replace(counted=True, resource="card"),
    "keep": _move("hand")._replace(timed=True),
    "revive": _move("hand", harms=False)._replace(resource="card"),
    "search": _move("hand"),
    "raise": _move("board"),
    "deploy": _move("board"),
    "look": Traits(sends="deck", counted=True),
    "mill": _move("discards")._replace(counted=True),
    "spy": Traits(),
    "recycle": _move("deck"),
    "arrange": _move("deck"),
    "set_trap": Traits(),
    "choose": Traits(),
    "shuffle": Traits(counted=True),
    "add_counters": Traits(),
    "remove_counters": Traits(),
    # Energy
    PAY: Traits(),
    "energy": Traits(harms=False, resource="energy"),
    "discount": _STANDING._replace(harms=False),
    "surcharge": _STANDING._replace(harms=True),
    "ready": Traits(harms=False, resource="energy"),
    "exhaust": Traits(harms=True, resource="energy"),
    "lock": _STANDING._replace(harms=True),
    "energize": _move("energy", harms=False),
    "ramp": _move("energy", harms=False),
    "absorb": _move("energy"),
    "reclaim": _move("hand"),
    "extra_energize": _STANDING,
    "arrive_ready": _STANDING._replace(harms=False),
    "enrich": _BOON,
    "rich_discard": _BOON,
    "any_color": _RULE,
    "free_reclaim": _RULE,
    # The board, and lasting rules
    "move": Traits(causes="moved"),
    "swap": Traits(),
    "indestructible": _BOON,
    "steadfast": _BOON,
    "untargetable": _BOON,
    "unblockable": _BOON,
    "immovable": _RULE,
    "haste": _BOON,
    "extra_attack": _BOON,
    "long_reach": _BOON,
    "taunt": _RULE,
    "pacify": _CURSE._replace(fighters=True, own_turn=True),
    "expose": _CURSE._replace(fighters=True),
    "goad": _CURSE._replace(fighters=True, own_turn=True),
    "echo": _RULE,
    "wide_synergy": _BOON,
    "no_synergy": _CURSE,
    "bind": _CURSE._replace(own_turn=True),
    "lockout": _CURSE._replace(own_turn=True),
    "forbid": _CURSE._replace(own_turn=True),
}
_OPAQUE = Traits()


def traits(kind: str) -> Traits:
    return EFFECTS.get(kind, _OPAQUE)


def is_opaque(action: Action) -> bool:
    """A game's own effect, or a custom one."""
    return action.kind not in EFFECTS


def harms(kind: str, game: Game) -> bool | None:
    """Whether it is bad for its target. The game file has the last word."""
    known = game.effects.get(kind)
    return known.harms if known and known.harms is not None else traits(kind).harms


def is_aimed_badly(action: Action, game: Game) -> bool:
    """Harm to the player's own side, or help for the other."""
    hurts, target = harms(action.kind, game), action.target
    if target is None or hurts is None:
        return False
    if not hurts and traits(action.kind).moves:  # taking the other player's card is no gift
        return (action.owner or (action.by or YOU).side) == "enemy"
    return target.side == ("own" if hurts else "enemy")


def destination(action: Action) -> Zone | None:
    return action.to or traits(action.kind).sends


class TriggerTraits(NamedTuple):
    zone: Zone | None = None  # where its subject is afterwards, if that is known
    flips: str = ""  # which of its cards has changed sides
    role: str = ""  # its subject's part in a conflict
    # Which cards it can happen to: a "creature", any on the "board", or one whose player makes that "choice".
    needs: str = ""
    is_threat: bool = False  # another card does it to the subject
    has_value: bool = False  # for "that much"


TRIGGERS = {
    "death": TriggerTraits("discards", needs="board"),
    "leave": TriggerTraits("discards", needs="board"),
    "attack": TriggerTraits(role="attacker", needs="creature"),
    "attacked": TriggerTraits(role="defender", needs="board", is_threat=True),
    "conflict": TriggerTraits(role="fighter", needs="board", is_threat=True),
    "win": TriggerTraits(role="winner", needs="creature"),
    "lose": TriggerTraits(role="loser", needs="board", is_threat=True),
    "kill": TriggerTraits(role="winner", needs="creature"),
    "hit": TriggerTraits(has_value=True),
    "damaged": TriggerTraits(needs="board", is_threat=True, has_value=True),
    "player_hurt": TriggerTraits(has_value=True),
    "healed": TriggerTraits(needs="board", has_value=True),
    "targeted": TriggerTraits(needs="board", is_threat=True),
    "flipped": TriggerTraits(flips="subject", needs="board", is_threat=True),
    "flips": TriggerTraits(flips="other", needs="board"),
    "moved": TriggerTraits(needs="board"),
    "energized": TriggerTraits("energy", needs="choice"),
    "reclaimed": TriggerTraits("hand", needs="choice"),
    "discarded": TriggerTraits("discards", needs="choice"),
    "you_draw": TriggerTraits("hand"),
    "you_discard": TriggerTraits("discards"),
    "you_energize": TriggerTraits("energy"),
    "you_reclaim": TriggerTraits("hand"),
}
_ANY_TRIGGER = TriggerTraits()
# The triggers that watch what a player does, not what happens to a card.
DEEDS = ("you_play", "you_draw", "you_discard", "you_energize", "you_reclaim", "you_exhaust", "you_trap")
# A deed done to this very card is the same event as a trigger of its own.
OWN_TRIGGER_OF = {"you_energize": "energized", "you_reclaim": "reclaimed", "you_discard": "discarded"}
TURNS = ("each_turn", "every_turn", "their_turn")
STANDARD_TRIGGERS = frozenset(("enter", *TRIGGERS, *DEEDS, *TURNS))


def trigger_traits(name: str) -> TriggerTraits:
    return TRIGGERS.get(name, _ANY_TRIGGER)
