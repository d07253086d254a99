"""Which effect a move is. That goes by where its cards are and where they go, never by its verb."""

from itertools import product

from validator.english.drafts import DRAFT_MANNERS, Unreadable
from validator.model.ability import YOU, Action, Route, Target, Zone
from validator.verbs import VERBS, verb


def _routes() -> dict[tuple[Zone, Zone], str]:
    routes: dict[tuple[Zone, Zone], str] = {}
    for name, one in VERBS.items():
        for route in product(one.zones, one.to) if one.moves else ():
            routes.setdefault(route, name)
    return routes


_ROUTES = _routes()


def moved(action: Action, stays: bool) -> Action | None:
    """None if its cards are there already. `stays` says whether this card stays in play."""
    target, to, how = action.target, action.route.to, set(action.how)
    assert target is not None and to is not None
    if "seen" in how and target.zone != "deck" and to != "hand":
        raise Unreadable  # "put it back", where only cards of the deck can be
    owner = "own" if "yours" in how else (action.by or YOU).side if "doers" in how else action.route.owner
    if (
        target.zone == "energy"
        and to == "hand"
        and target.side == "any"
        and action.route.owner in (None, "own")
    ):
        target = target._replace(side="own")
    if target.zone == to == "board" and ("played" in how or not action.route.place):
        if not target.is_this:
            raise Unreadable("that card is on the board already", 'say where it is, as in "from your discards"')
        target = target._replace(zone="hand" if "played" in how else "discards")
    owner = owner if owner in ("own", "enemy") and owner != target.side else None
    if target.zone == to and to not in ("deck", "board"):
        if owner:
            raise Unreadable
        return None
    kind = _kind(target, to, stays)
    if target.zone == "banished" and target.binding and "played" in how and "free" not in how:
        kind = "keep"  # leave to play a card that was turned up is as good as having it
    is_stolen = kind == "bounce" and target.side == "enemy" and owner
    if is_stolen or (kind == "deploy" and "played" in how and "free" not in how and target.zone != "deck"):
        raise Unreadable  # neither has a price
    how.difference_update(DRAFT_MANNERS)
    if to == "energy":
        how.discard("exhausted")  # as every source arrives
    if to == "deck" and _is_in_view(target) and how.isdisjoint(("bottom", "shuffled")):
        how.add("top")
    usual = verb(kind).sends or "board"
    return action._replace(
        kind=kind,
        target=target,
        route=Route(None if to == usual else to, owner, action.route.place),
        how=tuple(sorted(how)),
    )


def _is_in_view(target: Target) -> bool:
    """Cards of the deck that were looked at."""
    is_named = (
        target.binding or target.pick == "rest" or any(one.attribute == "among" for one in target.filters)
    )
    return target.zone == "deck" and bool(is_named)


def _kind(target: Target, to: Zone, stays: bool) -> str:
    zone, is_own = target.zone, target.side == "own"
    if zone == to == "board":
        return "move"
    if zone == "deck" and to not in ("board", "energy"):
        if _is_in_view(target):
            return "keep" if to == "hand" else "arrange"
        if target.pick == "top" and not target.filters and target.nouns == ("card",):
            return "arrange" if to == "deck" else "mill" if to != "hand" else "draw" if is_own else "search"
    if zone == "board" and target.is_this and (to == "energy" or (to == "hand" and not stays)):
        return "energize" if to == "energy" else "revive"  # a spell is on its way to the discards
    if is_own and (zone, to) in (("energy", "hand"), ("hand", "deck")):
        return "reclaim" if to == "hand" else "arrange"
    if (zone, to) not in _ROUTES:
        raise Unreadable
    return _ROUTES[zone, to]
