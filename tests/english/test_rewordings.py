import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.english.reading import KEYWORDS, read, reader
from tests.english.strategies import abilities
from tests.helpers import card, check, only
from validator.english.unread.rewording import rewordings
from validator.english.wording.abilities import ability_words


def offers(text, kind="creature"):
    one = read(text, kind)
    return [offer for found in rewordings(one, reader(), one.gaps) for offer in found.offers]


@pytest.mark.parametrize(
    ("typed", "offered", "changes"),
    [
        ("Draw 2 crads.", "Draw 2 cards.", ['"cards" for "crads"']),
        ("-2/-2 to a Creature", "Give -2/-2 to a Creature.", ['adds "give"']),
        ("Flyng", "Flying.", ['"flying" for "Flyng"']),
        ("Nuke a haunted Creature.", "Destroy a Creature.", ['"destroy" for "Nuke"', 'drops "haunted"']),
        ("Destroy a Creature with 4+ ATK.", "Destroy a Creature with 4 or more ATK.", ['"or more" for "+"']),
        ("Deal 2 damage and take an extra turn.", "Deal 2 damage.", ['drops "and take an extra turn"']),
        ("Heal 1. When this enters the fray, heal 2.", "When this enters, heal 2.", ['drops "the fray"']),
        ("Heal 1 (yes really).", "Heal 1.", ['drops "(yes really)"']),
    ],
)
def test_the_nearest_sentence_and_what_it_changes(typed, offered, changes):
    assert offers(typed)[0] == (offered, tuple(changes))


def test_an_amount_moves_to_the_front():
    assert offers("Sting an enemy Creature for 3.")[0].sentence == "Deal 3 damage to an enemy Creature."


@pytest.mark.parametrize(
    "typed", ["Ward 2", "You win the game.", "Blorp", "Heal 1 and skip 2 turns.", "(", "…"]
)
def test_nothing_is_offered_that_loses_a_number_or_the_whole_point(typed):
    assert offers(typed) == []


@given(abilities, st.sampled_from(["blorp", "really", "dmg", "the", "7"]), st.data())
def test_an_offer_reads_whole_and_keeps_the_numbers(ability, word, data):
    words = ability_words(ability, reader().game).split()
    words.insert(data.draw(st.integers(0, len(words))), word)
    text = " ".join(words)
    one = read(text, "creature")
    for found in rewordings(one, reader(), one.gaps):
        for offer in found.offers:
            assert sorted(re.findall(r"\d+", offer.sentence)) == sorted(re.findall(r"\d+", found.words))
            assert len(read(text.replace(found.words, offer.sentence), "creature").gaps) < len(one.gaps)


def test_a_rewording_is_offered_and_never_priced(cli):
    report = check([card(text="When this enters, nuke a Creature.")], KEYWORDS)
    assert '"When this enters, destroy a Creature." ("destroy" for "nuke")' in only(report).hint
    assert report.cards[0].spent == 5
    (phrase,) = cli("phrases --format json").json["phrases"]
    assert phrase["rewordings"][0]["reads"] == ["When this enters, destroy a Creature."]


def test_a_check_of_many_unread_cards_leaves_the_search_to_phrases(cli):
    report = check([card(f"c{n}", text=f"Draw {n + 2} crads.") for n in range(13)], KEYWORDS)
    assert not any("would be read" in finding.hint for finding in report.findings)
    assert "would be read" in cli("phrases").out
