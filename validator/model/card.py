"""Cards, as designers wrote them."""

from decimal import Decimal
from typing import NamedTuple

from validator.model.ability import Ability
from validator.model.cost import Cost
from validator.model.effect import Effect
from validator.model.position import Origin, Position
from validator.model.reading import Gap, Reading
from validator.text.wording import clip

TYPES = ("creature", "spell", "trap", "block")
TYPE_NAMES = {**{name: name for name in TYPES}, "unit": "creature"}
STAYS_IN_PLAY = ("creature", "block", "token")
CUSTOM = "custom"
TOKEN = "token"  # the type of a card that is only ever created, and so has no cost and no budget


class Waiver(NamedTuple):
    rule: str
    card: str
    reason: str
    up_to: Decimal | None
    position: Position


class Card(NamedTuple):
    id: str
    name: str
    type: str
    color: str
    cost: Cost
    atk: int | None
    defense: int | None
    keywords: tuple[str, ...]
    effects: tuple[Effect, ...]
    origin: Origin
    rarity: str | None = None
    set: str | None = None
    text: str | None = None
    flavor: str | None = None
    art: str | None = None
    tags: tuple[str, ...] = ()
    notes: str | None = None
    waivers: tuple[Waiver, ...] = ()
    extras: tuple[tuple[str, object], ...] = ()
    means: str | None = None  # its whole text in plain words, which is read in place of `text`
    own_type: str | None = None  # the game's own name for its type, which is treated as `type`
    reading: Reading = Reading()  # what its text, keywords and effects come to; set after loading

    @property
    def all_keywords(self) -> tuple[str, ...]:
        """Those that it lists, and those that its text names."""
        return self.reading.keywords

    @property
    def abilities(self) -> tuple[Ability, ...]:
        return self.reading.abilities

    @property
    def gaps(self) -> tuple[Gap, ...]:
        return self.reading.gaps

    @property
    def mechanics(self) -> tuple[str, ...]:
        return self.reading.mechanics

    @property
    def text_field(self) -> str:
        """The field that is read."""
        return "means" if self.means else "text"

    def path_to(self, kind: str, *field: str) -> tuple[str | int, ...]:
        """Where an effect of this kind is written: in its list of effects, or else in its text."""
        kinds = [effect.kind for effect in self.effects]
        return ("effects", kinds.index(kind), *field) if kind in kinds else (self.text_field,)

    @property
    def plays_as(self) -> str:
        """A token is a Creature if it has ATK, and a Block if it has only DEF."""
        if self.type != TOKEN or (self.atk is None and self.defense is None):
            return self.type
        return "block" if self.atk is None else "creature"

    @property
    def type_name(self) -> str:
        return self.own_type or self.type

    @property
    def label(self) -> str:
        return clip(self.name)


class Unread(NamedTuple):
    """What is known of a card or a whole file that could not be read.

    Pool-wide rules consult these, so that one fault does not set off others.
    """

    position: Position
    content: str
    id: str | None = None
    name: str | None = None
    traits: frozenset[str] = frozenset()  # its type and color, as typed
    whole_file: bool = False
