"""A deck is illegal.

What it does:
Reports a deck file that does not have `deck.size` cards, has more than `deck.max_copies` of
one or more than `deck.limits` allows, or lists a card that the project does not have. It also reports a
limit on a card that is not there, since a card that is renamed would escape its ban.

Why it matters:
A renamed or removed card breaks every deck that lists it, and odds mean little in a deck of the
wrong size.

Example:

    decklist: {red-dragn: 4}

Instead:

    decklist: {red-dragon: 3}   # and 37 more cards
"""

from collections.abc import Iterator

from validator.model.card import TOKEN
from validator.model.deck import Deck, DeckEntry
from validator.model.finding import Finding
from validator.model.limits import MAX_DECK
from validator.model.position import Position
from validator.rules.run import Run
from validator.text.names import slug
from validator.text.wording import clip, count


def check(run: Run) -> Iterator[Finding]:
    for deck in run.project.decks:
        yield from deck_faults(deck, run)
    if run.deck and run.deck not in run.project.decks:
        yield from deck_faults(run.deck, run)
    for name, _ in run.game.deck.limits:
        if not (run.index.find(name) or run.index.find_unread(name)):
            message, hint = run.index.why_missing(name)
            yield Finding(_in_game_file(name, run), f"deck.limits: {message}", hint, field=f"limit {name}")


def _in_game_file(name: str, run: Run) -> Position:
    file = run.project.game_file
    lines = run.lines(file) if file else []
    return Position(file, next((at for at, line in enumerate(lines, 1) if name in line.lower()), 1))


def deck_faults(deck: Deck, run: Run) -> list[Finding]:
    return [*_size(deck, run), *_entries(deck, run)]


def _size(deck: Deck, run: Run) -> Iterator[Finding]:
    rules = run.game.deck
    if spare := deck.size - rules.size:
        message = f"{deck.label} has {count(deck.size, 'card')}, and a deck has {rules.size}"
        if not run.can_judge(deck):
            message += f" (odds need from the opening hand of {rules.opening_hand} to the limit of {MAX_DECK})"
        hint = f"{'remove' if spare > 0 else 'add'} {count(abs(spare), 'card')}"
        yield Finding(deck.position, message, hint, subject=deck.subject, field="size", extent=abs(spare))


def _entries(deck: Deck, run: Run) -> Iterator[Finding]:
    index, rules = run.index, run.game.deck
    listed: dict[str, list[DeckEntry]] = {}
    for entry in deck.entries:
        name, position = entry.card
        card = index.find(name)
        if card or index.find_unread(name):
            listed.setdefault(card.id if card else slug(name), []).append(entry)
        if card and card.type == TOKEN:
            message = f"{card.label} is a token, which cannot be in a deck"
            yield Finding(position, message, "take it out: exports add it", subject=deck.subject, field=card.id)
        if not (card or run.reports_broken(name)):
            yield Finding(position, *index.why_missing(name), subject=deck.subject, field=f"unknown {name}")
    for card_id, entries in listed.items():
        card = index.find(card_id)
        most = rules.most_copies(card) if card else rules.max_copies
        if (copies := sum(entry.copies for entry in entries)) > most:
            allowed = f"the most allowed is {most}" if most else "it is banned"
            yield Finding(
                entries[-1].card.position,
                f"{deck.label} has {count(copies, 'copy', 'copies')} of {clip(card_id)}, and {allowed}",
                f"replace {copies - most} of them with other cards",
                card_id,
                subject=deck.subject,
                field=f"copies {card_id}",
                extent=copies,
            )
