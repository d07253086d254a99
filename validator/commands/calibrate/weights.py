"""Delta as a linear function of the weights that can be fitted.

Trigger multipliers, the activation discount, synergy's numbers and rarity bonuses are a designer's
policy. They are held, and shape the coefficients of the rest.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from validator.budget.scoring import list_price
from validator.model.card import CUSTOM, Card
from validator.model.game import Game

# A path into the game file, such as ("effects", "draw", "by_amount", 0).
Weight = tuple[str | int, ...]
ATK: Weight = ("budget", "atk")
DEF: Weight = ("budget", "def")
CURVE: Weight = ("budget", "curve")
LOPSIDED: Weight = ("budget", "lopsided")
INCOME = ("base", "generic", "pip")
# Refinements, which a game does without unless it sets them or the evidence calls for them.
OPTIONAL = ("curve", "lopsided", "per_atk", "per_def")


def weight_name(weight: Weight) -> str:
    """As `--keep` takes it. A place in `by_amount` goes by its amount."""
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in weight)


def value_of(weight: Weight, game: Game) -> float:
    data: Any = game.settings
    for step in weight:
        data = data[step] if isinstance(step, int) else data.get(step, 0)
    return float(data)


def all_weights(game: Game) -> Iterator[Weight]:
    """In the order in which they are preferred, where the cards cannot tell two apart."""
    settings = game.settings
    yield from (("budget", key) for key in INCOME)
    for kind, own in settings["budget"].get("by_type", {}).items():
        yield from (("budget", "by_type", kind, key) for key in INCOME if key in own)
    yield from (ATK, DEF, ("budget", "block"))
    yield from (("keywords", name, "points") for name in game.keywords)
    for name, effect in game.effects.items():
        yield from (("effects", name, "by_amount", index) for index in range(len(effect.by_amount or ())))
        yield from (
            ("effects", name, key) for key in ("per_amount", "points") if getattr(effect, key) is not None
        )
    yield from (CURVE, LOPSIDED)
    yield from (("keywords", name, key) for key in ("per_atk", "per_def") for name in game.keywords)


def coefficients(card: Card, game: Game) -> dict[Weight, float]:
    """How much the card's delta moves with each weight."""
    atk, defense = card.atk or 0, card.defense or 0
    own = game.settings["budget"].get("by_type", {}).get(card.type, {})
    slopes: dict[Weight, float] = defaultdict(float, {ATK: atk, DEF: defense, CURVE: -(card.cost.total**2)})
    for key, amount in zip(INCOME, (1, card.cost.generic, card.cost.pip_count), strict=True):
        slopes[("budget", "by_type", card.type, key) if key in own else ("budget", key)] = -amount
    if card.type == "creature":
        slopes[LOPSIDED] = abs(atk - defense)
    if card.type == "block":
        neighbors = float(game.synergy.neighbors) * game.synergy.enabled
        slopes["budget", "block"] = 1
        slopes[ATK] += neighbors * game.synergy.atk
        slopes[DEF] += neighbors * game.synergy.defense
    for name in card.keywords:
        for key, amount in (("points", 1), ("per_atk", atk), ("per_def", defense)):
            slopes["keywords", name, key] = amount
    for effect in card.effects:
        times = game.triggers[effect.when] if effect.when else 1
        floored = effect.cost and list_price(effect, game) * times < game.budget.activation * effect.cost.total
        if effect.kind == CUSTOM or floored:
            continue
        if game.effects[effect.kind].by_amount:
            slopes["effects", effect.kind, "by_amount", (effect.amount or 1) - 1] += float(times)
        else:
            slopes["effects", effect.kind, "points"] += float(times)
            slopes["effects", effect.kind, "per_amount"] += float(times) * (effect.amount or 0)
    return slopes
