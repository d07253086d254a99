"""The effects that are carried out. Each gives the cards that it touched, or None if it could not be done."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from validator.model.ability import Ability, Action, Filter, Moment, Target
from validator.play.engine.events import emit, emit_discards
from validator.play.engine.kits import ANY_COLOR, BLANK, token_kit
from validator.play.engine.looking import fits, size
from validator.play.engine.moving import draw, enter, exhaust, move, top_cards
from validator.play.engine.picking import MOST_AT_ONCE, chosen
from validator.play.engine.standing import forbidder, is_for_some
from validator.play.engine.table import Delayed, Lasting, Pending, Piece, Scene, Table
from validator.play.engine.worth import upfront_points
from validator.text.wording import count, listing
from validator.verbs import destination, verb

Touched = Sequence[Piece] | None
_FOREVER = 10**6
_PLACE_WORDS = {"board": "onto the board", "energy": "into the Energy Zone", "banished": "out of the game"}


def _amount(table: Table, action: Action, scene: Scene) -> int:
    return min(size(table, 1 if action.amount is None else action.amount, scene), MOST_AT_ONCE)


def _tell(table: Table, scene: Scene, words: str, pieces: Sequence[Piece] = ()) -> None:
    names = listing([piece.kit.label for piece in pieces]) or "nothing"
    table.log.append(f"{scene.this.kit.label}: {words.replace('{}', names)}")


def _is_enough(table: Table, target: Target, pieces: Sequence[Piece], scene: Scene) -> bool:
    if target.pick in ("all", "any_number", "up_to", "rest"):
        return True
    return len(pieces) >= (1 if target.binding else size(table, target.count, scene))


def cards_moved(action: Action) -> Target:
    """Some moves name a player or a pile, and a number of cards."""
    target, many = action.target, 1 if action.amount is None else action.amount
    if target is None:
        pile = action.other or Target(("card",), "own", "top", zone="deck")
        is_some = action.kind == "keep" and pile.binding
        return (
            Target(("card",), "own", count=many, zone=pile.zone, filters=(Filter("among", "is", pile),))
            if is_some
            else pile
        )
    if target.is_player:
        is_top = action.kind == "mill"
        return Target(("card",), "own", "top" if is_top else "chosen", many, "deck" if is_top else "hand")
    return target


def _move(table: Table, action: Action, scene: Scene, is_payment: bool) -> Touched:
    target, to = cards_moved(action), str(destination(action))

    def is_able(piece: Piece) -> bool:
        if action.kind == "reclaim":
            return piece.ready or "even_exhausted" in action.how
        return to != "board" or piece.kit.stays or ("played" in action.how and piece.kit is not BLANK)

    if target.zone == "deck" and target.pick != "top" and table.house.deck == "blanks":
        _stock_a_blank(table, target, scene)
    pieces = list(filter(is_able, chosen(table, target, scene, is_able)))
    if not _is_enough(table, target, pieces, scene) and (is_payment or not pieces):
        return None
    if "played" in action.how:
        return pieces  # and the ability goes on to play them
    how: set[str] = set(action.how)
    if action.kind == "sacrifice":
        how.add("sacrificed")
    if is_payment:
        how.add("to_pay")
    paid_for = scene.this if is_payment else None
    moved = [move(table, piece, to, how, paid_for) for piece in pieces]
    if to == "discards":
        emit_discards(table, [piece for piece in pieces if piece.zone == "hand"], how, paid_for)
    _tell(table, scene, f"puts {{}} {_PLACE_WORDS.get(to, f'into your {to}')}", pieces)
    if action.kind == "banish" and action.duration and action.duration.until:
        _bring_back(table, moved, action.duration.until, scene)
    return moved


def _stock_a_blank(table: Table, target: Target, scene: Scene) -> None:
    """A search can always find one, if one will do."""
    spare = Piece(0, BLANK, "deep")
    if not target.binding and fits(table, spare, target, scene):
        for _ in range(size(table, target.count, scene) - sum(one.kit is BLANK for one in table.zones["deep"])):
            table.add(BLANK, "deep")


def _bring_back(table: Table, pieces: Sequence[Piece], moment: Moment, scene: Scene) -> None:
    back = (Action("raise", Target(("card",), "own", zone="banished", binding="away")),)
    later = Scene(scene.this, {"away": tuple(piece.serial for piece in pieces)})
    if moment.period == "moment":
        table.pending.append(Pending(Ability("spell", back), later))
    else:
        table.delayed += (Delayed(clock_of(table, moment), moment.part, back, later),)


def clock_of(table: Table, moment: Moment) -> int:
    if moment.period != "next_turn":
        return table.clock
    return table.clock + (2 if (moment.whose != "enemy") == table.is_my_turn else 1)


def _draw(table: Table, action: Action, scene: Scene, _: bool) -> Touched:
    many = _amount(table, action, scene)
    if "up_to" in action.how:
        many -= len(table.zones["hand"])
    if many <= 0 or forbidder(table, "draw"):
        return None
    pieces = [draw(table, piece) for piece in top_cards(table, many)]
    _tell(table, scene, "draws {}", pieces)
    return pieces


def _look(table: Table, action: Action, scene: Scene, _: bool) -> Touched:
    pieces = top_cards(table, _amount(table, action, scene))
    _tell(table, scene, f"looks at {count(len(pieces), 'card')}")
    return pieces


def _energy(table: Table, action: Action, scene: Scene, _: bool) -> Touched:
    color = ANY_COLOR if action.color in ("any", "chosen") else action.color or scene.this.kit.color
    many = _amount(table, action, scene)
    table.gained[color] = table.gained.get(color, 0) + many
    energy = "energy of any color" if color == ANY_COLOR else "energy"
    _tell(table, scene, f"gains {many} {energy}")
    return ()


def _turn(table: Table, action: Action, scene: Scene, is_payment: bool) -> Touched:
    """Readies or exhausts."""
    assert action.target
    readies = verb(action.kind).gives == "readiness"
    pieces = chosen(table, action.target, scene, lambda piece: piece.ready != readies)
    if not _is_enough(table, action.target, pieces, scene) and (is_payment or not pieces):
        return None
    for piece in pieces:
        if readies:
            emit(table, "you_exhaust", table.turn(piece, ready=True), ("ready",))
        else:
            exhaust(table, piece)
    _tell(table, scene, "readies {}" if readies else "exhausts {}", pieces)
    return pieces


def _create(table: Table, action: Action, scene: Scene, _: bool) -> Touched:
    house, token = table.house, action.token
    if token is None:
        return None
    kind = token._replace(copies=1)
    if (kit := house.tokens.get(kind)) is None:
        kit = house.tokens[kind] = token_kit(kind, house.game)
        house.upfront[kit] = upfront_points(kit, house) * house.scores_payoffs
    pieces = [
        table.add(kit, "board") for _ in range(min(token.copies * _amount(table, action, scene), MOST_AT_ONCE))
    ]
    for piece in pieces:
        enter(table, piece)
    _tell(table, scene, "creates {}", pieces)
    return pieces


def _copy(table: Table, action: Action, scene: Scene, _: bool) -> Touched:
    assert action.target
    house, pieces = table.house, []
    for model in chosen(table, action.target, scene):
        kit = (
            model.kit
            if model.kit.is_token
            else house.copies.setdefault(model.kit, replace(model.kit, is_token=True))
        )
        house.upfront[kit] = house.upfront.get(model.kit, 0.0)
        pieces.append(table.add(kit, "board"))
        enter(table, pieces[-1])
    _tell(table, scene, "copies {}", pieces)
    return pieces or None


def cards_set(action: Action) -> Target:
    target = action.other or Target(("trap",), "own", zone="hand")
    return target._replace(zone="hand") if target.zone == "board" and not target.is_this else target


def _set_trap(table: Table, action: Action, scene: Scene, _: bool) -> Touched:
    target = cards_set(action)
    pieces = [
        table.put(piece, "traps") for piece in chosen(table, target, scene, lambda one: one.kit.type == "trap")
    ]
    for piece in pieces:
        emit(table, "you_trap", piece, ("set",))
    _tell(table, scene, "sets {}", pieces)
    return pieces or None


def _choose(table: Table, action: Action, scene: Scene, _: bool) -> Touched:
    """Unless the card has to be the player's own, it is taken to be the opponent's."""
    target = action.target
    return chosen(table, target, scene) if target and target.side == "own" and not target.is_player else ()


def _counters(table: Table, action: Action, scene: Scene, is_payment: bool) -> Touched:
    assert action.target
    name, many, adds = action.name or "", _amount(table, action, scene), verb(action.kind).gives == "counter"

    def held(piece: Piece) -> int:
        return sum(name in ("", one) for one in piece.counters)

    takes_all = action.amount is None and not adds
    pieces = chosen(
        table, action.target, scene, lambda piece: adds or held(piece) >= (many if is_payment else 1)
    )
    for piece in pieces:
        counters = list(piece.counters)
        if adds:
            counters += [name] * many
        scene.value = 0 if adds else held(piece) if takes_all else min(many, held(piece))
        for _ in range(scene.value):
            counters.remove(name or counters[0])
        table.update(piece._replace(counters=tuple(sorted(counters))))
        _tell(table, scene, f"leaves {count(len(counters), 'counter')} on {{}}", [piece])
    return pieces or None


def _change_rules(table: Table, action: Action, scene: Scene, _: bool) -> Touched:
    target, until = action.target, action.duration and action.duration.until
    starts, ends = table.clock, _FOREVER
    if until:
        ends = clock_of(table, until) - (until.part == "start")
        starts = ends if until.period == "next_turn" and until.part == "during" else starts
    pieces = chosen(table, target, scene) if target and is_for_some(action) else ()
    is_its_cost = action.label and not isinstance(action.amount, int)
    if action.amount is not None and not is_its_cost:
        action = action._replace(amount=size(table, action.amount, scene))
    serials = tuple(piece.serial for piece in pieces) if is_for_some(action) else None
    table.lasting += (Lasting(action, scene.this, serials, starts, ends),)
    table.house.known.add(action.kind)
    _tell(table, scene, action.said.words.replace("{}", "{ }"))
    return pieces


# By a verb's `plays`.
HANDLERS: dict[str, Callable[[Table, Action, Scene, bool], Touched]] = {
    "move": _move,
    "rule": _change_rules,
    "readiness": _turn,
    "counters": _counters,
    "choose": _choose,
    "draw": _draw,
    "look": _look,
    "energy": _energy,
    "create": _create,
    "copy": _copy,
    "set": _set_trap,
}
