"""What the rules let any card do: change places, and pay."""

from collections.abc import Collection, Iterator
from math import ceil

from validator.model.cost import Cost
from validator.play.engine.kits import ANY_COLOR, BLANK, Kit
from validator.play.engine.steps import Move
from validator.play.net.changes import GAIN, USE, Amounts, Change, Event, Flow, Net, Stock, add
from validator.play.net.kinds import Kinds

NOWHERE = ""
# A place is a zone, or one of these for the exhausted cards there.
TIRED = {"board": "board, exhausted", "energy": "energy, exhausted"}
ZONE_OF = {place: zone for zone, place in TIRED.items()}
GENERIC = "generic"
BILL: Stock = ("bill",)  # nothing is exhausted or discarded to pay but for a cost
COINS: Stock = ("coins",)  # what a rich source pays over one cost is not left for the next
SPEND = Move("spend")


def paid(color: str) -> Stock:
    return ("paid", color)


def gained(color: str) -> Stock:
    return ("gained", color)


def use_of(kit: Kit) -> Amounts:
    return {} if kit is BLANK else {(USE, kit): -1}


def bill_for(cost: Cost, richest: int) -> Amounts:
    amounts = {paid(pips.color): -float(pips.amount) for pips in cost.pips}
    return add(amounts, {paid(GENERIC): -cost.generic, BILL: cost.total, COINS: -ceil(cost.total / richest)})


def coin_of(color: str, amount: int = 1) -> Amounts:
    return {paid(color): amount, BILL: -1, COINS: 1}


def places_of(kit: Kit, zone: str) -> tuple[str, ...]:
    """Where such a card can be, in that zone."""
    if kit.is_token:
        return ("board", TIRED["board"]) if zone in ("board", "anywhere") else ()
    if zone == "board":
        return ("board", TIRED["board"]) if kit.stays else ("traps",) if kit.type == "trap" else ()
    if zone == "anywhere":
        zones = ("board", "hand", "energy", "discards", "deck", "banished")
        return tuple(place for one in zones for place in places_of(kit, one))
    return {"energy": ("energy", TIRED["energy"]), "deck": ("deck", "deep")}.get(zone, (zone,))


def moved(kit: Kit, start: str, end: str, how: Collection[str] = ()) -> Change:
    """With all that it sets off."""
    was, now = ZONE_OF.get(start, start), ZONE_OF.get(end, end)
    change = Change({} if kit.is_token else use_of(kit), list(_events(kit, was, now, how)))
    if was == now and start != end and now in TIRED:
        change.events = [Event("you_exhaust", kit, how if end != now else ("ready",), zone=now)]
    # Blanks have no end in the deck, and nobody counts those that are banished.
    is_endless = kit is BLANK and start in ("deck", "deep", "banished")
    if is_endless and start == "deck" and end != "deck":
        add(change.amounts, {GAIN: 1})  # the sight of a new card
    if kit.is_token and now != "board":
        end = NOWHERE
    if start and not is_endless:
        add(change.amounts, {(kit, start): -1})
    if end:
        add(change.amounts, {(kit, end): 1})
    change.flow = Flow(kit, start, end)
    return change


def _events(kit: Kit, was: str, now: str, how: Collection[str]) -> Iterator[Event]:
    names = []
    if was == "board":
        names += ["leave", "death"] if now == "discards" else ["leave"]
    if now == "board":
        names += ["enter"]
        yield Event("you_play", kit, ("enters",))
    elif now == "energy":
        names += ["energized", "you_energize", "arrives"]
    elif (was, now) == ("energy", "hand"):
        names += ["reclaimed", "you_reclaim"]
    elif (was, now) == ("hand", "discards"):
        names += ["discarded", "you_discard"]
    yield from (Event(name, kit, how) for name in names)


def add_rules(net: Net, kinds: Kinds, richest: int) -> None:
    """Energizing is left out, since it is only once a turn."""
    colors = [*kinds.game.colors, "none"]
    for color in (*colors, ANY_COLOR):
        net.add(Change({gained(color): -1} | coin_of(color), coin=True))
        net.add(Change({gained(color): -1, GAIN: 1}))
        net.add(Change({paid(color): -1, paid(GENERIC): 1}))
    for color in colors:
        net.add(Change({paid(ANY_COLOR): -1, paid(color): 1}))
    for place in ("hand", *places_of(BLANK, "energy")):
        net.add(Change({(BLANK, place): -1, GAIN: 1}))
    net.add(Change(bill_for(Cost((), 1), richest) | {GAIN: 1}, move=SPEND))
    for kit in kinds.all:
        if kit.is_token:
            for place in places_of(kit, "board"):
                net.add(Change({(kit, place): -1, GAIN: 1}))
        else:
            _add_card(net, kit)


def _add_card(net: Net, kit: Kit) -> None:
    for start, end, amount, name in (
        ("hand", "discards", 1, "pays as a discard"),
        ("energy", TIRED["energy"], kit.energy, "pays as a source"),
    ):
        change = net.add(moved(kit, start, end, ("to_pay",)))
        add(change.amounts, coin_of(kit.color or GENERIC, amount))
        change.events.append(Event(name, kit))
        change.coin = True
    net.add(moved(kit, "energy", "hand")).move = Move("reclaim", kit)
    if kit.type == "trap":
        change = net.add(moved(kit, "hand", "traps"))
        change.move, change.events = Move("set", kit), [Event("you_trap", kit, ("set",))]
    if kit is not BLANK and not kit.stays:
        net.add(moved(kit, "played", "discards"))
