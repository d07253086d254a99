"""Values that a tree holds only while it is being read. None of them leaves `english/`."""

from typing import cast

from validator.model.ability import OPPONENT, THIS, YOU, Filter, Pick, Side, Stat, Target

IT = cast(Pick, "it")  # a pronoun. Its `binding` says how to trace it.
PLURAL = cast(Pick, "plural")  # with no word before it, as in "if you control Blocks"
UNSAID_SIDE = cast(Side, "unsaid")  # the cards belong to whoever moves them
THEIR = cast(Side, "their")  # of the player who was named last
OWNERS = cast(Side, "owner")  # of the owner of the card that was named last
DRAFT_MANNERS = ("synergy", "yours", "doers", "seen")
LIMITING = ("first", "each_turn", "next")  # a trigger's flags that become its ability's limit
X = 10**9  # as in "deal X damage"

PRONOUN = Target(("thing",), pick=IT)
SAME = PRONOUN._replace(binding="same")  # the subject or object that a clause shares with the one before
_THAT = PRONOUN._replace(binding="that")  # never the target of its own clause
# What a line of the phrase book can set a field to by name.
NAMED = {
    "this": THIS,
    "you": YOU,
    "opponent": OPPONENT,
    "everyone": Target(("creature",), "both", "all"),
    "it": PRONOUN,
    "them": Target(("thing", "player"), pick=IT),
    "they": Target(("player",), pick=IT),
    "earlier": PRONOUN._replace(binding="earlier"),
    "that": _THAT,
    "its_cell": Target(("cell",), filters=(Filter("holds", "is", _THAT),)),
}
ITS_COST = Stat("cost", PRONOUN._replace(binding="its"))  # by which a card that "costs nothing" is cheaper


class Unreadable(Exception):
    """A sentence's words are known, but do not add up."""


def player_of(side: Side) -> Target:
    """Whose cards are on that side."""
    if side in (THEIR, OWNERS):
        return Target(("player",), pick=IT, binding="owner" if side == OWNERS else "")
    return Target(("player",), side)


def side_of(player: Target) -> Side:
    return player.side if player.pick != IT else OWNERS if player.binding else THEIR
