"""The steps that are open to the player, for a search to try."""

from collections.abc import Iterator
from itertools import islice

from validator.model.cost import Cost
from validator.model.walk import energy_in
from validator.play.engine.kits import BLANK, Kit
from validator.play.engine.payment import Offer, ways_to_pay
from validator.play.engine.resolving import is_used_up
from validator.play.engine.standing import cost_of
from validator.play.engine.steps import Move, may_energize, usable
from validator.play.engine.table import Piece, Table

_MOST_OFFERS = 30


def offers(table: Table, cost: Cost, without: Piece | None = None) -> list[Offer]:
    """`without` is the card that is being paid for."""
    found: dict[Offer, None] = {}
    for way in islice(ways_to_pay(table, cost, without), _MOST_OFFERS):
        discard = tuple([coin.piece.kit for coin in way if coin.piece and coin.kind == "discard"])
        found[
            Offer(discard, tuple([coin.piece.kit for coin in way if coin.piece and coin.kind == "source"]))
        ] = None
    return list(found)


def kits_in(table: Table, *zones: str) -> list[Kit]:
    return list(dict.fromkeys([piece.kit for piece in table.pieces(*zones)]))


def plays(table: Table, kit: Kit) -> Iterator[Move]:
    """From the hand. A trap is set, and then activated."""
    held = [piece for piece in table.zones["hand"] if piece.kit is kit]
    if kit.type == "trap":
        for piece in [piece for piece in table.zones["traps"] if piece.kit is kit][:1]:
            yield from (Move("activate", kit, offer) for offer in offers(table, cost_of(table, piece)))
        if held:
            yield Move("set", kit)
    elif held and kit.type != BLANK.type:
        yield from (Move("play", kit, offer) for offer in offers(table, cost_of(table, held[-1]), held[-1]))


def activations(table: Table, kit: Kit) -> Iterator[Move]:
    if not kit.usable and "grant" not in table.house.known:
        return
    seen = set()
    for piece in table.pieces("board", "hand", "energy", "discards"):
        for number, ability in enumerate(usable(table, piece) if piece.kit is kit else (), 1):
            if ability.zone == piece.zone and number not in seen and not is_used_up(piece, ability):
                seen.add(number)
                cost = cost_of(table, piece, energy_in(ability.payment) or Cost())
                yield from (Move("activate", kit, offer, number) for offer in offers(table, cost, piece))


def reclaims(table: Table) -> Iterator[Move]:
    is_free = "free_reclaim" in table.house.known
    kits = dict.fromkeys([piece.kit for piece in table.zones["energy"] if piece.ready or is_free])
    return (Move("reclaim", kit) for kit in kits)


def energizes(table: Table) -> Iterator[Move]:
    return (Move("energize", kit) for kit in (kits_in(table, "hand") if may_energize(table) else ()))


def every_move(table: Table) -> Iterator[Move]:
    """Within the turn."""
    for kit in kits_in(table, "hand", "traps", "board", "energy", "discards"):
        yield from plays(table, kit)
        yield from activations(table, kit)
    yield from reclaims(table)
    yield from energizes(table)
