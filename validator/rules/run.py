"""What a rule gets to look at."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from validator.english.cards import CardTexts
from validator.model.card import TOKEN, Card, Unread, Waiver
from validator.model.deck import Deck, DeckEntry, Kind, Mix
from validator.model.finding import Finding, on_card
from validator.model.fix import Fix
from validator.model.game import Game
from validator.model.limits import MAX_DECK
from validator.model.lookup import CardIndex, is_reported
from validator.model.project import EVERYTHING, NO_BASE, Base, Focus, Project
from validator.model.score import ScoredCard
from validator.play.odds.mixes import mix_of
from validator.play.odds.playability import Judge, Verdict
from validator.pricing.scoring import Scorer
from validator.rules.causes import Cause, shared_causes
from validator.text.wording import split_lines

if TYPE_CHECKING:
    from validator.play.combos.lines import Line
    from validator.play.combos.search import Search


class Trial(NamedTuple):
    """A card that is hard or impossible to pay for: on its own, or as an entry of a deck file."""

    card: Card
    verdict: Verdict
    waivers: tuple[Waiver, ...]
    listed: tuple[Deck, DeckEntry] | None = None

    def finding(self, message: str, hint: str, *path: str | int, **details: Any) -> Finding:
        card = self.card._replace(waivers=self.waivers)
        if self.listed is None:
            return on_card(card, message, hint, *path, **details)
        deck, entry = self.listed
        details |= {"subject": deck.subject, "field": card.id}
        return Finding(entry.card.position, message, hint, card.id, waivers=card.waivers, **details)


class _Listing(NamedTuple):
    card: Card
    deck: Deck
    entry: DeckEntry
    mix: Mix


@dataclass
class Run:
    project: Project
    cards: list[ScoredCard]
    # The deck that the user named for every card, and its file if it has one.
    mix: Mix | None = None
    deck: Deck | None = None
    focus: Focus = EVERYTHING
    base: Base = NO_BASE
    # The waivers that some finding has called on so far, lapsed ones too.
    used_waivers: set[Waiver] = field(default_factory=set)
    fixes: dict[object, tuple[Fix, ...]] = field(default_factory=dict)  # those that have been worked out
    _lines: dict[str, list[str]] = field(default_factory=dict)

    @property
    def game(self) -> Game:
        return self.project.game

    def faults(self, rule: str) -> list[Finding]:
        return [fault for fault in self.project.faults if fault.rule == rule]

    @cached_property
    def index(self) -> CardIndex:
        return CardIndex(self.project)

    def reports(self, unread: Unread) -> bool:
        return is_reported(unread, self.focus, self.base)

    def reports_broken(self, name: str) -> bool:
        """Whether a card that is missing is a broken one, which this run reports anyway."""
        return any(map(self.reports, self.index.find_unread(name)))

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.game)

    @cached_property
    def texts(self) -> CardTexts:
        return CardTexts(self.game)

    @cached_property
    def scorer(self) -> Scorer:
        return Scorer(self.game)

    @cached_property
    def causes(self) -> dict[str, Cause]:
        """By the id of each card that one explains."""
        found = reversed(list(shared_causes(self.cards, self.game)))
        return {card.id: cause for cause in found for card in cause.off}

    @cached_property
    def has_abilities(self) -> bool:
        """Whether there is anything for `search` to look at. The engine is slow to import."""
        return any(card.abilities or card.all_keywords for card, _ in self.cards)

    @cached_property
    def search(self) -> "Search":
        from validator.play.combos.search import Search

        return Search((card for card, _ in self.cards if card.type != TOKEN), self.game)

    def steps_of(self, line: "Line") -> tuple[str, ...]:
        from validator.play.combos.telling import told

        return tuple(told(line, self.game))

    def lines(self, file: str) -> list[str]:
        if file not in self._lines:
            self._lines[file] = split_lines(self.project.files[file].text)
        return self._lines[file]

    @cached_property
    def trials(self) -> list[Trial]:
        trials = []
        for card in self.project.cards:
            verdict = self.judge(card, self.mix)
            if verdict.hard or verdict.unpayable:
                trials.append(Trial(card, verdict, card.waivers + self.deck_waivers(self.deck, card)))
        return [*trials, *self._deck_trials()]

    def deck_waivers(self, deck: Deck | None, card: Card) -> tuple[Waiver, ...]:
        return tuple(waiver for waiver in deck.waivers if self.index.find(waiver.card) is card) if deck else ()

    def can_judge(self, deck: Deck) -> bool:
        return self.game.deck.opening_hand <= deck.size <= MAX_DECK

    def mixes_with(self, card: Card) -> list[Mix]:
        """The deck files that list the card."""
        return [listing.mix for listing in self._listings.get(card.id, ())]

    @cached_property
    def _listings(self) -> dict[str, list[_Listing]]:
        listings = defaultdict(list)
        for deck in filter(self.can_judge, self.project.decks):
            listed = [
                (card, entry)
                for entry in deck.entries
                if entry.copies and (card := self.index.find(entry.card.name))
            ]
            known = mix_of([(card, entry.copies) for card, entry in listed], deck.label, self.game)
            for card, entry in {card.id: (card, entry) for card, entry in listed}.values():
                # Unknown cards count as this card's color, so that one typo sets off no other finding.
                mix = known._replace(kinds=(*known.kinds, Kind(card.color, 1, deck.size - known.size)))
                listings[card.id].append(_Listing(card, deck, entry, mix))
        return listings

    def _deck_trials(self) -> Iterator[Trial]:
        for card, deck, entry, mix in chain.from_iterable(self._listings.values()):
            if deck == self.deck and self.focus.covers(card.origin.file):
                continue
            verdict = self.judge(card, mix)
            if verdict.hard or verdict.unpayable:
                yield Trial(card, verdict, self.deck_waivers(deck, card), (deck, entry))
