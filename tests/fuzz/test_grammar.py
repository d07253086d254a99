"""Any text is read or reported, and whatever is read can be priced, worded and compared."""

from hypothesis import assume, given
from hypothesis import strategies as st

from tests.english.reading import read, reader
from validator.english.unread.teaching import gap_hint
from validator.english.wording.abilities import ability_words
from validator.model.card import TYPES
from validator.play.combos.search import Search
from validator.pricing.bearer import bearer_of
from validator.pricing.pieces import pieces_of
from validator.pricing.problems import unpriced_abilities
from validator.pricing.scoring import score_card

GAME = reader().game
WORDS = [
    *sorted(reader().texts.lexicon.known_words),
    *[
        "0",
        "1",
        "2",
        "99999",
        "+1/+1",
        "-2/-0",
        "2/2",
        "1R",
        "{2}",
        ".",
        ",",
        ":",
        ";",
        "(",
        ")",
        "•",
        "\n",
        '"',
        "Zork",
    ],
]
PIECES = [
    "Deal 2 damage",
    "to it",
    "draw a card",
    "When this dies",
    "Choose one",
    "or",
    "and",
    "instead",
    "Otherwise",
    "you may",
    "If you do",
    "Pay 1R",
    ":",
    ".",
    ",",
    ";\n",
    "if you control a Block",
    "this turn",
    "for each Creature",
    "destroy that Creature",
    "its owner discards a card",
    "once per turn",
    "Flying",
    "to\n",
    "Create a 1/1 Imp",
    "it gets +1/+1",
    "Activate only",
    "•",
    "they take 1 damage",
    "Sacrifice this",
    "twice",
    "Kindle —",
    "**",
    "<i>",
    "~",
    "{T}",
    "2[fire]",
    "Deal X damage",
    "it gets +X/+X",
    "Create an X/X Imp",
    "where X is twice the number of Blocks",
    "put a charge counter on this",
    "Remove two charge counters",
    "for each charge counter",
    "Your opponent chooses one",
    "Your opponent may pay 2",
    "If they don't",
    "If this would die",
    "except this",
    'it gains "When this dies, draw a card."',
    "This gives +2/+2 instead of +1/+1",
    "As an additional cost",
]
texts = st.lists(
    st.sampled_from(PIECES) | st.sampled_from(PIECES) | st.sampled_from(WORDS) | st.text(max_size=2),
    max_size=12,
)


@given(texts.map(" ".join), st.sampled_from(TYPES))
def test_any_text(text, kind):
    assume(text.strip() and text.replace("\n", "").isprintable())
    one = read(text, kind)
    score = score_card(one, GAME)
    assert score or list(unpriced_abilities(one, GAME))
    for ability in one.abilities if score else ():
        assert ability_words(ability, GAME)
        assert pieces_of(ability, bearer_of(one), GAME)
    assert all(loop.gains for loop in Search([one], GAME).loops.loops())
    assert all(gap.words and gap_hint(gap, reader()) for gap in one.gaps)
