"""Finding a project's cards by id or name, and saying why one is not there."""

from collections import Counter, defaultdict
from functools import cached_property

from validator.model.card import Card, Unread
from validator.model.deck import Mention
from validator.model.errors import BadValue
from validator.model.project import Base, Focus, Project
from validator.text.names import closest, fold, loose, slug
from validator.text.wording import quote

_LIST_THEM = "use a card's id or name; `cardlint list` shows them"


class CardIndex:
    def __init__(self, project: Project) -> None:
        self.project = project

    def find(self, name: str) -> Card | None:
        """The card with this id or name or, failing that, the one that differs just in accents or quotes."""
        return self._cards.get(fold(name)) or self._loose_cards.get(loose(name))

    def require(self, mention: Mention) -> Card:
        if card := self.find(mention.name):
            return card
        raise BadValue(*self.why_missing(mention.name), mention.position)

    def why_missing(self, name: str) -> tuple[str, str]:
        """A message and a hint for a card that `find` does not give."""
        if broken := self.find_unread(name):
            return f"the card {quote(name)} cannot be read", f"mend it first, at {broken[0].position}"
        similar = self.similar(name)
        return (
            f"there is no card {quote(name)}",
            f"did you mean {quote(similar.id)}?" if similar else _LIST_THEM,
        )

    def find_unread(self, name: str) -> list[Unread]:
        """The broken card of this id or name, or else the broken files that may hold it."""
        if unread := self._unread_cards.get(fold(name)):
            return [unread]
        wanted = f"-{slug(name)}-"
        return [unread for words, unread in self._unread_files if wanted in words]

    def similar(self, name: str) -> Card | None:
        """A card that `name` may be a slip for. It compares a short list, so the pool's size hardly matters."""
        lookalikes = [self._trigrams[trigram] for trigram in _trigrams(fold(name)) if trigram in self._trigrams]
        rarest = sorted(lookalikes, key=len)[:8]
        votes = Counter(key for keys in rarest for key in keys[:200])
        match = closest(name, tuple(key for key, _ in votes.most_common(12)))
        return self._cards[match] if match else None

    @cached_property
    def _cards(self) -> dict[str, Card]:
        """Of two cards with one key, the first."""
        cards = self.project.cards[::-1]
        return {fold(card.name): card for card in cards} | {fold(card.id): card for card in cards}

    @cached_property
    def _loose_cards(self) -> dict[str, Card | None]:
        cards: dict[str, Card | None] = {}
        for key, card in self._cards.items():
            cards[loose(key)] = card if cards.get(loose(key), card) is card else None
        return cards

    @cached_property
    def _unread_cards(self) -> dict[str, Unread]:
        return {
            fold(name): unread for unread in self.project.unread for name in (unread.name, unread.id) if name
        }

    @cached_property
    def _unread_files(self) -> list[tuple[str, Unread]]:
        return [(f"-{slug(unread.content)}-", unread) for unread in self.project.unread if unread.whole_file]

    @cached_property
    def _trigrams(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for key in self._cards:
            for trigram in _trigrams(key):
                index[trigram].append(key)
        return dict(index)


def is_reported(unread: Unread, focus: Focus, base: Base) -> bool:
    """Whether a run reports this broken card or file. If so, it may explain other faults."""
    return focus.covers(unread.position.file) and unread.content not in base.broken


def _trigrams(name: str) -> list[str]:
    padded = f" {name[:80]} "
    return [padded[start : start + 3] for start in range(len(padded) - 2)]
