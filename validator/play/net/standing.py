"""What a change of the rules allows, such as a discount. One that only forbids is left out."""

from validator.model.ability import Action, Target
from validator.model.walk import actions_in
from validator.play.engine.kits import ANY_COLOR, BLANK, Kit
from validator.play.engine.standing import is_for_some
from validator.play.engine.steps import Move
from validator.play.net.actions import Actions, Site, actions_of
from validator.play.net.cards import BILL, GENERIC, TIRED, coin_of, moved, paid
from validator.play.net.changes import MANY, Amounts, Listener, add
from validator.play.net.kinds import Kinds, most, most_cards
from validator.verbs import verb

_ANY_CARD = Target(("card",), pick="all")


def richest_coin(kinds: Kinds) -> int:
    """The most that one source or discard can pay."""
    actions = [action for kit in kinds.all for action in actions_of(kit)]
    given = [
        action
        for one in actions
        if one.text
        for some in one.text.abilities
        for action in actions_in(some.steps)
    ]
    if any(one.kind in ("enrich", "rich_discard") for one in (*actions, *given)):
        return MANY
    granted = [keyword.energy for one in actions if (keyword := kinds.game.keywords.get(one.keyword or ""))]
    return max([*granted, *(kit.energy for kit in kinds.all)])


def add_rule(actions: Actions, action: Action, site: Site) -> Amounts:
    """Gives what the action itself gives, which is nothing if it lasts for the turn."""
    kinds, target = actions.kinds, action.target
    target = _ANY_CARD if target is None or target.is_player else target
    is_static = site.ability.kind == "static"
    stacked = 1 if target.is_this and is_static else kinds.times(site.ability, site.owner)
    amount = site.size(action.amount, kinds) if is_static else most(action.amount)
    if target.pick == "next" and is_static:
        return {}  # it is for the first card of a turn
    leave = ("rule", site, id(action))
    is_for_plays = verb(action.kind).changes == "cost" and "activate" not in action.how
    is_spent = is_for_plays and not is_static and (is_for_some(action) or target.pick == "next")
    for kit in kinds.fitting(target, site.this):
        if kit.is_token:
            continue
        is_own_copy = kit is site.this and is_static and site.ability.zone == "board" and not target.is_this
        for event, amounts, many in _allowed(action, kit, amount, kinds):
            if is_spent:
                stock = leave
            else:
                stock = (*leave, kit, event)  # type: ignore[assignment]
                copies = stacked - (is_own_copy and event != "is activated")
                stacks = action.kind == "enrich" or verb(action.kind).changes == "cost"
                actions.net.listeners[event, kit].append(Listener(stock, many * (copies if stacks else 1)))
            actions.net.add(site.change(amounts | {stock: -1}))
        if action.kind == "free_reclaim" and "exhausted" in action.how:
            change, needs = moved(kit, TIRED["energy"], "hand"), site.change({})
            change.amounts, change.move = add(change.amounts, needs.amounts), Move("reclaim", kit)
            change.home, change.set_up = needs.home, needs.set_up
            actions.net.add(change)
    return {leave: amount * most_cards(target)} if is_spent and amount else {}


def _allowed(action: Action, kit: Kit, amount: int, kinds: Kinds) -> list[tuple[str, Amounts, int]]:
    """For an event of that card, what can be done, and how often."""
    known = verb(action.kind)
    if known.changes == "cost":
        event, room = ("is activated", "fee") if "activate" in action.how else ("is paid for", "price")
        if kit is BLANK:
            return []
        if known.harms:  # then there is more to pay for, which a card that likes discards may want
            return [(event, {BILL: 1, paid(GENERIC): -1}, amount)]
        return [(event, coin_of(ANY_COLOR) | {(room, kit): -1}, amount)]
    if action.kind == "enrich":
        return [("pays as a source", {paid(kit.color): 1}, amount)]
    if action.keyword:
        return [
            ("pays as a source", {paid(kit.color): 1}, kinds.game.keywords[action.keyword].energy - kit.energy)
        ]
    if action.kind == "rich_discard":
        recolored = (
            {paid(kit.color): -1.0, paid(action.color or kit.color): 1.0} if action.color != kit.color else {}
        )
        more = ("pays as a discard", {paid(action.color or kit.color): 1.0}, amount - 1)
        return [more, ("discarded", recolored, 1)] if action.color and recolored else [more]
    if action.kind == "any_color" and kit is not BLANK:
        recolored = {paid(kit.color): -1, paid(ANY_COLOR): 1}
        return [(event, recolored, MANY) for event in ("pays as a source", "pays as a discard")]
    if action.kind == "arrive_ready":
        return [("arrives", {(kit, TIRED["energy"]): -1, (kit, "energy"): 1}, 1)]
    return []
