import random
from pathlib import Path

import pytest
import yaml

from benchmarks.fresh_sets import read_set
from benchmarks.mutations import audit, mutants
from tests.english.reading import KEYWORDS, read, reader
from tests.helpers import card, check, only
from validator.english.book.notation import words_in
from validator.english.book.standard import standard_phrases
from validator.english.cards import CardTexts

CASES = yaml.safe_load(Path(__file__).with_name("misread.yaml").read_text("utf-8"))
SETS = sorted((Path(__file__).parents[2] / "benchmarks" / "sets").glob("*.csv"))


def on_its_card(text):
    kind, _, rest = text.partition(": ")
    return read(rest, kind) if kind in ("spell", "trap", "block") else read(text, "creature")


@pytest.mark.parametrize(("text", "plainer"), CASES["same"])
def test_it_means_what_the_plainer_wording_does(text, plainer):
    one, other = on_its_card(text), on_its_card(plainer)
    assert (one.gaps, other.gaps) == ((), ())
    assert one.abilities == other.abilities


@pytest.mark.parametrize(("text", "other"), CASES["differ"])
def test_what_plays_differently_is_not_read_alike(text, other):
    one, other = on_its_card(text), on_its_card(other)
    assert one.gaps or other.gaps or one.abilities != other.abilities


@pytest.mark.parametrize(("text", "why"), CASES["unread"].items())
def test_what_has_no_one_meaning_is_unread(text, why):
    assert any(why in gap.why for gap in on_its_card(text).gaps)


def test_the_finding_names_the_candidates(cli):
    finding = only(check([card(text="When this attacks an enemy Creature, it gets +1/+1.")], KEYWORDS))
    assert finding.rule == "unpriced-text"
    assert finding.message.endswith('since "it" could be this card or the enemy Creature')
    assert finding.hint.startswith("name the card")


def test_only_a_short_list_of_function_words_is_skipped():
    marks = standard_phrases("marks")
    lines = [*marks["aside"], *marks["filler"], *standard_phrases("adverbs")["noise"]]
    allowed = (
        ", able addition additionally all also alway as automatically away both each either first have if"
        " immediately in instantly just make must now only possible right simply still then"
        " to too usual well will"
    )
    assert {word for line in lines for word in words_in(line)} == set(allowed.split())


@pytest.mark.parametrize("sheet", SETS, ids=lambda sheet: sheet.stem)
def test_to_change_one_meaningful_word_changes_the_tree(sheet):
    game, cards, _ = read_set(sheet)
    texts = CardTexts(game)
    results = [audit(one, texts) for one in random.Random(29).sample(cards, 20)]
    assert sum(tried for tried, _ in results) >= 15
    assert [survivor for _, survivors in results for survivor in survivors] == []


def test_the_audit_sees_a_word_that_is_skipped():
    assert ("zone", "Put it in your deck.") in mutants("Put it in your hand.")
    careless = reader(KEYWORDS + 'effects: {shrug: {points: 1, says: ["shrug your hand", "shrug your deck"]}}')
    _, survivors = audit(read("Shrug your hand."), careless)
    assert [one.changed for one in survivors] == ["Shrug your deck."]
