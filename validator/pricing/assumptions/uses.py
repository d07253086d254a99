"""How often an ability is set off, or used, in its card's lifetime."""

from decimal import Decimal

from validator.model.ability import Action, Limit, Trigger
from validator.model.card import STAYS_IN_PLAY
from validator.model.triggers import DEEDS, OWN_TRIGGER_OF
from validator.model.walk import actions_in, energy_in, printed_number
from validator.pricing.assumptions.breadth import narrowing
from validator.pricing.assumptions.economy import Economy
from validator.pricing.assumptions.factors import ONE, Factor, modifier, rounded, to_cents
from validator.pricing.lifetimes import is_one_use
from validator.text.wording import number
from validator.verbs import verb

_USES_NOTHING_UP = ("spy", "look", "choose", "shuffle", "arrange")


def springs(economy: Economy) -> Decimal:
    """How often a trap's condition comes about."""
    game = economy.game
    kinds = [one.subject for one in economy.ability.triggers if one.subject and not one.subject.is_player]
    narrowed = (narrowing(one._replace(nouns=("card",), zone="board"), game) for one in kinds)
    return modifier("trap", game).times * max(narrowed, default=ONE)


def repeats(economy: Economy) -> Factor:
    """How often any of the ability's triggers happens."""
    game, ability = economy.game, economy.ability
    times = sum((_frequency(one, economy) for one in ability.triggers), Decimal(0))
    if (limit := ability.limit) and limit.times:
        turns = modifier("trap", game).times if limit.per == "game" else _turns_of_use(economy)
        times = min(times, limit.times * turns)
    return Factor("", times, "how often it happens")


def _frequency(trigger: Trigger, economy: Economy) -> Decimal:
    """A card that is Reclaimed is so by whichever words."""
    game, name, subject = economy.game, trigger.name, trigger.subject
    if trigger.is_about_this and OWN_TRIGGER_OF.get(name) in game.triggers:
        name = OWN_TRIGGER_OF[name]
    is_done_to_this = trigger.other is not None and trigger.other.is_this and name not in DEEDS
    times = game.triggers.get("attacked" if is_done_to_this and name == "attack" else name, game.triggers[name])
    is_theirs = trigger.player is not None and trigger.player.side == "enemy"
    is_on_board = name == "you_exhaust" and subject is not None and subject.zone == "board"
    if name in DEEDS and (is_on_board or "together" in trigger.how or (is_theirs and name != "you_exhaust")):
        times = min(times, game.assume.lifetime)  # nobody goes out of their way to do it more
    is_watched = subject and not subject.is_player and not (trigger.player and name in DEEDS)
    factor = ONE if subject and (subject.is_this or subject.binding) else _lifetimes(economy)
    for one in filter(None, (subject, trigger.player, trigger.other, trigger.place)):
        if one.is_this or one.binding:
            continue
        if one is subject and name in DEEDS and not is_on_board and name != "you_trap":
            share = to_cents(economy.share(one))
            factor *= share if is_theirs else share + (1 - share) * game.assume.steering / 2
        else:
            factor *= narrowing(one, game)
        if is_done_to_this:
            continue
        if one.side in ("any", "both") and (one is subject if is_watched else one.is_player):
            factor *= game.targets["either_side"]
        if is_watched and one is subject:
            factor *= game.targets["watched"]
    return times * (ONE if factor == 1 else rounded(factor))


def _lifetimes(economy: Economy) -> Decimal:
    """What a spell leaves behind has no card that could be removed."""
    bearer = economy.bearer
    is_left_behind = bearer.type == "spell" and not bearer.has_own_type and economy.ability.zone == "board"
    return modifier("out_of_reach", economy.game).times if is_left_behind else ONE


def _turns_of_use(economy: Economy) -> Decimal:
    return economy.game.assume.lifetime * _lifetimes(economy)


def is_engine(economy: Economy) -> bool:
    """Whether it gives again and again."""
    ability, bearer = economy.ability, economy.bearer
    if ability.zone != "board" or bearer.type == "trap" or is_one_use(ability, bearer):
        return False
    return repeats(economy).times > 1


def limited(limit: Limit, economy: Economy) -> Factor:
    """`uses` and `repeats` count the other limits."""
    ability = economy.ability
    if ability.kind != "activated" and limit.times is None and limit.per == "turn":
        return Factor("", economy.assume.endless)
    return modifier("limit", economy.game) if limit.times and ability.triggers else Factor("", ONE)


def uses(economy: Economy) -> Factor | None:
    """Of an activated ability: as often as the scarcest part of its cost can be found."""
    game, ability, bearer = economy.game, economy.ability, economy.bearer
    limit, turns = ability.limit, game.assume.lifetime
    if is_one_use(ability, bearer):
        return None
    if ability.zone in ("energy", "discards", "hand"):
        turns *= modifier("out_of_reach", game).times
    elif bearer.type not in STAYS_IN_PLAY and not bearer.has_own_type:
        if limit is None or limit.times is not None or limit.per != "turn":
            return None
        turns = ONE
    plays = [one for one in actions_in(ability.steps) if "played" in one.how and "free" not in one.how]
    each_turn = min([game.assume.endless, *(_supply(one, economy) for one in ability.payment)])
    each_turn = min(each_turn, ONE) if plays else each_turn  # a card is still to be paid for
    if limit and limit.times:
        each_turn = min(each_turn, Decimal(limit.times))
    if limit and limit.times and limit.per == "game":
        return Factor("", min(turns * each_turn, Decimal(limit.times)), "its uses")
    return Factor("", rounded(turns * each_turn), f"its uses, {number(rounded(each_turn))} a turn")


def _supply(payment: Action, economy: Economy) -> Decimal:
    """How often in a turn it can be paid."""
    game, target, known = economy.game, payment.target, verb(payment.kind)
    assume, energy = game.assume, energy_in([payment])
    many = max(printed_number(payment) or economy.size(target.count if target else 1), ONE)
    if payment.kind in _USES_NOTHING_UP or (energy and not energy.total):
        return assume.endless
    if energy or (known.takes == "readiness" and target and target.zone == "energy"):
        return 1 + assume.spare / (energy.total if energy else many)
    if known.takes == "life":
        return modifier("by_life", game).times / many / assume.lifetime
    deed = {"discard": "you_discard", "reclaim": "you_reclaim"}.get(payment.kind, "")
    if deed in game.triggers:
        return game.triggers[deed] / many / assume.lifetime
    is_spare = known.takes == "counter" or (target is not None and target.zone in ("discards", "deck"))
    return (assume.spare if is_spare else ONE) / (ONE if target and target.is_this and not is_spare else many)


def gives_energy(action: Action) -> bool:
    known = verb(action.kind)
    return known.harms is False and (
        known.gives in ("energy", "readiness") or known.sends in ("hand", "energy")
    )
