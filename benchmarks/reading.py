"""How many of another game's texts are read whole, and a random sample of the readings to check by eye.

python -m benchmarks.reading DATA GAME
"""

import csv
import json
import random
import sys
import tempfile
from pathlib import Path

import validator
from validator.english.wording.abilities import ability_words
from validator.rules import RULES
from validator.sources.yaml.game import load_game


def main(data, game_file):
    with open(data / "hearthstone_classic.csv", encoding="utf-8-sig") as stream:
        rows = [row for row in csv.DictReader(stream) if row["text"]]
    cards = [
        {"name": row["name"], "type": row["type"], "color": "red", "cost": 3, "text": row["text"]}
        | ({"atk": 3, "def": 3} if row["type"] == "creature" else {})
        for row in rows
    ]
    game = load_game(game_file.read_text("utf-8"), str(game_file), (), RULES)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "cards.yaml").write_text(json.dumps(cards), "utf-8")
        report = validator.check(folder, game=game_file)
    whole = [card for card, score in report.cards if score and not score.partial]
    for card in random.Random(1).sample(whole, 60):
        print(card.text, "=>", *card.all_keywords, *(ability_words(one, game) for one in card.abilities))
    print(f"{len(whole)} of {len(rows)} are read whole.")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
