"""How long an effect lasts."""

from decimal import Decimal

from validator.model.ability import Action, Target
from validator.model.card import STAYS_IN_PLAY
from validator.pricing.assumptions.economy import Economy
from validator.pricing.assumptions.factors import Factor, modifier, to_cents
from validator.verbs import is_opaque, verb


def is_for_every_play(action: Action, economy: Economy) -> bool:
    """Whether it changes what each card costs or pays, for as long as it lasts."""
    target = action.target
    changes_costs = verb(action.kind).changes == "cost" or action.kind == "rich_discard"
    if not changes_costs or target is None or target.binding:
        return False
    if any(one.attribute == "among" for one in target.filters):
        return False
    is_each_turn = any(one.value == "each_turn" for one in target.filters)
    is_lasting = economy.ability.kind in ("static", "spell") or action.duration is not None
    return is_each_turn or (target.pick in ("all", "any_number") and is_lasting)


def length(action: Action, economy: Economy) -> Factor | None:
    """Most verbs are priced for as long as a card stays. The others are priced for one turn."""
    duration, game, target = action.duration, economy.game, action.target
    known = verb(action.kind)
    is_aimed = not target.is_this if target else "all_damage" in action.how
    if ("by_turn" in known.traits and is_aimed) or is_for_every_play(action, economy):
        return _turns(action, economy)
    if action.kind == "boost" and economy.bearer.type == "spell" and _is_the_whole_team(target):
        return None  # it is played on the turn that decides the game
    if duration and (known.lasts or is_opaque(action)):
        return modifier(duration.name, game)
    is_a_rule_of_the_game = known.is_rule and target and (target.is_player or _is_for_all_to_come(target))
    if is_a_rule_of_the_game and _outlives_its_card(action, economy):
        return Factor("", modifier("out_of_reach", game).times, "lasting all game")
    return None


def _turns(action: Action, economy: Economy) -> Factor | None:
    duration, game = action.duration, economy.game
    if duration and duration.until:
        is_whole_turn = duration.until.period == "next_turn" or is_for_every_play(action, economy)
        return None if is_whole_turn or action.kind == "stop" else modifier("this_turn", game)
    if duration or economy.ability.kind == "static":
        if duration is None or duration.card:
            return Factor("", game.assume.lifetime * unanswered(action, economy), "the turns that it lasts")
    elif not _outlives_its_card(action, economy) and "all_damage" in action.how:
        return None  # it is for the damage at hand
    turns = game.assume.lifetime * modifier("out_of_reach", game).times
    return Factor("", turns, "lasting all game")


def unanswered(action: Action, economy: Economy) -> Decimal:
    """A card that keeps the opponent from playing keeps them from removing it too."""
    target = action.target
    if action.kind != "lockout" or target is None or target.side == "own":
        return Decimal(1)
    share = to_cents(economy.share(action.other)) if action.other else 1
    return 1 + (modifier("out_of_reach", economy.game).times - 1) * share


def _is_the_whole_team(target: Target | None) -> bool:
    return target is not None and target.pick == "all" and target.side == "own" and not target.binding


def _is_for_all_to_come(target: Target) -> bool:
    return target.pick == "all" and target.zone != "board"


def _outlives_its_card(action: Action, economy: Economy) -> bool:
    is_gone = economy.bearer.type not in STAYS_IN_PLAY or "all_damage" in action.how
    return economy.ability.kind == "spell" and is_gone and action.duration is None and action.amount is None
