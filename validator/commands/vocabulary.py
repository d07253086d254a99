"""`phrases --known`: the words that a game has a price for."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from validator.english.book.standard import example_of
from validator.english.printed import effect_text, keyword_text
from validator.model.effect import Effect
from validator.model.game import Definition, Game
from validator.model.page import Heading, Page, Table
from validator.output.writers.json import as_data
from validator.output.writers.records import Record
from validator.project.projects import open_game
from validator.project.scope import GameOptions, find_scope
from validator.text.wording import number
from validator.verbs import verb


class Known(NamedTuple):
    section: str
    name: str
    price: str
    examples: list[str]


def run(paths: Sequence[str], settings: GameOptions) -> list[Known]:
    return known_in(open_game(find_scope(paths), settings))


def known_in(game: Game) -> list[Known]:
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
            Known(section, name, f"× {number(times)}", [*_standard(section, name), *own[section, name]])
            for name, times in factors.items()
        ]
    rows += [Known("mechanics", name, "as its words", [one.means]) for name, one in game.mechanics.items()]
    rows += [Known("synonyms", word, "", [meaning]) for word, meaning in game.language.synonyms.items()]
    return rows + [Known("tribes", tribe, "", []) for tribe in game.language.tribes]


def page(rows: list[Known]) -> Page:
    blocks: Page = []
    for section, same in groupby(rows, key=lambda row: row.section):
        cells = [(row.name, row.price, " / ".join(row.examples)) for row in same]
        blocks += [Heading(section.title()), Table(("name", "price", "as in"), cells)]
    return blocks


def data(rows: list[Known]) -> Record:
    return {"known": as_data(rows)}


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
    if not entry.text and (example := verb(effect).example):
        return example
    has_amount = entry.by_amount or entry.per_amount is not None or entry.times is not None
    return effect_text(Effect(effect, 2 if has_amount else None), game)


def _standard(section: str, name: str) -> list[str]:
    return [words] if (words := example_of(section, name)) else []
