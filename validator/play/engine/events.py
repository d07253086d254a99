"""What happens on the table, and the abilities that it sets off."""

from collections.abc import Collection, Iterator, Sequence

from validator.model.ability import Ability, Target, Trigger
from validator.play.engine.looking import fits, size
from validator.play.engine.standing import granted_abilities, in_force
from validator.play.engine.table import Pending, Piece, Scene, Table

# A trigger with one of these flags is another event than the same trigger without.
_APART = frozenset(("ready", "set", "ability", "enters", "end"))
_IDLE = ("start", "would")


def emit(
    table: Table,
    name: str,
    subject: Piece | Target | None,
    how: Collection[str] = (),
    value: int = 0,
    other: Piece | None = None,
) -> None:
    """A `Target` is a player, or a card that is not on the table."""
    known = table.house.known
    if name not in known and "grant" not in known:
        return
    for watcher in table.pieces("board", "energy", "hand", "discards", "traps", "played", "banished", "deep"):
        for ability, trigger in _watching(table, watcher, name):
            is_about_it = trigger.is_about_this and isinstance(subject, Piece)
            is_watching = watcher.zone == ability.zone and "only itself" not in how
            if not (is_about_it or is_watching) or not is_the_event(trigger, how):
                continue
            scene = Scene(watcher, {"subject": (subject.serial,)} if isinstance(subject, Piece) else {}, value)
            if _is_its_subject(table, trigger, subject, scene) and _is_its_other(table, trigger, other, scene):
                table.pending += [Pending(ability, scene)] * (1 + _echoes(table, watcher))


def emit_discards(table: Table, pieces: Sequence[Piece], how: Collection[str], paid_for: Piece | None) -> None:
    """For "whenever you discard one or more cards", of those that have just been discarded at once."""
    if not pieces or not {"you_discard", "grant"} & table.house.known:
        return
    for watcher in table.pieces("board", "energy", "hand", "discards", "traps"):
        for ability, trigger in _watching(table, watcher, "you_discard"):
            scene, is_asked = Scene(watcher), "together" in trigger.how and watcher.zone == ability.zone
            if not (is_asked and trigger.subject and is_the_event(trigger, (*how, "together"))):
                continue
            fitting = [one.serial for one in pieces if _is_its_subject(table, trigger, one, scene)]
            is_enough = len(fitting) >= size(table, trigger.subject.count, scene)
            if is_enough and _is_its_other(table, trigger, paid_for, scene):
                scene = Scene(watcher, {"subject": tuple(fitting)}, len(fitting))
                table.pending += [Pending(ability, scene)] * (1 + _echoes(table, watcher))


def _watching(table: Table, piece: Piece, name: str) -> Iterator[tuple[Ability, Trigger]]:
    for index, trigger in piece.kit.watchers.get(name, ()):
        yield piece.kit.abilities[index], trigger
    if "grant" in table.house.known:
        # A card that has just died still has what it was given on the board.
        as_it_was = piece._replace(zone="board") if name in ("death", "leave") else piece
        for ability in granted_abilities(table, as_it_was):
            yield from ((ability, trigger) for trigger in ability.triggers if trigger.name == name)


def is_the_event(trigger: Trigger, how: Collection[str]) -> bool:
    """Of the events that an ability can replace, only a card's leaving is carried out."""
    if "would" in trigger.how and trigger.name not in ("death", "leave"):
        return False
    asked = {flag for flag in trigger.how if flag not in _IDLE}
    return asked.issubset(how) and asked.issuperset(_APART.intersection(how))


def _is_its_subject(table: Table, trigger: Trigger, subject: Piece | Target | None, scene: Scene) -> bool:
    side = subject.side if isinstance(subject, Target) else "own"
    if trigger.player and trigger.player.side not in (side, "any", "both"):
        return False
    if trigger.subject is None or subject is None:
        return True
    if isinstance(subject, Piece):
        is_elsewhere = trigger.name == "you_exhaust" and subject.zone != trigger.subject.zone
        is_elsewhere &= not trigger.is_about_this
        return not is_elsewhere and fits(table, subject, trigger.subject, scene)
    return may_be(trigger.subject, subject)


def may_be(watched: Target, subject: Target) -> bool:
    is_alike = not set(watched.nouns).isdisjoint(subject.nouns) and not (watched.filters or watched.is_this)
    return is_alike and (watched.side in (subject.side, "any", "both") or subject.side in ("any", "both"))


def _is_its_other(table: Table, trigger: Trigger, other: Piece | None, scene: Scene) -> bool:
    if trigger.other is None or "beside" in trigger.how:
        return True
    return other is not None and fits(table, other, trigger.other, scene)


def _echoes(table: Table, piece: Piece) -> int:
    return sum(
        (not action.name or action.name in piece.kit.mechanics)
        and (not action.other or fits(table, piece, action.other, scene))
        for action, scene in in_force(table, "echo")
    )
