"""Each card as it was at the base, and as it is now."""

from collections.abc import Callable
from difflib import SequenceMatcher

from validator.model.card import Card
from validator.model.project import Project
from validator.pricing.strength import Version, how_stronger
from validator.text.names import fold
from validator.text.wording import listing

_ALIKE = 0.7  # of two names
_MOST_COMPARED = 10_000  # pairs of a card that is gone and one that is new


class Versions:
    """A card keeps its name or its id. With neither, it is one that is gone: no weaker, or much like it.

    A wrong guess excuses nothing, since every excuse asks whether the card is stronger.
    """

    def __init__(self, earlier: Project, project: Project) -> None:
        self.earlier = earlier
        self.project = project
        self.pairs: list[tuple[Card, Card]] = []
        self._gone, self._new = earlier.cards, project.cards
        self._pair_by(lambda card: (fold(card.id), fold(card.name)))
        self._pair_by(lambda card: fold(card.name))
        self._pair_by(lambda card: fold(card.id))
        self._pair_by(_play)
        if len(self._gone) * len(self._new) <= _MOST_COMPARED:
            self._pair_if(lambda old, new: not self._how_stronger(old, new))
            self._pair_if(_is_renamed)
        self._by_id = {new.id: (old, new) for old, new in self.pairs}

    def _pair_by(self, key: Callable[[Card], object]) -> None:
        waiting: dict[object, list[Card]] = {}
        for card in reversed(self._gone):
            waiting.setdefault(key(card), []).append(card)
        new, self._new = self._new, []
        for card in new:
            if same := waiting.get(key(card)):
                self.pairs.append((same.pop(), card))
            else:
                self._new.append(card)
        self._gone = [card for same in waiting.values() for card in same]

    def _pair_if(self, is_same: Callable[[Card, Card], bool]) -> None:
        for new in list(self._new):
            if old := next((old for old in self._gone if is_same(old, new)), None):
                self.pairs.append((old, new))
                self._gone.remove(old)
                self._new.remove(new)

    def _how_stronger(self, old: Card, new: Card, field: str = "") -> str:
        return how_stronger(Version(old, self.earlier.game), Version(new, self.project.game), field)

    def then(self, card_id: str) -> Card | None:
        return self._by_id[card_id][0] if card_id in self._by_id else None

    def how_stronger(self, *ids: str, field: str = "") -> str:
        """Empty if none of these cards is stronger than at the base."""
        if new := [one for one in ids if one not in self._by_id]:
            return f"{listing(new)} was not there"
        pairs = [self._by_id[one] for one in ids]
        lapses = [(new, self._how_stronger(old, new, field)) for old, new in pairs]
        return "; ".join(f"{card.label}: {was}" if ids[1:] else was for card, was in lapses if was)

    def changed(self) -> tuple[frozenset[str], frozenset[str]]:
        """The ids, then and now, of the cards that are new or play differently."""
        edited = [(old, new) for old, new in self.pairs if _play(old) != _play(new)]
        now = frozenset(card.id for card in (*self._new, *(new for _, new in edited)))
        return frozenset(old.id for old, _ in edited), now


def _is_renamed(old: Card, new: Card) -> bool:
    has_its_words = bool(old.text or old.effects) and (old.text, old.effects) == (new.text, new.effects)
    has_a_like_name = SequenceMatcher(None, fold(old.name), fold(new.name)).ratio() >= _ALIKE
    return (old.type, old.color) == (new.type, new.color) and (has_its_words or has_a_like_name)


def _play(card: Card) -> object:
    unread = tuple(gap.words for gap in card.gaps)
    return card.type, card.color, card.cost, card.atk, card.defense, card.all_keywords, card.abilities, unread
