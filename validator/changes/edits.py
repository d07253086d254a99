"""Which cards, deck entries and waivers differ between two versions of a project."""

import difflib
from collections.abc import Callable, Iterator
from decimal import Decimal
from math import inf
from typing import Any, NamedTuple

from validator.english.cards import CardTexts, read_cards
from validator.model.ability import Ability, Limit
from validator.model.card import Card
from validator.model.lookup import CardIndex, is_reported
from validator.model.project import Base
from validator.model.score import Score, ScoredCard
from validator.output.report import Report
from validator.output.writers.records import written_fields
from validator.pricing.scoring import score_card
from validator.project.projects import Loaded
from validator.text.names import fold

_MOST_COMPARED = 40_000  # pairs of a removed and an added card


class Side(NamedTuple):
    loaded: Loaded
    report: Report


class Edit(NamedTuple):
    field: str
    before: object
    after: object


class Change(NamedTuple):
    id: str
    change: str
    before: ScoredCard | None
    after: ScoredCard | None
    edits: tuple[Edit, ...] = ()
    unreadable: bool = False  # on the side that has no card

    @property
    def only_rescored(self) -> bool:
        return bool(self.before and self.after and not self.edits)


class DeckChange(NamedTuple):
    deck: str
    card: str
    before: int
    after: int


def card_changes(before: Side, after: Side) -> list[Change]:
    changes = []
    earlier, later = CardIndex(before.loaded.project), CardIndex(after.loaded.project)
    broken_before, broken_after = _broken_only(earlier, before, after), _broken_only(later, after, before)
    texts = CardTexts(after.loaded.game)
    for old, new in card_pairs(before, after):
        if old and new:
            edits = _edits(old.card, new.card)
            if edits or old.budget != new.budget or old.spent != new.spent:
                changes.append(Change(new.id, _kind(old, new, edits, texts), old, new, edits))
        elif only := old or new:
            # A card that is broken on one side is there all the same.
            broken = broken_after(only) if old else broken_before(only)
            kind = "changed" if broken else "removed" if old else "added"
            changes.append(Change(only.id, kind, old, new, unreadable=broken))
    for unread in after.loaded.project.unread:
        names = [name for name in (unread.id, unread.name) if name]
        if names and not any(earlier.find(name) or earlier.find_unread(name) for name in names):
            changes.append(Change(names[0], "added", None, None, unreadable=True))
    return sorted(changes, key=lambda change: change.id)


def deck_changes(before: Loaded, after: Loaded) -> list[DeckChange]:
    then, now = _deck_entries(before), _deck_entries(after)
    changes = (DeckChange(*key, then.get(key, 0), now.get(key, 0)) for key in sorted(then | now))
    return [change for change in changes if change.before != change.after]


def _deck_entries(loaded: Loaded) -> dict[tuple[str, str], int]:
    decks = (deck for deck in loaded.project.decks if loaded.focus.covers(deck.position.file))
    return {(deck.label, entry.card.name): entry.copies for deck in decks for entry in deck.entries}


def _broken_only(index: CardIndex, side: Side, other: Side) -> Callable[[ScoredCard], bool]:
    """A test for whether a card is in something that is broken on `side`, and not alike on the `other`."""
    base = Base.of(other.loaded.project)

    def is_broken(scored: ScoredCard) -> bool:
        holders = index.find_unread(scored.id) + index.find_unread(scored.name)
        return any(is_reported(unread, side.loaded.focus, base) for unread in holders)

    return is_broken


def card_pairs(before: Side, after: Side) -> Iterator[tuple[ScoredCard | None, ScoredCard | None]]:
    """Cards are paired by id and name, then the rest by id, then by name, and then by likeness."""
    old, new = list(before.report.cards), list(after.report.cards)
    for keys in (("id", "name"), ("id",), ("name",)):
        waiting: dict[object, list[ScoredCard]] = {}
        for scored in reversed(old):
            waiting.setdefault(tuple(fold(getattr(scored, key)) for key in keys), []).append(scored)
        unmatched = []
        for scored in new:
            if same := waiting.get(tuple(fold(getattr(scored, key)) for key in keys)):
                yield same.pop(), scored
            else:
                unmatched.append(scored)
        old, new = [scored for same in waiting.values() for scored in same], unmatched
    for then, now in list(_renamed(old, new, before, after)):
        old.remove(then)
        new.remove(now)
        yield then, now
    yield from ((scored, None) for scored in old)
    yield from ((None, scored) for scored in new)


def _renamed(
    old: list[ScoredCard], new: list[ScoredCard], before: Side, after: Side
) -> Iterator[tuple[ScoredCard, ScoredCard]]:
    """Cards that differ in at most one field besides the name, and share a place, words or most of a name."""
    if len(old) * len(new) > _MOST_COMPARED:
        return
    places_then, places_now = _places(before), _places(after)
    left = list(new)
    for then in old:
        for now in left:
            if (then.card.color, then.card.type) != (now.card.color, now.card.type):
                continue
            edited = {edit.field for edit in _edits(then.card, now.card)} - {"id", "name"}
            shares_words = any(
                getattr(then.card, key) and key not in edited for key in ("text", "flavor", "art", "notes")
            )
            is_like = difflib.SequenceMatcher(None, fold(then.name), fold(now.name)).ratio() >= 0.6
            is_in_place = places_then.get(then.id, ()) == places_now.get(now.id)
            if len(edited) <= 1 and (shares_words or is_like or is_in_place):
                left.remove(now)
                yield then, now
                break


def _places(side: Side) -> dict[str, tuple[str, ...]]:
    """Each card's file and neighbors. New cards go at the end of a file, so that is no place."""
    places: dict[str, tuple[str, ...]] = {}
    for file, contents in side.loaded.project.files.items():
        ids = ["", *(card.id for card in contents.cards), ""]
        for earlier, own, later in zip(ids, ids[1:], ids[2:], strict=False):
            if later or not earlier:
                places[own] = (file, earlier, later)
    return places


def _edits(old: Card, new: Card) -> tuple[Edit, ...]:
    then, now = written_fields(old), written_fields(new)
    return tuple(
        Edit(key, then.get(key), now.get(key))
        for key in then | now
        if _differs(key, then.get(key), now.get(key))
    )


def _differs(key: str, then: Any, now: Any) -> bool:
    return bool(sorted(then) != sorted(now) if key in ("keywords", "tags") else then != now)


def _kind(old: ScoredCard, new: ScoredCard, edits: tuple[Edit, ...], texts: CardTexts) -> str:
    if any(edit.field in ("id", "name") for edit in edits):
        return "renamed"
    return {1: "buffed", -1: "nerfed", 0: "changed"}[direction(old, new, texts) if edits else 0]


def direction(old: ScoredCard, new: ScoredCard, texts: CardTexts) -> int:
    """1 for a buff, and -1 for a nerf. Both are priced alike, so that a retuned weight is neither."""
    game = texts.game
    priced = old.card.rarity is None or old.card.rarity in game.rarities
    earlier = read_cards([old.card], texts)[0]
    then = (score_card(earlier, game) if priced else None) or old.score
    if not (then and new.score) or _unread(old) != _unread(new):
        return 0
    gain = (
        new.score.delta - then.delta
        or _free_points(new.score) - _free_points(then)
        or _freed(earlier, new.card)
    )
    return (gain > 0) - (gain < 0)


def _free_points(score: Score) -> Decimal:
    return sum((use.term.points for use in score.free_uses), Decimal(0))


def _freed(old: Card, new: Card) -> int:
    """1 if only a limit is looser, and -1 if only tighter. Not every limit has a price."""
    then, now = old.abilities, new.abilities
    if [one._replace(limit=None) for one in then] != [one._replace(limit=None) for one in now]:
        return 0
    pairs = zip(map(_uses, then), map(_uses, now), strict=True)
    return sum({1 if after > before else -1 for before, after in pairs if after != before})


def _uses(ability: Ability) -> tuple[bool, float]:
    limit = ability.limit or Limit(None)
    return limit.per != "game", limit.times or inf


def _unread(scored: ScoredCard) -> list[str]:
    """If these differ, the points say nothing of which version is the stronger."""
    return [gap.words for gap in scored.card.gaps]
