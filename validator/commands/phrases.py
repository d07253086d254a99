"""`phrases`: the words that cards use and the game has no price for, or the vocabulary that it has."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from validator.english.book.standard import example_of
from validator.english.cards import CardTexts
from validator.english.printed import effect_text, keyword_text
from validator.english.unread.teaching import gap_hint, likely_slip, lines_to_add
from validator.english.words import stems_of
from validator.model.card import Effect
from validator.model.finding import Finding
from validator.model.game import FORMAT, Definition, Game
from validator.model.page import Drawing, Heading, Page, Table
from validator.model.reading import Gap
from validator.output.writers.json import as_data
from validator.output.writers.records import Record
from validator.project.projects import open_game, open_project
from validator.project.scope import GameOptions, find_scope
from validator.text.wording import count, listing, number, quote

_MOST_NAMED = 8


class Unknown(NamedTuple):
    words: str
    cards: list[str]
    kind: str
    lines: list[str]  # to add to the game file
    hint: str
    slip_for: str | None  # a known word that one of its words is close to


class Known(NamedTuple):
    section: str
    name: str
    price: str
    examples: list[str]


class Phrases(NamedTuple):
    unknown: list[Unknown]
    lost: list[Finding]
    sources: Mapping[str, str]
    is_preview: bool  # the game does not read text yet


def run(paths: Sequence[str], settings: GameOptions) -> Phrases:
    loaded = open_project(paths, settings)
    is_preview = not loaded.game.read_text
    if is_preview:
        loaded = open_project(paths, _reading(settings))
    game = loaded.game
    gaps: dict[str, tuple[Gap, dict[str, None]]] = {}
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
    reader = CardTexts(game)
    unknown = [
        Unknown(
            gap.phrase,
            list(cards),
            gap.role,
            lines_to_add(gap, reader, len(cards) > 1),
            gap_hint(gap, reader),
            likely_slip(gap, reader.texts.lexicon),
        )
        for gap, cards in gaps.values()
    ]
    unknown.sort(key=lambda phrase: (-len(phrase.cards), phrase.words))
    return Phrases(unknown, loaded.lost_cards(), loaded.project.sources, is_preview)


def page(result: Phrases) -> Page:
    blocks: Page = []
    if result.is_preview:
        blocks.append("This game does not read text. With format: 3 in game.yaml, this is what would be left.")
    for phrase in result.unknown:
        named = listing(phrase.cards, most=_MOST_NAMED)
        where = f"{quote(phrase.words)} on {count(len(phrase.cards), 'card')}: {named}"
        advice = [f"# did you mean {quote(phrase.slip_for)}?"] if phrase.slip_for else []
        blocks.append(Drawing([where, *(f"    {line}" for line in [*advice, *phrase.lines] or [phrase.hint])]))
    if not result.unknown:
        return [*blocks, "Every word of every text is priced."]
    cards = {card for phrase in result.unknown for card in phrase.cards}
    total = f"{count(len(result.unknown), 'phrase')} with no price, on {count(len(cards), 'card')}."
    return [
        *blocks,
        f"{total} Reword what you can, or give those cards a means in plain words.",
        "Add the rest under their headings in game.yaml, and replace the words in capitals.",
    ]


def data(result: Phrases) -> Record:
    return {"phrases": as_data(result.unknown)}


def known(paths: Sequence[str], settings: GameOptions) -> list[Known]:
    game = open_game(find_scope(paths), settings)
    own = defaultdict(list)
    for phrase in game.language.phrases:
        if phrase.path != ("text",):
            own[phrase.section, phrase.name].append(phrase.words)
    rows = [
        Known("keywords", name, _price(entry), [keyword_text(name, game), *own["keywords", name]])
        for name, entry in game.keywords.items()
    ]
    rows += [
        Known("effects", name, _price(entry), [_example(name, game), *own["effects", name]])
        for name, entry in game.effects.items()
    ]
    for section, factors in (
        ("triggers", game.triggers),
        ("modifiers", game.modifiers),
        ("targets", game.targets),
    ):
        rows += [
            Known(section, name, f"× {number(times)}", [*_standard(section, name, game), *own[section, name]])
            for name, times in factors.items()
        ]
    rows += [Known("mechanics", name, "as its words", [one.means]) for name, one in game.mechanics.items()]
    rows += [Known("synonyms", word, "", [meaning]) for word, meaning in game.language.synonyms.items()]
    return rows + [Known("tribes", tribe, "", []) for tribe in game.language.tribes]


def known_page(rows: list[Known]) -> Page:
    blocks: Page = []
    for section, same in groupby(rows, key=lambda row: row.section):
        cells = [(row.name, row.price, " / ".join(row.examples)) for row in same]
        blocks += [Heading(section.title()), Table(("name", "price", "as in"), cells)]
    return blocks


def known_data(rows: list[Known]) -> Record:
    return {"known": as_data(rows)}


def _reading(settings: GameOptions) -> GameOptions:
    return settings._replace(overrides=(*settings.overrides, f"format={FORMAT}", "read_text=true"))


def _price(entry: Definition) -> str:
    if entry.by_amount:
        return ", ".join(map(number, entry.by_amount[:3])) + ("…" if entry.by_amount[3:] else "") + " by amount"
    parts = (
        (entry.points, ""),
        (entry.per_amount, " × amount"),
        (entry.per_atk, " × ATK"),
        (entry.per_def, " × DEF"),
        (entry.times, " × its stats and keywords"),
    )
    return " + ".join(number(price) + unit for price, unit in parts if price is not None) or "none"


def _example(effect: str, game: Game) -> str:
    entry = game.effects[effect]
    if not entry.text and (example := example_of("effects", effect)):
        return example
    has_amount = entry.by_amount or entry.per_amount is not None or entry.times is not None
    return effect_text(Effect(effect, 2 if has_amount else None), game)


def _standard(section: str, name: str, game: Game) -> list[str]:
    return [words] if game.read_text and (words := example_of(section, name)) else []
