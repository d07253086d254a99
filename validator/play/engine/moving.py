"""Cards that change zones, with all that this sets off."""

from collections import Counter
from collections.abc import Collection

from validator.play.engine.events import emit
from validator.play.engine.kits import BLANK
from validator.play.engine.standing import in_force
from validator.play.engine.table import Piece, Table


def move(
    table: Table, piece: Piece, to: str, how: Collection[str] = (), paid_for: Piece | None = None
) -> Piece:
    """`how` has an action's flags, and those of the events: played, to_pay and sacrificed."""
    was = piece.zone
    ready = to != "energy" or "ready" in how or any(in_force(table, "arrive_ready", piece))
    if to == "deck" and "top" not in how and table.house.deck != "known":
        to = "deep"
    piece = table.put(piece, to, ready, on_top=to == "deck" and "top" in how)
    if was == "board":
        emit(table, "leave", piece, how)
        if to == "discards":
            table.note("destroyed", piece)
            emit(table, "death", piece, how)
        table.forget(piece, ("grant",))
    if to == "board":
        enter(table, piece, how)
    elif to == "energy":
        _note(table, piece, "energized", "you_energize", how)
    elif (was, to) == ("energy", "hand"):
        _note(table, piece, "reclaimed", "you_reclaim", how)
    elif (was, to) == ("hand", "discards"):
        table.note("discarded", piece, (paid_for.serial if paid_for else 0) if "to_pay" in how else None)
        emit(table, "discarded", piece, how, other=paid_for)
        emit(table, "you_discard", piece, how, 1, paid_for)
    if piece.kit.is_token and to != "board":
        table.remove(piece)
    return piece


def _note(table: Table, piece: Piece, event: str, deed: str, how: Collection[str]) -> None:
    table.note(event, piece)
    emit(table, event, piece, how)
    emit(table, deed, piece, how)


def enter(table: Table, piece: Piece, how: Collection[str] = ()) -> None:
    table.points += table.house.upfront.get(piece.kit, 0.0)
    table.note("entered", piece)
    emit(table, "enter", piece, how)
    emit(table, "you_play", piece, ("enters",))


def exhaust(table: Table, piece: Piece, how: Collection[str] = (), paid_for: Piece | None = None) -> None:
    piece = table.turn(piece, ready=False)
    emit(table, "you_exhaust", piece, how, other=paid_for)


def top_cards(table: Table, many: int) -> tuple[Piece, ...]:
    """They stay on the deck, and are known from now on."""
    while len(table.zones["deck"]) < many and table.house.deck != "known":
        if table.house.deck == "blanks":
            table.add(BLANK, "deck")
        elif deep := table.zones["deep"]:
            kits = Counter(piece.kit for piece in deep)
            chances = [copies / len(deep) for copies in kits.values()]
            kit = list(kits)[table.chooser.pick([kit.id for kit in kits], chances)]
            table.put(next(piece for piece in deep if piece.kit is kit), "deck")
        else:
            break
        table.seen += 1
    return table.zones["deck"][:many]


def draw(table: Table, piece: Piece) -> Piece:
    piece = table.put(piece, "hand")
    table.note("drawn", piece)
    drawn = sum(one.event == "drawn" and one.clock == table.clock for one in table.history)
    emit(table, "you_draw", piece, ("second",) if drawn == 2 else ())
    return piece
