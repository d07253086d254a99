"""Loops by trying every step from every layout, with no reckoning and a count of its own."""

from collections import Counter, deque
from itertools import islice, product

from validator.play.engine.choices import every_way
from validator.play.engine.kits import BLANK, kit_of
from validator.play.engine.options import every_move
from validator.play.engine.resolving import Endless
from validator.play.engine.steps import Move, take
from validator.play.engine.table import House, Table

MOST_TABLES, MOST_WAYS = 12, 8  # for each layout, and for each step. Raise them for a long run.
PLACES = [("board", "board"), ("hand", "discards"), ("board", "hand"), ("energy", "hand")]


def has(table):
    things = Counter({"life": table.life, "energizes": -table.energized, "debts": -table.debts, **table.gained})
    for piece in table.pieces("board", "hand", "energy", "discards"):
        things[piece.kit, piece.zone] += 1
        things[piece.kit, piece.zone, "ready"] += piece.ready
        things["uses"] -= len(piece.used)
    return things


def is_better(now, then):
    more, less = has(now), has(then)
    if any(more[thing] < less[thing] for thing in (*more, *less)):
        return False

    def goods(table):
        held = sum(1 + piece.ready for piece in table.zones["energy"]) + len(table.zones["hand"])
        tokens = sum(piece.kit.is_token for piece in table.zones["board"])
        return held + tokens + sum(table.gained.values()) + sum(table.payoffs.values()) + table.seen

    return goods(now) > goods(then)


def results(table, move):
    for _, after in islice(every_way(lambda chooser: take(table, move, chooser)), MOST_WAYS):
        if after is not None:
            yield after


def goes_round(start, table, moves):
    if not moves:
        return is_better(table, start)
    return any(goes_round(start, after, moves[1:]) for after in results(table, moves[0]))


def loop_from(start, depth):
    """A loop can be entered anywhere, so it is enough to come back to the start, and then do so again."""
    waiting, seen = deque([(start, ())]), set()
    for _ in range(MOST_TABLES):
        if not waiting:
            break
        table, before = waiting.popleft()
        for move in every_move(table):
            moves = (*before, move)
            for after in results(table, move):
                if is_better(after, start) and goes_round(after, after, moves):
                    return moves
                key = (after.likeness, bool(after.payoffs or after.seen))
                if len(moves) < depth and key not in seen:
                    seen.add(key)
                    waiting.append((after, moves))
    return None


def loops(cards, game, depth):
    """The steps of one, if there is any."""
    kits = [kit_of(card, game) for card in cards]
    for places in product(*([one for one in PLACES if kit.stays or "board" not in one] for kit in kits)):
        table = Table(House(game))
        for kit, zones in zip(kits, places, strict=True):
            for zone in zones:
                table.add(kit, zone)
        for zone, ready in [("hand", True), ("energy", True), ("energy", False), ("discards", True)] * 2:
            table.add(BLANK, zone, ready)
        table.gained = {"green": 2}
        try:
            for kit, number in product(kits, (1, 2)):
                list(results(table, Move("trigger", kit, effect=number)))
            if moves := loop_from(table, depth):
                return [f"{move.action} {move.kit.id}" for move in moves], places
        except Endless as chain:
            if chain.gains:
                return ["a chain of triggers"], places
    return None
