"""How much of a set is read when its mechanics are declared, and no price is invented.

    python -m benchmarks.fresh_sets [--unread | --readings] SET.csv...

Beside each sheet is a YAML file of the same name, with its mechanics, plain keywords and tribes. A mechanic
whose meaning does not read is left out, so its cards count as unread.
"""

import json
import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml

import validator
from validator.english.wording.abilities import ability_words
from validator.project.projects import open_project
from validator.project.scope import GameOptions
from validator.text.names import fold


def read_set(sheet):
    """Its game, its cards that have text, and the mechanics that had to be left out."""
    given = yaml.safe_load(sheet.with_suffix(".yaml").read_text("utf-8"))
    game = {
        "sheets": [sheet.name],
        "keywords": {name: {"points": 1} for name in given.get("keywords", ())},
        "tribes": given.get("tribes", []),
        "mechanics": given.get("mechanics", {}),
    }
    left_out = []
    with tempfile.TemporaryDirectory() as folder:
        # X in a cost is refused. Such a card still counts, with its text.
        Path(folder, sheet.name).write_text(sheet.read_text("utf-8").replace("X any", "0 any"), "utf-8")
        while True:
            Path(folder, "game.yaml").write_text(json.dumps(game), "utf-8")
            try:
                loaded = open_project([folder], GameOptions())
                if lost := loaded.lost_cards():
                    sys.exit(f"{lost[0].position}: {lost[0].message}")
                return loaded.game, [card for card in loaded.project.cards if card.text], left_out
            except validator.CardlintError as error:
                del game["mechanics"][
                    next(name for name in game["mechanics"] if error.message.startswith(fold(name)))
                ]
                left_out.append(error.message)


def share(cards):
    whole = sum(not card.gaps for card in cards)
    return f"{whole} of {len(cards)} ({whole / len(cards):.0%})"


def main(arguments):
    sets = {Path(name).stem: read_set(Path(name)) for name in arguments if not name.startswith("--")}
    everything = [(game, card) for game, cards, _ in sets.values() for card in cards]
    if "--unread" in arguments:
        print(*(message for _, _, left_out in sets.values() for message in left_out), sep="\n")
        for _, card in everything:
            if card.gaps:
                print(card.type[0], repr(card.text), "=>", [gap.words for gap in card.gaps])
    if "--readings" in arguments:
        whole = [(game, card) for game, card in everything if not card.gaps]
        for game, card in whole:
            readings = (ability_words(one, game) for one in card.abilities)
            print(card.type[0], repr(card.text), "\n  =>", *card.all_keywords, *readings)
    for name, (_, cards, _) in sets.items():
        print(f"{name}: {share(cards)}")
    cards = [card for _, card in everything]
    for rarity in Counter(card.rarity for card in cards):
        print(f"{rarity}: {share([card for card in cards if card.rarity == rarity])}")
    print(f"all: {share(cards)}")


if __name__ == "__main__":
    main(sys.argv[1:])
