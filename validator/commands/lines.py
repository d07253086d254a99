"""Loops and openings, as `combos`, `explain` and `audit` show them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from validator.model.card import TOKEN, Card
from validator.model.game import Game
from validator.model.page import Drawing
from validator.model.score import ScoredCard
from validator.output.writers.records import Record
from validator.play.combos.lines import Line
from validator.play.combos.loop_finder import Loop
from validator.play.combos.opening_finder import Opening
from validator.play.combos.search import STEPS_IN_A_CHECK, Search
from validator.play.combos.telling import gain_words, told
from validator.text.wording import listing


class Found(NamedTuple):
    game: Game
    loops: list[Loop]
    openings: list[Opening]
    left_out: list[Card]
    cut_short: list[Card]


def find_lines(
    cards: Iterable[ScoredCard],
    game: Game,
    among: Iterable[Card],
    steps: tuple[int, int] = STEPS_IN_A_CHECK,
    copies: Mapping[str, int] | None = None,
    progress: Callable[[str], None] = lambda _: None,
) -> tuple[Found, Search]:
    """Those that have one of the cards `among`."""
    scored = [one for one in cards if one.card.type != TOKEN]
    search = Search([card for card, score in scored if score], game, steps, copies, progress)
    left_out = {card.id for card in search.pool.left_out} | {card.id for card, score in scored if not score}
    ids = {card.id for card in among}

    def is_shown(some: Sequence[Card]) -> bool:
        own = {card.id for card in some}
        return not ids.isdisjoint(own) and left_out.isdisjoint(own)

    loops = [*search.loops.loops(1), *search.loops.loops(2), *search.loops.loops(3, ids)]
    found = Found(
        game,
        [loop for loop in loops if is_shown(loop.cards)],
        [one for one in search.openings.openings() if is_shown((one.card, *one.helpers))],
        [card for card, _ in scored if card.id in left_out],
        search.cut_short,
    )
    return found, search


def loop_title(loop: Loop) -> str:
    names = listing(card.label for card in loop.cards)
    return f"{names} {'loop' if loop.cards[1:] else 'loops'}, for {gain_words(loop.gains)}"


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
    }
