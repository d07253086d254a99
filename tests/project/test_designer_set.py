"""A whole set, as its designer wrote it."""

import csv
import shutil
from pathlib import Path

import validator

SET = Path(__file__).with_name("designer_set")
MEANS = {
    "Caldera Dragon": "When this enters, deal damage equal to its ATK to each enemy Creature in its row.",
    "Orrun, the Walking Forest": "This counts as a Block. This can't be flipped if you have 7 sources.",
    "Morwen, Queen of Cinders": "Once per turn, you may play a Creature from your discards.",
    "The Great Ebb": "Move all Creatures. Then each Creature you control attacks again.",
}


def unread(folder):
    return {
        one.card for one in validator.check(folder).findings if one.rule in ("unpriced-text", "text-mismatch")
    }


def test_three_mechanics_read_most_of_it():
    assert len(unread(SET)) <= 59 - 48


def test_meanings_cover_the_rest():
    shutil.copy(SET / "game.yaml", ".")
    with (SET / "cards.csv").open(encoding="utf-8") as given, open("cards.csv", "w", encoding="utf-8") as sheet:
        header, *rows = csv.reader(given)
        more = ([*row, MEANS.get(row[0])] for row in rows)
        csv.writer(sheet).writerows([[*header, "Means"], *more])
    assert unread(".") == set()
