"""How much a card could speed up the first two turns, roughly and generously."""

from operator import add
from typing import NamedTuple

from validator.model.ability import Ability, Action, Target
from validator.model.game import DeckRules, Game
from validator.model.triggers import TURNS
from validator.model.walk import actions_in
from validator.play.combos.economy import matters
from validator.play.combos.flows import MANY, amount_of, events_for, flow_of, payment_flow
from validator.play.engine.kinds import is_carried
from validator.play.engine.kits import Kit, is_off_the_board
from validator.verbs import destination

_USUAL_EVENTS = frozenset(("you_discard", "you_exhaust", "you_energize", "you_reclaim", "you_draw"))
_OFTEN = 4  # times that a trigger can happen with one small hand


class Help(NamedTuple):
    """Energy, beyond the 1 that any card is worth as a discard."""

    played: int = 0  # for each copy, by turn 1, before its cost
    later: int = 0  # and more by turn 2
    unplayed: int = 0  # for each copy, as a discard or used from the hand
    energized: int = 0  # for the one copy that is
    discount: int = 0  # of `played`, what every card that is played may save
    cheats: tuple[Target, ...] = ()  # what it puts into play, with its cost not paid
    # These count abilities, and so are true or false.
    is_free: int = 0  # it can do that without being played
    is_choosy: int = 0  # it helps only some cards
    draws: int = 0
    searches: int = 0

    def of_a_copy(self, cost: int, turn: int) -> int:
        later = self.later if turn > 1 else 0
        return max(self.played + later - cost - 1, self.unplayed)

    def most(self, cost: int, copies: int, turn: int) -> int:
        each = self.of_a_copy(cost, turn) + min(cost, self.discount * (copies - 1))
        return max(0, each) * copies + self.energized


def by_blanks(turn: int, deck: DeckRules) -> int:
    """What they pay for one card. A source pays no more than it would as a discard."""
    return deck.opening_hand - 1 + deck.draws * (turn - 1)


def usual_turn(cost: int, deck: DeckRules) -> int | None:
    """None if blanks never pay for it."""
    lacking = cost - by_blanks(1, deck)
    return 1 if lacking <= 0 else 1 + -(-lacking // deck.draws) if deck.draws else None


def events_of(kit: Kit, game: Game) -> frozenset[str]:
    """Those that can come about in an opening that has this card."""
    events = {"you_trap" if kit.type == "trap" else f"you_play {kit.type}"}
    if kit.stays:
        events.add("enter")
    flows = [flow_of((*one.payment, *one.steps), kit, game) for one in kit.abilities if matters(one, kit, game)]
    return _USUAL_EVENTS.union(events, *(flow.events for flow in flows))


def help_of(kit: Kit, game: Game, events: frozenset[str] | None = None) -> Help:
    """With `events`, an ability that waits for any other is no help."""
    total = Help(energized=kit.energy - 1)
    for ability in kit.abilities:
        waits = [one for one in ability.triggers if one.name not in TURNS and kit.type != "trap"]
        is_idle = events is not None and waits and all(events.isdisjoint(events_for(one)) for one in waits)
        if matters(ability, kit, game) and not (is_idle and len(waits) == len(ability.triggers)):
            total = Help._make(map(add, total, _of_ability(ability, kit, game)))
    return total


def _of_ability(ability: Ability, kit: Kit, game: Game) -> Help:
    if not (actions := [action for action in actions_in(ability.steps) if is_carried(action, game)]):
        return Help()
    kinds = {action.kind for action in actions}
    cheats = tuple(action.target for action in actions if action.target and _is_a_cheat(action))
    searches = any(one.target and one.target.zone == "deck" and one.target.pick != "top" for one in actions)
    return _energy_of(ability, actions, kit, game)._replace(
        cheats=cheats,
        is_free=bool(cheats) and ability.zone != "board",
        is_choosy="discount" in kinds,
        draws=searches or not kinds.isdisjoint(("draw", "keep", "look", "mill", "ramp")),
        searches=searches,
    )


def _energy_of(ability: Ability, actions: list[Action], kit: Kit, game: Game) -> Help:
    if ability.kind == "static" or {one.kind for one in actions} <= {"rich_discard", "extra_energize"}:
        return _of_standing(actions)
    # There is no source to ready before turn 2, and nothing to search for but blanks.
    readied = [one for one in actions if one.kind == "ready" and one.target and one.target.zone == "energy"]
    sought = [one for one in actions if one.kind == "search" and one.target and one.target.nouns != ("card",)]
    gives = flow_of(ability.steps, kit, game).energy + payment_flow(ability.payment, kit, game).energy
    gives += sum("ready" in one.how for one in actions) - flow_of(readied + sought, kit, game).energy
    later = len(readied)
    names = {trigger.name for trigger in ability.triggers}
    comes_back = any(
        one.target and one.target.is_this and destination(one) in ("hand", "energy") for one in actions
    )
    if any(map(is_off_the_board, ability.triggers)) or ability.zone != "board":
        gives = max(0, gives + later + comes_back * MANY)
        return (
            Help(energized=gives) if ability.zone == "energy" or "reclaimed" in names else Help(unplayed=gives)
        )
    if (
        ability.kind == "spell"
        or kit.type == "trap"
        or (names and all(one.is_about_this for one in ability.triggers))
    ):
        return Help(gives + comes_back * (MANY if gives > kit.cost.total else 1), later)
    if names and names <= set(TURNS):
        return Help(later=max(0, gives + later) * (3 if "every_turn" in names else 1))
    is_limited = (ability.limit and ability.limit.times) or any(
        one.target and one.target.is_this for one in ability.payment
    )
    times = 1 if is_limited else _OFTEN if names else MANY
    return Help(max(0, gives) * times, max(0, gives + later) * (times if later or is_limited else 0))


def _of_standing(actions: list[Action]) -> Help:
    total = Help()
    for action in actions:
        amount, is_own = amount_of(action), action.target is not None and action.target.is_this
        if action.kind == "discount" and not is_own:
            total = total._replace(played=total.played + amount, discount=total.discount + amount)
        elif action.kind == "rich_discard":
            total = total._replace(unplayed=amount - 1) if is_own else total._replace(played=(amount - 1) * 4)
        elif action.kind in ("arrive_ready", "enrich", "free_reclaim") or action.keyword or action.text:
            total = (
                total._replace(energized=amount) if is_own else total._replace(played=amount, later=2 * amount)
            )
    return total


def own_discount(kit: Kit) -> int:
    return sum(
        amount_of(one.action)
        for one in kit.standing.get("discount", ())
        if one.action.target and one.action.target.is_this
    )


def _is_a_cheat(action: Action) -> bool:
    is_unpaid = "played" not in action.how or "free" in action.how
    return destination(action) == "board" and action.kind in ("raise", "deploy") and is_unpaid
