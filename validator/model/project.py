"""Everything that was read from a project's files."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from validator.model.card import Card, Unread
from validator.model.deck import Deck, Mention
from validator.model.errors import BadValue
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.scenario import Scenario
from validator.text.names import closest, fold, slug
from validator.text.wording import quote


class Contents(NamedTuple):
    """What one file holds."""

    text: str = ""
    cards: Sequence[Card] = ()
    decks: Sequence[Deck] = ()
    scenarios: Sequence[Scenario] = ()
    unread: Sequence[Unread] = ()
    faults: Sequence[Finding] = ()

    @property
    def empty(self) -> bool:
        return not (self.cards or self.decks or self.scenarios or self.faults)


@dataclass(frozen=True)
class Project:
    game: Game
    root: str
    files: Mapping[str, Contents]
    # The files that the user asked about. None is all of them.
    chosen: frozenset[str] | None = None
    # The content of broken cards and files that an earlier revision had too, and that go unreported.
    long_broken: frozenset[str] = frozenset()

    def reports(self, file: str) -> bool:
        return self.chosen is None or file in self.chosen

    @cached_property
    def cards(self) -> list[Card]:
        return [card for contents in self.files.values() for card in contents.cards]

    @cached_property
    def decks(self) -> list[Deck]:
        return [deck for contents in self.files.values() for deck in contents.decks]

    @cached_property
    def scenarios(self) -> list[Scenario]:
        return [scenario for contents in self.files.values() for scenario in contents.scenarios]

    @cached_property
    def unread(self) -> list[Unread]:
        return [unread for contents in self.files.values() for unread in contents.unread]

    @cached_property
    def faults(self) -> list[Finding]:
        return [fault for contents in self.files.values() for fault in contents.faults]

    @property
    def sources(self) -> dict[str, str]:
        return {name: contents.text for name, contents in self.files.items()}

    def since(self, earlier: "Project") -> "Project":
        """This project, in which what was broken `earlier` explains no other fault."""
        return replace(self, long_broken=frozenset(unread.content for unread in earlier.unread))

    def lost_cards(self) -> list[Finding]:
        """The faults that keep cards of the given paths from being read."""
        broken = (contents for name, contents in self.files.items() if contents.unread and self.reports(name))
        faults = (fault for contents in broken for fault in contents.faults if fault.rule != "cut-text")
        return [replace(fault, severity="error") for fault in faults]

    def find(self, name: str) -> Card | None:
        """The card with this id or, failing that, this name."""
        return self._index.get(fold(name))

    def require(self, mention: Mention) -> Card:
        if card := self.find(mention.name):
            return card
        raise BadValue(*self.why_missing(mention.name), mention.position)

    def why_missing(self, name: str) -> tuple[str, str]:
        """A message and a hint for a card that `find` does not give."""
        if unread := self.find_unread(name):
            return f"the card {quote(name)} cannot be read", f"mend it first, at {unread.position}"
        return f"there is no card {quote(name)}", self._suggest(name)

    def already_blamed(self, name: str) -> bool:
        """Whether a missing card is a broken one that this run reports anyway."""
        unread = self.find_unread(name)
        return unread is not None and self.blames(unread)

    def blames(self, unread: Unread) -> bool:
        return self.reports(unread.position.file) and unread.content not in self.long_broken

    def find_unread(self, name: str) -> Unread | None:
        """The broken card or file that probably holds the card of this id or name."""
        if unread := self._unread_index.get(fold(name)):
            return unread
        wanted = f"-{slug(name)}-"
        return next((unread for words, unread in self._unread_files if wanted in words), None)

    def _suggest(self, name: str) -> str:
        """A hint for an unknown card. It compares a short list, so the pool's size hardly matters."""
        shared = sorted(filter(None, map(self._trigrams.get, _trigrams(fold(name)))), key=len)
        votes = Counter(chain.from_iterable(keys[:200] for keys in shared[:8]))
        match = closest(name, tuple(key for key, _ in votes.most_common(12)))
        if match:
            return f"did you mean {quote(self._index[match].id)}?"
        return "use a card's id or name; `cardlint list` shows them"

    @cached_property
    def _index(self) -> dict[str, Card]:
        cards = self.cards[::-1]
        return {fold(card.name): card for card in cards} | {fold(card.id): card for card in cards}

    @cached_property
    def _unread_index(self) -> dict[str, Unread]:
        return {fold(name): unread for unread in self.unread for name in (unread.name, unread.id) if name}

    @cached_property
    def _unread_files(self) -> list[tuple[str, Unread]]:
        files = sorted((unread for unread in self.unread if unread.whole_file), key=self.blames, reverse=True)
        return [(f"-{slug(unread.content)}-", unread) for unread in files]

    @cached_property
    def _trigrams(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for key in self._index:
            for trigram in _trigrams(key):
                index[trigram].append(key)
        return index


def _trigrams(name: str) -> list[str]:
    padded = f" {name[:80]} "
    return [padded[start : start + 3] for start in range(len(padded) - 2)]
