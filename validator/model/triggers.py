"""What each standard trigger is like, apart from its words and its price."""

from typing import NamedTuple

from validator.model.ability import Zone


class TriggerTraits(NamedTuple):
    zone: Zone | None = None  # where its subject is afterwards, if that is known
    other_zone: Zone | None = None  # the same for its other card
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
    "kill": TriggerTraits(other_zone="discards", role="winner", needs="creature"),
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
