"""What a card means, as a tree. `english/` reads and words it, and `pricing/` walks it.

Two texts that play differently have different trees, and two wordings of one meaning have equal trees.
docs/meaning.md lists the values that each field takes.
"""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple, cast

from validator.model.cost import Cost
from validator.model.flags import Circumstance, Manner, Occasion

# "any" is one side, of the player's choice.
Side = Literal["own", "enemy", "any", "both"]
Pick = Literal["chosen", "up_to", "any_number", "random", "all", "top", "bottom", "next", "rest", "this"]
Zone = Literal["board", "hand", "deck", "discards", "energy", "banished", "anywhere"]
OTHER_SIDE: dict[Side, Side] = {"own": "enemy", "enemy": "own"}
_ZONE_AFTER: dict[str, Zone] = {
    **dict.fromkeys(("died", "destroyed", "sacrificed", "discarded"), "discards"),
    **dict.fromkeys(("drawn", "reclaimed"), "hand"),
    "energized": "energy",
    "banished": "banished",
}
PAY = "pay"  # the kind of action that spends energy
COUNTERS = "counters"  # how the name of a stat ends that is a card's counters of one kind
ROLES = ("attacker", "defender", "winner", "loser")  # bindings to the cards of the conflict at hand


class Said:
    """The printed words that a node came from. They serve messages only, so any two are equal."""

    __slots__ = ("words",)

    def __init__(self, words: str = "") -> None:
        self.words = words

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Said)

    def __hash__(self) -> int:
        return 0

    def __repr__(self) -> str:
        return "Said()"


UNSAID = Said()


# Cards and players


class Filter(NamedTuple):
    attribute: str
    op: str = "is"
    value: "str | Amount | Target | Deed | None" = None


class Target(NamedTuple):
    """Cards, players or cells.

    With a `binding`, they are the very ones that were named before, and the other fields say what is known
    of them by now. A binding is an action's label, or a part of the ability's event or condition.
    """

    nouns: tuple[str, ...]
    side: Side = "any"
    pick: Pick = "chosen"
    count: "Amount" = 1  # type: ignore[assignment]
    zone: Zone = "board"
    filters: tuple[Filter, ...] = ()
    binding: str = ""

    @property
    def is_player(self) -> bool:
        return self.nouns == ("player",)

    @property
    def is_this(self) -> bool:
        return self.pick == "this"

    @property
    def is_several(self) -> bool:
        return self.count != 1 or self.pick in ("all", "any_number", "rest")

    @property
    def zone_by_history(self) -> Zone | None:
        """Where the cards went by what has happened to them, as in "a Creature that died"."""
        deeds = [one.value for one in self.filters if isinstance(one.value, Deed) and one.op == "is"]
        return next((_ZONE_AFTER[deed.event] for deed in deeds if deed.event in _ZONE_AFTER), None)


THIS = Target(("card",), "own", "this")
YOU = Target(("player",), "own")
OPPONENT = Target(("player",), "enemy")


class Deed(NamedTuple):
    """Something that has happened to a card."""

    event: str
    player: Target | None = None
    when: str = ""
    other: Target | None = None
    how: tuple[Circumstance, ...] = ()


# Amounts


class Count(NamedTuple):
    cards: Target


class Stat(NamedTuple):
    name: str
    of: Target


class EventValue(NamedTuple):
    """ "That much": the damage, healing or number of cards of the event that set the ability off."""

    of: str = "event"


class Formula(NamedTuple):
    op: Literal["sum", "product", "least"]
    parts: tuple["Amount", ...]


Amount = int | Count | Stat | EventValue | Formula


# Conditions


class Compare(NamedTuple):
    left: Amount
    op: str
    right: Amount


class State(NamedTuple):
    """A card that was named before passes these filters."""

    card: Target
    filters: tuple[Filter, ...]

    @property
    def zone(self) -> Zone | None:
        """Where it says that the card is."""
        return next((cast(Zone, one.value) for one in self.filters if one[:2] == ("zone", "is")), None)


class Moment(NamedTuple):
    period: str
    part: str = "during"
    whose: str = "any"


class Outcome(NamedTuple):
    """Of the step before."""

    was: Literal["done", "declined", "failed"]


class Pays(NamedTuple):
    player: Target
    payment: tuple["Action", ...]


class Logic(NamedTuple):
    op: Literal["not", "and", "or", "unless"]
    parts: tuple["Condition", ...]


class Opaque(NamedTuple):
    """One of the game's own modifiers: it has a price, and no meaning that can be carried out."""

    name: str
    amount: int | None = None
    about: Target | None = None
    section: str = "modifiers"


Condition = Compare | State | Moment | Outcome | Pays | Logic | Opaque


# Steps


@dataclass(frozen=True)
class Quoted:
    """Abilities that another card gets. It is no tuple, so that a walk through a tree stays out of it."""

    abilities: tuple["Ability", ...]
    said: Said = UNSAID


class Token(NamedTuple):
    type: str
    atk: int
    defense: int
    keywords: tuple[str, ...] = ()
    copies: int = 1
    name: str = ""
    colors: tuple[str, ...] = ()
    tribes: tuple[str, ...] = ()
    text: Quoted | None = None
    size: Amount | None = None  # of an X/X, whose stats are then 1


class Duration(NamedTuple):
    """`name` is its entry under `modifiers`. It lasts through a moment, or until `card` meets a fate."""

    name: str
    until: Moment | None = None
    card: Target | None = None
    fate: str = ""
    said: Said = UNSAID


class Stats(NamedTuple):
    atk: int
    defense: int


class Keyword(NamedTuple):
    """One that is granted."""

    name: str


class Name(NamedTuple):
    """Of a counter, of a keyword that is lost, or of a mechanic."""

    name: str


class Color(NamedTuple):
    name: str


class Number(NamedTuple):
    """One that does not size the effect, such as a distance."""

    value: Amount


class Custom(NamedTuple):
    """A price that its card sets, and the sentence that it is for."""

    points: Decimal
    sentence: str | None = None


# What an action gives, makes, pays or names. It has one at most.
Object = Stats | Keyword | Token | Quoted | Cost | Name | Color | Number | Custom


class Route(NamedTuple):
    """Where an action's cards go."""

    to: Zone | None = None  # if not where its verb sends them
    owner: Side | None = None  # whose zone that is, if not their owner's
    place: Target | None = None  # a cell


class Action(NamedTuple):
    """One effect, whose `kind` is its verb. With no target it is aimed as its player likes."""

    kind: str
    target: Target | None = None
    amount: Amount | None = None  # with stats or a token, how many times those
    what: Object | None = None
    by: Target | None = None  # who does it and picks for it, if not this card and its player
    other: Target | None = None  # what else it is about
    route: Route = Route()
    how: tuple[Manner, ...] = ()
    duration: Duration | None = None
    label: str = ""  # for the bindings that refer to it
    said: Said = UNSAID

    @property
    def stats(self) -> Stats | None:
        return self.what if type(self.what) is Stats else None

    @property
    def token(self) -> Token | None:
        return self.what if type(self.what) is Token else None

    @property
    def text(self) -> Quoted | None:
        return self.what if type(self.what) is Quoted else None

    @property
    def cost(self) -> Cost | None:
        return self.what if type(self.what) is Cost else None

    @property
    def keyword(self) -> str | None:
        return self.what.name if type(self.what) is Keyword else None

    @property
    def color(self) -> str | None:
        return self.what.name if type(self.what) is Color else None

    @property
    def number(self) -> Amount | None:
        return self.what.value if type(self.what) is Number else None

    @property
    def points(self) -> Decimal | None:
        return self.what.points if type(self.what) is Custom else None

    @property
    def name(self) -> str | None:
        if type(self.what) is Custom:
            return self.what.sentence
        return self.what.name if type(self.what) is Name else None


class If(NamedTuple):
    condition: Condition
    steps: tuple["Step", ...] = ()
    otherwise: tuple["Step", ...] = ()
    ongoing: bool = False  # the steps' effects last only while it holds
    said: Said = UNSAID


class May(NamedTuple):
    """The player may make the payment, which may be nothing, and only then do the steps happen."""

    steps: tuple["Step", ...] = ()
    payment: tuple[Action, ...] = ()


class Choice(NamedTuple):
    options: tuple[tuple["Step", ...], ...] = ()
    picks: int = 1
    least: int = 1
    chooser: Target = YOU


class Repeat(NamedTuple):
    """ "Twice", or "for each"."""

    times: Amount
    steps: tuple["Step", ...] = ()
    said: Said = UNSAID


class Later(NamedTuple):
    moment: Moment
    steps: tuple["Step", ...] = ()
    said: Said = UNSAID


class Unsure(NamedTuple):
    """Steps beside unread words, which may undo their drawbacks and, if `narrowed`, their benefits too."""

    narrowed: bool
    steps: tuple["Step", ...] = ()


Block = If | May | Repeat | Later | Unsure
Step = Action | Choice | Block


# Abilities


class Trigger(NamedTuple):
    """`name` is its entry under `triggers`, and `how` tells apart the events that share one."""

    name: str
    subject: Target | None = None  # what it happens to
    player: Target | None = None  # who does it
    other: Target | None = None
    place: Target | None = None
    how: tuple[Occasion, ...] = ()
    amount: int | None = None  # in a game's own phrase

    @property
    def is_about_this(self) -> bool:
        return self.subject is not None and self.subject.is_this


class Limit(NamedTuple):
    """With no `times`, the text says that there is no limit."""

    times: int | None = 1
    per: str = "turn"
    said: Said = UNSAID


class Ability(NamedTuple):
    """A "spell" happens once, when its card is played, whatever the card's type."""

    kind: Literal["static", "triggered", "activated", "spell"]
    steps: tuple[Step, ...]
    triggers: tuple[Trigger, ...] = ()
    payment: tuple[Action, ...] = ()  # of an activated ability
    only: If | None = None  # when an activated ability may be used; it has no steps
    limit: Limit | None = None
    zone: Zone = "board"  # where the card is when this works
