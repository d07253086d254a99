"""How long an ability lasts, and how often it is used."""

from decimal import Decimal

from validator.model.ability import Action, Limit, Trigger
from validator.model.card import STAYS_IN_PLAY
from validator.model.triggers import DEEDS, OWN_TRIGGER_OF, TURNS
from validator.model.walk import actions_in
from validator.pricing.assumptions.breadth import narrowing
from validator.pricing.assumptions.economy import Economy
from validator.pricing.assumptions.factors import ONE, Factor, modifier, rounded, to_cents
from validator.pricing.lifetimes import is_one_use
from validator.text.wording import number
from validator.verbs import is_opaque, verb

_LOCKS = ("lockout", "forbid", "lock")
_ONCE_A_TURN = ("enter", "death", "leave", "energized", "reclaimed", "discarded", *TURNS)
_USES_NOTHING_UP = ("spy", "look", "choose", "shuffle", "arrange")


def is_by_the_turn(action: Action, economy: Economy) -> bool:
    """Whether it changes the cost of whatever is played while it lasts."""
    target = action.target
    changes_costs = verb(action.kind).changes == "cost" or action.kind == "rich_discard"
    if not changes_costs or target is None or target.binding:
        return False
    is_each_turn = any(one.value == "each_turn" for one in target.filters)
    is_lasting = economy.ability.kind == "static" or action.duration is not None
    return is_each_turn or (target.pick == "all" and is_lasting)


def length(action: Action, economy: Economy) -> Factor | None:
    duration, game = action.duration, economy.game
    is_lock = action.kind in _LOCKS and action.target is not None and not action.target.is_this
    if not (is_lock or is_by_the_turn(action, economy)):
        if duration and (verb(action.kind).lasts or is_opaque(action)):
            return modifier(duration.name, game)
        return None
    if duration and duration.until:
        if not is_lock:
            return Factor("", game.assume.spare, "the cards that one turn can add")
        return modifier("this_turn", game) if duration.until.period != "next_turn" else None
    ends_with_a_card = duration.card is not None if duration else economy.ability.kind == "static"
    if ends_with_a_card:
        return Factor("", game.assume.stay, "the turns that it lasts")
    return Factor("", max(Decimal(len(economy.turns)), game.assume.stay), "the turns that are left")


def springs(economy: Economy) -> Decimal:
    """How often a trap's condition comes about."""
    game = economy.game
    kinds = [one.subject for one in economy.ability.triggers if one.subject and not one.subject.is_player]
    narrowed = (narrowing(one._replace(nouns=("card",), zone="board"), game) for one in kinds)
    return modifier("trap", game).times * max(narrowed, default=ONE)


def repeats(economy: Economy) -> Factor:
    """How often any of the ability's triggers happens."""
    game, triggers, limit = economy.game, economy.ability.triggers, economy.ability.limit
    times = sum((_frequency(one, economy) for one in triggers), Decimal(0))
    if limit and limit.times and limit.per == "game":
        return Factor("", min(times, limit.times * modifier("trap", game).times), f'"{limit.said.words}"')
    refunded = [one for one in triggers if _is_refunded(one, economy)]
    if (limit and limit.times) or not refunded:
        return Factor("", times, " or ".join(one.name for one in triggers))
    spent = sum(turn.sources for turn in economy.turns) / len(economy.turns)
    share = max(economy.share(one.subject) if one.subject else 1 for one in refunded)
    refunds = to_cents(spent * share * float(game.assume.stay))
    return Factor("", max(refunds, times), "all the energy that is spent while it stays, which it refunds")


def _frequency(trigger: Trigger, economy: Economy) -> Decimal:
    """In one card's life. A card that is Reclaimed is so by whichever words."""
    game, name, subject = economy.game, trigger.name, trigger.subject
    if trigger.is_about_this and OWN_TRIGGER_OF.get(name) in game.triggers:
        name = OWN_TRIGGER_OF[name]
    is_watched = subject and not subject.is_player and not (trigger.player and name in DEEDS)
    factor = ONE
    for one in filter(None, (subject, trigger.player, trigger.other, trigger.place)):
        if one.is_this or one.binding:
            continue
        factor *= narrowing(one, game)
        if one.side in ("any", "both") and (one is subject if is_watched else one.is_player):
            factor *= game.targets["either_side"]
        if is_watched and one is subject:
            factor *= game.targets["watched"]
    return game.triggers[name] * (ONE if factor == 1 else rounded(factor))


def is_engine(economy: Economy) -> bool:
    """Whether its trigger comes again and again. A refund is counted in full already."""
    ability, bearer = economy.ability, economy.bearer
    if ability.zone != "board" or bearer.type not in STAYS_IN_PLAY or is_one_use(ability, bearer):
        return False
    is_refund = not ability.limit and any(_is_refunded(one, economy) for one in ability.triggers)
    return repeats(economy).times > 1 and not is_refund


def _is_refunded(trigger: Trigger, economy: Economy) -> bool:
    """Whether the ability gives back a card or an energy for each that is spent."""
    is_spending = trigger.name == "you_discard" or (
        trigger.name == "you_exhaust" and not (trigger.subject and trigger.subject.zone == "board")
    )
    is_own = not trigger.is_about_this and not (trigger.player and trigger.player.side == "enemy")
    gives_back = any(map(gives_energy, actions_in(economy.ability.steps)))
    return is_spending and is_own and gives_back and "together" not in trigger.how


def limited(limit: Limit, economy: Economy) -> Factor:
    """`uses` and `repeats` count the other limits."""
    ability = economy.ability
    if ability.kind != "activated" and limit.times is None and limit.per == "turn":
        return Factor("", economy.assume.endless)
    can_repeat = any(
        one.name not in _ONCE_A_TURN or not one.is_about_this
        for one in ability.triggers
        if one.name not in TURNS
    )
    if limit.times and limit.per != "game" and can_repeat:
        return modifier("limit", economy.game)
    return Factor("", ONE)


def uses(paid: Decimal, economy: Economy) -> Factor | None:
    """Of an activated ability, whose cost takes `paid` points off each."""
    game, ability, bearer = economy.game, economy.ability, economy.bearer
    limit, turns = ability.limit, game.budget.uses or ONE
    if is_one_use(ability, bearer):
        return None
    if ability.zone in ("energy", "discards", "hand"):
        turns *= modifier("out_of_reach", game).times
    elif bearer.type not in STAYS_IN_PLAY and not bearer.has_own_type:
        if limit is None or limit.times is not None or limit.per != "turn":
            return None
        turns = ONE
    if limit and limit.times and limit.per == "game":
        return None if limit.times == 1 else Factor("", min(turns, Decimal(limit.times)), "its uses")
    if any(one.target and one.target.is_this and one.kind in ("freeze", "exhaust") for one in ability.payment):
        each_turn = ONE
    elif all(one.kind in _USES_NOTHING_UP or (one.cost and not one.cost.total) for one in ability.payment):
        each_turn = game.assume.endless
    else:
        each_turn = rounded(1 + game.assume.spare / max(paid, ONE))
    if limit and limit.times:
        each_turn = min(each_turn, Decimal(limit.times))
    return Factor("", turns * each_turn, f"its uses, {number(each_turn)} a turn")


def gives_energy(action: Action) -> bool:
    known = verb(action.kind)
    return known.harms is False and (
        known.gives in ("energy", "readiness") or known.sends in ("hand", "energy")
    )
