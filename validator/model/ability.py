"""What a card does, as a tree. `abilities/` reads it from English, words it and prices it."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from itertools import chain
from typing import Literal, NamedTuple

from validator.model.cost import Cost

Side = Literal["own", "enemy", "any", "both"]
# "it" is a pronoun that has not been traced yet, and "plural" a plural with no word before it.
Pick = Literal["chosen", "up_to", "any_number", "random", "all", "this", "it", "plural"]
Zone = Literal["board", "hand", "deck", "discards", "energy"]
# What unread words would have to be declared as, in the game file.
Role = Literal["keyword", "effect", "trigger", "modifier", "noun", "reminder", "unclear"]


class Filter(NamedTuple):
    """Words that narrow a target. `name` is their entry under `targets` in the game file."""

    name: str
    words: str
    follows_noun: bool = False
    value: str | int | None = None  # a color, or the number of a limit


class Target(NamedTuple):
    nouns: tuple[str, ...]
    side: Side = "any"
    pick: Pick = "chosen"
    count: int = 1  # type: ignore[assignment]
    zone: Zone = "board"
    filters: tuple[Filter, ...] = ()
    again: bool = False  # the very one that was named before
    role: str = ""  # how it is to be traced: "attacker", "other", or "among" what was named before

    @property
    def is_player(self) -> bool:
        return self.nouns == ("player",)


THIS = Target(("card",), "own", "this")
YOU = Target(("player",), "own")


class Token(NamedTuple):
    type: str
    atk: int
    defense: int
    keywords: tuple[str, ...] = ()
    copies: int = 1


class Modifier(NamedTuple):
    """A condition, a duration, a limit or a scaling."""

    name: str
    words: str
    subject: Target | None = None


class Trigger(NamedTuple):
    name: str
    words: str = ""
    doer: Target | None = None  # the card that it happens to
    others: tuple[Target, ...] = ()


class Action(NamedTuple):
    """One effect. With no target it is aimed as its player likes. One with a `cost` is the paying of that."""

    kind: str
    amount: int | None = None
    target: Target | None = None
    stats: tuple[int, int] | None = None
    keyword: str | None = None
    token: Token | None = None
    cost: Cost | None = None
    points: Decimal | None = None  # a custom effect's
    modifiers: tuple[Modifier, ...] = ()
    optional: bool = False
    words: str = ""


class Choice(NamedTuple):
    """The player picks among the options or, with a condition, the second takes the place of the first."""

    options: tuple[tuple[Action, ...], ...]
    picks: int = 1
    condition: tuple[Modifier, ...] = ()


Step = Action | Choice


class Ability(NamedTuple):
    steps: tuple[Step, ...]
    triggers: tuple[Trigger, ...] = ()
    payment: tuple[Action, ...] | None = None  # an activated ability has one, though it may be empty

    @property
    def actions(self) -> list[Action]:
        actions: list[Action] = []
        for step in self.steps:
            actions += chain(*step.options) if isinstance(step, Choice) else [step]
        return actions

    @property
    def cost(self) -> Cost | None:
        """The energy in its payment."""
        return next((action.cost for action in self.payment or () if action.cost), None)

    def with_actions(self, change: Callable[[Action], Action]) -> "Ability":
        steps = [
            step._replace(options=tuple(tuple(map(change, option)) for option in step.options))
            if isinstance(step, Choice)
            else change(step)
            for step in self.steps
        ]
        return self._replace(steps=tuple(steps))


class Gap(NamedTuple):
    """Words that were not read."""

    words: str
    start: int  # in the text
    role: Role
    phrase: str  # as a game file would teach it, with {amount} and {target}


@dataclass(frozen=True, eq=False)
class Reading:
    """What a card's text and its lists come to together.

    Cards that say the same share one. It is equal only to itself, which makes it a quick key.
    """

    keywords: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    gaps: tuple[Gap, ...] = ()
    kinds: frozenset[str] = frozenset()  # of its effects
    named: tuple[str, ...] = ()  # the keywords that the text itself names
    names_synergy: bool = False  # whether it spells out a Block's bonus
    # Listed effects that the text leaves out. Their benefits are in `abilities` too.
    unprinted: tuple[Ability, ...] = ()
