"""What the player has, for telling whether some steps gave back all that they took."""

from collections.abc import Iterable
from typing import NamedTuple

from validator.play.engine.kits import BLANK
from validator.play.engine.table import Table
from validator.verbs import verb


class Holdings(NamedTuple):
    things: dict[object, int]  # more is better, so what is used up counts below 0
    energy: int
    cards: int
    tokens: int
    seen: int
    payoffs: dict[str, int]

    def covers(self, other: "Holdings") -> bool:
        things = self.things
        for thing, many in other.things.items():
            if things.get(thing, 0) < many:
                return False
        return all(many >= other.things.get(thing, 0) for thing, many in things.items() if many < 0)

    def gains(self, earlier: "Holdings") -> list[str]:
        gains = [kind for kind, many in self.payoffs.items() if many > earlier.payoffs.get(kind, 0)]
        more = {"energy": self.energy > earlier.energy, "card": self.cards > earlier.cards}
        more |= {"token": self.tokens > earlier.tokens, "sight": self.seen > earlier.seen and not more["card"]}
        return [*(name for name, is_more in more.items() if is_more), *gains]


def holdings(table: Table) -> Holdings:
    things: dict[object, int] = {"life": table.life, "limits": -table.energized, "debts": -table.debts}
    things.update(table.gained)
    energy, cards, tokens = sum(table.gained.values()), 0, 0

    def add(keys: Iterable[object], many: int = 1) -> None:
        for key in keys:
            things[key] = things.get(key, 0) + many

    for zone, pieces in table.zones.items():
        for piece in pieces:
            kit = piece.kit
            if kit is BLANK and zone in ("deck", "deep", "banished"):
                continue
            things[kit, zone] = things.get((kit, zone), 0) + 1
            if piece.ready and zone in ("board", "energy"):
                things[kit, zone, "ready"] = things.get((kit, zone, "ready"), 0) + 1
                energy += zone == "energy"
            if piece.counters or piece.used:
                add((kit, "counter", name) for name in piece.counters)
                add(((kit, used) for used in piece.used), -1)
            tokens += kit.is_token
            cards += zone in ("hand", "energy")
    for one in table.lasting:
        add([one.action], -1 if verb(one.action.kind).harms else 1)
    return Holdings(things, energy, cards, tokens, table.seen, table.payoffs.copy())
