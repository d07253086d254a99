"""The standard verbs, as `data/verbs.yaml` declares them. That file says what each field means."""

from typing import Any, Literal, NamedTuple

from validator.model.ability import YOU, Action, Zone
from validator.model.game import Game
from validator.system.resources import bundled_yaml

GRANT = "grant"
SEND = "send"  # any move between zones, until it is known where its cards are

Trait = Literal["rule", "counted", "steals", "own_turn", "plain", "payable", "decisive", "by_turn"]
Stock = Literal["card", "token", "energy", "readiness", "counter", "life"]


class Verb(NamedTuple):
    prints: str = ""
    example: str = ""
    price: dict[str, float] | None = None
    aim: tuple[str, ...] = ()
    zones: tuple[Zone, ...] = ()
    harms: bool | None = None
    duration: Literal["priced", "free"] | None = None
    traits: tuple[Trait, ...] = ()
    to: tuple[Zone, ...] = ()
    gives: Stock | None = None
    takes: Stock | None = None
    changes: Literal["cost", "payment"] | None = None
    sets_off: str = ""
    plays: str = ""
    says: str = ""

    @property
    def lasts(self) -> bool:
        """Whether it is worth less if it is cut short."""
        return self.duration == "priced"

    @property
    def is_rule(self) -> bool:
        return "rule" in self.traits

    @property
    def holds(self) -> bool:
        """Whether it can simply be so, with no moment at which it happens."""
        return self.is_rule or (self.lasts and not self.displaces)

    @property
    def moves(self) -> bool:
        """Whether its target changes zones."""
        return self.plays == "move"

    @property
    def displaces(self) -> bool:
        return self.moves or "steals" in self.traits

    @property
    def is_for_fighters(self) -> bool:
        return self.aim == ("creature",)

    @property
    def sends(self) -> Zone | None:
        return self.to[0] if self.to else None


def _declared(entry: dict[str, Any]) -> Verb:
    fields: dict[str, Any] = {key: tuple(one) if isinstance(one, list) else one for key, one in entry.items()}
    return Verb(**fields)


VERBS = {name: _declared(entry) for name, entry in bundled_yaml("verbs.yaml").items()}
_UNDECLARED = Verb()


def verb(kind: str) -> Verb:
    return VERBS.get(kind, _UNDECLARED)


def is_opaque(action: Action) -> bool:
    """A game's own effect, or a custom one."""
    return action.kind not in VERBS


def harms(kind: str, game: Game) -> bool | None:
    """Whether it is bad for its target. The game file has the last word."""
    known = game.effects.get(kind)
    return known.harms if known and known.harms is not None else verb(kind).harms


def is_aimed_badly(action: Action, game: Game) -> bool:
    """Harm to the player's own side, or help for the other."""
    hurts, target = harms(action.kind, game), action.target
    if target is None or hurts is None:
        return False
    if not hurts and verb(action.kind).moves:  # taking the other player's card is no gift
        return (action.route.owner or (action.by or YOU).side) == "enemy"
    return target.side == ("own" if hurts else "enemy")


def destination(action: Action) -> Zone | None:
    return action.route.to or verb(action.kind).sends


def standard_prices() -> dict[str, dict[str, float | str]]:
    """As a game file's `effects` would have them."""
    prices: dict[str, dict[str, float | str]] = {}
    for name, one in VERBS.items():
        if one.price:
            prices[name] = {**one.price, "text": one.prints} if one.prints else {**one.price}
    return prices
