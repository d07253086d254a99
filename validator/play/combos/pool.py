"""The cards that a search has to choose from, sorted by their economy."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from validator.model.ability import Action, Filter, Opaque, Trigger
from validator.model.card import Card
from validator.model.game import Game
from validator.model.triggers import STANDARD_TRIGGERS
from validator.model.walk import nodes_in
from validator.play.combos.asking import asked_attributes
from validator.play.combos.economy import economy_of
from validator.play.combos.proposing import Profile, profile_of
from validator.play.engine.kits import Kit, kit_of
from validator.verbs import is_opaque


@dataclass(eq=False)
class Case:
    """Cards with one economy."""

    kit: Kit  # of the first
    cards: list[Card] = field(default_factory=list)
    is_whole: bool = True  # their texts are read, and have no opaque part
    profiles: dict[int, Profile] = field(default_factory=dict)  # by cost
    is_counted: bool = False  # it is all the cards of a type, which are only there for another to count


class Pool:
    def __init__(self, cards: Iterable[Card], game: Game, copies: Mapping[str, int] | None = None) -> None:
        self.game = game
        self.cards = list({card.id: card for card in cards}.values())
        self.copies = game.deck.max_copies
        self._in_deck = copies or {}
        self._kits: dict[str, Kit] = {}
        self._asked: dict[Case, set[str]] = {}

    def copies_of(self, card: Card | None) -> int:
        return self._in_deck.get(card.id, self.copies) if card else self.copies

    def kit(self, card: Card) -> Kit:
        if (kit := self._kits.get(card.id)) is None:
            kit = self._kits[card.id] = kit_of(card, self.game)
        return kit

    @cached_property
    def cases(self) -> list[Case]:
        by_text: dict[object, Case] = {}
        by_economy: dict[object, Case] = {}
        for card in self.cards:
            text = (card.type, card.reading)
            if (case := by_text.get(text)) is None:
                kit, is_whole = self.kit(card), not (card.gaps or _has_opaque_part(card))
                case = by_text[text] = by_economy.setdefault(
                    (economy_of(kit, self.game), is_whole), Case(kit, [], is_whole)
                )
            case.cards.append(card)
        return list(by_economy.values())

    @property
    def left_out(self) -> list[Card]:
        ids = {card.id for case in self.cases if not case.is_whole for card in case.cards}
        return [card for card in self.cards if card.id in ids]

    def profile(self, case: Case, cost: int) -> Profile:
        if cost not in case.profiles:
            case.profiles[cost] = Profile() if case.is_counted else profile_of(case.kit, cost, self.game)
        return case.profiles[cost]

    def asked(self, cases: Iterable[Case]) -> set[str]:
        asked: set[str] = set()
        for case in cases:
            if case not in self._asked:
                self._asked[case] = asked_attributes(case.kit, self.game) | (
                    {"energy"} if case.kit.energy > 1 else set()
                )
            asked |= self._asked[case]
        return asked

    def split(self, cards: Sequence[Card], asked: set[str]) -> list[list[Card]]:
        """Into those that are alike in all that is asked."""
        groups: dict[object, list[Card]] = defaultdict(list)
        for card in cards:
            groups[self.likeness(card, asked)].append(card)
        return list(groups.values())

    def likeness(self, card: Card, asked: set[str]) -> tuple[object, ...]:
        kit = self.kit(card) if asked & {"tribe", "name"} else None
        return (
            "cost" in asked and card.cost.total,
            "color" in asked and (card.color, card.cost.pips),
            "atk" in asked and card.atk,
            "def" in asked and card.defense,
            "keyword" in asked and card.all_keywords,
            "mechanic" in asked and card.mechanics,
            kit and kit.kinds & self._named,
        )

    @cached_property
    def _named(self) -> frozenset[str]:
        """The words of tribes and names that any text asks for."""
        nodes = (node for case in self.cases for node in nodes_in(case.kit.abilities))
        values = (node.value for node in nodes if type(node) is Filter and node.attribute in ("tribe", "name"))
        return frozenset(word for value in values for word in (*str(value).split(" or "), *str(value).split()))


def _has_opaque_part(card: Card) -> bool:
    return any(
        type(node) is Opaque
        or (type(node) is Action and is_opaque(node))
        or (type(node) is Trigger and node.name not in STANDARD_TRIGGERS)
        for node in nodes_in(card.abilities)
    )
