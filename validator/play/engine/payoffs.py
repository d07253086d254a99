"""Effects that the engine does not carry out. They count their points and set off triggers."""

from collections.abc import Iterator

from validator.model.ability import OPPONENT, YOU, Action, Target
from validator.model.scenario import Refused
from validator.play.engine.events import emit
from validator.play.engine.looking import candidates, size
from validator.play.engine.picking import chosen
from validator.play.engine.table import Piece, Scene, Table
from validator.pricing.abilities import action_points
from validator.verbs import verb


def pay_off(table: Table, action: Action, scene: Scene, is_payment: bool = False) -> None:
    amount = None if action.amount is None else size(table, action.amount, scene)
    if amount == 0:
        return
    points = points_of(table, action if amount == action.amount else action._replace(amount=amount), scene)
    if scene.scores and table.house.scores_payoffs:
        table.points += points
    is_yours = action.target is not None and action.target.is_player and action.target.side in ("own", "both")
    if is_yours and action.kind == "damage":
        table.life -= amount or 0
        if table.life <= 0:
            raise Refused("the player's life would run out")
    elif is_payment and action.kind != "spy":
        table.debts += 1
    elif action.kind == "drain" or (action.kind == "heal" and (is_yours or not action.target)):
        table.life += amount or 0
    if points > 0 and not is_payment:
        table.payoffs[action.kind] = table.payoffs.get(action.kind, 0) + (amount or 1)
    table.log.append(f"{scene.this.kit.label}: {action.said.words or f'{action.kind} {amount or 1}'}")
    for name, subject in events_of(action):
        emit(table, name, subject, value=amount or 0)
    if is_a_hit(action) and not is_payment:
        emit(table, "hit", scene.this, value=amount or 0)
    if (event := verb(action.kind).sets_off) in table.house.known and action.target:
        for piece in _own_cards(table, action.target, scene):
            emit(table, event, piece)


def is_a_hit(action: Action) -> bool:
    """Whether its own card deals the damage."""
    return action.kind == "damage" and (action.by is None or action.by.is_this)


def _own_cards(table: Table, target: Target, scene: Scene) -> list[Piece]:
    """Those that a payoff is aimed at. "A Creature" is the opponent's, unless the player picks their own."""
    if not candidates(table, target, scene) or (
        target.side == "any" and not target.binding and not table.pick(("theirs", "mine"))
    ):
        return []
    return chosen(table, target, scene)


def points_of(table: Table, action: Action, scene: Scene) -> float:
    game, kit = table.house.game, scene.this.kit
    if (points := table.house.prices.get((kit, action))) is None:
        known = game.effects.get(action.kind)
        priced = action
        if known and known.by_amount and isinstance(action.amount, int):
            priced = action._replace(amount=min(action.amount, len(known.by_amount)))
        has_price = action.points is not None or (known is not None and bool(known.prices))
        points = table.house.prices[kit, action] = (
            float(action_points(priced, kit.bearer, game)) if has_price else 0.0
        )
    return points


def events_of(action: Action) -> Iterator[tuple[str, Target]]:
    """No card of the opponent's is on the table, so none of them is hurt or dies."""
    kind, target = action.kind, action.target
    side = target.side if target else "any"
    if kind in ("damage", "drain") and (target is None or "player" in target.nouns):
        players = {"own": [YOU], "both": [YOU, OPPONENT]}.get(side, [OPPONENT])
        yield from (("player_hurt", player) for player in players)
    if kind in ("heal", "mend", "drain"):
        yield "healed", target if target and kind != "drain" and target.side != "any" else YOU
    if (event := verb(kind).sets_off) and target and target.side == "enemy":
        yield event, target
    if kind == "draw" and side in ("enemy", "both"):
        yield "you_draw", Target(("card",), "enemy")
