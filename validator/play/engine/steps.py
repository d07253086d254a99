"""The player's own steps. Each gives a new table, or raises `Refused` or `Endless`."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from validator.model.ability import OPPONENT, YOU, Ability, Zone
from validator.model.cost import Cost
from validator.model.scenario import Cell, Refused
from validator.play.engine.choices import Chooser
from validator.play.engine.events import emit
from validator.play.engine.kits import BLANK, Kit
from validator.play.engine.looking import holds
from validator.play.engine.moving import draw, move, top_cards
from validator.play.engine.payment import Offer, pay, ready_source
from validator.play.engine.resolving import Resolver, can_pay, is_used_up
from validator.play.engine.standing import forbidder, granted_abilities, in_force, total
from validator.play.engine.table import Pending, Piece, Scene, Table

_USUAL = Chooser()


class Move(NamedTuple):
    """`action` is as a scenario has it, but for `mine` and `theirs`, which start a turn."""

    action: str
    kit: Kit = BLANK
    offer: Offer = Offer()
    effect: int = 1
    cell: Cell | None = None


def take(table: Table, step: Move, chooser: Chooser = _USUAL) -> Table:
    table = table.copy()
    table.chooser = chooser
    resolver = Resolver(table)
    _STEPS[step.action](table, step, resolver)
    resolver.settle()
    return table


def _in_hand(table: Table, kit: Kit, deed: str, words: str) -> Piece:
    if not table.is_my_turn:
        raise Refused(f"a player may {words} only on their own turn")
    if not (copies := [piece for piece in table.zones["hand"] if piece.kit is kit]):
        raise Refused(f"{kit.label} is not in hand")
    # The copy that something has just happened to is the one that an effect may have made cheaper.
    _check_allowed(table, deed, copies[-1])
    return copies[-1]


def _check_allowed(table: Table, deed: str, piece: Piece) -> None:
    if name := forbidder(table, deed, piece):
        raise Refused(f"{name} does not let the player {deed} {piece.kit.label}")


def may_energize(table: Table) -> bool:
    return table.energized <= total(table, "extra_energize")


def _energize(table: Table, step: Move, _: Resolver) -> None:
    piece = _in_hand(table, step.kit, "energize", "energize")
    if not may_energize(table):
        raise Refused("a player may energize only once a turn")
    table.energized += 1
    move(table, piece, "energy")


def _reclaim(table: Table, step: Move, _: Resolver) -> None:
    copies = [piece for piece in table.zones["energy"] if piece.kit is step.kit]
    leave = {
        flag for piece in copies[:1] for one, _ in in_force(table, "free_reclaim", piece) for flag in one.how
    }
    if not table.is_my_turn and "off_turn" not in leave:
        raise Refused("a player may Reclaim only on their own turn")
    tired = [piece for piece in copies if not piece.ready and "exhausted" in leave]
    piece = tired[0] if tired else ready_source(copies, step.kit, "be reclaimed")
    _check_allowed(table, "reclaim", piece)
    move(table, piece, "hand")


def _set(table: Table, step: Move, _: Resolver) -> None:
    piece = _in_hand(table, step.kit, "set", "set a trap")
    if step.kit.type != "trap":
        raise Refused(f"{step.kit.label} is a {step.kit.type}, and only traps are set")
    emit(table, "you_trap", table.put(piece, "traps"), ("set",))


def _play(table: Table, step: Move, resolver: Resolver) -> None:
    kit = step.kit
    piece = _in_hand(table, kit, "play", "play a card")
    if kit.type == "trap":
        raise Refused(f"{kit.label} is a trap: it is set, then activated")
    if kit is BLANK or kit.is_token:
        raise Refused(f"{kit.label} is never played")
    if kit in step.offer.discard and sum(one.kit is kit for one in table.zones["hand"]) == 1:
        raise Refused(f"{kit.label} cannot be discarded to pay for itself")
    resolver.play(piece, step.offer, cell=step.cell)
    if step.cell:
        check_cell(table, step.cell, kit, piece.serial)


def check_cell(table: Table, cell: Cell, kit: Kit, serial: int = 0) -> None:
    for piece in table.pieces("board", "theirs"):
        if piece.cell == cell and piece.serial != serial:
            raise Refused(f"{cell} already holds {piece.kit.label}")
    if not kit.stays:
        raise Refused(f"{kit.label} is a {kit.type}, and only Creatures and Blocks lie on the board")


def usable(table: Table, piece: Piece) -> list[Ability]:
    """Its own abilities that a player activates, and then those that it has been given."""
    own = [piece.kit.abilities[index] for index in piece.kit.usable]
    given = (one._replace(zone=cast(Zone, piece.zone)) for one in granted_abilities(table, piece))
    return own + [one for one in given if one.kind == "activated"]


def _activate(table: Table, step: Move, resolver: Resolver) -> None:
    """A set trap, or a card's ability. Either player's turn will do."""
    kit = step.kit
    if traps := [piece for piece in table.zones["traps"] if piece.kit is kit]:
        _check_allowed(table, "activate", traps[0])
        resolver.play(traps[0], step.offer)
        return
    piece, ability = _ability(table, step)
    scene = Scene(piece)
    if ability.only and not holds(table, ability.only.condition, scene):
        raise Refused(f"{kit.label} can be used only {ability.only.said.words}")
    resolver.pay(ability.payment, scene, step.offer)
    emit(table, "you_trap", piece, ("ability",))
    resolver.use(ability, scene)


def _ability(table: Table, step: Move) -> tuple[Piece, Ability]:
    kit, number = step.kit, step.effect
    copies = [piece for piece in table.pieces("board", "hand", "energy", "discards") if piece.kit.id == kit.id]
    lists = [(piece, usable(table, piece)) for piece in copies]
    own = [(piece, one) for piece, some in lists for one in some[number - 1 : number] if one.zone == piece.zone]
    if not own:
        if kit.type == "trap":
            raise Refused(f"{kit.label} is not set")
        if not any(piece.zone == "board" for piece in copies):
            raise Refused(f"{kit.label} is not in play on the player's side")
        many = len(lists[0][1])
        if many >= number:
            raise Refused(f"{kit.label} has to be in the {lists[0][1][number - 1].zone} for that")
        raise Refused(f"{kit.label} has {f'only {many}' if many else 'no'} effect with a cost")
    if not (fresh := [one for one in own if not is_used_up(*one)]):
        raise Refused(f"{kit.label} has been used as often as it may be")
    if len({piece.likeness for piece, _ in fresh}) > 1:
        fresh = [one for one in fresh if can_pay(table, one[1].payment, Scene(one[0]))] or fresh
    return fresh[0]


def _draw(table: Table, step: Move, _: Resolver) -> None:
    """The card that is named, wherever in the deck it is."""
    piece = next((one for one in table.pieces("deck", "deep") if one.kit is step.kit), None)
    draw(table, piece or table.add(step.kit, "deck"))


def _deal(table: Table, step: Move, _: Resolver) -> None:
    """The turn's draw."""
    for piece in top_cards(table, step.effect):
        draw(table, piece)


def _spend(table: Table, step: Move, _: Resolver) -> None:
    """On something that is not on the table."""
    pay(table, Cost((), step.effect), None, step.offer)


def _trigger(table: Table, step: Move, _: Resolver) -> None:
    """Something that is not on the table sets off one of a card's triggered abilities."""
    abilities = [one for one in step.kit.abilities if one.triggers][step.effect - 1 : step.effect]
    pieces = [piece for one in abilities for piece in table.zones[one.zone] if piece.kit is step.kit]
    if not pieces:
        raise Refused(f"{step.kit.label} is not in play with such a triggered ability")
    table.pending.append(Pending(abilities[0], Scene(pieces[0], value=1)))


def _flip(table: Table, step: Move, _: Resolver) -> None:
    piece = next((one for one in table.pieces("board", "theirs") if one.cell == step.cell), None)
    if piece is None:
        raise Refused(f"there is no card on {step.cell}")
    flipped = table.put(piece, "theirs" if piece.zone == "board" else "board")
    table.update(flipped._replace(cell=piece.cell, counters=piece.counters, ready=piece.ready))


def _turn(table: Table, step: Move, resolver: Resolver) -> None:
    is_mine = step.action == "mine"
    if is_mine == table.is_my_turn and not is_mine:
        return
    for _ in range(2 if is_mine == table.is_my_turn else 1):
        _mark_time(table, "end", resolver)
        table.clock += 1
        table.gained, table.energized = {}, 0
        table.lasting = tuple(one for one in table.lasting if one.ends >= table.clock)
        for piece in list(_to_refresh(table)):
            table.update(piece)
        _mark_time(table, "start", resolver)


def _to_refresh(table: Table) -> Iterator[Piece]:
    for piece in table.pieces("board", "energy", "hand", "discards"):
        readies = not piece.ready and table.is_my_turn and not any(in_force(table, "lock", piece))
        if readies or piece.used:
            yield piece._replace(
                ready=piece.ready or readies, used=tuple(one for one in piece.used if one[1] == "game")
            )


def _mark_time(table: Table, part: str, resolver: Resolver) -> None:
    emit(
        table, "each_turn" if table.is_my_turn else "their_turn", YOU if table.is_my_turn else OPPONENT, (part,)
    )
    emit(table, "every_turn", None, (part,))
    due = [
        one for one in table.delayed if one.clock <= table.clock and (one.part == "start") == (part == "start")
    ]
    table.delayed = tuple(one for one in table.delayed if one not in due)
    table.pending += [Pending(Ability("spell", one.steps), one.scene) for one in due]
    resolver.settle()


_STEPS = {
    "energize": _energize,
    "reclaim": _reclaim,
    "set": _set,
    "play": _play,
    "activate": _activate,
    "draw": _draw,
    "deal": _deal,
    "spend": _spend,
    "trigger": _trigger,
    "flip": _flip,
    "mine": _turn,
    "theirs": _turn,
}
