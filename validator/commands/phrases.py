"""`phrases`: the words that cards use and the game has no price for."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from validator.english.cards import CardTexts
from validator.english.unread.rewording import Rewording, rewordings
from validator.english.unread.teaching import gap_hint, likely_slip, lines_to_add
from validator.english.words import stems_of
from validator.model.card import Card
from validator.model.finding import Finding
from validator.model.page import Drawing, Page
from validator.model.reading import Gap
from validator.output.writers.records import Record
from validator.project.projects import open_project
from validator.project.scope import GameOptions
from validator.text.wording import count, listing, quote

_MOST_NAMED = 8


class Unknown(NamedTuple):
    words: str
    cards: list[str]
    kind: str
    lines: list[str]  # to add to the game file
    hint: str
    slip_for: str | None  # a known word that one of its words is close to
    rewordings: list[Rewording]  # of the first card's sentence


class Phrases(NamedTuple):
    unknown: list[Unknown]
    lost: list[Finding]
    sources: Mapping[str, str]


def run(paths: Sequence[str], settings: GameOptions) -> Phrases:
    loaded = open_project(paths, settings)
    game = loaded.game
    gaps: dict[str, tuple[Gap, dict[str, None]]] = {}
    first_seen: dict[str, tuple[Card, list[Gap]]] = {}
    for card in loaded.project.cards:
        listed = [Gap(name, 0, "keyword", name) for name in card.keywords if name in card.all_keywords]
        # A reminder that goes with an unknown name is a part of that name's entry.
        own = [gap for gap in card.gaps if not (gap.role == "reminder" and gap.reminder)]
        for gap in (*(one for one in listed if one.words not in game.keywords), *own):
            if loaded.focus.covers(card.origin.file):
                key = " ".join(stems_of(gap.phrase))
                first, cards = gaps.get(key, (gap, {}))
                gaps[key] = (first if first.reminder or not gap.reminder else gap), cards
                cards[card.id] = None
                first_seen.setdefault(key, (card, [gap] if gap in own else []))
    reader = CardTexts(game)
    unknown = [
        Unknown(
            gap.phrase,
            list(cards),
            gap.role,
            lines_to_add(gap, reader, len(cards) > 1),
            f"{gap.why}: {gap_hint(gap, reader)}" if gap.why else gap_hint(gap, reader),
            likely_slip(gap, reader.texts.lexicon),
            [one for one in rewordings(first_seen[key][0], reader, first_seen[key][1]) if one.offer],
        )
        for key, (gap, cards) in gaps.items()
    ]
    unknown.sort(key=lambda phrase: (-len(phrase.cards), phrase.words))
    return Phrases(unknown, loaded.lost_cards(), loaded.project.sources)


def page(result: Phrases) -> Page:
    blocks: Page = []
    for phrase in result.unknown:
        named = listing(phrase.cards, most=_MOST_NAMED)
        where = f"{quote(phrase.words)} on {count(len(phrase.cards), 'card')}: {named}"
        advice = [f"# this would be read: {one.offer}" for one in phrase.rewordings]
        if phrase.slip_for and not advice:
            advice = [f"# did you mean {quote(phrase.slip_for)}?"]
        blocks.append(Drawing([where, *(f"    {line}" for line in [*advice, *phrase.lines] or [phrase.hint])]))
    if not result.unknown:
        return [*blocks, "Every word of every text is priced."]
    cards = {card for phrase in result.unknown for card in phrase.cards}
    total = f"{count(len(result.unknown), 'phrase')} with no price, on {count(len(cards), 'card')}."
    return [
        *blocks,
        f"{total} Reword them, give those cards a means in plain words, or sign them with `cardlint review`.",
        "For words that many cards share, add the lines to game.yaml, and replace what is in capitals.",
    ]


def data(result: Phrases) -> Record:
    return {
        "phrases": [
            one._asdict() | {"rewordings": [rewording.record() for rewording in one.rewordings]}
            for one in result.unknown
        ]
    }
