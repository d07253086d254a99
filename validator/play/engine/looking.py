"""Reading the table: which cards fit a target, how large an amount is, and whether a condition holds.

What the table does not know, such as the opponent's cards or a card with no cell, is taken to suit the player.
"""

import operator
from collections.abc import Callable

from validator.model.ability import (
    COUNTERS,
    Amount,
    Compare,
    Condition,
    Count,
    Deed,
    EventValue,
    Filter,
    Logic,
    Moment,
    Opaque,
    Outcome,
    Stat,
    State,
    Target,
)
from validator.model.walk import nodes_in
from validator.play.engine.kits import ANY_COLOR, BLANK
from validator.play.engine.table import Piece, Scene, Table

_SIGNS: dict[str, Callable[[int, int], bool]] = {
    "is": operator.eq,
    "is_not": operator.ne,
    "at_least": operator.ge,
    "at_most": operator.le,
    "more": operator.gt,
    "less": operator.lt,
}
_PLACES = {"board": ("board", "traps"), "deck": ("deck", "deep"), "anywhere": ()}
_STATS = ("atk", "def", "cost")
_IN_COMBAT = ("state", "attacks", "fights", "defeated", "targets")
_SAME_EVENT = {"died": "destroyed"}


def candidates(table: Table, target: Target, scene: Scene) -> list[Piece]:
    """The player's cards that fit, however many of them it takes."""
    if target.is_this:
        this = table.now(scene.this)
        is_there = this.zone == target.zone or (target.zone == "board" and this.zone in ("played", "traps"))
        return [this] if is_there else []
    if target.binding:
        bound = filter(None, map(table.find, scene.bound.get(target.binding, ())))
        return [piece for piece in bound if target.pick != "rest" or piece.zone == target.zone]
    if target.side == "enemy":
        return []
    zones = _PLACES.get(target.zone, (target.zone,))
    if target.zone == "board" and "trap" not in target.nouns:
        zones = ("board",)
    return [piece for piece in table.pieces(*zones) if fits(table, piece, target, scene)]


def fits(table: Table, piece: Piece, target: Target, scene: Scene) -> bool:
    """Wherever it is."""
    if target.is_this:
        return piece.serial == scene.this.serial
    if target.binding:
        return piece.serial in scene.bound.get(target.binding, ())
    if target.side == "enemy" or not ("card" in target.nouns or piece.kit.type in target.nouns):
        return False
    return not target.filters or all(_passes(table, piece, one, scene) is not False for one in target.filters)


def _passes(table: Table, piece: Piece, wanted: Filter, scene: Scene) -> bool | None:
    attribute, op, value = wanted
    if attribute in _STATS and op in _SIGNS and value is not None:
        number = size(table, value, scene)  # type: ignore[arg-type]
        return piece.kit is not BLANK and _SIGNS[op](stat(table, piece, attribute), number)
    if attribute == "color" and piece.kit.color == ANY_COLOR:
        return None
    has = _has(table, piece, attribute, value, scene) if op in ("is", "is_not") else None
    return has if has is None or op == "is" else not has


def _has(table: Table, piece: Piece, attribute: str, value: object, scene: Scene) -> bool | None:
    kit = piece.kit
    if isinstance(value, Deed):
        return _has_happened(table, piece, value, scene)
    if attribute in _IN_COMBAT:
        return False
    if isinstance(value, Target):
        return _is_related(table, piece, attribute, value, scene)
    names = str(value).split(" or ")
    if attribute == "name":
        return (
            None
            if value == "same"
            else kit.id == scene.this.kit.id
            if value == "this"
            else kit.kinds >= set(names[0].split())
        )
    own = {
        "color": (kit.color,),
        "type": (kit.type,),
        "tribe": kit.kinds,
        "keyword": kit.keywords,
        "mechanic": kit.mechanics,
        "zone": (piece.zone,),
        "side": ("own",),
        "readiness": ("ready" if piece.ready else "exhausted",),
        "counter": (*piece.counters, "") if piece.counters else (),
        "token": ("None",) if kit.is_token else (),
    }.get(attribute)
    return None if own is None or value == "chosen" else any(name in own for name in names)


def _is_related(table: Table, piece: Piece, attribute: str, other: Target, scene: Scene) -> bool | None:
    if attribute in ("card", "among"):
        return fits(table, piece, other, scene)
    if attribute == "color":
        named = [scene.this] if other.is_this else candidates(table, other, scene)
        return any(one.kit.color == piece.kit.color for one in named) if named else None
    if attribute not in ("adjacent", "boosted_by", "boosts") or other.side == "enemy":
        return None
    others = [one for one in candidates(table, other, scene) if one.serial != piece.serial]
    if piece.cell is None or any(one.cell is None for one in others):
        return None if others else False  # the board always has room beside it
    column, row = piece.cell
    return any(abs(one.cell.column - column) + abs(one.cell.row - row) == 1 for one in others if one.cell)


def _has_happened(table: Table, piece: Piece, deed: Deed, scene: Scene) -> bool:
    if deed.player and deed.player.side == "enemy":
        return False
    clocks = {"turn": (table.clock,), "way": (table.clock,), "last_turn": (table.clock - 1, table.clock - 2)}
    for one in table.history:
        is_in_time = deed.when not in clocks or one.clock in clocks[deed.when]
        if one.serial != piece.serial or one.event != _SAME_EVENT.get(deed.event, deed.event) or not is_in_time:
            continue
        if "to_pay" not in deed.how:
            return True
        paid_for = table.find(one.paid_for) if one.paid_for else None
        if one.paid_for is not None and (
            not deed.other or (paid_for and fits(table, paid_for, deed.other, scene))
        ):
            return True
    return False


def stat(table: Table, piece: Piece, name: str) -> int:
    """Stats are as printed, since a boost is a payoff."""
    if name.endswith(COUNTERS):
        counter = name.removesuffix(COUNTERS).rstrip("_")
        return sum(counter in ("", one) for one in table.now(piece).counters)
    kit = piece.kit
    return {"atk": kit.atk, "def": kit.defense, "cost": kit.cost.total}.get(name.removeprefix("printed_"), 0)


def size(table: Table, amount: Amount, scene: Scene) -> int:
    if isinstance(amount, int):
        return amount
    if isinstance(amount, Count):
        cards = amount.cards
        return len(scene.bound.get(cards.binding, ()) if cards.binding else candidates(table, cards, scene))
    if isinstance(amount, Stat):
        if amount.name == "life":
            return table.life if amount.of.side == "own" else table.house.game.life
        pieces = [scene.this] if amount.of.is_this else candidates(table, amount.of, scene)
        return stat(table, pieces[0], amount.name) if pieces else 0
    if isinstance(amount, EventValue):
        return scene.value
    first, second = (size(table, part, scene) for part in amount.parts)
    return {"sum": first + second, "product": first * second, "least": min(first, second)}[amount.op]


def holds(table: Table, condition: Condition, scene: Scene) -> bool:
    return _truth(table, condition, scene) is not False


def _truth(table: Table, condition: Condition, scene: Scene) -> bool | None:
    """None if the table does not know."""
    if isinstance(condition, Logic):
        parts = [_truth(table, part, scene) for part in condition.parts]
        if condition.op in ("not", "unless"):
            return None if parts[0] is None else not parts[0]
        settles = condition.op == "or"
        return settles if settles in parts else None if None in parts else not settles
    if isinstance(condition, Compare):
        if any(_is_unknown(node, scene) for node in nodes_in(condition) if type(node) is Target):
            return None
        return _SIGNS[condition.op](size(table, condition.left, scene), size(table, condition.right, scene))
    if isinstance(condition, State):
        pieces = [table.now(scene.this)] if condition.card.is_this else candidates(table, condition.card, scene)
        answers = [_passes(table, piece, one, scene) for piece in pieces[:1] for one in condition.filters]
        return False if False in answers else None if None in answers or not answers else True
    if isinstance(condition, Moment):
        return condition.period == "turn" and (condition.whose == "own") == table.is_my_turn
    if isinstance(condition, Outcome):
        return (condition.was == "done") == (scene.outcome == "done")
    # A game's own modifier may well be a limit.
    return False if isinstance(condition, Opaque) else None


def _is_unknown(target: Target, scene: Scene) -> bool:
    is_theirs = target.side == "enemy" or bool(target.binding and target.binding not in scene.bound)
    return is_theirs or "cell" in target.nouns
