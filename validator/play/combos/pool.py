"""The cards that a search has to choose from, sorted by their economy."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, product

from validator.model.ability import Action, Filter, Opaque, Trigger
from validator.model.card import Card
from validator.model.game import Game
from validator.model.triggers import STANDARD_TRIGGERS
from validator.model.walk import nodes_in
from validator.play.combos.asking import asked_attributes
from validator.play.combos.economy import economy_of, matters
from validator.play.engine.kits import Kit, kit_of
from validator.verbs import is_opaque


@dataclass(eq=False)
class Case:
    """Cards with one economy."""

    kit: Kit  # of the first
    cards: list[Card] = field(default_factory=list)


class Pool:
    def __init__(self, cards: Iterable[Card], game: Game, copies: Mapping[str, int] | None = None) -> None:
        self.game = game
        self.cards = list({card.id: card for card in cards if game.deck.most_copies(card)}.values())
        self.copies = game.deck.max_copies
        self._in_deck = copies or {}
        self._kits: dict[str, Kit] = {}
        self._asked: dict[Case, set[str]] = {}

    def copies_of(self, card: Card | None) -> int:
        if card is None:
            return self.copies
        limit = self.game.deck.limit_of(card)
        copies = self._in_deck.get(card.id, self.copies if limit is None else limit)
        return copies if limit is None else min(copies, limit)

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
                kit = self.kit(card)
                case = by_text[text] = by_economy.setdefault(economy_of(kit, self.game), Case(kit))
            case.cards.append(card)
        return list(by_economy.values())

    @property
    def partly_known(self) -> list[Card]:
        """Some of their words are unread, or have only a price."""
        return [card for card in self.cards if card.gaps or _has_opaque_part(card)]

    @cached_property
    def place(self) -> dict[str, int]:
        return {card.id: at for at, card in enumerate(self.cards)}

    def in_order(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=lambda card: self.place[card.id]))

    @cached_property
    def like(self) -> dict[Kit, list[Card]]:
        """Cards that the engine cannot tell apart, under one that stands in for them all.

        Where more copies do more, as those of a discount do, up to three stand in.
        """
        asked = self.asked(self.cases) | {"cost"}
        like = {}
        for case in self.cases:
            kit = case.kit
            is_watching = any(not one.is_about_this for some in kit.watchers.values() for _, one in some)
            for cards in self.split(case.cards, asked | {"color"} if "energy" in asked else asked):
                stacks = (
                    is_watching
                    or kit.changes
                    or (
                        self.copies_of(cards[0]) < 3
                        and any(matters(one, kit, self.game) for one in kit.abilities)
                    )
                )
                like.update({self.kit(card): cards for card in cards[: 3 if stacks else 1]})
        return like

    @property
    def stand_ins(self) -> list[Kit]:
        return list(self.like)

    @cached_property
    def twins(self) -> dict[Kit, list[Kit]]:
        """The stand-ins for the same cards, each among them."""
        return {
            kit: [one for one in map(self.kit, cards[:3]) if one in self.like]
            for kit, cards in self.like.items()
        }

    def next_twins(self, kits: Iterable[Kit], taken: Collection[Kit]) -> list[Kit]:
        """For each, the first stand-in for its cards that is not taken."""
        firsts = (next((one for one in self.twins[kit] if one not in taken), None) for kit in kits)
        return list(dict.fromkeys(filter(None, firsts)))

    def first_like(self, kits: Iterable[Kit]) -> frozenset[Kit]:
        """The same set, in the first stand-ins."""
        first: list[Kit] = []
        for kit in kits:
            first += self.next_twins([kit], first)
        return frozenset(first)

    def sets_like(self, kits: Sequence[Kit]) -> Iterator[tuple[Card, ...]]:
        """Every set of different cards that these stand in for, once."""
        for cards in product(*(self.like[kit] for kit in kits)):
            pairs = combinations(zip(kits, cards, strict=True), 2)
            if all(
                self.like[a] is not self.like[b] or self.place[x.id] < self.place[y.id]
                for (a, x), (b, y) in pairs
            ):
                yield cards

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
            self.copies_of(card),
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
