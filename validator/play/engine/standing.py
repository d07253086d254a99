"""The rules as the cards have changed them: costs, what a card pays, and what is allowed."""

from collections.abc import Iterator

from validator.model.ability import Ability, Action, Target
from validator.model.cost import Cost
from validator.play.engine.kinds import COST_CHANGES
from validator.play.engine.kits import ANY_COLOR
from validator.play.engine.looking import fits, holds, size
from validator.play.engine.table import Coin, Lasting, Piece, Scene, Table
from validator.verbs import verb


def in_force(table: Table, kind: str, about: Piece | None = None) -> Iterator[tuple[Action, Scene]]:
    """The effects of this kind that hold now, for that card if one is given."""
    if kind not in table.house.known:
        return
    for piece in table.pieces("board", "hand", "energy", "discards", "traps", "played"):
        for action, zone, conditions in piece.kit.standing.get(kind, ()):
            is_own = action.target is not None and action.target.is_this and kind != "grant"
            if not (is_own or piece.zone == zone):
                continue
            scene = Scene(piece)
            if _is_for(table, action, about, scene) and all(holds(table, one, scene) for one in conditions):
                yield action, scene
    for one in table.lasting:
        if one.action.kind == kind and lasts_for(table, one, about):
            yield one.action, Scene(one.this)


def is_for_some(action: Action) -> bool:
    """Whether a change of the rules is for the cards that it finds, and not for any that come later."""
    target = action.target
    if target is None or target.is_player:
        return False
    return bool(target.binding) or target.pick not in ("all", "next")


def lasts_for(table: Table, lasting: Lasting, about: Piece | None) -> bool:
    if lasting.starts > table.clock:
        return False
    if lasting.serials is not None:
        return about is not None and about.serial in lasting.serials
    return _is_for(table, lasting.action, about, Scene(lasting.this))


def _is_for(table: Table, action: Action, piece: Piece | None, scene: Scene) -> bool:
    target = action.target
    if piece is None or target is None or target.is_player:
        return True
    if action.kind == "grant" and not target.is_this and piece.zone != target.zone:
        return False
    if target.pick == "next" and any(one.value == "each_turn" for one in target.filters):
        return fits(table, piece, target, scene) and not _has_played(table, target, scene)
    return fits(table, piece, target, scene)


def _has_played(table: Table, target: Target, scene: Scene) -> bool:
    serials = (one.serial for one in table.history if one.event == "played" and one.clock == table.clock)
    return any(fits(table, piece, target, scene) for piece in map(table.find, serials) if piece)


def total(table: Table, kind: str, about: Piece | None = None) -> int:
    return sum([size(table, action.amount or 1, scene) for action, scene in in_force(table, kind, about)])


def cost_of(table: Table, piece: Piece, ability_cost: Cost | None = None) -> Cost:
    """Of the card, or of one of its abilities."""
    cost = piece.kit.cost if ability_cost is None else ability_cost
    less = 0
    for kind in COST_CHANGES:
        sign = -1 if verb(kind).harms else 1
        for action, scene in in_force(table, kind, piece):
            if ("activate" in action.how) == (ability_cost is not None):
                scene.bound = {action.label: (piece.serial,)}
                less += sign * size(table, action.amount or 0, scene)
    return cheaper(cost, less) if less else cost


def cheaper(cost: Cost, less: int) -> Cost:
    """It comes off the generic part first."""
    if less <= cost.generic:
        return cost._replace(generic=cost.generic - less)
    less -= cost.generic
    pips = []
    for one in cost.pips:
        if one.amount > less:
            pips.append(one._replace(amount=one.amount - less))
        less = max(0, less - one.amount)
    return Cost(tuple(pips))


def as_source(table: Table, piece: Piece) -> Coin:
    keywords = table.house.game.keywords
    granted = [keywords[one.keyword].energy for one, _ in in_force(table, "grant", piece) if one.keyword]
    return Coin(
        "source", _color(table, piece), max([piece.kit.energy, *granted]) + total(table, "enrich", piece), piece
    )


def as_discard(table: Table, piece: Piece) -> Coin:
    coin = Coin("discard", _color(table, piece), 1, piece)
    for action, scene in in_force(table, "rich_discard", piece):
        coin = coin._replace(amount=max(coin.amount, size(table, action.amount or 1, scene)))
        coin = coin._replace(color=action.color or coin.color)
    return coin


def _color(table: Table, piece: Piece) -> str:
    return ANY_COLOR if any(in_force(table, "any_color", piece)) else piece.kit.color


def ready_energy(table: Table) -> int:
    """In ready sources, and gained."""
    sources = (as_source(table, piece).amount for piece in table.zones["energy"] if piece.ready)
    return sum(sources) + sum(table.gained.values())


def granted_abilities(table: Table, piece: Piece) -> list[Ability]:
    return [ability for one, _ in in_force(table, "grant", piece) if one.text for ability in one.text.abilities]


def forbidder(table: Table, deed: str, piece: Piece | None = None) -> str | None:
    """The name of a card that forbids it."""
    for kind in ("lockout", "forbid", "bind"):
        for action, scene in in_force(table, kind, piece):
            is_this_deed = deed == "play" if kind == "lockout" else deed in action.how and not action.number
            is_about = not action.other or piece is None or fits(table, piece, action.other, scene)
            if is_this_deed and is_about:
                return scene.this.kit.label
    return None
