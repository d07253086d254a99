"""The cards that an effect takes, by the player's choice."""

from collections.abc import Callable

from validator.model.ability import Target
from validator.play.engine.looking import candidates, size
from validator.play.engine.moving import top_cards
from validator.play.engine.table import Piece, Scene, Table

MOST_AT_ONCE = 100  # cards or counters from one effect


def chosen(table: Table, target: Target, scene: Scene, is_able: Callable[[Piece], bool] = bool) -> list[Piece]:
    """As many of the cards that fit as it takes, by the player's choice."""
    many = min(size(table, target.count, scene), MOST_AT_ONCE)
    if target.pick == "top" and not target.binding:
        return list(top_cards(table, many))
    left = list(filter(is_able, candidates(table, target, scene)))
    if target.is_this or target.binding or target.pick in ("all", "rest"):
        return left
    may_stop = target.pick in ("up_to", "any_number")
    taken: list[Piece] = []
    while left and (target.pick == "any_number" or len(taken) < many):
        is_forced = not may_stop and len(left) <= many - len(taken)
        others = ["stop"] if may_stop else []
        if isinstance(piece := left[0] if is_forced else table.pick_piece(left, *others), str):
            break
        left.remove(piece)
        taken.append(piece)
    return taken
