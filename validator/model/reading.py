"""What came of reading a card's text."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from validator.model.ability import Ability
from validator.model.effect import Effect

# What unread words would have to be declared as, in the game file.
Role = Literal[
    "keyword", "mechanic", "effect", "trigger", "modifier", "noun", "name", "reminder", "flavor", "unclear"
]


class Gap(NamedTuple):
    """Words that were not read."""

    words: str
    start: int  # in the text
    role: Role
    phrase: str  # as a game file would teach it, with {amount} and {target}
    reminder: str = ""  # that the card prints for them. A reminder has itself, if it is for such words.
    why: str = ""  # if the words are known, and yet have no one meaning
    hint: str = ""  # for that


@dataclass(frozen=True, eq=False)
class Reading:
    """What a card's text and its lists come to together.

    Cards that say the same share one. It is equal only to itself, which makes it a quick key.
    """

    keywords: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    gaps: tuple[Gap, ...] = ()
    named: tuple[str, ...] = ()  # the keywords that the text itself names
    mechanics: tuple[str, ...] = ()
    names_synergy: bool = False  # whether it spells out a Block's bonus
    # Where a card's text and its listed effects disagree.
    unprinted: tuple[Effect, ...] = ()
    unlisted: tuple[Effect, ...] = ()
