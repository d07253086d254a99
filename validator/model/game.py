"""A game's settings. The defaults are data, in `data/defaults.yaml`."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from validator.model.card import Card
from validator.model.position import Position
from validator.model.query import Query
from validator.model.rule import RuleInfo, Severity
from validator.model.settings import Settings
from validator.text.names import loose

FORMAT = 3  # how files are written today
EFFECT = "{effect}"


class Color(NamedTuple):
    name: str
    letter: str
    aliases: tuple[str, ...]
    paint: str
    label: str  # as it is printed


class DeckRules(NamedTuple):
    size: int
    opening_hand: int
    draws: int
    max_copies: int
    last_turn: int
    limits: tuple[tuple[str, int], ...] = ()  # a card's id or name, and the copies that a deck may hold

    def limit_of(self, card: Card) -> int | None:
        if not self.limits:
            return None
        names = (loose(card.id), loose(card.name))
        return min((most for name, most in self.limits if loose(name) in names), default=None)

    def most_copies(self, card: Card) -> int:
        limit = self.limit_of(card)
        return self.max_copies if limit is None else limit


class Income(NamedTuple):
    """The weights that turn a cost into a budget."""

    base: Decimal
    generic: Decimal
    pip: Decimal


class Budget(NamedTuple):
    income: Mapping[str, Income]  # by card type
    curve: Decimal
    atk: Decimal
    defense: Decimal
    lopsided: Decimal
    block: Decimal
    activation: Decimal
    over: Decimal
    under: Decimal
    drawbacks: Decimal  # the share of a budget that they may earn
    free: Mapping[str, Decimal]  # the budget of each way in which a card works without being paid for


class Assumed(NamedTuple):
    """What a game is taken to look like, where the rules do not say. `defaults.yaml` describes each."""

    creatures: Decimal
    blocks: Decimal
    traps: Decimal
    events: Decimal
    share: Decimal
    steering: Decimal
    unlikely: Decimal
    spare: Decimal
    lifetime: Decimal
    board: Decimal
    endless: Decimal


class Doubt(NamedTuple):
    plain: Decimal  # as a share of an effect's points
    guessed: Decimal
    most: Decimal  # in points, for one card


class Playability(NamedTuple):
    threshold: Decimal
    discards: int
    share: Decimal


class Synergy(NamedTuple):
    enabled: bool
    atk: int
    defense: int
    neighbors: Decimal


class Definition(NamedTuple):
    """The price and limits of a keyword or an effect. A price that the game leaves out is None."""

    points: Decimal | None = None
    per_atk: Decimal | None = None
    per_def: Decimal | None = None
    per_amount: Decimal | None = None
    by_amount: tuple[Decimal, ...] | None = None
    colors: tuple[str, ...] | None = None
    types: tuple[str, ...] | None = None
    energy: int = 1
    text: str | None = None
    times: Decimal | None = None  # multiplies what the stats, token or keyword in its words are worth
    harms: bool | None = None

    @property
    def prices(self) -> list[Decimal]:
        given = (self.points, self.per_atk, self.per_def, self.per_amount, self.times, *(self.by_amount or ()))
        return [price for price in given if price is not None]


class Phrase(NamedTuple):
    """Words that a game gives to one of its entries."""

    section: str
    name: str
    words: str
    path: tuple[str | int, ...]  # where the game file has them, within that entry


class Mechanic(NamedTuple):
    """A name for some rules text. With {effect} in that, it heads an ability; without, it is a keyword."""

    means: str
    text: str = ""  # its reminder

    @property
    def has_effect(self) -> bool:
        return EFFECT in self.means

    @property
    def has_amount(self) -> bool:
        return "{amount}" in self.means


class Language(NamedTuple):
    """All that a game adds to standard English."""

    phrases: tuple[Phrase, ...]
    synonyms: Mapping[str, str]
    tribes: tuple[str, ...]


class SheetSpec(NamedTuple):
    """A spreadsheet, and how to read it. `maps` and `defaults` are as `import` takes them."""

    file: str = ""
    tab: str | None = None
    maps: Sequence[str] = ()
    defaults: Sequence[str] = ()
    magic: bool = False
    odd_stats: str = "refuse"


class Slot(NamedTuple):
    """One line of the set plan."""

    where: str
    query: Query
    least: int
    most: int | None
    position: Position

    @property
    def wanted(self) -> str:
        if self.most is None:
            return f"{self.least} or more"
        return str(self.least) if self.least == self.most else f"{self.least} to {self.most}"

    def miss(self, found: int) -> int:
        """How many cards too many (positive) or too few (negative)."""
        if found < self.least:
            return found - self.least
        return 0 if self.most is None else max(0, found - self.most)


class Game(NamedTuple):
    colors: Mapping[str, Color]
    color_names: Mapping[str, str]  # every name and alias, to the color's name
    deck: DeckRules
    max_colors: int
    budget: Budget
    playability: Playability
    synergy: Synergy
    keywords: Mapping[str, Definition]
    effects: Mapping[str, Definition]
    triggers: Mapping[str, Decimal]
    modifiers: Mapping[str, Decimal]
    targets: Mapping[str, Decimal]
    language: Language
    mechanics: Mapping[str, Mechanic]
    rarities: Mapping[str, Decimal]
    rules: tuple[RuleInfo, ...]
    severities: Mapping[str, Severity]
    exclude: tuple[str, ...]
    sheets: tuple[SheetSpec, ...]
    types: Mapping[str, str]  # the game's own, each to a built-in one
    plan: tuple[Slot, ...]
    settings: Settings  # all of the above as a whole game file, for writing and comparing
    life: int  # that a player starts with
    assume: Assumed
    doubt: Doubt
    notices: tuple[str, ...] = ()  # about its settings
    tokens: tuple[Card, ...] = ()  # the project's token cards, which texts can name

    def rule(self, name: str) -> RuleInfo:
        return next(rule for rule in self.rules if rule.name == name)

    def color_of(self, card: Card) -> Color:
        """A token may have none."""
        return self.colors.get(card.color) or Color("", "", (), "#6f7780", "")

    def energy(self, card: Card) -> int:
        """What the card is worth as a source."""
        if not (names := card.all_keywords):
            return 1
        return max([self.keywords[name].energy for name in names if name in self.keywords], default=1)
