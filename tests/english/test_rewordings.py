import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.english.reading import KEYWORDS, read, reader
from tests.english.strategies import abilities
from tests.helpers import card, check, only
from validator.english.unread.rewording import rewordings
from validator.english.wording.abilities import ability_words


def offers(text):
    one = read(text, "creature")
    return [found.offer for found in rewordings(one, reader(), one.gaps) if found.offer]


@pytest.mark.parametrize(
    ("typed", "offered", "changes"),
    [
        ("Draw 2 crads.", "Draw 2 cards.", ['"cards" for "crads"']),
        ("Flyng", "Flying", ['"Flying" for "Flyng"']),
        ("Heal 1. You loose 2 life.", "You lose 2 life.", ['"lose" for "loose"']),
        ("Destory a creture.", "Destroy a creature.", ['"Destroy" for "Destory"', '"creature" for "creture"']),
    ],
)
def test_slips_of_spelling_are_mended(typed, offered, changes):
    assert offers(typed) == [(offered, tuple(changes))]


@pytest.mark.parametrize(
    "typed",
    [
        "Nuke a haunted Creature.",
        "Destory a haunted Creature.",
        "Deal 2 damage and flip a coin.",
        "When this enters, it attacks each adjacent enemy.",
        "Heat a Creature for 2.",
        "Vanish a Creature.",
        "Ward 2",
        "(",
        "…",
    ],
)
def test_nothing_is_offered_that_drops_adds_or_exchanges_a_word(typed):
    assert offers(typed) == []


@given(abilities, st.data())
def test_two_swapped_letters_are_put_back_or_nothing_is_offered(ability, data):
    text = ability_words(ability, reader().game)
    word = data.draw(st.sampled_from(list(re.finditer(r"[a-z]{4,}", text))))
    at = data.draw(st.integers(word.start() + 1, word.end() - 2))
    typed = text[:at] + text[at + 1] + text[at] + text[at + 2 :]
    assert all(offer.sentence in text for offer in offers(typed))


def test_a_rewording_is_offered_and_never_priced(cli):
    report = check([card(text="When this enters, destory a Creature.")], KEYWORDS)
    assert '"When this enters, destroy a Creature." ("destroy" for "destory")' in only(report).hint
    assert report.cards[0].spent == 5
    (phrase,) = cli("phrases --format json").json["phrases"]
    assert phrase["rewordings"][0]["reads"] == ["When this enters, destroy a Creature."]
