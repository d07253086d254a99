"""Finding misreadings with nobody's eyes: change one meaningful word of a text that is read whole.

The tree has to change, or the text become unread. A change that survives shows a word that the reader skipped.

    python -m benchmarks.mutations [DATA] SET.csv...
"""

import csv
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.fresh_sets import read_set
from validator.english.cards import CardTexts
from validator.english.wording.abilities import ability_words
from validator.model.card import Card
from validator.model.cost import Cost
from validator.rules import RULES
from validator.sources.yaml.game import load_game

# For each kind of word: a pattern, and what to put in its place.
CHANGES = {
    "number": [
        (r"\d+", lambda found: str(int(found[0]) + 1)),
        ("one", "two"),
        ("two", "three"),
        ("three", "four"),
    ],
    "owner": [
        ("your(?! opponent)", "your opponent's"),
        ("your opponent's", "your"),
        ("your opponent(?!')", "each player"),
        ("friendly", "enemy"),
        ("enemy", "friendly"),
        ("you control", "your opponent controls"),
        ("their", "your"),
        ("its owner's", "your opponent's"),
    ],
    "zone": [("hand", "deck"), ("deck|library", "hand"), ("Energy Zone", "hand"), ("top", "bottom")],
    "duration": [("this turn", "next turn"), ("this turn", ""), ("until (the )?end of (the )?turn", "")],
    "time": [("start|beginning", "end"), ("once", "twice")],
    "not": [
        ("can't|cannot", "can"),
        ("not|no|non-?", ""),
        ("doesn't", "does"),
        ("don't", "do"),
        ("if", "unless"),
    ],
    "may": [("you may", "you"), ("up to", ""), ("random", "")],
    "and": [("and", "or"), ("or", "and")],
    "breadth": [("all|each|every", "a"), ("other", ""), ("another", "a"), ("adjacent", ""), ("less", "more")],
    "kind": [("ATK", "DEF"), ("creature", "Block"), ("spell", "trap"), ("red", "Blue"), ("green", "Red")],
}

# Where a change of the marked words leaves the same meaning, by the game's rules or by plain English.
SAME_MEANING = [
    r"(?i)this (creature|spell)",  # it is this card, by whatever name
    r"(?i)(each) opponent",  # there is only one
    r"(?i)(?:once|twice|second \w+) (each) turn",
    r"(?i)opponent \w+ (their) second",
    r"(?i)(?:enemy|opponent).* (its owner's)",
    r"(?i)(?:energy|Energy Zone|energize [\w ]*(?:card|cards|time)) (this turn)",  # gains last for the turn
    r"(?i)may energize (up to)",
    r"(?i)once per turn, (you may) (?:pay|discard)",  # nobody has to use an ability
    r"(?i)row (or) column",
    r"[A-Za-z]+s (and) [A-Z][a-z]+s",  # "Elves and Goblins" are the cards that are either
    r"(?i)(until end of turn) and [^.]* (?:until end of|this) turn",  # the second holds for both
]


class Survivor(NamedTuple):
    kind: str
    text: str
    changed: str


def mutants(text: str) -> Iterator[tuple[str, str]]:
    idle = [found.span(1) for same in SAME_MEANING for found in re.finditer(same, text)]
    for kind, changes in CHANGES.items():
        for pattern, new in changes:
            for found in re.finditer(rf"(?i)(?<![\w'])(?:{pattern})(?![\w'])", text):
                word = new(found) if callable(new) else new
                if not any(start <= found.start() < end for start, end in idle):
                    yield kind, text[: found.start()] + word + text[found.end() :]


def meaning(card: Card, text: str, reader: CardTexts) -> object:
    """None if it is not read whole."""
    reading = reader.reading(card._replace(text=text))
    return None if reading.gaps else (reading.keywords, reading.abilities)


def audit(card: Card, reader: CardTexts) -> tuple[int, list[Survivor]]:
    """How many changes were tried, and those that left the tree as it was."""
    if (whole := meaning(card, card.text, reader)) is None:
        return 0, []
    tried = list(mutants(card.text))
    return len(tried), [
        Survivor(kind, card.text, one) for kind, one in tried if meaning(card, one, reader) == whole
    ]


def comes_back(card: Card, reader: CardTexts) -> bool:
    """Whether its reading, printed and read again, is the same tree."""
    abilities = reader.reading(card).abilities
    printed = "\n".join(ability_words(one, reader.game) for one in abilities)
    again = reader.reading(card._replace(text=printed))
    return not again.gaps and again.abilities == abilities


def published(data: Path) -> Iterator[tuple[str, object, list[Card]]]:
    games = {"hearthstone_classic": "hearthstone", "hearthstone_arena": "hearthstone", "mtg_win_rates": "mtg"}
    for name, words in games.items():
        settings = data.parent / "cases" / f"{words}-game.yaml"
        with open(data / f"{name}.csv", encoding="utf-8-sig") as stream:
            rows = [row for row in csv.DictReader(stream) if row["text"]]
        cards = [
            Card("", row["name"], row["type"].lower(), "red", Cost(), 3, 3, (), (), None, text=row["text"])
            for row in rows
        ]
        yield name, load_game(settings.read_text("utf-8"), str(settings), (), RULES), cards


def main(paths: list[Path]) -> None:
    sets = [(path.stem, *read_set(path)[:2]) for path in paths if path.is_file()]
    sets += [one for path in paths if path.is_dir() for one in published(path)]
    texts = changes = survived = lost = 0
    for name, game, cards in sets:
        reader = CardTexts(game)
        for card in (card for card in cards if meaning(card, card.text, reader)):
            tried, survivors = audit(card, reader)
            texts, changes, survived = texts + 1, changes + tried, survived + len(survivors)
            for one in survivors:
                print(f"{name}, {one.kind}: {one.text!r}\n    reads the same as {one.changed!r}")
            if not comes_back(card, reader):
                lost += 1
                print(f"{name}, printed and read again it differs: {card.text!r}")
    print(f"{texts} texts, {changes} changes, {survived} survived; {lost} readings did not come back")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
