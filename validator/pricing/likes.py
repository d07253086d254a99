"""What plays alike costs alike: an ability or an action is priced as the plainest that plays as it does."""

from validator.model.ability import OPPONENT, THIS, YOU, Ability, Action, Route, Target, Trigger
from validator.model.game import Game
from validator.pricing.bearer import Bearer
from validator.verbs import destination

_A_SOURCE = Target(("card",), "own", zone="energy")


def plain_ability(ability: Ability, bearer: Bearer, game: Game) -> Ability:
    if "you_reclaim" in game.triggers and _is_paid_by_reclaim(ability):  # which a player does at will
        reclaim = Trigger("you_reclaim", _A_SOURCE, YOU)
        return ability._replace(kind="triggered", payment=(), triggers=(reclaim,))
    if "lockout" in game.effects and bearer.type != "trap" and (lock := _as_a_lock(ability)):
        return ability._replace(
            kind="spell" if bearer.type == "spell" else "static", triggers=(), steps=(lock,)
        )
    if {"create", "sacrifice"} <= game.effects.keys() and (made := _as_a_token(ability)):
        payment = (*ability.payment, Action("sacrifice", THIS))
        return ability._replace(payment=payment, steps=(*ability.steps[:-1], made))
    return ability


def _is_paid_by_reclaim(ability: Ability) -> bool:
    return [(one.kind, one.target) for one in ability.payment] == [("reclaim", _A_SOURCE)] and not ability.only


def _as_a_lock(ability: Ability) -> Action | None:
    """A trigger that undoes each play, or each draw."""
    if len(ability.steps) != 1 or len(ability.triggers) != 1 or ability.limit:
        return None
    (trigger,), (step,) = ability.triggers, ability.steps
    if not (isinstance(step, Action) and step.target and trigger.player == OPPONENT):
        return None
    undoes_play = trigger.name == "you_play" and step.kind == "cancel" and step.target.binding
    undoes_draw = trigger.name == "you_draw" and step.kind == "discard" and (step.amount or step.target.binding)
    if not (undoes_play or (undoes_draw and step.target.side == "enemy")):
        return None
    return Action("lockout", OPPONENT, other=trigger.subject, said=step.said)


def _as_a_token(ability: Ability) -> Action | None:
    """To transform this is to trade it for a token."""
    last = ability.steps[-1] if ability.steps and ability.kind == "activated" else None
    if isinstance(last, Action) and last.kind == "transform" and last.target == THIS and last.token:
        return last._replace(kind="create", target=YOU)
    return None


def plain_action(action: Action, game: Game) -> Action:
    plain = _plain(action)
    known = game.effects.get(plain.kind)
    is_priced = known is not None and (known.points is not None or known.per_amount is not None)
    return plain if is_priced else action


def _plain(action: Action) -> Action:
    kind, target, how = action.kind, action.target, action.how
    if kind in ("raise", "deploy") and "played" in how and "free" not in how:  # its cost is still paid
        one = target._replace(pick="chosen") if target and target.pick == "all" else target
        return action._replace(kind="revive" if kind == "raise" else "set_trap", target=one)
    if kind == "forbid" and ("play" in how or "draw" in how):  # there is nothing to play but what is drawn
        return action._replace(kind="lockout")
    if kind == "bind" and "play" in how and target and target.pick == "all" and not target.binding:
        return action._replace(kind="lockout", target=Target(("player",), target.side), other=target)
    if kind == "indestructible" and target and target.is_player:
        return action._replace(kind="stop", target=None, how=("all_damage",))
    if kind == "arrange" and target and target.zone == "hand" and not target.is_this:
        return action._replace(kind="discard")
    if kind == "copy" and destination(action) == "hand" and target:
        return action._replace(kind="revive", route=Route(), target=target._replace(side="own"))
    return action
