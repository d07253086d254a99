"""Loops and openings, as `combos`, `explain` and `audit` show them."""

from collections.abc import Iterable
from typing import NamedTuple

from validator.model.card import Card
from validator.model.game import Game
from validator.model.page import Drawing
from validator.output.writers.records import Record
from validator.play.combos.lines import Line
from validator.play.combos.loop_finder import Loop
from validator.play.combos.opening_finder import Opening
from validator.play.combos.search import Search
from validator.play.combos.telling import gain_words, told
from validator.text.wording import count, listing

_MOST_NAMED = 20


class Found(NamedTuple):
    game: Game
    loops: list[Loop]
    openings: list[Opening]
    unconfirmed: list[tuple[Card, ...]]
    partly_known: list[Card]
    cut_short: list[Card]


def find_lines(search: Search, among: Iterable[Card]) -> Found:
    """Those that have one of the cards `among`."""
    ids = {card.id for card in among}
    return Found(
        search.pool.game,
        search.loops.loops(ids),
        search.openings.openings(ids),
        [cards for cards in search.loops.unconfirmed if any(card.id in ids for card in cards)],
        [card for card in search.pool.partly_known if card.id in ids],
        search.cut_short,
    )


def caveats(found: Found, most: int = _MOST_NAMED) -> list[str]:
    """What the search cannot vouch for, with no list longer than `most`."""
    lines = [
        f"{_names(cards)} may loop: the sums allow it, but no order of play was found that does."
        for cards in found.unconfirmed[:most]
    ]
    if more := len(found.unconfirmed[most:]):
        lines.append(f"So may {count(more, 'more set')} of cards.")
    if found.cut_short:
        lines.append(f"The search reached its bound, and did not finish with {_names(found.cut_short, most)}.")
    if found.partly_known:
        names = _names(found.partly_known, most)
        lines.append(f"Words that are unread, or have only a price, were taken to do nothing, on {names}.")
    return lines


def _names(cards: Iterable[Card], most: int = _MOST_NAMED) -> str:
    return listing((card.label for card in cards), most=most)


def loop_title(loop: Loop) -> str:
    return f"{_names(loop.cards)} {'loop' if loop.cards[1:] else 'loops'}, for {gain_words(loop.gains)}"


def opening_title(opening: Opening) -> str:
    helpers = f", with {listing(card.label for card in opening.helpers)}" if opening.helpers else ""
    usual = f"usually turn {opening.usual}" if opening.usual else "usually never"
    return f"{opening.card.label} on turn {opening.turn} ({usual}){helpers}"


def line_drawing(title: str, line: Line, game: Game) -> Drawing:
    return Drawing([title, *(f"  {number}. {step}" for number, step in enumerate(told(line, game), 1))])


def drawings(found: Found, card: Card) -> list[Drawing]:
    """A helper may be in dozens of openings, so only its best has steps."""
    shown = [line_drawing(loop_title(loop), loop.line, found.game) for loop in found.loops]
    openings = sorted(found.openings, key=lambda one: (one.card is not card, one.turn, -one.card.cost.total))
    shown += [line_drawing(opening_title(one), one.line, found.game) for one in openings[:1]]
    if others := listing((f"{one.card.label} on turn {one.turn}" for one in openings[1:]), most=6):
        shown.append(Drawing([f"It also helps to get out {others}."]))
    return shown


def loop_record(loop: Loop, game: Game) -> Record:
    return {"cards": [card.id for card in loop.cards], "gains": loop.gains, "steps": told(loop.line, game)}


def opening_record(opening: Opening, game: Game) -> Record:
    return {
        "card": opening.card.id,
        "turn": opening.turn,
        "usual": opening.usual,
        "with": [card.id for card in opening.helpers],
        "steps": told(opening.line, game),
    }


def records(found: Found) -> Record:
    return {
        "loops": [loop_record(loop, found.game) for loop in found.loops],
        "openings": [opening_record(one, found.game) for one in found.openings],
        "unconfirmed": [{"cards": [card.id for card in cards]} for cards in found.unconfirmed],
    }
