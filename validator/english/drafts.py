"""Values that a tree holds only while it is being read. None of them leaves `english/`."""

from typing import cast

from validator.model.ability import OPPONENT, THIS, YOU, Filter, Pick, Side, Stat, Target

IT = cast(Pick, "it")  # a pronoun. Its `binding` says how to trace it.
PLURAL = cast(Pick, "plural")  # with no word before it, as in "if you control Blocks"
UNSAID_SIDE = cast(Side, "unsaid")  # the cards belong to whoever moves them
THEIR = cast(Side, "their")  # of the player who was named last
OWNERS = cast(Side, "owner")  # of the owner of the card that was named last
OFF_THE_BOARD, FROM_ENERGY = "off_the_board", "from_energy"  # where the card of "discard it" has to be
DRAFT_MANNERS = ("synergy", "yours", "doers", "seen", OFF_THE_BOARD, FROM_ENERGY)
LIMITING = ("first", "each_turn", "next")  # a trigger's flags that become its ability's limit
X = 10**9  # as in "deal X damage"

# Until it is traced, a target's `binding` is its role. Those of pronouns are:
#   same       the subject or object of the clause before    that         never the target of its own clause
#   earlier    what "adjacent" and "other" are about         compared     what "with less ATK" is about
#   bearer     what "while attacking" is about               paid_for     in "to pay for it"
#   holder     the card of "for each counter"
#   its        as in "its ATK"                               its earlier  the same, before the clause's target
#   its own    the same, within a description                owner, new, former   in "its owner"
#   among, rest    "one of them" and "the rest"              facing, attacker, winner…   in a conflict
DEFINITE = "definite"  # "your Creature" and "the enemy Block", which may have been named before
PERSON = "person"  # "he" and "her"
OR_THIS = "or_this"  # "this or another Creature"
PRONOUN = Target(("thing",), pick=IT)
SAME = PRONOUN._replace(binding="same")
_THAT = PRONOUN._replace(binding="that")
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
    "compared": PRONOUN._replace(binding="compared"),
    "holder": PRONOUN._replace(binding="holder"),
    "bearer": PRONOUN._replace(binding="bearer"),
    "that": _THAT,
    "its_cell": Target(("cell",), filters=(Filter("holds", "is", _THAT),)),
}
ITS_COST = Stat("cost", PRONOUN._replace(binding="its"))  # by which a card that "costs nothing" is cheaper


class Unreadable(Exception):
    """A sentence's words are known, but do not add up. It may say why, and what a designer can do."""

    def __init__(self, why: str = "", hint: str = "") -> None:
        self.why = why
        self.hint = hint


def player_of(side: Side) -> Target:
    """Whose cards are on that side."""
    if side in (THEIR, OWNERS):
        return Target(("player",), pick=IT, binding="owner" if side == OWNERS else "")
    return Target(("player",), side)


def side_of(player: Target) -> Side:
    return player.side if player.pick != IT else OWNERS if player.binding else THEIR
