"""Which targets each blank of a phrase takes. grammar.yaml lists them."""

from typing import Literal, NamedTuple

from validator.model.ability import Target, Zone

_ANYWHERE: tuple[Zone, ...] = ("board", "hand", "deck", "discards", "energy", "banished", "anywhere")


class Place(NamedTuple):
    zones: tuple[Zone, ...] = ()  # of cards; the first is assumed
    players: bool = False
    zone_is_said: bool = False
    may_be_implied: bool = False
    belongs: bool = False  # to whoever does the effect, if it names no side
    only: Literal["", "one", "this", "itself", "group", "counted"] = ""

    def takes(self, target: Target) -> bool:
        if target.is_player:
            return self.players
        if target.zone not in self.zones or ("cell" in target.nouns and self.only not in ("group", "counted")):
            return False
        if self.only == "one":
            return not target.is_several
        if self.only in ("this", "itself"):
            return target.is_this
        return self.only != "group" or target.pick == "all"


PLACES = {
    "target": Place(_ANYWHERE, players=True),
    "card": Place(_ANYWHERE),
    "victim": Place(("board",), players=True),
    "sufferer": Place(("board",), players=True, may_be_implied=True),
    "piece": Place(("board",)),
    "doer": Place(_ANYWHERE),
    "standing": Place(("board", "energy")),
    "recipient": Place(("board", "energy", "hand")),
    "actor": Place(("board", "hand", "energy"), may_be_implied=True),
    "player": Place(players=True, may_be_implied=True),
    "whoever": Place(players=True, may_be_implied=True),
    "someone": Place(players=True),
    "source": Place(("energy",), zone_is_said=True),
    "held": Place(("hand",)),
    "priced": Place(("hand", "board"), may_be_implied=True),
    "billed": Place(("hand", "board")),
    "sought": Place(("deck",), belongs=True),
    "moved": Place(("anywhere", *_ANYWHERE), belongs=True),
    "yielded": Place(("board", "energy"), belongs=True),
    "this": Place(_ANYWHERE, only="this"),
    "itself": Place(("board",), only="itself"),
    "second": Place(_ANYWHERE, players=True, only="one"),
    "dealer": Place(("board",), may_be_implied=True, only="one"),
    "about": Place(_ANYWHERE, players=True),
    "group": Place(("anywhere", *_ANYWHERE), only="group"),
    "counted": Place(("anywhere", *_ANYWHERE), belongs=True, only="counted"),
}
