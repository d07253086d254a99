"""Paying a cost with gained energy, sources and discards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from validator.model.cost import Cost
from validator.model.scenario import Refused
from validator.play.engine.events import emit_discards
from validator.play.engine.kits import ANY_COLOR, BLANK, Kit
from validator.play.engine.moving import exhaust, move
from validator.play.engine.sparing import choose_sources
from validator.play.engine.standing import as_discard, as_source, forbidder
from validator.play.engine.table import Coin, Piece, Table
from validator.text.wording import count

_MOST_WAYS = 60


class Offer(NamedTuple):
    """What a step says it pays with. Gained energy makes up the rest."""

    discard: tuple[Kit, ...] = ()
    sources: tuple[Kit, ...] | None = None  # None: those that waste least


def pay(table: Table, cost: Cost, paid_for: Piece | None, offer: Offer | None = None) -> None:
    """With no offer, the payment is a choice among the ways to make it."""
    if offer is not None:
        coins = table.paid = _offered(table, cost, offer)
    else:
        if not (ways := list(islice(ways_to_pay(table, cost), _MOST_WAYS))):
            raise Refused(f"{cost} cannot be paid")
        coins = ways[table.pick([_name(way) for way in ways])]
    for coin in coins:
        if coin.piece is None:
            table.gained[coin.color] -= 1
        elif coin.kind == "source":
            table.note("spent", coin.piece, paid_for.serial if paid_for else 0)
            exhaust(table, coin.piece, ("to_pay",), paid_for)
        else:
            move(table, coin.piece, "discards", ("to_pay",), paid_for)
    emit_discards(
        table, [one.piece for one in coins if one.piece and one.kind == "discard"], ("to_pay",), paid_for
    )


def _name(coins: list[Coin]) -> str:
    return " + ".join(f"{coin.kind} {coin.piece.kit.id if coin.piece else coin.color}" for coin in coins)


def shortfall(cost: Cost, coins: Sequence[Coin]) -> str | None:
    """Why these do not cover the cost, if they do not."""
    for pips in cost.pips:
        own = sum([coin.amount for coin in _tinted(coins, cost) if coin.color == pips.color])
        if own < pips.amount:
            return f"{cost} needs {pips.amount} {pips.color} energy, and the payment has {own}"
    energy = sum([coin.amount for coin in coins])
    return f"{cost} needs {cost.total} energy, and the payment has {energy}" if energy < cost.total else None


def _tinted(coins: Sequence[Coin], cost: Cost) -> Sequence[Coin]:
    """Energy of any color takes the one that is most lacking."""
    if not cost.pips or all(coin.color != ANY_COLOR for coin in coins):
        return coins
    lacking = {
        pips.color: pips.amount - sum([one.amount for one in coins if one.color == pips.color])
        for pips in cost.pips
    }
    tinted = []
    for coin in coins:
        if coin.color == ANY_COLOR:
            coin = coin._replace(color=max(lacking, key=lacking.__getitem__))
            lacking[coin.color] -= coin.amount
        tinted.append(coin)
    return tinted


def _gained(table: Table, cost: Cost) -> list[Coin]:
    """The most useful first: a pip's own color, and energy of any color last."""
    wanted = [pips.color for pips in cost.pips]
    colors = sorted(table.gained, key=lambda color: (color not in wanted, color == ANY_COLOR, color))
    return [Coin("gained", color, 1) for color in colors for _ in range(min(table.gained[color], cost.total))]


def ways_to_pay(table: Table, cost: Cost, without: Piece | None = None) -> Iterator[list[Coin]]:
    """Each has nothing to spare. Gained energy comes before sources, and those before discards."""
    if not cost.total:
        yield []
        return
    gained = _gained(table, cost)
    first = _topped_up([], gained, cost) if table.house.spends_gains_first else []
    groups: dict[object, list[Coin]] = {}
    for coin in () if table.house.spends_gains_first else gained:
        groups.setdefault(coin.color, []).append(coin)
    pieces = [piece for piece in table.zones["energy"] if piece.ready]
    if table.house.may_discard and not forbidder(table, "to_pay"):
        pieces += sorted(table.zones["hand"], key=lambda piece: piece.kit is not BLANK)
    for piece in pieces:
        if piece is without:
            continue
        if alike := groups.get(piece.likeness):
            alike.append(alike[0]._replace(piece=piece))
        else:
            groups[piece.likeness] = [(as_source if piece.zone == "energy" else as_discard)(table, piece)]
    stock = sum([len(group) * group[0].amount for group in groups.values()])
    yield from _ways(list(groups.values()), first, cost, cost.total - len(first), stock)


def _ways(
    groups: list[list[Coin]], taken: list[Coin], cost: Cost, owed: int, stock: int
) -> Iterator[list[Coin]]:
    if owed <= 0 and not (cost.pips and shortfall(cost, taken)):
        if not owed or all(shortfall(cost, taken[:at] + taken[at + 1 :]) for at in range(len(taken))):
            yield taken
    elif groups and stock >= owed:
        group, worth = groups[0], groups[0][0].amount
        most = min(len(group), -(-owed // worth)) if owed > 0 else 0
        for many in range(most, -1, -1):
            yield from _ways(
                groups[1:], taken + group[:many], cost, owed - many * worth, stock - len(group) * worth
            )


def _topped_up(coins: list[Coin], gained: list[Coin], cost: Cost) -> list[Coin]:
    """The gained energy that brings these nearer to the cost."""

    def owed(some: list[Coin]) -> int:
        tinted = _tinted(some, cost)
        pips = (
            one.amount - sum([coin.amount for coin in tinted if coin.color == one.color]) for one in cost.pips
        )
        return max(sum([max(0, lacking) for lacking in pips]), cost.total - sum([coin.amount for coin in some]))

    taken: list[Coin] = []
    left = owed(coins)
    for coin in gained:
        if left > 0 and (less := owed([*coins, *taken, coin])) < left:
            taken, left = [*taken, coin], less
    return taken


def _offered(table: Table, cost: Cost, offer: Offer) -> list[Coin]:
    hand = list(table.zones["hand"])
    coins = []
    for kit in offer.discard:
        if (piece := next((one for one in hand if one.kit is kit), None)) is None:
            raise Refused(f"{kit.label} is not in hand to discard")
        if name := forbidder(table, "to_pay", piece):
            raise Refused(f"{name} forbids discarding {kit.label} to pay")
        hand.remove(piece)
        coins.append(as_discard(table, piece))
    sources = list(table.zones["energy"])
    for kit in offer.sources or ():
        piece = ready_source(sources, kit, "pay")
        sources[sources.index(piece)] = piece._replace(ready=False)
        coins.append(as_source(table, piece))
    coins += _topped_up(coins, _gained(table, cost), cost)
    ready = [as_source(table, piece) for piece in sources if piece.ready and offer.sources is None]
    if reason := shortfall(cost, coins + ready):
        tired = len(sources) - len(ready) if offer.sources is None else 0
        raise Refused(reason + (f" ({count(tired, 'source is', 'sources are')} exhausted)" if tired else ""))
    if not ready:
        return coins
    wanted = Counter(pips.color for piece in (*hand, *table.zones["traps"]) for pips in piece.kit.cost.pips)
    tinted = _tinted(coins + ready, cost)
    return coins + [
        ready[at] for at in choose_sources(cost, tinted[len(coins) :], tinted[: len(coins)], wanted)
    ]


def ready_source(sources: Sequence[Piece], kit: Kit, deed: str) -> Piece:
    copies = [piece for piece in sources if piece.kit is kit]
    if not copies:
        raise Refused(f"{kit.label} is not in the Energy Zone")
    if not (ready := [piece for piece in copies if piece.ready]):
        raise Refused(f"{kit.label} is exhausted, so it cannot {deed}")
    return ready[0]
