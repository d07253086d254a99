"""Short ways to write the trees that tests expect."""

from validator.model.ability import (
    OPPONENT,
    THIS,
    YOU,
    Ability,
    Compare,
    Count,
    Deed,
    Filter,
    Target,
    Token,
)
from validator.model.cost import Cost, Pips
from validator.model.flat import action_of

__all__ = ["OPPONENT", "THIS", "YOU"]


def cards(*nouns, side="any", pick="chosen", count=1, zone="board", binding="", that=()):
    return Target(nouns or ("card",), side, pick, count, zone, tuple(sorted(that, key=repr)), binding)


def creature(*that, **fields):
    return cards("creature", that=that, **fields)


def every(*nouns, side="both", **fields):
    return cards(*nouns, side=side, pick="all", **fields)


def held(*nouns, side="own", **fields):
    return cards(*nouns, side=side, zone="hand", **fields)


def cell(*that):
    return cards("cell", that=that)


def beside(target=THIS):
    return Filter("adjacent", "is", target)


def history(event, player=None, when="", other=None, how=()):
    return Filter("history", "is", Deed(event, player, when, other, how))


def at_least(number, counted):
    return Compare(Count(counted), "at_least", number)


def pay(generic=0, red=0):
    return action_of("pay", cost=Cost((Pips("red", "R", red),) if red else (), generic))


def spell(*steps):
    return [Ability("spell", steps)]


def static(*steps, zone="board"):
    return [Ability("static", (step,), zone=zone) for step in steps]


CARD, CREATURE, BLOCK, SPELL, TRAP = cards(), creature(), cards("block"), cards("spell"), cards("trap")
ENEMY, FRIEND = creature(side="enemy"), creature(side="own")
SOURCE = cards(zone="energy")
PLAYER, EVERYONE = cards("player"), cards("player", side="both")
OWN_BLOCKS = every("block", side="own")
THIS_IN_HAND = THIS._replace(zone="hand")
RED, EMPTY = Filter("color", "is", "red"), Filter("empty")
IMP = Token("creature", 1, 1, name="imp")
DRAW = action_of("draw", YOU, 1)
